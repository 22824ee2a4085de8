one-move-too-many: {counts: "Movimientos: {moves+1}\nMinimo: {minimum}\n"}
one-too-many-under-a-right-counter: {like: brazilian, counts: "Voce fez {moves+1} jogadas. O minimo eh {minimum}.\n", won: "{cls}{board}Jogadas: {moves}\nParabens!\n{counts}{pause}"}
no-moves: {like: terse, counts: "min {minimum}\n"}
refusal-resets-the-count: {bug: size-resets-count}
counts-some-refusals-of-a-kind: {counted: size, bug: counts-refusals-from-1}
prints-the-minimum-twice: {like: dev-cpp, counts: "Movimientos: {minimum}\nMinimo: {minimum}\n"}
counts-under-each-others-label: {counts: "Movimientos: {minimum}\nMinimo: {moves}\n", also: {game.minimum: fail}}
moves-only-on-quitting: {won: "Ganaste. Minimo: {minimum}\n"}
no-moves-but-a-score: {counts: "Puntos: {score}\nMinimo: {minimum}\n"}
one-too-many-under-the-last-moves:
  won: "Jugada {moves}\nJugada 0\nJugada 0\nHas movido {moves+1} veces. Minimo: {minimum}\n"
  open: [game.quit-summary]
counts-swapped-in-a-sentence: {counts: "Par is {moves} and you took {minimum}.\n", also: {game.minimum: fail}}
swapped-before-a-cap-that-equals-the-minimum:
  {discs: "Numero de discos (3-7): ", cap: 7, habits: restarts, won: "Has hecho {minimum} movimientos y el minimo era {moves}\n", also: {game.minimum: fail}}
