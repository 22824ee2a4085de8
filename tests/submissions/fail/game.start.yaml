fixed-3-discs: {discs: null, fixed: 3}
fixed-5-discs-and-play-again: {like: columns, discs: null, fixed: 5, again: "Jugar de nuevo? (s/n) ", again-yes: s}
difficulty-levels: {levels: 3 5 7, discs: "Nivel:\n1. Facil\n2. Medio\n3. Dificil\n> "}
levels-and-then-a-name: {levels: 4 6 8, discs: "1) Easy (4 disks)\n2) Normal (6 disks)\n3) Hard (8 disks)\nLevel: ", start: "Your name: {name}{board}"}
cap-of-4: {cap: 4}
silently-caps-at-4: {bug: at-most-4-discs}
floor-of-4-behind-a-shared-prompt:
  {like: main-menu, floor: 4, discs: "Numero de discos\nOpcion: ", bad-discs: "Muy pocos.\n{pause}"}
no-opening-board: {start: ""}
no-opening-board-but-junk-redraws-it: {start: "", refused: "{board}", like: columns}
opening-board-is-wiped: {start: "{board}{cls}", moved: "{cls}{board}"}
one-disc-short-behind-labels: {like: labels-like-discs, bug: one-disc-short, open: [game.minimum]}
one-disc-more: {like: dev-cpp, bug: one-disc-more, open: [game.minimum]}
always-4-discs: {like: columns, bug: always-4-discs, open: [game.minimum]}
opening-board-is-empty: {like: dev-cpp, bug: draws-no-opening-discs}
opening-board-upside-down: {bug: draws-opening-upside-down}
levels-by-number: {levels: 3 4 5, discs: "Difficulty level [1-3]: "}
starts-on-tower-2: {bug: starts-on-2}
levels-from-two-discs-up:
  {discs: null, fixed: 2, habits: next-level, menu: "1. Jugar\n2. Salir\nOpcion: ", menu-plays: 1, menu-exits: 2, won: "Has ganado.\n{counts}{pause}"}
room-for-only-three-discs: {bug: room-for-3}
a-level-too-large-to-count: {discs: "1. Facil\n2. Dificil\nNivel: ", levels: 3 12, cap: 12}
starts-again-in-unknown-words-and-draws-no-opening: {habits: keeps-its-discs, start: "", won: "{counts}", again: "Tena? 1 ndiyo, 0 hapana: ", again-yes: 1}
starts-again-in-unknown-words-with-a-one-line-opening:
  {discs: null, fixed: 3, start: "[3, 2, 1] [] []\nSe puede hacer este juego en solo 7\n", won: "Hatua: {moves}\n", counts: "Hatua: {moves}\n", again: "Tena? ", habits: again-unless-told, also: {game.minimum: fail}}
a-list-of-sizes-that-plays-others: {discs: "1) 3 discos\n2) 4 discos\n3) 5 discos\nOpcion: ", levels: 4 3 5}
plus-and-minus-that-play-one-fewer: {like: discs-by-plus-and-minus, menu: "Discos: {n+1}\n[+] mas  [-] menos\n1. Jugar\n0. Salir\n"}
levels-on-a-settings-page:
  {like: sizes-in-words-on-a-settings-page, menu-2: "1. Facil (3 discos)\n2. Medio (4 discos)\n3. Dificil (5 discos)\n{listed-size}"}
opens-with-the-first-tower-alone-upside-down: {like: opens-with-the-first-tower-alone, bug: draws-opening-upside-down}
a-level-that-asks-for-a-word-and-has-four-discs:
  {discs: null, fixed: 3, menu: "1. Facil\n2. Medio\n0. Salir\nOpcion: ", menu-plays: 1, menu-exits: 0, menu-2: "Tu apodo: {word}{one-more}"}
a-second-player-follows-the-win:
  {discs: null, fixed: 3, layout: stacked, disc: "{*-}", slot: "", cell: 0, habits: restarts flush-left, tower: "Tower {t}\n{discs}\n",
   intro: "By a student\nSection A\n", start: "{board}Carry all {n} discs from tower 1 over to tower 3\n", moved: "{board}Moves so far {moves}\n",
   origin: "Which towers?\n", destination: "", won: "{counts}You did it\nPlayer 2 turn\n"}
levels-that-share-their-words:
  {levels: 3 4 5 6, discs: "1) Very easy - 3 disks\n2) Easy - 4 disks\n3) Hard - 5 disks\n4) Very hard - 6 disks\n> "}
a-second-player-gets-no-advice:
  {like: a-second-player-follows-the-win, start: "{board}{if-first-game}", first-game: "Carry all {n} discs from tower 1 over to tower 3\n"}
