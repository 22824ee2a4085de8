unreadable-with-four-discs-and-never-wins: {like: misdraws-four-discs-and-never-wins, hidden-at: 2, also: {game.win: fail}}
