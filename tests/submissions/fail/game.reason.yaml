one-message-for-both: {like: dev-cpp, empty: "Movimiento invalido\n", size: "Movimiento invalido\n"}
one-message-naming-both: {empty: "Torre vacia o disco demasiado grande\n", size: "{empty}"}
one-message-with-the-towers: {empty: "No se puede mover de {from} a {to}\n", size: "{empty}"}
empty-gets-the-size-reason: {empty: "{size}"}
reasons-swapped: {like: a-to-c, empty: "That disk is too big.\n", size: "That peg is empty.\n"}
reasons-wiped: {like: dev-cpp, refused: "{cls}{board}"}
one-reason-wiped: {like: brazilian, size: "Disco maior!\n"}
reason-wiped-before-the-pause: {like: dev-cpp, refused: "{cls}{board}{pause}"}
reason-erased-by-the-cursor: {like: cursor, refused: "{board}"}
silent-size-refusal: {size: "", refused: "{board}"}
size-refusal-silently-asks-for-the-destination: {size: "", insists: size, open: [game.larger-on-smaller]}
same-prompts-and-a-silent-early-refusal: {like: same-words-in-both-prompts, empty: ""}
size-refusal-names-no-cause: {size: "Movimiento no permitido, intente de nuevo\n"}
one-message-in-an-unknown-language: {like: swahili, size: "Hairuhusiwi\n", empty: "Hairuhusiwi\n"}
both-reasons-every-time: {empty: "Error. Recuerda:\n- la torre no puede estar vacia\n- nunca un disco grande sobre uno chico\n", size: "{empty}"}
only-the-class-complains: {like: class-complains-on-legal-moves, empty: "Error: pila vacia\nJugada no valida\n", size: "Jugada no valida\n"}
rules-at-every-move-but-no-reason: {like: rules-at-every-move, empty: "No!\n", size: "No!\n"}
empty-tower-drawing-is-no-reason: {like: empty-towers-say-so, empty: ""}
says-only-to-pick-another-block: {size: "Illegal move, select another block.\n"}
scolds-without-a-cause: {size: "Ahi no se puede, amigo.\n"}
no-cause-in-the-prompts-own-words: {origin: "Varita de origen: ", destination: "Varita de destino: ", size: "Varita no valida\n"}
no-cause-and-lost-accents: {size: "Jogada inv\uFFFDlida, n\uFFFDo \uFFFD poss\uFFFDvel executar\n"}
no-cause-but-the-two-towers: {size: "No puedes pasar de {from} a {to}\n"}
no-cause-and-no-newline: {size: "Imposible hacer eso", refused: "{board}", tower: "La torre {t}\n{discs}\n"}
no-cause-but-an-abstract-noun: {size: "Impossivel fazer alteracao\n"}
shouts-without-a-cause: {size: "Noooo se puede, NECIOOOO!!!\n"}
wiped-in-a-game-that-also-crashes-on-later-refusals:
  {bug: refusals-crash-later, refused: "{cls}{board}", also: {game.empty-tower: fail, game.larger-on-smaller: fail}}
no-cause-and-no-move-after-a-refusal:
  {bug: sticks-after-a-refusal, empty: "Invalid move.\n", size: "Invalid move.\n", also: {game.empty-tower: fail, game.larger-on-smaller: fail}}
reasons-that-differ-only-in-case: {empty: "Invalid move. Try again.\n", size: "Invalid move. Try Again.\n"}
