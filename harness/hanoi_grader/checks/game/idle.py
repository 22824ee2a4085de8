"""Refusals in a game whose legal moves go wrong: one does no harm if all that follows is as it would have been."""

from __future__ import annotations

from hanoi_grader.checks.game import wording
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Referee, Symptom
from hanoi_grader.dialogue.game import Exchange
from hanoi_grader.puzzle import Move
from hanoi_grader.reading.sketch import has_towers, sketch

_REFUSED: dict[str, tuple[Move, ...]] = {
    "game.empty-tower": ((2, 3), (3, 2), (2, 1), (3, 1)),
    "game.same-tower": ((1, 1), (3, 3), (2, 2)),
}
_THEN: tuple[Move, ...] = ((1, 3), (1, 2), (3, 2))


def at_the_opening(referee: Referee, discs: int) -> tuple[list[Fault], set[str]]:
    """The refusals that end or kill the game, and the requirements whose refusals were all seen to be harmless."""
    plain = referee.play(discs, _THEN)
    usual, telling = _drawn(plain.exchanges), any(has_towers(turn.shown.said) for turn in plain.opening[-2:])
    faults, harmless = [], set()
    for requirement, moves in _REFUSED.items():
        runs = [run for move in moves if (run := referee.play(discs, (move, *_THEN))).steps[:1] == (move,)]
        fatal = [run for run in runs if len(run.exchanges) == 1 and run.symptom in (Symptom.DIED, Symptom.ENDED)]
        fatal = [run for run in fatal if run.symptom is Symptom.DIED or len(plain.exchanges) > 1]
        if fatal:
            faults.append(wording.last_move_fault(requirement, fatal[0]))
            break  # a same-tower move from an empty tower would meet this mistake again
        # A stale variable shows only once a disc has been read.
        later = referee.play(discs, (_THEN[0], moves[2], *_THEN[1:])).exchanges
        same = all(_drawn(run.exchanges[1:]) == usual for run in runs) and _drawn(later[:1] + later[2:]) == usual
        if runs and telling and any(usual) and same:
            harmless.add(requirement)
    return faults, harmless


def _drawn(exchanges: list[Exchange]) -> list[tuple[str, ...]]:
    return [sketch(each.pages) for each in exchanges]
