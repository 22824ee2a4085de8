# Right games that differ in how they talk.
handout: {}
no-prompt-at-all: {discs: "", origin: "", destination: "", tower: "{discs}\n", counts: "{moves} {minimum}\n", won: "{counts}", quit: "{counts}"}
no-prompt-and-reason-ends-like-the-discs-question:
  {discs: "Numero de discos\n", origin: "", destination: "", empty: "Esa torre no tiene discos\n"}
six-option-menu:
  notation: menu
  pairs: 12 13 21 23 31 32
  origin: "\n1) De 1 a 2\n2) De 1 a 3\n3) De 2 a 1\n4) De 2 a 3\n5) De 3 a 1\n6) De 3 a 2\n0) Salir\nElige: "
six-options-on-two-lines:
  notation: menu
  names: A B C
  pairs: 12 21 13 31 23 32
  origin: "[1] A->B   [2] B->A   [3] A->C\n[4] C->A   [5] B->C   [6] C->B   [7] Sair\n> "
  empty: "Nao ha disco nesse pino!\n"
  size: "Disco maior sobre menor, nao pode!\n"
  counted: empty size
disc-and-destination:
  {notation: disc, which: "Que disco quieres mover? ", destination: "A que torre? ", covered: "Ese disco no esta arriba de ninguna torre.\n"}
the-largest-disc-is-number-1: {like: disc-and-destination, habits: 1-is-largest}
discs-named-by-their-width: {like: disc-and-destination, values: 0 1 3 5 7 9 11 13 15 17 19}
asks-the-size-in-unknown-words-after-a-win:
  {discs: "How many gizmos would you like in all?\n> ", origin: "From:\n> ", destination: "To:\n> ", intro: "Welcome to Hanoi\n", habits: restarts}
comma: {notation: line, separator: ",", origin: "Jugada (origen,destino): "}
hyphen-with-no-example: {notation: line, separator: "-", origin: "Tu jugada: "}
a-to-c:
  notation: line
  separator: " to "
  names: A B C
  discs: "How many disks? "
  origin: "Move #{moves+1} (e.g. A to B): "
  tower: "{t} | {discs}\n"
  empty: "Peg {from} has nothing on it.\n"
  size: "Disk {top-from} is bigger than disk {top-to}.\n"
  same: ""
  won: "Solved in {moves} moves; the best is {minimum}.\n"
  quit: "Gave up after {moves} moves; the best is {minimum}.\n"
glued-pair: {notation: line, separator: "", origin: "Movimiento (13 mueve de la 1 a la 3): "}
towers-from-0: {names: 0 1 2, habits: quits-at-once}
towers-from-0-unlabelled: {names: 0 1 2, tower: "[{discs}]\n", gap: ", "}
towers-l-m-r: {names: l m r, origin: "From (l/m/r): ", destination: "To (l/m/r): ", tower: "{t}: {discs}\n", labels: Left Middle Right}
towers-by-word: {names: izquierda centro derecha, tower: "{t}: {discs}\n"}
towers-in-roman: {names: I II III}
destination-first: {notation: destination-first}
single-keys: {habits: single-keys echoes, start: "{cls}{board}", moved: "{cls}{board}", refused: "{key}{cls}{board}"}
silent-pauses: {intro: "*** HANOI ***\n{enter}", moved: "{board}{enter}", refused: "{enter}", bye: "{enter}"}
silent-key-after-errors: {start: "", moved: "", turn: "{cls}{board}", refused: "{key}", won: "{cls}{board}Ganaste\n{counts}{key}"}
pause-before-the-board: {moved: "Disco movido.\n{pause}{cls}{board}", refused: "{pause}{cls}{board}", bye: "{pause}"}
pause-before-the-counts: {won: "Has ganado.\n{pause}{cls}{counts}", quit: "Abandonas.\n{pause}{cls}{counts}"}
asks-again-for-the-destination: {insists: same, same: "Elige otra torre distinta.\n", habits: refuses-early}
same-tower-insists-on-an-empty-origin: {insists: same}
counts-after-declining:
  {won: "Has ganado.\n", quit: "Partida terminada.\n", again: "Otra partida? (s/n): ", again-yes: s, bye: "{counts}"}
play-again-with-numbers: {again: "Quieres volver a jugar?\n1. Si\n2. No\n", again-yes: 1}
play-again-in-polish: {again: "Grasz dalej? (tak/nie) ", again-yes: tak}
reason-under-the-next-board:
  start: "{cls}{board}"
  moved: "{cls}{board}"
  empty: "{cls}{board}\n>> La torre {from} no tiene discos\n"
  size: "{cls}{board}\n>> El disco {top-from} es mayor que el {top-to}\n"
  same: "{cls}{board}"
restarts-after-a-win: {habits: restarts}
main-menu:
  menu: "\n== MENU ==\n1. Instrucciones\n2. Jugar\n3. Salir\nOpcion: "
  menu-plays: 2
  menu-exits: 3
  menu-1: "Lleva los discos a la torre 3. Nunca uno grande sobre uno chico, ni desde una torre vacia.\n{pause}"
  bad-option: "Opcion no valida\n"
discs-set-in-the-menu:
  {like: main-menu, discs: null, fixed: 3, menu-sets: 1, setting: "Discos: ", menu: "\n1. Cambiar el numero de discos\n2. Jugar\n3. Salir\nOpcion: "}
menu-text-with-a-range:
  {like: main-menu, floor: 3, cap: 7, menu: "\n1. Reglas\n2. Jugar (3-7 discos)\n3. Salir\nOpcion: "}
start-press-x: {menu: "Start (press X)\nQuit (press Q)\n", menu-plays: X, menu-exits: Q}
automatic-or-manual: {menu: "Solve automatically (a) or play manually (m)? ", menu-plays: m, menu-exits: a}
menu-at-each-move: {turn: "1. Ver torres\n2. Mover\n3. Rendirse\nOpcion: ", turn-plays: 2, turn-exits: 3, turn-1: "{board}"}
go-on-question-at-each-move: {turn: "Desea mover un disco? (S/N) ", turn-plays: S, turn-exits: N}
name-and-age: {intro: "Como te llamas? {name}Edad: {word}", origin: "{player}, torre de origen: ", won: "Bravo, {player}!\n{counts}"}
asks-how-many-pegs: {intro: "How many pegs? {word}", discs: "How many disks? "}
origin-prompt-says-disk: {discs: "Disks: ", origin: "Take the disk from: ", destination: "Put the disk on: "}
same-words-in-both-prompts: {origin: "Torre: ", destination: "Torre: ", habits: refuses-early}
origin-disc-destination-from-0: {names: 0 1 2, which: "Disco: "}
clamps-the-discs: {floor: 3, cap: 6, habits: clamps-discs, bad-discs: "Jugaras con {n} discos.\n"}
exits-on-too-few-discs: {floor: 3, cap: 5, habits: exits-on-bad-discs, status: 1}
whole-lines: {habits: whole-lines quits-at-once empty-before-same, counted: empty size same, refused: "{board}"}
asks-if-sure: {sure: "Seguro que quieres salir? (s/n) "}
redraws-between-the-prompts: {like: columns, destination: "{cls}{board}Tienes el disco {top-from}. Destino: ", moved: "{cls}{board}"}
towers-x-y-z: {names: X Y Z, origin: "Origen (X, Y, Z): "}
menu-of-single-keys:
  {like: main-menu columns, habits: single-keys, menu: "[J]ugar  [A]yuda  [S]alir\n", menu-plays: j, menu-exits: s, cap: 9}
menu-and-six-options-and-pauses:
  {like: main-menu six-option-menu columns, start: "{cls}{board}", moved: "{cls}{board}", refused: "{pause}{cls}{board}"}
name-after-the-discs: {start: "Jugador: {word}Suerte!\n{pause}{board}", again: "Deseas continuar? 1=si 0=no: ", again-yes: 1}
enter-to-go-on-after-each-move: {moved: "{board}[ENTER]{enter}", refused: "[ENTER]{enter}"}
disc-prompt-of-one-word: {like: disc-and-destination, discs: "Discos: ", which: "Disco: ", destination: "Torre: "}
six-codes-and-an-exit:
  {notation: menu, habits: keys-are-pairs, pairs: 12 13 21 23 31 32, origin: "Jugadas: 12 13 21 23 31 32\nPulsa 0 para salir\n> "}
setting-key-after-its-label:
  {like: discs-set-in-the-menu, menu: "\nChange the disc count - type: 1 or C\nPlay - type: 2 or P\nQuit - type: 3 or Q\nKey: "}
asks-if-sure-and-waits-twice: {sure: "Seguro que quieres salir? (s/n) ", quit: "Que pena...{enter}{enter}{counts}"}
french: {discs: "Combien d'anneaux ? ", origin: "Depart : ", destination: "Arrivee : ", empty: "Il n'y a rien a prendre.\n", size: "Ce palet est plus large.\n"}
key-named-in-the-prompt: {menu: "Tape c pour continuer : ", menu-plays: c, menu-exits: q}
demonstration-comes-first:
  {menu: "1. Empezar\n2. Otro modo\nOpcion: ", menu-shows: 1, menu-plays: 2, menu-exits: 0, step: "{board}Origen: {word}Destino: {word}"}
same-last-line-and-same-tower-insists:
  {origin: "Which tower do you take from?\nEnter 1, 2 or 3.\n", destination: "Where does it go?\nEnter 1, 2 or 3.\n", insists: same}
six-options-and-an-exit-in-the-prompt:
  {notation: menu, pairs: 12 21 13 31 23 32, origin: "1. A -> B\n2. B -> A\n3. A -> C\n4. C -> A\n5. B -> C\n6. C -> B\nChoose (1-6), or 0 to quit: "}
menu-gains-an-option: {turn: "[M] Mover {if-moved}[R] Rendirse\nQue hacemos? ", begun: "[D] Deshacer ", turn-plays: M, turn-exits: R, like: main-menu}
moves-are-commands: {notation: line, separator: " ", command: "mover ", names: 0 1 2, origin: "$ ", intro: "ordenes: mover <origen> <destino> (torres 0, 1 y 2)\n"}
disc-letter-and-tower: {like: disc-and-destination, habits: lettered-discs, which: "Letra del disco y torre (ej: A2): "}
destination-among-the-other-two:
  {notation: other-two, origin: "Sacar de:\n1) Torre A\n2) Torre B\n3) Torre C\nOpcion: ", destination: "Llevar a:\n1) La primera libre\n2) La segunda libre\nOpcion: "}
classic-or-custom:
  {discs: null, fixed: 3, menu: "1. Jugar rapido\n2. Personalizada\n0. Salir\nOpcion: ", menu-plays: 1, menu-custom: 2, menu-exits: 0, setting: "Cuantos discos? "}
types-a-word-in-capitals: {menu: "Type BEGIN to go on\n", menu-plays: BEGIN, menu-exits: q}
zero-to-go-on-after-a-refusal: {refused: "{again-zero}{zero}{board}", again-zero: "Digite 0 para continuar: "}
asks-only-the-origin-again: {asks-origin-again: empty, retry: "Ingrese otra: ", habits: empty-before-same}
asks-both-again-at-one-prompt: {asks-both-again: empty size, retry: "Prueba con otro par: "}
offers-the-reverse-move: {question: "Quisiste decir al reves? (s/n) ", question-swaps: s}
menu-between-the-two-towers: {which: "Tienes el disco {top-from}\n1) Llevarlo\n2) Dejarlo\nOpcion: ", habits: refuses-early quits-at-once}
moves-are-sentences: {notation: line, command: "from ", separator: " to ", origin: "What now? ", intro: "Type like this: from 1 to 2\n"}
player-sets-a-move-limit: {intro: "Numero maximo de jugadas (0 = sin limite): {limit}"}
password-on-show: {menu: "Clave (es 1234): ", menu-plays: 1234, menu-exits: q}
towers-named-only-after-a-move:
  {names: X Y Z, start: "[3 2 1]\n[]\n[]\n", bad-tower: "Torres: X, Y, Z\n", asks-again: origin, floor: 3, open: [game.start, game.quit]}
discs-by-an-unknown-word: {intro: "#  #\n####\n# ##\n", discs: "Quantidade de rosquinhas: "}
a-key-cancels-a-disc-that-fits-nowhere:
  {names: a b c, insists: size same, habits: other-keys-cancel refuses-early, origin: "From (a/b/c): ", destination: "To (a/b/c), or 'z' to go back: "}
small-letters-only-on-the-board: {like: columns, names: a b c}
another-game-by-number-in-a-sentence: {again: "7 bien. Digite 2 para jogar novamente ou 5 para sair\n", again-yes: 2, bye: "{pause}"}
disc-by-an-unknown-word-and-towers-from-0:
  {like: disc-and-destination columns, names: 0 1 2, labels: ". . .", which: "Qual bolacha? ", destination: "Para qual torre? "}
small-letters-only-in-an-example: {names: a b c, labels: ". . .", origin: "De cual a cual (ej: a c): ", destination: ""}
any-key-but-one-begins-another-game:
  {names: a b c, discs: null, fixed: 3, again: "La belle ? 1 grave, 2 flemme : ", habits: again-unless-told refuses-early, open: [game.start]}
waits-without-a-word-after-each-board:
  {like: six-option-menu, layout: stacked, disc: "{*==}", tower: "{discs}   |\n\n", start: "{board}{enter}", moved: "Hecho\n{board}{enter}", refused: "{board}{enter}"}
waits-twice-after-each-board: {like: waits-without-a-word-after-each-board, moved: "Hecho\n{board}{enter}{enter}"}
offers-to-go-on-from-tower-2: {moved: "{board}{if-on-2}", on-2: "Van en la 3.\n1. Seguir\n2. Reiniciar\n3. Salir\nOpcion: {leave-on-3}"}
single-keys-and-a-wait-without-a-prompt: {habits: single-keys, cap: 9, refused: "{key}{board}"}
two-modes-that-both-ask-for-the-discs: {intro: "Your name of mode: 'Zork' or 'Blorb?'\n", mode: Blorb}
a-menu-whose-exit-is-an-order:
  {notation: menu, pairs: 12 13 21 23 31 32, origin: "1) 1 a 2\n2) 1 a 3\n3) 2 a 1\n4) 2 a 3\n5) 3 a 1\n6) 3 a 2\n7) Sal del juego\nOpcion: ", bug: ignores-quit, menu-way-out: true, own-exit: 7}
worded-discs-and-a-line-that-reads-like-a-menu:
  {layout: columns, disc: "({*=}DISK=={k}{*=})", slot: "| |", below: "(==TOWER={t}==)", origin: "Choose : 1, 2 or 3\nMove disk from: ", destination: "Move disk to: ", insists: same, discs: "Enter the number of storeys: "}
replays-the-solution-after-a-win:
  {won: "Has ganado.\n{five}{five}{five}{counts}", five: "{one}{one}{one}{one}{one}", one: "Paso\n{pause}"}
a-hint-after-the-six-moves-is-no-exit:
  {notation: menu, pairs: 12 13 21 23 31 32, origin: "1) 1 a 2\n2) 1 a 3\n3) 2 a 1\n4) 2 a 3\n5) 3 a 1\n6) 3 a 2\n7) Pista\nOpcion: ", bug: ignores-quit, menu-way-out: true, own-exit: 9}
a-demonstration-that-only-enter-advances:
  {menu: "1. Empezar\n2. Otro modo\nOpcion: ", menu-shows: 1, menu-plays: 2, menu-exits: 0, habits: single-keys, step: "{cls}{board}{only-enter}"}
a-floor-and-then-a-question-in-letters:
  {floor: 2, bug: letter-floods, start: "Ver la solucion (s/n)? {word}{board}"}
origin-by-number-and-destination-by-letter:
  {origin: "1 - Mover del poste A\n2 - Mover del poste B\n3 - Mover del poste C\nOpcion: ", destination: "A que poste (A, B o C)? ", destinations: A B C}
discs-by-plus-and-minus:
  {discs: null, fixed: 5, habits: steps-discs, menu: "Discos: {n}\n[+] mas  [-] menos\n1. Jugar\n0. Salir\n", menu-plays: 1, menu-exits: 0}
discs-from-a-list: {discs: "1) 3 discos\n2) 4 discos\n3) 5 discos\nOpcion: ", levels: 3 4 5}
a-menu-that-names-the-goal-before-the-spare:
  notation: menu
  pairs: 13 12 31 32 23 21
  origin: "1) Roca a Faro\n2) Roca a Nube\n3) Faro a Roca\n4) Faro a Nube\n5) Nube a Faro\n6) Nube a Roca\n0) Salir\n"
a-floor-that-raises-the-answer-in-silence:
  {floor: 3, bad-discs: "", habits: clamps-discs, notation: line, separator: "", names: a b c, origin: "", intro: "Para mover: [torre origem][torre destino] exemplo: ab\n", discs: "Quantidade de discos (Entre 3 e 6):\n", cap: 6, tower: "{discs}\n", bare: "|"}
a-command-word-before-each-move: {turn: "Please enter command(quit or move):\n", turn-plays: move, turn-exits: quit}
a-one-key-menu-that-a-refusal-does-not-show-again:
  {start: "{board}{keys}", moved: "{board}{keys}", keys: "1 - Mover\n2 - Salir\n{only-1}", refused: "Elige una accion.\n{only-1}"}
a-variant-on-offer: {intro: "Magnetic? (y/n)\n{variant}"}
origin-among-the-towers-with-discs:
  {habits: offers-only-towers-with-discs, labels: A B C, origin: "Sacar de:\n{holders}Opcion: "}
origin-and-destination-both-numbered-afresh:
  {like: destination-among-the-other-two origin-among-the-towers-with-discs}
settings-show-the-size-and-a-way-back:
  {discs: null, fixed: 3, menu: "1. Jugar\n2. Ajustes\n0. Salir\nOpcion: ", menu-plays: 1, menu-exits: 0, menu-2: "Discos ahora: {n}\nCuantos discos quieres? (pon 0 para volver)\n{typed-size}"}
custom-size-among-the-levels-of-a-settings-page:
  {like: settings-show-the-size-and-a-way-back, menu: "1. Jugar\n2. Dificultad\n0. Salir\nOpcion: ", menu-2: "1. Facil\n2. Medio\n3. Dificil\n4. Personalizado\n{size-on-4}", setting: "Cuantos discos? "}
sizes-in-words-on-a-settings-page:
  {like: settings-show-the-size-and-a-way-back, menu-2: "1. Tres tejos (normal)\n2. Cuatro tejos\n3. Cinco tejos\n4. Seis tejos\n{listed-size}Hecho.\n{pause}"}
custom-size-below-sentences-that-look-like-options:
  {like: classic-or-custom, menu-custom: 4, menu: "O jogo tem tres hastes.\nA regra e simples.\nE facil de aprender.\n1. Jogar\n2. Regras\n3. Creditos\n4. Personalizado\n0. Sair\nOpcao: "}
a-setting-whose-newline-answers-the-name:
  {like: sizes-in-words-on-a-settings-page, habits: single-keys, start: "Tu nombre: {name-after-a-key}{board}"}
counts-to-pause-before-two-prompts-alike:
  {like: same-words-in-both-prompts, start: "{spin}{board}"}
a-list-of-sizes-and-the-rules-of-three-towers:
  {like: discs-from-a-list, discs: "1) 3 discos\n2) 4 discos\n3) 5 discos\n4) Reglas de las tres torres\nOpcion: "}
minimum-in-brackets-on-every-screen: {start: "{board}[{minimum}] es el minimo\n", moved: "{start}", counts: "Movimientos: {moves}\n[{minimum}] es el minimo\n"}
a-random-size-on-offer:
  {discs: null, fixed: 3, menu: "1. Play a random number of disks\n2. Set the number of disks\n3. Start game\n0. Exit\nOption: ", menu-1: "{one-more}{game}", menu-sets: 2, menu-plays: 3, menu-exits: 0, setting: "How many disks? "}
a-settings-page-left-by-main-menu:
  {like: settings-show-the-size-and-a-way-back, menu-2: "1. Cambiar numero de discos\n2. Menu principal\n{size-on-1}", setting: "Cuantos discos? "}
a-list-of-sizes-with-one-worded-otherwise:
  {levels: 3 4 5 6, discs: "1) Jugar con 3 discos\n2) Jugar con 4 discos\n3) Jugar con 5 discos\n4) Reto de 6 discos\nOpcion: "}
