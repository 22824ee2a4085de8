empty-moves-zero: {bug: empty-moves-zero, open: [game.reason]}
empty-moves-an-invisible-zero: {like: level-numbers-on-the-left, bug: empty-moves-zero, open: [game.reason]}
empty-moves-the-last-disc-again: {like: dev-cpp, bug: empty-moves-last-disc, open: [game.reason]}
empty-pops-the-destination: {like: terse, bug: empty-pops-destination}
empty-crashes: {like: lettered, bug: empty-crashes, open: [game.reason]}
empty-tower-3-hangs: {like: towers-from-0, bug: empty-3-hangs}
empty-floods: {like: comma, bug: empty-floods, open: [game.reason]}
empty-ends-the-game: {bug: empty-exits, open: [game.reason]}
empty-origin-traps-the-player: {insists: empty same, open: [game.reason, game.same-tower]}
moves-a-covered-disc: {like: disc-and-destination, bug: moves-a-covered-disc, also: {game.reason: skip}}
ends-on-a-covered-disc: {like: disc-and-destination, covered: "{exit}", also: {game.reason: skip}}
empty-leaves-a-stray-zero: {stray: "0"}
empty-leaves-a-stray-mark-in-a-column: {like: columns, stray: X}
empty-leaves-a-stray-mark-that-spoils-the-win: {stray: X, bug: strays-spoil-the-win}
crashes-only-between-empty-towers: {bug: both-empty-crashes}
empty-leaves-a-stray-none: {stray: None}
