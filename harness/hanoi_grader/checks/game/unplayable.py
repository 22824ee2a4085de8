"""The verdicts when no dialogue was found: a failure where that is certain, and otherwise review."""

from __future__ import annotations

import json
import re
from dataclasses import replace

from hanoi_grader import puzzle
from hanoi_grader.checks.game.broken import Broken
from hanoi_grader.checks.game.faults import Fault, screen
from hanoi_grader.checks.game.opening import start_fault
from hanoi_grader.checks.game.referee import Referee, Run
from hanoi_grader.checks.game.stated import stated
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.search import Search
from hanoi_grader.i18n import _
from hanoi_grader.reading.words import means
from hanoi_grader.results import Status


def diagnose(search: Search) -> tuple[list[Fault], set[str]]:
    """The faults, and the requirements that could be tried all the same."""
    search.launcher.be_patient()
    if found := stated(search):
        broken = Broken(Referee(search.launcher, found[0], search.eyes), found[1])
        if broken.examine():
            return broken.faults, broken.tried
    return [_never_starts(search)], set()


def _never_starts(search: Search) -> Fault:
    script = tuple(turn.keys.removesuffix("\n") for turn in search.likeliest[1:])
    search.launcher.be_patient()
    line = search.launcher.at(script)
    sized = search.likeliest_sized
    asked = None if sized is None else Question(line.turns[sized])
    asked_discs = asked and (asked.asks_discs or (len(script) == 1 and means(asked.last, "discs")))
    run = Run(3, list(line.turns))
    if line.last.died and (not script or asked_discs):
        message = _("The program {cause} before the first move.").format(cause=line.last.outcome.cause)
        if re.search(r"ImportError|ModuleNotFoundError|HeadlessException|TclError", line.last.shown.printed):
            settle = _("It needs something that this machine lacks. Install that, or play it where it was written.")
            return replace(start_fault(run, message), status=Status.REVIEW, settle=settle)
        return start_fault(run, message)
    if not line.last.waiting and not script:
        return start_fault(run, _("The program ends without asking for anything."))
    tried = [
        f"{_quoted(trial.script)} + {_quoted(trial.notation.keys(puzzle.opening(3), (1, 3)) or ())}"
        for trial in search.failed
    ]
    summary = _("{count} dialogues were tried. The first, as the opening answers and the move 1→3:")
    detail = "\n".join([summary.format(count=len(tried)), *list(dict.fromkeys(tried))[:12]])
    if search.failed:
        detail += "\n\n" + _("The first of them went like this:") + "\n" + screen(search.failed[0].turns)[:2500]
    message = _("The grader could not work out how to play this game.")
    settle = _draft(script, sized)
    return replace(start_fault(run, message), status=Status.REVIEW, detail=detail, settle=settle)


def _quoted(texts: tuple[str, ...]) -> str:
    return json.dumps(texts, ensure_ascii=False)


def _draft(script: tuple[str, ...], sized: int | None) -> str:
    opening = tuple("{discs}" if index == sized else text for index, text in enumerate(script))
    return "\n".join(
        [
            _("Play it once. If it works, correct these lines and pass them as a hints file (--hints):"),
            "  format: 1",
            f"  opening: {_quoted(opening)}",
            '  towers: ["1", "2", "3"]',
            '  move: ["{origin}", "{destination}"]',
        ]
    )
