# Right games that differ in how they draw.
columns: {layout: columns, slot: "|", cell: 5, base: "-", below: "{t}"}
labels-like-discs: {layout: columns, slot: " ", cell: 3, below: "{t}"}
labels-above-and-no-spare-levels: {layout: columns, slot: " ", cell: 4, above: "{t}", habits: no-spare-levels}
hanging: {layout: columns, slot: ".", cell: 3, above: "T{t}", habits: hanging}
tops-level: {layout: columns, slot: "", cell: 0, between: "\t", above: "{t}", habits: tops-level}
level-numbers-on-the-left: {layout: columns, slot: "0", cell: 3, left: "{level} |", below: "{t}"}
level-numbers-on-the-right: {layout: columns, slot: "-", cell: 3, right: "  {level}"}
level-words: {layout: columns, slot: "0", cell: 3, left: "Nivel {level}: "}
heights-above-the-columns: {layout: columns, slot: "|", cell: 5, above: "{height}", base: "="}
heights-below-the-columns: {layout: columns, slot: "|", cell: 5, below: "({height})", base: "="}
glued-columns: {layout: columns, slot: "0", cell: 1}
glued-rows: {gap: "", tower: "{t}:{discs}\n"}
glued-padded-rows: {gap: "", slot: "0", tower: "{discs}\n", habits: top-first}
hollow-discs: {layout: columns, disc: "[{- } {- }]", slot: "|", headroom: 1, base: "="}
hollow-discs-round-the-pole: {layout: columns, disc: "({- }|{- })", slot: "|", below: "{t}"}
underscored-discs: {layout: columns, disc: "|{*_}{*_}|", slot: "||"}
coloured-blanks: {layout: columns, disc: "\e[4{k}m{* }{* }\e[0m", slot: "||", start: "{cls}{board}", moved: "{cls}{board}"}
coloured-blanks-256: {layout: columns, disc: "\e[48;5;{k}m{* } {* }\e[m", slot: "|"}
discs-made-of-their-digit: {layout: columns, disc: "{*{k}}|{*{k}}", slot: "|", below: "{t}"}
numbered-pictures: {layout: columns, disc: "<{-=}{k}{-=}>", slot: "!", base: "#", below: "Torre {t}", cell: 15, cap: 6}
flush-left-pictures: {layout: columns, disc: "{*o}", slot: "", habits: flush-left, between: "|"}
thick-discs: {layout: columns, disc: "{*##}", slot: "||", thickness: 2}
cp850-blocks: {layout: columns, encoding: cp850, disc: "\e[3{k}m{*█}█{*█}\e[0m", slot: "\e[37m║\e[0m", base: "═"}
utf8-blocks: {layout: columns, disc: "{*▄}│{*▄}", slot: "│", base: "▀", below: "{t}"}
stacked-pictures: {layout: stacked, disc: "{**}{-*}", slot: "|", tower: "{discs}=== {t} ===\n\n"}
stacked-numbers: {layout: stacked, tower: "Torre {t}\n{discs}\n"}
stacked-numbers-without-labels: {layout: stacked, tower: "{discs}-----\n"}
cursor: {layout: cursor, disc: "{*=}={*=}", slot: "|", below: "{t}", start: "{cls}{board}"}
cursor-draws-only-changes: {like: cursor, habits: draws-only-changes, refused: "{sleep}{board}"}
discs-in-tens: {values: 0 10 20 30 40 50 60 70 80 90 100}
discs-from-0: {values: 0 0 1 2 3 4 5 6 7 8 9, layout: columns, slot: "|", cell: 3}
odd-discs: {values: 0 1 3 5 7 9 11 13 15 17 19, habits: top-first}
disc-1-is-the-largest: {habits: 1-is-largest}
lettered-discs: {disc: "{a}"}
all-on-one-line: {tower: "{t}[{discs}] ", gap: ",", start: "{board}\n", moved: "{board}\n"}
rows-with-heights: {tower: "Torre {t} ({height} discos): {discs}\n"}
rows-labelled-after: {tower: "{discs} <- {t}\n", habits: top-first}
rows-of-pictures: {disc: "({*#})", tower: "{t} |-{discs}\n", gap: "-"}
two-boards-with-nothing-between: {layout: columns, slot: "0", cell: 2, turn: "{board}"}
message-runs-into-the-first-label: {moved: "Hecho.{board}", empty: "Torre vacia.{board}", size: "Disco muy grande.{board}"}
empty-row-lacks-its-newline: {bare-tower: "Torre {t}: ", start: "{board}\n", moved: "{board}\n"}
ten-slots-whatever-the-discs: {layout: columns, height: 10, slot: "[ ]", disc: "[{k}]", cell: 4, cap: 9}
shows-the-goal-first: {like: dev-cpp, start: "Objetivo:\n{goal}\nInicio:\n{board}"}
shows-the-goal-beside-each-board: {start: "{board}Meta:\n{goal}", moved: "{board}Meta:\n{goal}"}
before-and-after: {destination: "Destino: ", turn: "Antes:\n{board}", moved: "Despues:\n{board}"}
boxed-columns: {layout: columns, left: "|", between: "|", slot: " ", cell: 3, above: "{t}", base: "+"}
stacked-with-padding: {layout: stacked, slot: "| |", disc: "|{k}|", cell: 3, tower: "{discs}+-+\n {t}\n"}
stacked-over-numbered-bases: {layout: stacked, tower: "{discs}---- {t} ----\n"}
rows-with-bare-labels: {tower: "{t} {discs}\n", habits: top-first}
rows-padded-with-minus-1: {slot: "-1", tower: "{discs}\n"}
label-on-its-own-line: {tower: "Torre {t}\n{discs}\n\n", bare: "(sin discos)", habits: top-first}
three-lines-for-each-level: {layout: columns, slot: "|", cell: 5, right: "\n  |    |    |\n  |    |    |"}
discs-as-boxes: {layout: columns, disc: "==={*==}", slot: "|", hollow: "="}
menu-looks-like-a-board: {like: menu-at-each-move, names: A B C, turn: "\n1. Reset the game\n2. Move a disk\n3. Give up\nChoice: ", tower: "Tower {t}: [{discs}]\n"}
two-glyphs-between-narrow-walls: {layout: columns, disc: "{-#}%{-#}", slot: " ", left: "+", between: "+ +"}
last-board-in-numbers: {layout: columns, slot: "|", disc: "{**}", start: "", moved: "", turn: "{board}", won: "{numbers}Has ganado.\n{counts}"}
discs-named-by-colour: {colours: azul blanco rojo verde negro gris lila rosa ocre cian, cap: 5, layout: stacked, cell: 12, disc: "|=={c}==|", tower: "Pila {t}\n{discs}_____\n"}
rows-in-a-changing-order: {habits: destination-on-top}
label-beside-the-top-disc: {layout: stacked, tower: "{t}){discs}   =====\n", disc: "<{k}>"}
prompt-starts-like-a-level: {layout: columns, slot: x, disc: "d{k}", origin: "J1 {if-odd} saca de: ", odd: "Ana"}
index-before-each-disc: {index: "{i}:"}
array-cells-with-their-indices: {index: "t[{i}]=", slot: "0", tower: "{discs}\n"}
columns-of-indexed-cells: {layout: columns, index: "[{i}] ", slot: "-", cell: 9}
addresses-beside-the-discs: {disc: "[{k} | 0x55a1f2c3e0b1]"}
a-sentence-for-each-disc: {start: "{homes}", moved: "{homes}"}
progress-bar-after-each-move: {layout: columns, slot: "|", moved: "\r[=  ]{sleep}\r[== ]{sleep}\r[===]\n{board}"}
colours-in-sentences:
  {colours: rojo verde azul blanco negro gris rosa lila oro plata, disc: "{c}", gap: ", ", tower: "La torre {t} tiene ahora: {discs}\n"}
discs-of-spaced-groups: {layout: stacked, disc: "__{- __}", tower: "{discs}=========\n", slot: "*"}
empty-places-are-narrower: {layout: columns, disc: "{*####}", cell: 22, narrow: "          ", cap: 5}
counter-beside-the-labels: {layout: columns, slot: ".", below: "T{t}", cell: 7, beside-labels: "   moves: "}
emoji-with-selectors: {layout: columns, disc: "{*⬛\uFE0F }", slot: "⬜\uFE0F ", cell: 30, habits: flush-left}
one-block-for-each-size: {layout: columns, disc: "{c}", colours: ▁ ▂ ▃ ▄ ▅ ▆ ▇, cap: 7, slot: "|"}
empty-towers-left-out: {bare-tower: ""}
empty-towers-left-out-of-a-pile: {layout: stacked, disc: "{*==}", tower: "Estado de la torre {t}\n{discs}", bare-tower: ""}
hollow-boxes-one-tower-below-another:
  {layout: stacked, disc: "+{*--}+\n|{*  }|\n+{*--}+", cell: 0, habits: flush-left, tower: "{discs}____________________\n   {t}\n\n"}
thick-discs-on-a-thick-base:
  {layout: stacked, disc: "#{*##}\n#{*##}", cell: 0, habits: flush-left, tower: "{discs}=========\n=========\n\n"}
a-cross-for-each-refusal: {like: columns, moved: "[{crosses}]\n\n{board}"}
every-attempt-listed-above-the-board: {moved: "Ultimos:{attempts}\n{board}"}
opens-with-the-first-tower-alone:
  {layout: stacked, disc: "Disco: {k}", cell: 0, habits: flush-left, tower: "Torre {t}\n{discs}----------\n", start: "{first-tower}"}
the-last-mistake-below-the-board: {moved: "{board}Fallo: {mistake}\n"}
praise-at-random: {moved: "{at-random}\n{board}", cheers: Bien! Eso!}
