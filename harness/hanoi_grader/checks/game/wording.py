"""Says in plain words what went wrong at a move, and what should have happened."""

from __future__ import annotations

from hanoi_grader import puzzle
from hanoi_grader.checks.game.faults import Fault, drawn, named
from hanoi_grader.checks.game.referee import Run, Symptom
from hanoi_grader.dialogue.game import Covered, Exchange
from hanoi_grader.i18n import _
from hanoi_grader.puzzle import Move, Refusal


def happened(run: Run, culprit: Exchange) -> str:
    last = run.last
    names = {"move": named(culprit.step), "last": named(last.step), "cause": last.typed[-1].outcome.cause}
    if run.symptom is Symptom.DIED:
        text = _("The program {cause} after the move {last}.")
    elif run.symptom is Symptom.UNSURE:
        text = _("After the move {last} the program asks something that the grader could not answer.")
    elif run.symptom is Symptom.INSISTS:
        text = _("After the move {last} the game keeps asking for a destination, and play cannot go on.")
    elif culprit is not last and run.symptom is not Symptom.WRONG_BOARD:
        text = _("After the move {move} the towers are not as they should be: the game no longer ends where it must.")
    elif run.symptom is Symptom.ENDED:
        text = _("The game ended after the move {last}, before every disc was on tower 3.")
    elif run.symptom is Symptom.GOES_ON and last.quits:
        text = _("The game went on after the impossible tower in {last}.")
    elif run.symptom is Symptom.GOES_ON:
        text = _("The game went on with every disc on tower 3.")
    elif culprit is not last:
        text = _("The move {move} changed the towers: the board after the next move, {last}, is wrong.")
    elif (
        last.refusal is Refusal.SIZE
        and isinstance(last.step, tuple)
        and run.shown == puzzle.carry(last.before, last.step)
    ):
        text = _("The move {move} put a larger disc on a smaller one.")
    elif not last.is_legal:
        text = _("The move {move} changed the towers to {shown}.")
    elif run.shown is None or run.shown == last.before:
        return not_made(culprit.step)
    else:
        text = _("The legal move {move} left the towers as {shown}.")
    return text.format(shown=drawn(run.shown or ()), **names)


def last_move_fault(requirement: str, run: Run) -> Fault:
    return Fault(requirement, happened(run, run.last), expected(run.last), run)


def misdrawn(run: Run) -> str:
    if run.shown:
        text = _("The move {move} was made, but the board shows {shown}.")
    else:
        text = _("The move {move} was made, but no board with every disc on it was shown.")
    return text.format(move=named(run.last.step), shown=drawn(run.shown or ()))


def expected(exchange: Exchange) -> str:
    if isinstance(exchange.step, Covered):
        return _("That disc is not on top: the move is refused, the towers stay as they were, and play goes on.")
    if isinstance(exchange.step, str):
        return _("The towers stay as they were, and play goes on.")
    if exchange.quits:
        return _("The game ends, because there is no such tower.")
    origin, destination = exchange.step
    source, target = exchange.before[origin - 1], exchange.before[destination - 1]
    if exchange.refusal is Refusal.SAME:
        text = _("Origin and destination are the same: the towers stay as they were, and play goes on.")
    elif exchange.refusal is Refusal.EMPTY:
        text = _("Tower {origin} is empty: the move is refused, the towers stay as they were, and play goes on.")
    elif exchange.refusal is Refusal.SIZE:
        text = _("Disc {disc} cannot go on disc {below}: the move is refused, the towers stay, and play goes on.")
    elif puzzle.is_won(exchange.after):
        text = _("Disc {disc} goes to tower 3, the towers are shown, and the game ends.")
    else:
        text = _("Disc {disc} goes from tower {origin} to tower {destination}, the towers are shown, and play goes on.")
    return text.format(origin=origin, destination=destination, disc=(0, *source)[-1], below=(0, *target)[-1])


def not_made(step: Move | str) -> str:
    return _("The legal move {move} was not made as it should be.").format(move=named(step))


def left_a_mark(refused: Exchange, after: Exchange) -> str:
    text = _("The move {move} from an empty tower left a mark that is no disc: see the board after {last}.")
    return text.format(move=named(refused.step), last=named(after.step))
