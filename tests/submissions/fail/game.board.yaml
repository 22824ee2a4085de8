no-board-after-moves: {moved: "Hecho.\n"}
no-board-at-all: {start: "", moved: "", also: {game.start: fail}}
no-board-in-a-menu: {like: six-option-menu, start: "", moved: "Disco movido\n", also: {game.start: fail}}
no-board-and-no-size-check:
  {start: "", moved: "", bug: no-size-check, also: {game.start: fail, game.larger-on-smaller: fail}, open: [game.reason]}
last-board-is-wiped: {like: brazilian, won: "{cls}{board}{cls}Parabens!\n{counts}{pause}"}
draws-2-as-3: {like: columns, bug: draws-2-as-3}
draws-2-twice: {bug: draws-2-twice}
hides-a-disc-of-a-full-tower-2: {like: dev-cpp, bug: hides-full-tower-2}
draws-3-upside-down: {like: terse, bug: draws-3-upside-down}
draws-a-move-late: {like: hollow-discs, bug: draws-a-move-late}
draws-only-the-tops: {bug: draws-only-tops}
draws-two-towers: {bug: draws-two-towers, open: [game.start]}
hides-the-bottom-discs: {like: columns, bug: hides-bottom-discs, also: {game.start: fail}}
draws-heights-for-sizes: {like: dev-cpp, bug: draws-heights}
board-every-other-move: {moved: "{if-odd}", odd: "{board}"}
no-board-after-moves-but-after-refusals: {like: columns, moved: "", refused: "{board}"}
no-board-and-insists-in-the-same-words:
  {like: same-words-in-both-prompts, start: "", moved: "", insists: size, also: {game.start: fail}}
a-menu-is-not-the-last-board: {like: last-board-in-numbers, won: "Has ganado.\n{counts}1. Jugar\n2. Ayuda\n3. Salir\n"}
draws-tower-2-with-other-discs: {bug: draws-2-with-the-largest, labels: uno dos tres}
no-last-board-but-a-numbered-menu:
  {layout: columns, slot: "0", start: "", moved: "", turn: "{board}", menu: "|| 1- Jugar ||\n|| 2- Ayuda ||\n|| 3- Salir ||\nOpcion: ", menu-plays: 1, menu-exits: 3}
no-last-board-in-a-game-of-sentences: {tower: "[{discs}] Estes sao os pinos na torre {t}!\n", start: "", moved: "", turn: "{board}", counts: "", open: [game.moves, game.minimum, game.quit-summary]}
misdraws-four-discs-and-never-wins:
  bug: hides-a-disc-of-four never-wins
  hidden-at: 1
  also: {game.win: fail}
