unreadable-with-four-discs-and-never-wins: {like: misdraws-four-discs-and-never-wins, hidden-at: 2, also: {game.win: fail}}
discs-by-colour-alone: {layout: columns, disc: "\e[3{k}m███\e[0m", slot: "\e[37m███\e[0m", cap: 5, also: {game.start: review}}
