"""The verdicts when no dialogue was found: a failure where that is certain, and otherwise review."""

from __future__ import annotations

import json
import re
from dataclasses import replace

from hanoi_grader import puzzle
from hanoi_grader.checks.game import wording
from hanoi_grader.checks.game.faults import Fault, named, screen
from hanoi_grader.checks.game.opening import start_fault
from hanoi_grader.checks.game.referee import Run, Symptom
from hanoi_grader.dialogue.game import Exchange
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Turn
from hanoi_grader.dialogue.notation import TWO_PROMPTS
from hanoi_grader.dialogue.prompts import same_question
from hanoi_grader.dialogue.samples import opening_pages
from hanoi_grader.dialogue.search import Search
from hanoi_grader.i18n import _
from hanoi_grader.reading.sketch import has_towers, sketch
from hanoi_grader.reading.words import means
from hanoi_grader.results import Status

_ONE_TO_THREE = re.compile(
    r"\b([^\W\d]{3,} ?)1\b.*\1[2]\b.*\1[3]\b|\b1 ?(?:-|a|to) ?3\b|\b1[,/-] ?2\D{1,4}3\b|\n\W*1\W{3,}2\W{3,}3\W*\n", re.S
)


def diagnose(search: Search) -> tuple[list[Fault], set[str]]:
    """The faults, and the requirements that could be tried all the same."""
    script = tuple(turn.keys.removesuffix("\n") for turn in search.likeliest[1:])
    search.launcher.be_patient()
    line = search.launcher.at(script)
    asked_discs = search.likeliest_sized is not None and Question(line.turns[search.likeliest_sized]).asks_discs
    fixed = not script and has_towers(line.last.shown.said)
    waiting = line.last.waiting
    probes = (_dies_on_any_move, _spoils_any_move, _refuses_a_legal_move)
    faults = (probe(search, script) for probe in probes if waiting and (asked_discs or fixed))
    if fault := next(filter(None, faults), None):
        unasked = start_fault(fault.run, _("The game never asks for the number of discs."))
        quitting, tried = _quits(search, script)
        return [fault, *([unasked] if fixed else []), *quitting], tried
    return [_never_starts(search, script, asked_discs)], set()


def _quits(search: Search, script: tuple[str, ...]) -> tuple[list[Fault], set[str]]:
    """No move can be made, but a game that asks for towers 1 to 3 can still be told to stop."""
    opening, start = list(search.launcher.at(script).turns), puzzle.opening(3)
    if not (means(Question(opening[-1]).last, "origin") and _ONE_TO_THREE.search("\n".join(opening_pages(opening)))):
        return [], set()
    second = search.launcher.at((*script, "1")).last
    for move in (move for code in (4, 0, -1, 9) for move in ((code, 2), (1, code))):
        line = search.launcher.at((*script, str(move[0])))
        if line.last.waiting and (same_question(second, line.last) or not line.last.outcome.output):
            line.answer(str(move[1]))
        if line.last.waiting and any(same_question(line.last, each) for each in (opening[-1], second)):
            run = Run(3, opening, [Exchange(move, start, start, quits=True, turns=line.turns[len(opening) :])])
            run.symptom = Symptom.GOES_ON
            return [Fault("game.quit", wording.happened(run, run.last), wording.expected(run.last), run)], set()
        if line.last.waiting or line.last.died:
            return [], set()
    return [], {"game.quit"}


def _never_starts(search: Search, script: tuple[str, ...], asked_discs: bool) -> Fault:
    line = search.launcher.at(script)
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
    settle = _draft(script, search.likeliest_sized)
    return replace(start_fault(run, message), status=Status.REVIEW, detail=detail, settle=settle)


def _dies_on_any_move(search: Search, script: tuple[str, ...]) -> Fault | None:
    """A prompt whose words say how to move, at which both first moves kill the program."""
    line = search.launcher.at(script)
    opening, question = list(line.turns), Question(line.last)
    told = "\n".join(turn.shown.said for turn in line.turns[:-1])
    likeliest = min(question.notations(told), key=lambda pair: pair[0])[1]
    if not likeliest.menu and not (likeliest.parts == TWO_PROMPTS and question.asks_move):
        return None
    start = puzzle.opening(3)
    typed = [(*script, *(likeliest.keys(start, (1, to)) or ())) for to in (3, 2)]
    line, other = map(search.launcher.at, typed)
    # Python and Java throw on input in another notation, at its first part.
    if not all(each.last.died and len(each.answers) == len(typed[0]) for each in (line, other)):
        return None
    message = _("The program {cause} after the move {last}.").format(cause=line.last.outcome.cause, last=named((1, 3)))
    return _first_move_fault(message, opening, line.turns[len(opening) :])


def _spoils_any_move(search: Search, script: tuple[str, ...]) -> Fault | None:
    """It numbers its towers and asks for an origin, but each first move changes nothing, or loses or copies discs."""
    turns = list(search.launcher.at(script).turns)
    ready = turns[-1]
    drawn = sketch(ready.shown.pages)
    said = ready.shown.said
    if not (means(Question(ready).last, "origin") and has_towers(said) and _ONE_TO_THREE.search(said)):
        return None
    for to in "23":
        answers = search.launcher.at((*script, "1", to)).turns[len(turns) :]
        if len(answers) < 2 or same_question(ready, answers[0]) or not same_question(ready, answers[1]):
            return None
        again = sketch(answers[1].shown.pages)
        if len(again) < 3 or not (again == drawn[-len(again) :] or _other_discs(drawn[-len(again) :], again)):
            return None
    return _first_move_fault(wording.not_made((1, 3)), turns, answers)


def _other_discs(before: tuple[str, ...], after: tuple[str, ...]) -> bool:
    """By more numbers than a counter could explain."""
    old, new = (re.findall(r"[1-9]\d*", "\n".join(lines)) for lines in (before, after))
    return len(before) == len(after) and (len(new) <= len(old) - 2 or new.count("1") >= old.count("1") + 2 > 3)


def _refuses_a_legal_move(search: Search, script: tuple[str, ...]) -> Fault | None:
    """It asks for towers 1 to 3, and makes something of 1→3, but complains of one of the two moves after it."""
    line = search.launcher.at(script)
    run, ready, question = Run(3, list(line.turns)), line.last, Question(line.last)
    asks_a_tower = means(question.last, "origin") and not means(question.last, "discs")
    if not (asks_a_tower and has_towers(ready.shown.said) and _ONE_TO_THREE.search(question.last)):
        return None
    towers, drawn = puzzle.opening(3), sketch(ready.shown.pages)
    for move in ((1, 3), (1, 2), (3, 2)):
        turns = [line.answer(str(tower)) for tower in move if line.last.waiting]
        if len(turns) < 2 or not same_question(ready, turns[1]) or not means(Question(turns[0]).last, "destination"):
            return None
        run.exchanges.append(Exchange(move, towers, towers := puzzle.carry(towers, move), turns=turns))
        again = sketch(turns[1].shown.pages)
        unchanged = len(again) < 3 or again == drawn[-len(again) :]
        if unchanged and len(run.exchanges) > 1 and means(turns[1].shown.said, "refused"):
            message = wording.not_made(move)
            return Fault("game.legal-move", message, wording.expected(run.last), run)
        if unchanged:
            return None
        drawn = again
    return None


def _first_move_fault(message: str, opening: list[Turn], answers: list[Turn]) -> Fault:
    start = puzzle.opening(3)
    run = Run(3, opening, [Exchange((1, 3), start, puzzle.carry(start, (1, 3)), turns=answers)])
    return Fault("game.legal-move", message, _("Disc 1 goes to tower 3, and play goes on."), run)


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
