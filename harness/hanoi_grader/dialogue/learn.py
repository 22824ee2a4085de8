"""Learns a game's dialogue: the way in, the way to move, and how its size is chosen."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from hanoi_grader.dialogue import resorts
from hanoi_grader.dialogue.follow_ups import Attempt
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Launcher
from hanoi_grader.dialogue.model import Dialogue, Hints
from hanoi_grader.dialogue.prompts import OVER, READY
from hanoi_grader.dialogue.samples import Eyes
from hanoi_grader.dialogue.search import Search
from hanoi_grader.dialogue.sizing import learn_sizes
from hanoi_grader.dialogue.trial import Trial
from hanoi_grader.reading.move_menu import says_which_tower
from hanoi_grader.reading.words import means, prose


def learn(launcher: Launcher, hints: Hints, sources: Collection[bytes] = ()) -> Dialogue | Search:
    """The dialogue, or the search that failed to find one."""
    eyes = Eyes(hints.board)
    launcher.edits_lines = launcher.at(()).last.outcome.raw and _edits_lines(launcher)
    search = Search(launcher, eyes, hints.notations)
    found = _search(search, hints)
    if not found and search.met_single_keys:
        launcher.always_enter = True
        launcher.be_patient()
        found = _search(Search(launcher, eyes, hints.notations), hints)
        launcher.always_enter = found is not None
    found = found or resorts.with_board_on_request(search)
    elsewhere = None if found or hints.notations else resorts.from_another_tower(search)
    found = found or elsewhere
    if not found and not hints.notations:
        found = resorts.with_other_disc_numbers(search) or resorts.by_sweeping(search)
        found = found or _with_the_sources_words(search, hints, sources)
    launcher.be_patient()
    launcher.slow_deaths = 0
    if not found:
        return search
    trial = _without_a_refused_size(_without_idle_answers(found))
    trial = trial if hints.notations else _with_the_goal_last(_with_initials(trial))
    dialogue = Dialogue(trial.script, trial.discs, trial.notation, trial.prompts, like=trial.reading, peek=trial.peek)
    dialogue.starts_elsewhere = elsewhere is not None
    learn_sizes(dialogue, trial)
    launcher.be_patient()
    for index, turn in trial.asked_once():
        question = Question(turn)
        sizes = question.asks_discs or (index == trial.sized == dialogue.sized and len(prose(question.last)) > 3)
        dialogue.prompts.add(turn, OVER, lines=1 if sizes else 2)
    return dialogue


def _edits_lines(launcher: Launcher) -> bool:
    """At one of its first prompts, more keys than any move has are only echoed."""
    try:
        for script in ((), ("",), ("1",), ("", "1")):
            line = launcher.at(script, brief=True)
            if line.last.outcome.raw and line.answer("11111").shown.said.strip() == "11111" and line.last.waiting:
                return True
        return False
    finally:
        launcher.be_patient()


def _with_the_sources_words(search: Search, hints: Hints, sources: Collection[bytes]) -> Trial | None:
    from hanoi_grader.dialogue import literals

    if found := resorts.with_names(search, literals.tower_names(sources)):
        return found
    words = () if search.saw_towers or hints.opening is not None else literals.answers(sources)
    return _search(Search(search.launcher, search.eyes, words=words), hints) if words else None


def _without_idle_answers(trial: Trial) -> Trial:
    """An answer given at the prompt for a move may have been shrugged off as a bad move, or taken for an origin."""
    for length, turn in enumerate(trial.turns[: len(trial.script)]):
        refused = means(trial.turns[length + 1].shown.said, "refused")
        out_of_step = not trial.works and trial.script[length] in trial.notation.names and length != trial.sized
        if trial.prompts.role(turn) == READY or refused or out_of_step:
            shorter = trial.again(script=trial.script[:length])
            if shorter.works and shorter.discs >= trial.discs and bool(shorter.reading) >= bool(trial.reading):
                return shorter
    return trial


def _without_a_refused_size(trial: Trial) -> Trial:
    """A game may turn a number down in unknown words, and wait for another."""
    script, sized = trial.script, trial.sized
    if sized and script[sized - 1] in ("0", "1", "2") and not Question(trial.turns[sized - 1]).options:
        shorter = replace(trial, sized=sized - 1).again(script=(*script[: sized - 1], *script[sized:]))
        if shorter.works and (shorter.discs, shorter.verified) == (trial.discs, trial.verified):
            return shorter
    return trial


def _with_initials(trial: Trial) -> Trial:
    """A game that reads one letter at a time shrugs off the rest of a word, until a prompt takes it for an answer."""
    initials = tuple(name[0] for name in trial.notation.names)
    if initials == trial.notation.names or len(set(initials)) < 3:
        return trial
    shorter = trial.again(notation=replace(trial.notation, names=initials))
    return shorter if shorter.works and shorter.verified >= trial.verified else trial


def _with_the_goal_last(trial: Trial) -> Trial:
    """A menu that names its towers by unknown words does not say which is the second and which the third."""
    if not (trial.notation.menu and trial.reading and trial.reading.order == (0, 2, 1)):
        return trial
    if says_which_tower(trial.turns[len(trial.script)].shown.said):
        return trial
    other = {1: 1, 2: 3, 3: 2}
    menu = tuple(((other[origin], other[destination]), key) for (origin, destination), key in trial.notation.menu)
    swapped = trial.again(notation=replace(trial.notation, menu=menu))
    return swapped if trial.went_on and swapped.works and not swapped.went_on else trial


def _search(search: Search, hints: Hints) -> Trial | None:
    if hints.opening is None:
        return search.run(Attempt((), idle=hints.after_move))
    sized = hints.opening.index("{discs}") if "{discs}" in hints.opening else None
    for discs in "345" if sized is not None else "3":
        script = tuple(discs if text == "{discs}" else text for text in hints.opening)
        if found := search.run(Attempt(script, sized, idle=hints.after_move), only=True):
            return found
    return None
