"""Games that stop after so many moves or refusals, whichever those were."""

from __future__ import annotations

from collections.abc import Container

from hanoi_grader import puzzle
from hanoi_grader.checks.game import tour, witness, wording
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Referee, Run, Symptom
from hanoi_grader.i18n import _
from hanoi_grader.puzzle import Move, Towers
from hanoi_grader.reading.words import means

_SHORTEST_GAME, _LONG_GAME = 7, 20
_SHUFFLE: tuple[Move, ...] = ((1, 2), (2, 1))
_SHUFFLE_AWAY: tuple[Move, ...] = ((2, 3), (3, 2))  # never back at the opening, where a new game would look the same


def refusals(run: Run) -> int:
    return sum(each.refusal is not None for each in run.exchanges)


def attempts(run: Run) -> int:
    """Getting past a prompt that insists can take a move, and another to take it back."""
    return sum(1 + 2 * each.insisted for each in run.exchanges)


def on_refusals(referee: Referee, run: Run, avoid: Container[tour.Edge | Towers]) -> Fault | None:
    """Lives: the refusal that ended the game is survived once, but not again and again."""
    last = run.last
    if run.symptom is not Symptom.ENDED or not last.refusal or refusals(run) < 2:
        return None
    way = tour.path(puzzle.opening(run.discs), last.before, avoid) or []
    again = referee.play(run.discs, (*way, *[last.step] * refusals(run)))
    if again.symptom is not Symptom.ENDED or refusals(again) < 2:
        return None
    if _ends(referee, run.discs, attempts(again)):
        return None  # it counts every move
    message = _("The game ended by itself after {count} refused moves, before every disc was on tower 3.")
    return Fault("game.win", message.format(count=refusals(again)), wording.expected(again.last), again)


def on_moves(referee: Referee, run: Run) -> Fault | None:
    """If as many idle moves do the same to the game."""
    probes = {Symptom.ENDED: _ends, Symptom.DIED: _overflows, Symptom.WRONG_BOARD: _stalls}
    if run.symptom not in probes or attempts(run) < _SHORTEST_GAME or run.discs < 2:
        return None
    return probes[run.symptom](referee, run.discs, attempts(run))


def _ends(referee: Referee, discs: int, count: int) -> Fault | None:
    idling = referee.play(discs, (_SHUFFLE * count)[:count])
    message = _("The game ended by itself after {count} moves, before every disc was on tower 3.")
    return _fault(idling, message) if idling.symptom is Symptom.ENDED else None


def _overflows(referee: Referee, discs: int, count: int) -> Fault | None:
    """As an array of past moves does."""
    if count <= _LONG_GAME:
        return None
    idling = referee.play(discs, (_SHUFFLE * count)[: count + _LONG_GAME])
    if idling.symptom is not Symptom.DIED or len(idling.exchanges) <= _LONG_GAME:
        return None
    return Fault("game.legal-move", wording.happened(idling, idling.last), wording.expected(idling.last), idling)


def _stalls(referee: Referee, discs: int, count: int) -> Fault | None:
    """It starts again, or takes no more moves."""
    idling = referee.play(discs, ((1, 2), *_SHUFFLE_AWAY * count)[: count + 1])
    if len(idling.exchanges) < _SHORTEST_GAME or idling.symptom is not Symptom.WRONG_BOARD:
        return None
    if idling.shown == puzzle.opening(discs):
        message = _("The game started again by itself within {count} moves, before every disc was on tower 3.")
        return _fault(idling, message)
    if not means(idling.last.said, "limit"):
        return None
    if idling.shown == idling.last.before or (idling.shown is None and not witness.can_be_won(referee, idling)):
        return _fault(idling, _("The game allows fewer than {count} moves."))
    return None


def _fault(idling: Run, message: str) -> Fault:
    return Fault("game.win", message.format(count=len(idling.exchanges)), wording.expected(idling.last), idling)
