"""Looks through a game's menus for a way to set the number of discs."""

from __future__ import annotations

import re
from collections.abc import Iterator

from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Script, Turn
from hanoi_grader.dialogue.measuring import adopts, discs_after
from hanoi_grader.dialogue.model import Dialogue
from hanoi_grader.dialogue.prompts import same_question
from hanoi_grader.dialogue.trial import Trial
from hanoi_grader.reading.menus import goes_back
from hanoi_grader.reading.sketch import has_towers, numbers
from hanoi_grader.reading.words import means, prose

_MOST_OPTIONS = 6
_EVERY_GAME_HAS = {3: "three", 4: "four", 5: "five"}  # discs
_SIGN_KEY = re.compile(r"(?<![\w+-])[+-](?![\w+-])")


def choices(question: Question, taken: str) -> list[tuple[str, str]]:
    """The other options, those with keys like the one taken first: a sentence that opens with "A" passes for one."""
    others = [(key, label) for key, label in question.options if key != taken]
    return sorted(others, key=lambda option: option[0].isdigit() == taken.isalpha())[:_MOST_OPTIONS]


def lists_sizes(question: Question, played: dict[str, int]) -> bool:
    """Each option says a number of discs and plays it. Options with names of their own, such as "easy", are levels."""
    offered = {key: label for key, label in question.options if key in played}
    labels = {key: label for key, label in offered.items() if numbers([label]) or (played[key] and _sizes_in(label))}
    words = [{w for w in prose(label) if not (_sizes_in(w) or means(w, "discs"))} for label in labels.values()]
    named = len(words) - max(map(words.count, words), default=0)  # one may be marked as the default
    true = all(_sizes_in(label) == [played[key]] for key, label in labels.items())
    whole = {played[key] for key in labels} >= _EVERY_GAME_HAS.keys()
    return named < 2 and true and whole and not means(question.text, "level")


def _sizes_in(label: str) -> list[int]:
    return [*map(int, numbers([label]))] or [discs for discs, word in _EVERY_GAME_HAS.items() if means(label, word)]


def finds_steps(dialogue: Dialogue, trial: Trial) -> bool:
    """Keys for one disc more and one fewer. The game must play the number that it then shows."""
    script = trial.script

    def plays(discs: int, chosen: Script, rest: Script) -> bool:
        shown = numbers([trial.launcher.at(chosen).last.shown.said])
        way = (*chosen, *rest)
        return str(discs) in shown and discs_after(dialogue, trial, way) == discs

    for index, turn in enumerate(trial.turns[: len(script)]):
        if {*_SIGN_KEY.findall(turn.shown.said)} == {"+", "-"}:
            steps = {n: (*script[:index], *"+" * (n - trial.discs), *"-" * (trial.discs - n)) for n in _EVERY_GAME_HAS}
            if all(plays(discs, chosen, script[index:]) for discs, chosen in steps.items()):
                dialogue.levels |= {n: (*chosen, *script[index:]) for n, chosen in steps.items() if n != trial.discs}
                return True
    return False


def finds_a_setting(dialogue: Dialogue, trial: Trial) -> bool:
    """A menu option that changes the number of discs, and comes back to the menu."""
    script, other = trial.script, trial.discs + 1
    for index, turn in enumerate(trial.turns[: len(script)]):
        for key in (key for key in _setting_keys(Question(turn)) if key != script[index]):
            for pause in ((), ("",)):
                changed = (*script[:index], key, str(other), *pause, *script[index:])
                if adopts(dialogue, trial, changed, index + 1):
                    return True
    return False


def finds_a_way_to_choose(dialogue: Dialogue, trial: Trial) -> bool:
    """Another option of some menu, such as "Custom" or "Settings", that leads to a question about the discs."""
    script, other = trial.script, trial.discs + 1
    for index, turn in reversed(list(enumerate(trial.turns[: len(script)]))):
        for keys in () if trial.asks_each_move(turn) else _ways_to_discs(trial, script[:index], script[index]):
            way = (*script[:index], *keys, str(other))
            after = Question(trial.launcher.at(way).last)
            back = [(key,) for key, label in after.options if goes_back(label) or means(label, "leave")]
            for rest in dict.fromkeys([script[index + 1 :], (), ("",), *_by_the_menu(script[index:], back)]):
                if adopts(dialogue, trial, (*way, *rest), len(way) - 1):
                    return True
    return False


def finds_a_list(dialogue: Dialogue, trial: Trial) -> bool:
    """A settings page whose options are sizes, and which comes back to the menu. Each that plays becomes a level."""
    script = trial.script
    for index, turn in enumerate(trial.turns[: len(script)]):
        if trial.asks_each_move(turn):
            continue
        for key, _label, page in _pages(trial, script[:index], script[index], only_settings=True):
            question = Question(page)
            if lists_sizes(question, _sizes_played(dialogue, trial, question, (*script[:index], key), script[index:])):
                return True
    return False


def _sizes_played(dialogue: Dialogue, trial: Trial, page: Question, way_in: Script, onward: Script) -> dict[str, int]:
    """The discs that each option naming a size does play."""
    played = {}
    for key in (key for key, label in page.options[:_MOST_OPTIONS] if _sizes_in(label)):
        for way in ((*way_in, key, *rest) for rest in _by_the_menu(onward, [])):
            if discs := discs_after(dialogue, trial, way):
                played[key] = discs
                dialogue.levels |= {discs: way} if discs != trial.discs else {}
                break
    return played


def _by_the_menu(onward: Script, back: list[tuple[str]]) -> list[Script]:
    """From a setting to the game. The newline left behind by the setting may answer the request for a name."""
    return [(*key, *rest) for rest in dict.fromkeys((onward, onward[:1])) for key in [(), ("",), *back]]


def _pages(trial: Trial, script: Script, taken: str, only_settings: bool = False) -> Iterator[tuple[str, str, Turn]]:
    """Each other option that may set up a game: its key, its label and the new question that it leads to."""
    menu = trial.launcher.at(script).last
    for key, label in choices(Question(menu), taken):
        if only_settings and not _leads_to_settings(label):
            continue
        if not means(label, "leave") and (means(label, "setting") or not means(label, "not-play")):
            turn = trial.launcher.at((*script, key), brief=True).last
            if turn.waiting and not same_question(menu, turn, lines=3):
                yield key, label, turn


def _ways_to_discs(trial: Trial, script: Script, taken: str, depth: int = 2) -> Iterator[Script]:
    for key, label, turn in _pages(trial, script, taken):
        question = Question(turn)
        if not has_towers(turn.shown.said) and (question.asks_how_many or not (question.options or question.is_pause)):
            yield (key,)
        if question.options and depth > 1 and _leads_to_settings(label):
            yield from ((key, *rest) for rest in _ways_to_discs(trial, (*script, key), "", depth - 1))


def _leads_to_settings(label: str) -> bool:
    return means(label, "setting") or _sets_discs(label)


def _setting_keys(question: Question) -> list[str]:
    """Of the options that speak of discs or of levels; in a menu that was not understood, any key on such a line."""
    keys = [key for key, label in question.options if _sets_discs(label) and not any(map(str.isdigit, label))]
    lines = [line for line in question.text.split("\n")[-12:-1] if _sets_discs(line) and len(prose(line)) < 9]
    return list(dict.fromkeys(keys + [key for line in lines[-2:] for key in re.findall(r"\b\w\b", line)[:1]]))


def _sets_discs(label: str) -> bool:
    return means(label, "discs") or means(label, "level")
