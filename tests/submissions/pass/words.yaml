# Right games that differ in what they say.
backwards-reason: {size: "Imposible colocar un disco menor sobre otro mayor\n"}
same-tower-is-a-counted-move: {same: "{board}", counted: same}
same-tower-gets-the-size-reason: {same: "{size}", counted: size same, habits: empty-before-same}
only-size-refusals-count: {counted: size}
empty-towers-say-so: {bare: Pila vacia, empty: "Error: pila vacia\n", refused: "{board}", habits: top-first}
reason-is-the-empty-towers-drawing: {bare: Pila vacia, empty: "Pila vacia\n"}
rules-at-every-move:
  {turn: "Recuerda: no saques de una torre vacia ni pongas un disco grande sobre uno menor.\n"}
reasons-share-a-preamble:
  empty: "Movimiento invalido!\nMotivo: no quedan discos en {from}\n"
  size: "Movimiento invalido!\nMotivo: {top-from} > {top-to}, no cabe\n"
reason-with-only-numbers: {size: "No se puede poner el disco {top-from} encima del disco {top-to}\n"}
size-reason-mentions-an-empty-tower: {size: "El destino debe estar vacio o tener un disco mayor.\n"}
running-counter-and-score:
  turn: "--- Jugada {moves+1} (minimo {minimum}) ---\n"
  counts: "Discos: {n}  Errores: {refusals}\nHiciste {moves} de un minimo de 2^{n}-1 = {minimum} (te sobran {excess})\n"
counts-as-a-fraction: {counts: "Resultado: {moves}/{minimum}\n"}
minimum-as-a-double: {counts: "Movimientos: {moves}\nMinimo: {minimum}.000000\n"}
perfect-game-prints-one-number:
  won: "{verdict}"
  perfect: "Perfecto! Lo lograste en el minimo de {moves} movimientos.\n"
  imperfect: "Lo lograste en {moves} movimientos, pero bastaban {minimum}.\n"
narrates-each-move: {moved: "Muevo el disco {top-to} de la torre {from} a la torre {to}\n{board}"}
windows-1252: {encoding: cp1252, discs: "¿Cuántos discos? ", empty: "¡Torre vacía!\n", size: "¡Demasiado pequeño el de abajo!\n"}
cp850-words: {like: windows-1252, encoding: cp850}
cheers-in-turn: {cheers: Bien! Genial! Grande! Sigue! Eso!, moved: "{board}{cheer}\n", origin: "", destination: ""}
tells-when-a-tower-empties: {moved: "{if-emptied}{board}", emptied: "La torre {from} esta vacia.\n", empty: "La torre {from} esta vacia.\n"}
class-complains-on-legal-moves:
  {moved: "{if-alone}{board}", alone: "Error: pila vacia\n", empty: "Error: pila vacia\nNo hay nada que mover\n"}
lists-the-moves-so-far: {moved: "{board}Historial:{history}\n"}
counter-heads-the-board: {like: labels-like-discs, moved: "#{moves}\n{board}", start: "#0\n{board}"}
counts-in-a-table: {counts: "+-------+--------+--------+\n| Tuyos | Minimo | Puntos |\n|  {moves}  |  {minimum}  |  {score}  |\n"}
counts-on-the-next-line: {counts: "Minimo de movimientos:\n{minimum}\nTus movimientos:\n{moves}\n"}
moves-then-the-best-on-one-line: {counts: "Movimientos: {moves} (el mejor resultado posible: {minimum})\n"}
loses-politely: {quit: "Perdiste, no se pudo completar. Torre invalida.\n{board}{counts}"}
same-tower-counts-only-when-not-refused: {same: "{board}", counted: same, habits: empty-before-same}
japanese-reasons: {empty: "そこにはディスクがありません。\n", size: "大きいディスクは置けません。\n"}
has-0-discs: {empty: "T{from} tiene 0 discos.\n"}
reasons-misspelt: {empty: "That tower is emtpy!\n", size: "That disk is too lagre!\n"}
reason-names-the-two-discs: {size: "No puedes poner el {top-from} en el {top-to}\n"}
reason-is-an-exceptions-name: {empty: "java.util.EmptyStackException\n"}
one-move-prints-both-reasons: {bug: 3-to-1-says-empty-too}
minimum-on-every-screen-in-unknown-words: {start: "{board}da pra fechar com {minimum}\n", moved: "{start}", won: "Movimientos: {moves}\n", quit: "{start}{won}"}
size-as-more-than: {size: "That isn't a legal move: that disc is more than the other\n"}
target-on-every-screen: {start: "{board}Meta: {minimum}\n", moved: "{start}", won: "Movimientos: {moves}\n", quit: "{start}{won}"}
the-minimum-in-a-line-of-every-screen:
  {start: "{goal-line}{board}", moved: "{goal-line}{board}", goal-line: "Con {n} discos se hace en {minimum}\n", counts: "Movimientos: {moves}\n", quit: "{goal-line}{counts}"}
