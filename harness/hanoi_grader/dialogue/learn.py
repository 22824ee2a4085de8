"""Learns a game's dialogue: the way in, the way to move, and how its size is chosen."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Launcher, Script, Turn
from hanoi_grader.dialogue.model import Dialogue, Hints
from hanoi_grader.dialogue.prompts import OVER, READY, same_question
from hanoi_grader.dialogue.samples import Eyes, opening_pages
from hanoi_grader.dialogue.search import Attempt, Search
from hanoi_grader.dialogue.trial import Trial
from hanoi_grader.reading.sketch import sketch
from hanoi_grader.reading.words import means, prose


def learn(launcher: Launcher, hints: Hints, sources: Iterable[bytes] = ()) -> Dialogue | Search:
    """The dialogue, or the search that failed to find one."""
    eyes = Eyes(hints.board)
    search = Search(launcher, eyes, hints.notations)
    found = _search(search, hints)
    if not found and search.met_single_keys:
        launcher.always_enter = True
        launcher.be_patient()
        found = _search(Search(launcher, eyes, hints.notations), hints)
        launcher.always_enter = found is not None
    found = found or search.with_board_on_request()
    elsewhere = None if found or hints.notations else search.from_another_tower()
    found = found or elsewhere
    if not found and not hints.notations:
        from hanoi_grader.dialogue.literals import tower_names

        found = search.with_names(tower_names(sources))
    launcher.be_patient()
    launcher.slow_deaths = 0
    if not found:
        return search
    trial, sized = _without_idle_answers(*found)
    trial = trial if hints.notations else _with_initials(trial)
    dialogue = Dialogue(trial.script, trial.discs, trial.notation, trial.prompts, like=trial.reading, peek=trial.peek)
    dialogue.starts_elsewhere = elsewhere is not None
    _learn_sizes(dialogue, trial, sized)
    launcher.be_patient()
    for turn, answer in zip(trial.turns, trial.script, strict=False):
        if answer and not _is_asked_each_move(trial, turn):  # back at a question of the opening, the game is over
            dialogue.prompts.add(turn, OVER, lines=1 if Question(turn).asks_discs else 2)
    return dialogue


def _without_idle_answers(trial: Trial, sized: int | None) -> tuple[Trial, int | None]:
    """An answer given at the prompt for a move may have been shrugged off as a bad move."""
    for length, turn in enumerate(trial.turns[: len(trial.script)]):
        if trial.prompts.role(turn) == READY:
            shorter = trial.again(script=trial.script[:length])
            if shorter.works and shorter.discs == trial.discs and bool(shorter.reading) >= bool(trial.reading):
                return shorter, sized if sized is not None and sized < length else None
    return trial, sized


def _with_initials(trial: Trial) -> Trial:
    """A game that reads one letter at a time shrugs off the rest of a word, until a prompt takes it for an answer."""
    initials = tuple(name[0] for name in trial.notation.names)
    if initials == trial.notation.names or len(set(initials)) < 3:
        return trial
    shorter = trial.again(notation=replace(trial.notation, names=initials))
    return shorter if shorter.works and shorter.verified >= trial.verified else trial


def _is_asked_each_move(trial: Trial, turn: Turn) -> bool:
    later = trial.turns[len(trial.script) + 1 : -4]
    # The menu just before the first move may gain an option later, such as "undo".
    lines = 1 if turn is trial.turns[len(trial.script) - 1] else 2
    return any(same_question(turn, each, lines) for each in later)


def _search(search: Search, hints: Hints) -> tuple[Trial, int | None] | None:
    if hints.opening is None:
        return search.run(Attempt((), idle=hints.after_move))
    sized = hints.opening.index("{discs}") if "{discs}" in hints.opening else None
    for discs in "345" if sized is not None else "3":
        script = tuple(discs if text == "{discs}" else text for text in hints.opening)
        if found := search.run(Attempt(script, sized, idle=hints.after_move), only=True):
            return found
    return None


def measure(launcher: Launcher, eyes: Eyes, dialogue: Dialogue, script: Script, idle: str | None = None) -> int | None:
    """How many discs the game has after these answers, if it can be played at all."""
    for each in dict.fromkeys((idle, "")):
        trial = Trial(launcher, eyes, script, dialogue.notation, each, dialogue.peek).run()
        if trial.works or trial.verified >= 4:
            return None if trial.plays_itself() else trial.discs
        if not trial.met_idle:
            break
    return None


def _learn_sizes(dialogue: Dialogue, trial: Trial, sized: int | None) -> None:
    script = trial.script
    if sized is not None and script[sized] == str(trial.discs) and Question(trial.turns[sized]).asks_discs:
        dialogue.sized = sized
        return

    if _finds_a_setting(dialogue, trial):
        return

    def size_with(index: int, text: str) -> tuple[int | None, Script]:
        changed = (*script[:index], text, *script[index + 1 :])
        return measure(trial.launcher, trial.eyes, dialogue, changed, trial.idle), changed

    for index in sorted(range(len(script)), key=lambda index: index != sized):
        question, text = Question(trial.turns[index]), script[index]
        if text.isdigit() and (int(text) == trial.discs or not question.options or question.asks_discs):
            discs, larger = size_with(index, str(int(text) + 1))
            if int(text) == trial.discs and discs in (trial.discs, None) and _draws_more(trial, larger):
                discs = trial.discs + 1  # a fault on the way hid the last disc
            if discs == trial.discs + 1 and (int(text) == trial.discs or not question.options):
                dialogue.sized, dialogue.offset = index, int(text) - trial.discs
                return
        offered = [key for key, _label in question.options] or (["1", "2"] if means(question.last, "level") else [])
        keys = [key for key in offered if key != text]
        for key in keys[:3] if not _is_asked_each_move(trial, trial.turns[index]) else ():
            discs, changed = size_with(index, key)
            if discs and discs != trial.discs:
                dialogue.levels.setdefault(discs, changed)
    if (smallest := min((d for d in dialogue.levels if d >= 3), default=99)) < dialogue.discs:
        dialogue.levels[dialogue.discs] = script
        dialogue.discs, dialogue.script = smallest, dialogue.levels.pop(smallest)


def _finds_a_setting(dialogue: Dialogue, trial: Trial) -> bool:
    """A menu option that changes the number of discs, and comes back to the menu."""
    script, other = trial.script, trial.discs + 1
    for index, turn in enumerate(trial.turns[: len(script)]):
        for key in (key for key in _setting_keys(Question(turn)) if key != script[index]):
            for pause in ((), ("",)):
                changed = (*script[:index], key, str(other), *pause, *script[index:])
                if measure(trial.launcher, trial.eyes, dialogue, changed, trial.idle) == other:
                    dialogue.script, dialogue.sized = changed, index + 1
                    dialogue.script = dialogue.answering(str(trial.discs))
                    return True
    return False


def _draws_more(trial: Trial, script: Script) -> bool:
    now, before = trial.launcher.at(script).turns, trial.turns[: len(script) + 1]
    drawn, drawn_before = ("".join(sketch(opening_pages(each))).replace(" ", "") for each in (now, before))
    turn = now[-1]
    return turn.waiting and trial.prompts.role(turn) == READY and len(drawn) > len(drawn_before) > 0


def _setting_keys(question: Question) -> list[str]:
    """Of the options that speak of discs or of levels; in a menu that was not understood, any key on such a line."""
    keys = [key for key, label in question.options if _sets_discs(label) and not any(map(str.isdigit, label))]
    lines = [line for line in question.text.split("\n")[-12:-1] if _sets_discs(line) and len(prose(line)) < 9]
    return list(dict.fromkeys(keys + [key for line in lines[-2:] for key in re.findall(r"\b\w\b", line)[:1]]))


def _sets_discs(label: str) -> bool:
    return means(label, "discs") or means(label, "level")
