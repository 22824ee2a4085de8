"""Finds a mark that a move from an empty tower leaves in the drawing. It is no disc, so no reading sees it."""

from __future__ import annotations

from collections import Counter

from hanoi_grader.checks.game import wording
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Referee, Run, Steps
from hanoi_grader.reading.sketch import sketch

_NEXT = (1, 3)
_DETOUR: Steps = ((1, 2), (2, 1))


def find(referee: Referee, discs: int) -> Fault | None:
    """Compares the drawings after 1→3, with and without a refusal before it."""

    def drawn(*before: tuple[int, int] | str) -> Counter[str] | None:
        return _drawing(referee.play(discs, (*before, _NEXT)), len(before) + 1)

    plain, marked = drawn(), drawn((3, 2))
    if not plain or not marked or marked == plain:
        return None
    detoured, unmoved, elsewhere = drawn(*_DETOUR), drawn((1, 1)), drawn((2, 1))
    if detoured is None or unmoved is None or elsewhere is None:
        return None
    # Counters, lists of attempts and tallies of mistakes change with any refusal; a stray, with its destination.
    steady = plain & detoured & unmoved
    changed = steady - marked or (marked - plain if steady == plain == detoured == unmoved else None)
    if not changed or marked == elsewhere:
        return None
    run = referee.play_afresh(discs, ((3, 2), _NEXT))
    if _drawing(run, 2) != marked:
        return None
    refused = run.exchanges[0]
    return Fault("game.empty-tower", wording.left_a_mark(refused, run.last), wording.expected(refused), run)


def _drawing(run: Run, moves: int) -> Counter[str] | None:
    if run.symptom or len(run.exchanges) != moves or any(each.insisted for each in run.exchanges):
        return None
    return Counter(sketch(run.last.pages))
