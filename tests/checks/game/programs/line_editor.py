"""A right game that reads as Mono and Node.js do: it asks where the cursor is, and echoes each key itself."""

import os
import select
import tty


def say(text):
    os.write(1, text.encode())


def line(prompt):
    say(prompt + "\x1b[6n")
    if not select.select([0], [], [], 5)[0] or not os.read(0, 20).endswith(b";%dR" % (len(prompt) + 1)):
        raise SystemExit("The terminal did not say where the cursor is.")
    typed = ""
    while (key := os.read(0, 1).decode()) != "\n":
        typed += key
        say(key)
    say("\n")
    return typed


tty.setcbreak(0)
discs, moves = int(line("Discs: ")), 0
towers = {"1": list(range(discs, 0, -1)), "2": [], "3": []}
while True:
    say("".join(f"Tower {name}: {tower}\n" for name, tower in towers.items()))
    if len(towers["3"]) == discs:
        break
    origin, _, destination = line("Your move (such as 1,2): ").partition(",")
    if origin not in towers or destination not in towers:
        break
    if not towers[origin]:
        say("That tower is empty.\n")
    elif towers[destination] and towers[destination][-1] < towers[origin][-1]:
        say("That disc is too large.\n")
    else:
        towers[destination].append(towers[origin].pop())
        moves += 1
say(f"Moves: {moves}\nMinimum: {2**discs - 1}\n")
