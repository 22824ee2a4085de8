wins-on-2: {like: brazilian, bug: wins-on-2}
wins-on-2-and-asks-the-discs-again: {habits: restarts, bug: wins-on-2}
wins-on-2-and-offers-another: {like: lettered, bug: wins-on-2}
wins-only-on-2: {bug: wins-only-on-2}
wins-when-1-is-empty: {like: dev-cpp, bug: wins-when-1-is-empty}
wins-a-disc-early: {like: terse, bug: wins-a-disc-early}
wins-with-3-discs-whatever-the-size: {bug: wins-with-3-discs}
wins-only-from-tower-1: {like: six-option-menu, bug: wins-only-from-1}
wins-only-in-the-minimum: {like: columns, bug: wins-only-in-minimum}
never-wins: {like: dev-cpp, bug: never-wins}
ends-at-the-minimum: {bug: ends-at-minimum}
move-limit: {like: brazilian, limit: 50}
crashes-after-winning: {won: "Has ganado.\n{counts}{crash}"}
notices-the-win-a-move-late: {bug: wins-a-move-late}
limit-of-10-moves: {limit: 10}
wins-early-and-counts-after-declining: {like: counts-after-declining discs-in-tens, bug: wins-when-1-is-empty}
starts-again-after-12-moves: {round: 12, lost: "Ronda perdida.\n", habits: restarts}
a-limit-does-not-hide-a-late-fault: {limit: 10, bug: allows-2-on-1-from-3-to-2, also: {game.larger-on-smaller: fail}}
refuses-every-move-past-its-limit: {allowance: 40, spent: "Has pasado el limite.\n{board}"}
wins-with-3-discs-behind-a-menu: {like: menu-at-each-move, discs: "Altura de la torre: ", floor: 3, bug: wins-with-3-discs}
never-wins-and-draws-on-request:
  {like: menu-at-each-move, start: "", moved: "", bug: never-wins, also: {game.start: fail, game.board: fail}}
three-lives: {lives: 3}
three-lives-and-a-rare-fault: {lives: 3, bug: allows-2-on-1-from-3-to-2, also: {game.larger-on-smaller: fail}}
wins-with-3-discs-under-a-header: {layout: columns, disc: "{*##}", slot: "|", below: "{t}", start: "Discos: {n}\n{board}", moved: "{start}", bug: wins-with-3-discs, open: [game.moves, game.minimum]}
six-fixed-discs-and-a-win-with-three:
  {bug: wins-with-3-discs, discs: null, fixed: 6, moved: "", start: "", turn: "{board}", also: {game.start: fail, game.board: fail}, open: [game.moves, game.minimum]}
fixed-discs-behind-a-menu-and-a-win-on-2:
  {bug: wins-on-2, discs: null, fixed: 3, menu: "1. Jugar\n2. Salir\nOpcion: ", menu-plays: 1, menu-exits: 2, won: "Has ganado.\n{counts}{pause}", refused: "{pause}{board}", also: {game.start: fail}}
draws-nothing-once-past-its-limit: {allowance: 40, spent: "Este es tu limite de movimientos.\n"}
a-numbered-menu-wired-to-the-other-tower:
  notation: menu
  pairs: 13 12 31 32 21 23
  origin: "1) 1 a 2\n2) 1 a 3\n3) 2 a 1\n4) 2 a 3\n5) 3 a 1\n6) 3 a 2\n0) Salir\n"
  also: {game.board: fail}
never-ends-with-towers-labelled-in-sentences:
  {bug: never-wins, layout: stacked, cell: 0, habits: flush-left, tower: "Contenido de la torre {t}:\n{discs}"}
the-last-life-is-lost-in-other-words:
  {lives: 3, life-left: "No puedes poner un disco grande sobre uno mas chico.\n", last-life: "Tres movimientos invalidos.\n", size: "{if-last-life}"}
a-move-limit-and-a-destination-asked-for-again:
  {start: "{four-to-spare}{board}", insists: same, habits: empty-before-same refuses-early, counted: empty size}
