"""Last resorts after a search has failed: its likeliest dialogues again, each with one thing changed."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.notation import USUAL_NAMES, Notation
from hanoi_grader.dialogue.search import Search
from hanoi_grader.dialogue.trial import Trial

_AT_EACH_PROMPT = 5
_DISC_NUMBERS = ((1, -1), (0, 1), (1, 2), (3, 2), (2, 2), (0, -1))  # the first, and the step


def with_board_on_request(search: Search) -> Trial | None:
    """Asking the menu for the towers after each move."""
    likeliest = list(search.first_failures)
    for script in [first.script for first in likeliest]:
        likeliest += [each for each in search.failed if each.script == script][:_AT_EACH_PROMPT]
    for failed in {id(each): each for each in likeliest}.values():
        menu = failed.turns[: len(failed.script)][-1:]
        if menu and (key := Question(menu[0]).show_key()):
            trial = failed.again(peek=key)
            if trial.works and trial.reading:
                return trial
    return None


def from_another_tower(search: Search) -> Trial | None:
    """For a game whose discs start on its second or third tower."""
    for failed in search.first_failures if not search.launcher.slow_deaths else ():
        for notation in failed.notation.from_other_towers():
            trial = failed.again(notation=notation)
            if trial.works and trial.reading and trial.reading.order[0] != 0:
                return trial
    return None


def with_other_disc_numbers(search: Search) -> Trial | None:
    """Where a move names its disc: the discs from 0, by width, or the largest first."""
    scripts = {failed.script for failed in search.first_failures}
    naming = [each for each in search.failed if each.script in scripts and "{disc}" in "".join(each.notation.parts)]
    naming.sort(key=lambda each: len(each.notation.parts))
    for failed, (first, step) in product(naming[:3], _DISC_NUMBERS):
        if not search.is_exhausted:
            trial = failed.again(notation=replace(failed.notation, first_disc=first, disc_step=step))
            if trial.works and trial.reading:
                return trial
    return None


def by_sweeping(search: Search) -> Trial | None:
    """Every usual way of typing a move, at the likeliest prompt, whatever its words suggest."""
    launcher, tried = search.launcher, {(trial.script, trial.notation, trial.idle) for trial in search.failed}
    for failed in sorted(search.first_failures, key=lambda each: not each.asks_origin)[:1]:
        ready = Question(launcher.at(failed.script).last)
        notations = [each for _cost, each in sorted(ready.notations(""), key=lambda pair: pair[0])]
        usual = [each for each in notations if each.names in USUAL_NAMES and len(each.parts) > 1]
        allowed = launcher.launches + search.budget // 2
        for idle, notation in product((None, "") if failed.met_idle else (None,), usual):
            if launcher.launches > allowed or search.is_exhausted:
                break
            if (failed.script, notation, idle) not in tried:
                trial = _briefly(failed, notation, idle)
                if trial.works and not trial.plays_itself():
                    return trial
    return None


def with_names(search: Search, candidates: list[tuple[str, ...]]) -> Trial | None:
    """With other names for the towers."""
    shapes = {(failed.script, failed.notation.parts): failed for failed in search.first_failures}
    for failed, names in product(list(shapes.values())[:2], candidates):
        if not failed.notation.menu and not search.is_exhausted:
            trial = _briefly(failed, replace(failed.notation, names=names), failed.idle)
            if trial.works and trial.reading and trial.reading.order == (0, 1, 2):
                return trial
    return None


def _briefly(failed: Trial, notation: Notation, idle: str | None) -> Trial:
    return Trial(failed.launcher, failed.eyes, failed.script, notation, idle, sized=failed.sized).run(patient=False)
