ignores-impossible-towers: {bug: ignores-quit, also: {game.quit-summary: skip}}
asks-again-for-any-tower: {like: dev-cpp, asks-again: origin destination, also: {game.quit-summary: skip}}
asks-again-for-the-destination-only: {like: brazilian, asks-again: destination}
only-0-quits: {asks-again: origin destination, only-exit: 0, habits: quits-at-once}
takes-4-for-3: {like: terse, bug: 4-is-3}
takes-a-negative-for-1: {like: comma, bug: negative-is-1}
crashes-on-quitting: {quit: "{crash}", also: {game.quit-summary: skip}}
ignores-tower-d: {like: lettered, bug: ignores-quit, also: {game.quit-summary: skip}}
quits-only-on-two-impossible-towers: {bug: quits-only-on-two}
only-4-does-not-quit: {like: columns, asks-again: origin destination, no-exit: 4}
quits-only-from-the-menu: {like: menu-at-each-move, bug: ignores-quit}
quits-only-from-the-menu-and-in-silence: {like: quits-only-from-the-menu, quit: "", also: {game.quit-summary: fail}}
quits-only-on-its-own-word: {like: comma, bug: ignores-quit, own-exit: basta, intro: "Escribe 'basta' para salir.\n"}
quits-only-on-its-own-key-typed-twice: {names: A B C, bug: ignores-quit, own-exit: 0, intro: "Escribe 0 0 para salir.\n"}
quits-only-to-the-menu: {like: comma, bug: ignores-quit, own-exit: M, origin: "Movimiento, o 'M' para menu: "}
quits-only-at-a-pause: {bug: ignores-quit, moved: "{board}Pulsa Enter para seguir\nPara salir escribe 3 {line-or-leave}"}
a-restart-is-no-way-out:
  {like: comma, bug: ignores-quit, restart-key: R, origin: "Movimiento, o R para volver a empezar: ", also: {game.quit-summary: skip}}
quits-only-on-a-word-in-brackets: {like: comma, bug: ignores-quit, own-exit: salir, intro: "[salir] para salir\n"}
quits-only-by-going-back: {like: comma, bug: ignores-quit, own-exit: V, origin: "Movimiento, o V para volver: "}
