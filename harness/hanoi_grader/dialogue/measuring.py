"""Counts a game's discs by playing it."""

from __future__ import annotations

from hanoi_grader.dialogue.line import Launcher, Script
from hanoi_grader.dialogue.model import Dialogue
from hanoi_grader.dialogue.samples import Eyes
from hanoi_grader.dialogue.trial import MOST_DISCS, Trial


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


def discs_after(dialogue: Dialogue, trial: Trial, script: Script) -> int | None:
    """With other opening answers than the trial's."""
    return measure(trial.launcher, trial.eyes, dialogue, script, trial.idle)


def adopts(dialogue: Dialogue, trial: Trial, script: Script, sized: int) -> bool:
    """Makes this the dialogue's opening, if its answer at `sized` does set the number of discs."""
    usual = with_answer(script, sized, str(trial.discs))
    if discs_after(dialogue, trial, script) != int(script[sized]):
        return False
    if discs_after(dialogue, trial, usual) == int(script[sized]):
        return False  # a level that happens to have so many
    dialogue.script, dialogue.sized = usual, sized
    return True


def with_answer(script: Script, index: int, text: str) -> Script:
    return (*script[:index], text, *script[index + 1 :])
