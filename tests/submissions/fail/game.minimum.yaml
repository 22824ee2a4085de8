minimum-is-2-to-the-n: {like: dev-cpp, bug: minimum-2^n}
minimum-is-2n-plus-1: {like: brazilian, bug: minimum-2n+1}
minimum-by-xor: {like: terse, bug: minimum-xor}
minimum-is-always-7: {like: lettered, bug: minimum-7}
no-minimum: {counts: "Movimientos: {moves}\n"}
minimum-only-at-the-start: {start: "Minimo: {minimum}\n{board}", counts: "Movimientos: {moves}\n"}
no-minimum-in-a-fixed-game: {discs: null, fixed: 3, counts: "Movimientos: {moves}\n", also: {game.start: fail}}
minimum-only-on-quitting: {won: "Ganaste en {moves} movimientos\n"}
minimum-repeats-the-moves: {counts: "Movimientos: {moves}\nMinimo: {moves}\n"}
menu-text-with-a-range-is-no-minimum: {like: menu-text-with-a-range, cap: 3, counts: "Movimientos: {moves}\n", also: {game.start: fail}}
an-address-is-no-minimum: {counts: "Movimientos: {moves}\n<juego at 0x7f15a31b63c3>\n"}
