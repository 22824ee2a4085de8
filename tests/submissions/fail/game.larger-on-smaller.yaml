compares-with-the-bottom: {like: brazilian, bug: compares-with-bottom}
compares-with-the-bottom-by-disc: {like: disc-and-destination, bug: compares-with-bottom}
no-size-check: {like: cursor, bug: no-size-check, open: [game.reason]}
no-size-check-on-tower-2: {like: glued-rows, bug: no-size-check-on-tower-2}
allows-the-next-size: {like: coloured-blanks, bug: allows-next-size}
allows-4-on-1: {like: dev-cpp, bug: allows-4-on-1}
size-loses-the-disc: {like: lettered, bug: size-loses-disc}
size-loses-the-disc-below: {like: terse, bug: size-loses-disc-below}
size-copies-the-disc-from-3-to-1: {like: labels-like-discs, bug: size-copies-3-to-1}
size-ends-the-game: {like: main-menu, size: "Disco mas grande. Perdiste.\n", bug: size-exits, open: [game.reason]}
same-prompts-and-no-size-check: {like: same-words-in-both-prompts, bug: no-size-check, open: [game.reason]}
no-prompt-and-no-size-check: {origin: "", destination: "", bug: no-size-check, open: [game.reason]}
insists-and-loses-the-disc: {like: asks-again-for-the-destination, bug: size-loses-disc}
second-try-is-not-checked: {insists: size, bug: checks-only-once}
discs-named-large-are-no-reason:
  {bug: no-size-check, disc: "{c}", colours: Small Medium Large Larger Largest, gap: ", ", cap: 5, also: {game.reason: skip}}
no-size-check-with-origins-numbered-afresh: {like: origin-among-the-towers-with-discs, bug: no-size-check, also: {game.reason: skip}}
no-size-check-below-a-date:
  {bug: no-size-check, start: "Partida: {n} discos - 27/10/2023 18:30\n{board}", also: {game.reason: skip}}
