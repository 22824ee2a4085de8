"""Learns how the number of discs is chosen: by an answer, a level or a setting."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Launcher, Script
from hanoi_grader.dialogue.model import Dialogue
from hanoi_grader.dialogue.prompts import READY, same_question
from hanoi_grader.dialogue.samples import Eyes, opening_pages
from hanoi_grader.dialogue.trial import MOST_DISCS, Trial
from hanoi_grader.reading.sketch import has_towers, numbers, sketch
from hanoi_grader.reading.words import means, prose

_MOST_OPTIONS = 6
_EVERY_GAME_HAS = {3, 4, 5}  # discs
_SIGN_KEY = re.compile(r"(?<![\w+-])[+-](?![\w+-])")


def measure(launcher: Launcher, eyes: Eyes, dialogue: Dialogue, script: Script, idle: str | None = None) -> int | None:
    """How many discs the game has after these answers, if it can be played at all."""
    for each in dict.fromkeys((idle, "")):
        trial = Trial(launcher, eyes, script, dialogue.notation, each, dialogue.peek).run()
        if trial.works or trial.verified >= 4:
            uncounted = trial.went_on and trial.discs == MOST_DISCS
            return None if uncounted or trial.plays_itself() else trial.discs
        if not trial.met_idle:
            break
    return None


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
    if _finds_a_setting(dialogue, trial):
        return

    def size_with(index: int, text: str) -> tuple[int | None, Script]:
        changed = _with_answer(script, index, text)
        return measure(trial.launcher, trial.eyes, dialogue, changed, trial.idle), changed

    for index in sorted(range(len(script)), key=lambda index: index != sized):
        question, text = Question(trial.turns[index]), script[index]
        if text.isdigit() and (int(text) == trial.discs or not question.options or question.asks_discs):
            discs, larger = size_with(index, str(int(text) + 1))
            raised = int(text) < trial.discs == discs  # to its floor
            if raised and _adopts(dialogue, trial, _with_answer(script, index, str(trial.discs + 1)), index):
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
        offered = [key for key, _label in question.options] or (["1", "2"] if means(question.last, "level") else [])
        keys, sizes = [key for key in offered if key != text], {text: trial.discs}
        for key in keys[:3] if not trial.asks_each_move(trial.turns[index]) else ():
            discs, changed = size_with(index, key)
            discs = discs or _numbered_discs(trial, changed)
            if discs and discs != trial.discs:
                dialogue.levels.setdefault(discs, changed)
            sizes[key] = discs or 0
        dialogue.offers_any_size |= _lists_sizes(question, sizes)
    dialogue.offers_any_size |= _finds_steps(dialogue, trial)
    if _finds_a_way_to_choose(dialogue, trial):
        dialogue.levels.clear()
    elif (smallest := min((d for d in dialogue.levels if d >= 3), default=99)) < dialogue.discs:
        dialogue.levels[dialogue.discs] = script
        dialogue.discs, dialogue.script = smallest, dialogue.levels.pop(smallest)


def _lists_sizes(question: Question, played: dict[str, int]) -> bool:
    """Each option says a number of discs and plays it. Options that say more, such as "easy", are levels."""
    labels = {key: label for key, label in question.options if key in played and numbers([label])}
    bare = all(means(word, "discs") for label in labels.values() for word in prose(label))
    true = all(numbers([label]) == [str(played[key])] for key, label in labels.items())
    return bare and true and {played[key] for key in labels} >= _EVERY_GAME_HAS and not means(question.text, "level")


def _finds_steps(dialogue: Dialogue, trial: Trial) -> bool:
    """Keys for one disc more and one fewer. The game must play the number that it then shows."""
    script = trial.script

    def plays(discs: int, chosen: Script, rest: Script) -> bool:
        shown = numbers([trial.launcher.at(chosen).last.shown.said])
        way = (*chosen, *rest)
        return str(discs) in shown and measure(trial.launcher, trial.eyes, dialogue, way, trial.idle) == discs

    for index, turn in enumerate(trial.turns[: len(script)]):
        if {*_SIGN_KEY.findall(turn.shown.said)} == {"+", "-"}:
            steps = {n: (*script[:index], *"+" * (n - trial.discs), *"-" * (trial.discs - n)) for n in _EVERY_GAME_HAS}
            if all(plays(discs, chosen, script[index:]) for discs, chosen in steps.items()):
                dialogue.levels |= {n: (*chosen, *script[index:]) for n, chosen in steps.items() if n != trial.discs}
                return True
    return False


def _only_seems_smaller(dialogue: Dialogue, trial: Trial, sized: int) -> bool:
    """The game did not end with fewer discs than were asked for: its larger ones were only hard to follow."""
    asked = int(trial.script[sized])
    if not (trial.went_on and trial.discs < asked and Question(trial.turns[sized]).asks_discs):
        return False
    script = _with_answer(trial.script, sized, str(trial.discs))
    smaller = trial.again(script=script)
    if smaller.verified and _draws_more(smaller, trial.script):
        dialogue.script, dialogue.sized = script, sized
    elif _draws_more(trial, _with_answer(trial.script, sized, str(asked + 1))):
        dialogue.discs, dialogue.sized = asked, sized
    return dialogue.sized is not None


def _finds_a_setting(dialogue: Dialogue, trial: Trial) -> bool:
    """A menu option that changes the number of discs, and comes back to the menu."""
    script, other = trial.script, trial.discs + 1
    for index, turn in enumerate(trial.turns[: len(script)]):
        for key in (key for key in _setting_keys(Question(turn)) if key != script[index]):
            for pause in ((), ("",)):
                changed = (*script[:index], key, str(other), *pause, *script[index:])
                if _adopts(dialogue, trial, changed, index + 1):
                    return True
    return False


def _finds_a_way_to_choose(dialogue: Dialogue, trial: Trial) -> bool:
    """Another option of some menu, such as "Custom" or "Settings", that leads to a question about the discs."""
    script, other = trial.script, trial.discs + 1
    for index, turn in reversed(list(enumerate(trial.turns[: len(script)]))):
        for keys in () if trial.asks_each_move(turn) else _ways_to_discs(trial, script[:index], script[index]):
            way = (*script[:index], *keys, str(other))
            after = Question(trial.launcher.at(way).last)
            back = [(key,) for key, label in after.options if means(label, "back") or means(label, "leave")]
            by_the_menu = [(*key, *script[index:]) for key in [(), ("",), *back]]
            for rest in dict.fromkeys([script[index + 1 :], (), ("",), *by_the_menu]):
                if _adopts(dialogue, trial, (*way, *rest), len(way) - 1):
                    return True
    return False


def _adopts(dialogue: Dialogue, trial: Trial, script: Script, sized: int) -> bool:
    """Makes this the dialogue's opening, if its answer at `sized` does set the number of discs."""
    if measure(trial.launcher, trial.eyes, dialogue, script, trial.idle) != int(script[sized]):
        return False
    dialogue.script, dialogue.sized = _with_answer(script, sized, str(trial.discs)), sized
    return True


def _with_answer(script: Script, index: int, text: str) -> Script:
    return (*script[:index], text, *script[index + 1 :])


def _ways_to_discs(trial: Trial, script: Script, taken: str, depth: int = 2) -> Iterator[Script]:
    menu = trial.launcher.at(script).last
    for key, label in Question(menu).options[:_MOST_OPTIONS]:
        if key != taken and not means(label, "leave") and (means(label, "setting") or not means(label, "not-play")):
            turn = trial.launcher.at((*script, key), brief=True).last
            if not turn.waiting or same_question(menu, turn, lines=3):
                continue
            question = Question(turn)
            if not (question.options or question.is_pause or has_towers(turn.shown.said)):
                yield (key,)
            elif depth > 1 and means(label, "setting"):
                yield from ((key, *rest) for rest in _ways_to_discs(trial, (*script, key), "", depth - 1))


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


def _setting_keys(question: Question) -> list[str]:
    """Of the options that speak of discs or of levels; in a menu that was not understood, any key on such a line."""
    keys = [key for key, label in question.options if _sets_discs(label) and not any(map(str.isdigit, label))]
    lines = [line for line in question.text.split("\n")[-12:-1] if _sets_discs(line) and len(prose(line)) < 9]
    return list(dict.fromkeys(keys + [key for line in lines[-2:] for key in re.findall(r"\b\w\b", line)[:1]]))


def _sets_discs(label: str) -> bool:
    return means(label, "discs") or means(label, "level")
