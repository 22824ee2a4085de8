"""The verdicts on a program whose moves could not be read."""

from __future__ import annotations

from collections.abc import Sequence

from hanoi_grader.checks.solver import views, vocabulary
from hanoi_grader.checks.solver.learn import Attempt
from hanoi_grader.checks.solver.prompts import DISCS
from hanoi_grader.checks.solver.trials import Trial
from hanoi_grader.checks.solver.verdicts import BROKEN, IDS, SOLVES, STEPS
from hanoi_grader.i18n import _
from hanoi_grader.reading.words import plain
from hanoi_grader.results import Check, Status
from hanoi_grader.sandbox.model import State


def judge(attempts: Sequence[Attempt]) -> list[Check]:
    """It fails only when it was plainly asked for what it wanted, and then plainly printed no moves."""
    first = attempts[0]
    run = first.runs[0]
    evidence = Trial(run, [], [], run.task.discs, 1, 3).evidence(
        0, _("It should print the moves that solve the puzzle.")
    )
    screens = [views.view(each.turns).written for each in first.runs]
    understood = not first.script.guessed and not first.script.arguments and not first.reading
    if understood and not vocabulary.NEEDS_MORE.search(plain(views.transcript(run.turns))):
        asked = first.script.answers == (DISCS,)
        always = all(each.end.state in BROKEN for attempt in attempts for each in attempt.runs)
        if run.end.state in BROKEN and run.blamed and (always or asked) and _few_moves(screens[0], run.end.state):
            message = _("The program {cause} before any move could be read.").format(cause=run.end.cause)
            return _fails(Check(SOLVES, Status.FAIL, message, evidence))
        lines = [len(screen.split()) for screen in screens]
        silent = len(lines) == 2 and lines[0] == lines[1] and abs(len(screens[1]) - len(screens[0])) < 8
        if asked and silent and len(views.text(run.turns[-1].output).split()) < 30 and run.end.state is State.EXITED:
            return _fails(Check(STEPS, Status.FAIL, _("It takes the number of discs, but prints no move."), evidence))
    message = _("The grader could not find out how to make it print its moves, or could not read them.")
    if first.reading:
        message = _("Its moves look wrong, but the grader had to guess what its questions mean.")
    settle = _("Run it with 3 discs, and compare its moves with those of: hanoi-grader solve 3")
    tried = "\n".join(dict.fromkeys(_tried(attempt) for attempt in attempts))
    return [Check(id, Status.REVIEW, message, evidence, _("Tried:") + "\n" + tried, settle=settle) for id in IDS]


def _few_moves(screen: str, state: State) -> bool:
    """A long text before a crash may be moves in a form that is not known here."""
    return state is not State.HUNG and (state is State.FLOODED or len(set(screen.splitlines())) < 25)


def _fails(failure: Check) -> list[Check]:
    skipped = _("It prints no move; see {id}.").format(id=failure.id)
    return [failure if id == failure.id else Check(id, Status.SKIP, skipped) for id in IDS]


def _tried(attempt: Attempt) -> str:
    run = attempt.runs[0]
    keys = " ".join(turn.keys.replace("\n", "⏎") for turn in run.turns[1:12])
    return "  " + (" ".join([*run.arguments, keys]).strip() or _("no input"))
