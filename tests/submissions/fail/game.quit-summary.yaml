quits-in-silence: {like: dev-cpp, quit: ""}
quits-without-the-minimum: {like: brazilian, quit: "Voce fez {moves} jogadas.\n{pause}"}
quits-without-the-moves: {like: terse, quit: "min {minimum}\n"}
quits-to-the-menu-in-silence: {like: main-menu, quit: "Adios\n"}
quit-minimum-counts-tower-3: {bug: minimum-of-tower-3, open: [game.minimum]}
counts-the-quit: {like: comma, bug: counts-the-quit, open: [game.moves]}
a-menu-option-is-no-count:
  {like: main-menu, quit: "Adios\n", bug: never-wins, menu: "1. Ver los pasos\n2. Jugar\n3. Salir\nOpcion: ", also: {game.win: fail, game.moves: skip, game.minimum: skip}}
no-counts-and-no-win:
  {quit: "Adios\n", bug: never-wins, also: {game.win: fail, game.moves: skip, game.minimum: skip}}
