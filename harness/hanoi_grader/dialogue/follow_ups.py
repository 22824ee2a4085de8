"""What a failed trial's own screens suggest trying next, and how much dearer or cheaper than that trial."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from hanoi_grader import puzzle
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Script, Turn
from hanoi_grader.dialogue.notation import TWO_PROMPTS, USUAL_NAMES, Notation
from hanoi_grader.dialogue.prompts import same_question
from hanoi_grader.dialogue.trial import Trial
from hanoi_grader.reading.words import means

_LONGEST_BEFORE_A_LEVEL = 5  # answers
_MOVES_TO_EMPTY_TOWER_1 = 4


class Attempt(NamedTuple):
    script: Script
    sized: int | None = None  # which answer is meant as the number of discs
    notation: Notation | None = None  # None: look at the next prompt
    idle: str | None = None
    refund: float = 0  # taken off the cost if the last answer turns out to be accepted


Suggestions = Iterator[tuple[float, Attempt]]


def after(attempt: Attempt, trial: Trial, *, first: bool, stated: bool) -> Suggestions:
    """`first` is whether no other trial has failed at this prompt, and `stated` whether a hint gives the notation."""
    turns = trial.turns[len(attempt.script) :]
    if len(turns) > 1 and turns[1].waiting and not stated:
        others = [*_three_questions(trial.notation, turns), *_two_destinations(trial.notation, turns[1])]
        others += _destination_named_otherwise(trial.notation, turns[1])
        others += _towers_with_discs(trial)
        others += [*_late_labels(trial.notation, turns), *_which_disc(turns)] if first else ()
        yield from ((extra, attempt._replace(notation=notation)) for extra, notation in others)
    if len(turns) > 3 and (first or trial.verified):
        yield from _next_level(attempt, trial)
    if trial.met_idle and attempt.idle is None:
        for extra, idle in ((0.15 if trial.verified else 0.7, ""), (2, "1"), (3, "s"), (3.5, "y")):
            yield extra, attempt._replace(idle=idle)


def _three_questions(tried: Notation, turns: list[Turn]) -> Iterator[tuple[float, Notation]]:
    """Three different questions and then the first again: a move may have three parts."""
    ready, *asked = turns[:4]
    if [same_question(ready, turn) for turn in asked] == [False, False, True]:
        between = Question(asked[0])  # "1) Move it  2) Put it back"
        for key in (between.yes_and_no or [key for key, _label in between.options])[:1]:
            yield 0, replace(tried, parts=("{origin}", key, "{destination}"))
        for extra, notation in Question(ready).notations(""):
            if len(notation.parts) == 3:
                yield extra / 3 - 0.8, notation


def _two_destinations(tried: Notation, second: Turn) -> Iterator[tuple[float, Notation]]:
    """The origin is answered with a menu of two options: the other two towers."""
    keys = tuple(key for key, label in Question(second).options if not means(label, "leave"))
    if tried.parts == TWO_PROMPTS and keys == tried.names[:2]:
        yield 0, replace(tried, parts=("{origin}", "{other}"))


def _towers_with_discs(trial: Trial) -> Iterator[tuple[float, Notation]]:
    """All went well until the first tower was empty: the menu of origins may leave it out, and count from the next."""
    origin, *rest = trial.notation.parts
    if origin == "{origin}" and trial.verified == _MOVES_TO_EMPTY_TOWER_1:
        yield -1, replace(trial.notation, parts=("{held}", *rest))


def _destination_named_otherwise(tried: Notation, second: Turn) -> Iterator[tuple[float, Notation]]:
    """The origin is picked by its number in a menu, say, and then "to B or C?" is asked."""
    offered = set(re.findall(r"\b\w\b", Question(second).last))
    if tried.parts == TWO_PROMPTS and not tried.as_destinations and not offered.intersection(tried.names[1:]):
        yield from ((0.3, replace(tried, as_destinations=names)) for names in USUAL_NAMES if offered >= {*names[1:]})


def _which_disc(turns: list[Turn]) -> Iterator[tuple[float, Notation]]:
    """Only the second question speaks of a tower, so the first may be about a disc."""
    first, second = map(Question, turns[:2])
    if means(second.last, "board") and not means(first.last, "board") and not means(first.last, "origin"):
        for extra, notation in first.notations(""):
            if notation.parts == ("{disc}", "{destination}"):
                yield extra / 4, notation


def _late_labels(tried: Notation, turns: list[Turn]) -> Iterator[tuple[float, Notation]]:
    """Some games name their towers only once a move has been typed."""
    question = Question(turns[0])
    before = {notation: extra for extra, notation in question.notations("")}
    for extra, notation in question.notations("\n".join(turn.shown.said for turn in turns[1:3] if turn.waiting)):
        if notation.parts == tried.parts and extra < 1 < before.get(notation, 9):
            yield extra - 0.5, notation


def _next_level(attempt: Attempt, trial: Trial) -> Suggestions:
    """A game of levels may open with two discs, too few to judge. Winning it leads to the next."""
    if attempt.sized is None and not trial.works and len(attempt.script) <= _LONGEST_BEFORE_A_LEVEL:
        script, towers = attempt.script, puzzle.opening(2)
        for move in puzzle.solution(towers):
            script, towers = (*script, *(trial.notation.keys(towers, move) or ())), puzzle.carry(towers, move)
        if means(trial.launcher.at(script, brief=True).last.shown.said, "win"):
            for onward in ((), ("",), attempt.script, ("", *attempt.script)):
                yield -5, attempt._replace(script=(*script, *onward))
