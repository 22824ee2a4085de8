refuses-2-to-1: {like: dev-cpp, bug: refuses-2-to-1}
refuses-undoing: {bug: refuses-undoing}
refuses-undoing-in-a-menu: {like: six-option-menu, bug: refuses-undoing}
refuses-largest-to-2: {like: brazilian, bug: refuses-largest-to-2}
refuses-even-gaps: {like: terse, bug: refuses-even-gaps}
largest-never-leaves-3: {like: lettered, bug: largest-never-leaves-3}
crashes-on-one-move: {bug: disc-2-from-3-to-1-crashes}
hangs-on-one-move: {like: hanging, bug: disc-2-from-3-to-1-hangs}
only-neighbours: {like: dev-cpp, bug: only-neighbours, open: [game.win]}
only-disc-1-goes-onto-an-empty-tower: {bug: only-disc-1-onto-empty, open: [game.win, game.reason, game.larger-on-smaller]}
copies-from-tower-2: {like: columns, bug: copies-from-2, open: [game.win]}
loses-the-third-disc-on-tower-2: {like: brazilian, bug: third-disc-on-2-is-lost}
takes-origin-3-for-a-quit: {bug: quits-on-origin-3, open: [game.win, game.quit, game.empty-tower, game.same-tower, game.larger-on-smaller]}
size-rule-backwards: {bug: size-rule-backwards, also: {game.larger-on-smaller: fail}, open: [game.win, game.reason]}
fixed-menu-game-crashes-at-every-move:
  like: six-option-menu fixed-3-discs
  moved: "{crash}"
  also: {game.start: fail}
  open: [game.board, game.empty-tower, game.larger-on-smaller, game.reason, game.same-tower, game.win, game.quit, game.moves, game.minimum, game.quit-summary]
one-option-is-wired-to-another:
  {like: six-option-menu, bug: 3-to-1-is-1-to-3, tower: "Tower {t}: {discs}\n", disc: "| Disk size: {k} |", start: "=====\n{board}"}
ignores-every-move:
  bug: refuses-everything
  size: "{board}"
  open: [game.start, game.board, game.empty-tower, game.larger-on-smaller, game.reason, game.same-tower, game.win, game.quit, game.moves, game.minimum, game.quit-summary]
quits-on-origin-3-and-offers-another:
  {bug: quits-on-origin-3, again: "Seguimos? (s/n) ", again-yes: s, discs: "{if-moved}Cuantos discos? ", begun: "Otra ronda. "}
overflows-after-100-moves: {room: 100, counted: empty size same}
towers-checked-against-the-discs: {bug: refuses-towers-past-the-discs, size: "Out of range: too large\n"}
ignores-moves-to-1: {bug: ignores-moves-to-1}
only-neighbours-with-four-fixed-discs:
  {bug: only-neighbours, discs: null, fixed: 4, origin: "Coger de\n(1, 2, 3)\n> ", destination: "Dejar en\n(1, 2, 3)\n> ", also: {game.start: fail}, open: [game.win, game.moves, game.minimum, game.reason]}
only-the-first-level-works:
  {bug: refuses-from-3-past-three-discs, discs: "1. Facil\n2. Medio\nNivel: ", levels: 3 5, also: {game.start: fail}}
