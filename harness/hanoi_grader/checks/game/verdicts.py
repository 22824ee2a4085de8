"""Gathers the faults into one verdict for each requirement and each scenario."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Run
from hanoi_grader.checks.game.trials import Played
from hanoi_grader.i18n import _
from hanoi_grader.requirements import IDS
from hanoi_grader.results import CaseResult, Check, Location, Status
from hanoi_grader.sandbox.model import State

GAME_IDS = tuple(id for id in IDS if id.startswith("game."))
Locate = Callable[[Sequence[str], bytes], Location | None]


def worst(faults: Sequence[Fault]) -> Fault:
    """A certain fault before a doubt, one that the student may see, and a short game of the usual size."""
    return min(faults, key=lambda f: (f.status is not Status.FAIL, f.hidden, f.run.discs < 3, f.length))


def checks(faults: Sequence[Fault], tried: set[str], locate: Locate) -> list[Check]:
    """`tried` holds the requirements that were put to the test at all."""
    if (
        any(fault.requirement == "game.legal-move" and fault.status is Status.FAIL for fault in faults)
        and "game.board" in tried
    ):
        # Towers that moves have wrecked explain a board that cannot be read.
        faults = [fault for fault in faults if fault.requirement != "game.board" or fault.status is Status.FAIL]
    found = {id: [fault for fault in faults if fault.requirement == id] for id in GAME_IDS}
    return [_failed(worst(found[id]), locate) if found[id] else _unfaulted(id, id in tried, faults) for id in GAME_IDS]


def _failed(fault: Fault, locate: Locate) -> Check:
    evidence = fault.evidence()
    exchanges = fault.run.exchanges[: fault.upto]
    outcome = (exchanges[-1].typed if exchanges else fault.run.opening)[-1].outcome
    keys = [key for frame in evidence.frames for key in frame.keys]
    location = locate(keys, outcome.output) if outcome.state is State.CRASHED else None
    return Check(
        fault.requirement, fault.status, fault.message, evidence, fault.detail, location, fault.settle, fault.hidden
    )


def _unfaulted(id: str, tried: bool, faults: Sequence[Fault]) -> Check:
    if tried:
        return Check(id, Status.PASS)
    blockers = ("game.quit",) if id == "game.quit-summary" else ("game.empty-tower", "game.larger-on-smaller")
    order = (
        *(blockers if id in ("game.quit-summary", "game.reason") else ()),
        "game.legal-move",
        "game.win",
        *GAME_IDS,
    )
    cause = min(faults, key=lambda f: (order.index(f.requirement), f.status is Status.REVIEW), default=None)
    if cause is None:
        return Check(id, Status.REVIEW, _("The grader found no way to try this."), settle=_("Play the game and see."))
    if cause.status is Status.REVIEW:
        message = _("Not tried, because {requirement} needs review.").format(requirement=cause.requirement)
        return Check(id, Status.REVIEW, message)
    return Check(id, Status.SKIP, _("Not tried, because {requirement} fails.").format(requirement=cause.requirement))


def hide(faults: Sequence[Fault], played: Sequence[Played], public: set[Run]) -> None:
    """A fault that only a hidden scenario's game shows stays hidden too."""
    secret = {run for each in played if each.hidden for run in each.runs} - public
    for fault in faults:
        fault.hidden |= fault.run in secret


def case(played: Played, faults: Sequence[Fault]) -> CaseResult:
    """A scenario answers for whatever went wrong in its own game, its closing counts included."""
    if played.blocked_by:
        message = _("Not tried, because {requirement} fails.").format(requirement=played.blocked_by.requirement)
        return CaseResult(played.name, played.requirement, Status.SKIP, message, hidden=played.hidden)
    related = (played.requirement, "game.moves", "game.minimum", "game.quit-summary", "game.board")
    own = played.faults + [fault for fault in faults if fault.run in played.runs and fault.requirement in related]
    if not own:
        return CaseResult(played.name, played.requirement, Status.PASS, hidden=played.hidden)
    fault = worst([each for each in own if each.requirement == played.requirement] or own)
    message = fault.message if fault.requirement == played.requirement else f"{fault.requirement}: {fault.message}"
    shown = replace(fault, run=played.runs[0], upto=None) if fault.hidden and not played.hidden else fault
    return CaseResult(played.name, played.requirement, fault.status, message, shown.evidence(), played.hidden)
