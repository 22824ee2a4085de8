"""The ways out that a game offers, when no impossible tower ends it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import permutations

from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Referee, Run
from hanoi_grader.dialogue.game import Exit, MenuExit
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.notation import Notation
from hanoi_grader.dialogue.prompts import Prompts
from hanoi_grader.i18n import _
from hanoi_grader.puzzle import TOWERS
from hanoi_grader.reading import menus
from hanoi_grader.reading.words import means, prose
from hanoi_grader.results import Status

_MOST_KEYS = 4
_KEY = re.compile(r"\b(?:\d{1,2}|[A-Za-z])\b")


def announced(run: Run, prompts: Prompts) -> Iterator[Exit]:
    """`run` has stopped in mid-game."""
    turns = run.last.turns
    if len(turns) > 1 and (role := prompts.role(turns[-2])) and role.kind == "reply":
        menu = Question(turns[-2])
        listed = menu.yes_and_no or [key for key, label in menu.options if means(label, "leave")]
        yield from (MenuExit(key) for key in listed or menus.exit_keys(menu.tail)[:1] if key != role.text)
    told = "\n".join(turn.shown.said for turn in (*run.opening, turns[-1]))
    keys = menus.exit_keys(told)[:_MOST_KEYS]
    yield from map(Exit, keys)
    yield from (Exit(f"{key} {key}") for key in keys[:1] if not turns[-1].outcome.raw)  # it reads both towers first
    yield from (Exit(key) for key, label in menus.options(Question(turns[-1]).last) if menus.goes_back(label))


def doubt(fault: Fault, referee: Referee, played: Run) -> None:
    """A move menu's exit counts as an impossible tower. An option in unknown words may be that, or a solver."""
    for key in () if played.symptom else _other_options(referee.dialogue.notation, played)[:_MOST_KEYS]:
        if (run := referee.play_afresh(played.discs, (*played.steps, Exit(key)))).ended_well:
            fault.status, fault.run = Status.REVIEW, run
            fault.message = _('The option "{key}" ends the game, but it may not be the exit.').format(key=key)
            fault.settle = _("Read the menu. If that option is its exit, quitting works.")
            return


def _other_options(notation: Notation, played: Run) -> list[str]:
    """Of a menu of the six moves, if none is known to be its exit."""
    menu = "\n".join(line for line in played.last.said.split("\n")[-12:] if prose(line) or "->" in line)
    moves = {"".join(notation.keys(played.last.after, move) or ()) for move in permutations(TOWERS, 2)}
    if menus.exit_keys(menu) or not (notation.menu or moves <= set(menu.split())):
        return []
    known = moves | {key for key, label in menus.options(menu) if means(label, "not-play")}
    return [key for key in dict.fromkeys(reversed(_KEY.findall(menu))) if key not in known]
