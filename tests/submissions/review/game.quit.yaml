a-move-menus-exit-in-unknown-words:
  notation: menu
  pairs: 12 13 21 23 31 32
  origin: "1) 1 a 2\n2) 1 a 3\n3) 2 a 1\n4) 2 a 3\n5) 3 a 1\n6) 3 a 2\n0) Toka\nOpcion: "
  bug: ignores-quit
  menu-way-out: true
  own-exit: 0
  also: {game.quit-summary: review}
