error-codes: {empty: "Error 1\n", size: "Error 2\n"}
swahili:
  discs: "Diski ngapi? "
  origin: "Kutoka: "
  destination: "Kwenda: "
  tower: "Mnara {t}: {discs}\n"
  empty: "Mnara huo hauna kitu\n"
  size: "Kubwa haiwezi kukaa juu ya ndogo\n"
  same: "Mnara uleule\n"
  won: "Hongera!\n{counts}"
  quit: "{counts}"
  counts: "Hatua: {moves}\nChache zaidi: {minimum}\n"
swahili-with-a-menu-and-pauses:
  {like: swahili columns, menu: "1. Maelezo\n2. Cheza\n3. Toka\nChagua: ", menu-plays: 2, menu-exits: 3, menu-1: "Hamisha zote\n", refused: "Bonyeza kitufe{enter}"}
plain-words-that-may-be-a-cause: {empty: "Ahi no estan los discos\n"}
one-letter-from-a-cause: {empty: "Jugada falsa\n"}
false-cause-beside-a-true-one: {size: "La torre de destino esta llena\n"}
a-refusal-in-the-words-of-a-move:
  {moved: "Gizmo hops from {from} to {to} now\n{board}", empty: "Hops no gizmo from {from} to {to} now\n"}
