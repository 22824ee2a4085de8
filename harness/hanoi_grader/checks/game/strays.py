"""Finds a mark that a move from an empty tower leaves in the drawing. It is no disc, so no reading sees it."""

from __future__ import annotations

from collections import Counter

from hanoi_grader.checks.game import wording
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Referee, Run, Steps
from hanoi_grader.reading.sketch import sketch
from hanoi_grader.reading.words import prose

# Each of these games ends in the same position.
_PLAIN: Steps = ((1, 3),)
ONTO_AN_EMPTY_TOWER: Steps = ((3, 2), (1, 3))
_ONTO_ANOTHER_TOWER: Steps = ((2, 1), (1, 3))
_OTHER_DETOURS: tuple[Steps, ...] = (((1, 2), (2, 3)), ((1, 1), (1, 3)), ((1, 2), (1, 2), (2, 3)))
_REPLAYS = 4
_NO_VALUE = {"none", "null", "nil", "undefined", "nan", "false"}  # what a pop from an empty stack may give


def find(referee: Referee, discs: int) -> Fault | None:
    """Counters and lists of mistakes change with other refusals too, and a stray changes with its destination."""

    def drawn(steps: Steps) -> Counter[str]:
        return _drawing(referee.play(discs, steps), steps)

    marked, plain = drawn(ONTO_AN_EMPTY_TOWER), drawn(_PLAIN)
    if not marked or not plain or marked == plain:
        return None
    others = [drawn(steps) for steps in _OTHER_DETOURS]
    if not all(others) or drawn(_ONTO_ANOTHER_TOWER) in (marked, Counter()):
        return None
    missing = [line for line in plain - marked if all(each[line] == plain[line] for each in others)]
    added = list(marked - plain) if all(each == plain for each in others) else []
    if not (missing or added) or not _words(plain) >= _words(marked):
        return None
    for steps, drawing in [(_PLAIN, plain), (ONTO_AN_EMPTY_TOWER, marked)] * _REPLAYS:  # some games draw at random
        if _drawing(referee.play_afresh(discs, steps), steps) != drawing:
            return None
    run = referee.play(discs, ONTO_AN_EMPTY_TOWER)
    refused = run.exchanges[0]
    return Fault("game.empty-tower", wording.left_a_mark(refused, run.last), wording.expected(refused), run)


def _drawing(run: Run, steps: Steps) -> Counter[str]:
    """Nothing, if the game did not go as it should."""
    sound = not run.symptom and run.steps == steps and not any(each.insisted for each in run.exchanges)
    return Counter(sketch(run.last.pages) if sound else ())


def _words(drawing: Counter[str]) -> set[str]:
    return {word for line in drawing for word in prose(line)} - _NO_VALUE
