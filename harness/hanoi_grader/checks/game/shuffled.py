"""Discs that start as random values in no order. The model does not hold such a game's position."""

from __future__ import annotations

import re

from hanoi_grader import puzzle
from hanoi_grader.checks.game import drawing
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.opening import Unread
from hanoi_grader.checks.game.referee import Referee, Run
from hanoi_grader.reading.sketch import numbers, sketch
from hanoi_grader.reading.words import prose

_LARGEST_LABEL = 9
_DATE_OR_SCORES = re.compile(r"\d[/:]\d\d|\d{4}|\d\d\W{1,9}[^\W\d]{2}\D{1,30}\d\d")


def shuffled_start(referee: Referee) -> Fault | None:
    dialogue = referee.dialogue
    sizes = (dialogue.discs,) if dialogue.sized is None else (3, 4, 5)
    if all(map(dialogue.readings.get, sizes)):
        return None
    runs = [referee.play(discs, ()) for discs in sizes]
    if any(run.symptom for run in runs):
        return None
    drawn = [_possible_discs(referee, run) for run in runs]
    if dialogue.sized is None:
        return Unread.SCATTERED.fault(runs[0]) if any(map(_is_jumbled, drawn[0])) else None
    fixed = set(drawn[0]).intersection(*drawn)
    values = [[int(each) for each in numbers(line for line in lines if line not in fixed)] for lines in drawn]
    if not len(values[0]) + 2 == len(values[1]) + 1 == len(values[2]):  # each disc more adds one number
        return None
    for run, found in zip(runs, values, strict=True):
        large = [value for value in found if value > _LARGEST_LABEL]
        if len(large) <= run.discs and not _is_ordered(large):
            return Unread.SCATTERED.fault(run)
    return None


def _possible_discs(referee: Referee, run: Run) -> list[str]:
    """The opening's lines, less those that give a date, a score or the minimum."""
    lines = sketch(drawing.after_discs(referee.dialogue, run))
    minimum = [str(puzzle.minimum(run.discs))]
    bare = (line for line in lines if not _DATE_OR_SCORES.search(line))
    return [line for line in bare if not (prose(line) and numbers([line]) == minimum)]


def _is_jumbled(line: str) -> bool:
    """Many different numbers in no order, even without small ones at its ends, which may be labels."""
    found = [int(each) for each in numbers([line])]
    inner = [value for index, value in enumerate(found, 1) if 1 < index < len(found) or value > _LARGEST_LABEL]
    return len({*inner}) == len(inner) > 3 and max(inner) > _LARGEST_LABEL and not _is_ordered(inner)


def _is_ordered(values: list[int]) -> bool:
    return sorted(values) in (values, values[::-1])
