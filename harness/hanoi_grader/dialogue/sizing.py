"""Learns how the number of discs is chosen: by an answer, a level or a setting."""

from __future__ import annotations

from collections import Counter

from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Script
from hanoi_grader.dialogue.measuring import adopts, discs_after, with_answer
from hanoi_grader.dialogue.model import Dialogue
from hanoi_grader.dialogue.prompts import READY
from hanoi_grader.dialogue.samples import opening_pages
from hanoi_grader.dialogue.size_menus import (
    choices,
    finds_a_list,
    finds_a_setting,
    finds_a_way_to_choose,
    finds_steps,
    lists_sizes,
)
from hanoi_grader.dialogue.trial import MOST_DISCS, Trial
from hanoi_grader.reading.sketch import numbers, sketch
from hanoi_grader.reading.words import means


def learn_sizes(dialogue: Dialogue, trial: Trial) -> None:
    script, sized = trial.script, trial.sized
    if sized is not None and script[sized] == str(trial.discs) and Question(trial.turns[sized]).asks_discs:
        dialogue.sized = sized
        return

    if sized is not None and _only_seems_smaller(dialogue, trial, sized):
        return
    if sized is None and (trial.went_on or not trial.works or trial.has_a_fourth_disc()):
        trial.count_by_the_drawing()
        dialogue.discs, dialogue.like = trial.discs, trial.reading
    if finds_a_setting(dialogue, trial):
        return

    def size_with(index: int, text: str) -> tuple[int | None, Script]:
        changed = with_answer(script, index, text)
        return discs_after(dialogue, trial, changed), changed

    for index in sorted(range(len(script)), key=lambda index: index != sized):
        question, text = Question(trial.turns[index]), script[index]
        if text.isdigit() and (int(text) == trial.discs or not question.options or question.asks_discs):
            discs, larger = size_with(index, str(int(text) + 1))
            raised = int(text) < trial.discs == discs  # to its floor
            if raised and adopts(dialogue, trial, with_answer(script, index, str(trial.discs + 1)), index):
                return
            if int(text) == trial.discs and discs in (trial.discs, None) and _draws_more(trial, larger):
                discs = trial.discs + 1  # a fault on the way hid the last disc
            at_its_cap = int(text) == trial.discs > 3 and discs is None
            if at_its_cap and size_with(index, str(trial.discs - 1))[0] == trial.discs - 1:
                dialogue.sized = index
                return
            if discs == trial.discs + 1 and (int(text) == trial.discs or not question.options):
                dialogue.sized, dialogue.offset = index, int(text) - trial.discs
                return
        unlisted = ["1", "2"] if means(question.last, "level") else []
        offered = [key for key, _label in choices(question, text)] or unlisted
        keys, sizes = [key for key in offered if key != text], {text: trial.discs}
        for key in keys[:3] if not trial.asks_each_move(trial.turns[index]) else ():
            discs, changed = size_with(index, key)
            discs = discs or _numbered_discs(trial, changed)
            if discs and discs != trial.discs:
                dialogue.levels.setdefault(discs, changed)
            sizes[key] = discs or 0
        dialogue.offers_any_size |= lists_sizes(question, sizes)
    dialogue.offers_any_size |= finds_steps(dialogue, trial)
    if finds_a_way_to_choose(dialogue, trial):
        dialogue.levels.clear()
        return
    if not dialogue.levels:
        dialogue.offers_any_size |= finds_a_list(dialogue, trial)
    if (smallest := min((d for d in dialogue.levels if d >= 3), default=99)) < dialogue.discs:
        dialogue.levels[dialogue.discs] = script
        dialogue.discs, dialogue.script = smallest, dialogue.levels.pop(smallest)


def _only_seems_smaller(dialogue: Dialogue, trial: Trial, sized: int) -> bool:
    """The game did not end with fewer discs than were asked for: its larger ones were only hard to follow."""
    asked = int(trial.script[sized])
    if not (trial.went_on and trial.discs < asked and Question(trial.turns[sized]).asks_discs):
        return False
    script = with_answer(trial.script, sized, str(trial.discs))
    smaller = trial.again(script=script)
    if smaller.verified and _draws_more(smaller, trial.script):
        dialogue.script, dialogue.sized = script, sized
    elif _draws_more(trial, with_answer(trial.script, sized, str(asked + 1))):
        dialogue.discs, dialogue.sized = asked, sized
    return dialogue.sized is not None


def _draws_more(trial: Trial, script: Script) -> bool:
    now, before = trial.launcher.at(script).turns, trial.turns[: len(script) + 1]
    drawn, drawn_before = ("".join(sketch(opening_pages(each))).replace(" ", "") for each in (now, before))
    turn = now[-1]
    return turn.waiting and trial.prompts.role(turn) == READY and len(drawn) > len(drawn_before) > 0


def _numbered_discs(trial: Trial, script: Script) -> int | None:
    """Of a level that goes wrong too soon to be measured: its opening adds the numbers of the larger discs."""
    now = trial.launcher.at(script).turns
    if not (trial.reading and now[-1].waiting and trial.prompts.role(now[-1]) == READY):
        return None
    drawn, before = (
        Counter(numbers(sketch(opening_pages(turns[-1:])))) for turns in (now, trial.turns[: len(trial.script) + 1])
    )
    added = sorted(map(int, (drawn - before).elements()))
    follow_on = added == list(range(trial.discs + 1, trial.discs + 1 + len(added)))
    return added[-1] if added and follow_on and added[-1] <= MOST_DISCS else None
