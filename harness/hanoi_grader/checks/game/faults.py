"""A fault found in a run, and the evidence that shows it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from hanoi_grader import puzzle
from hanoi_grader.checks.game.referee import Run
from hanoi_grader.dialogue.game import Exchange
from hanoi_grader.dialogue.line import Turn
from hanoi_grader.i18n import _
from hanoi_grader.puzzle import Move, Towers
from hanoi_grader.results import Evidence, Frame, Status

_MOST_FRAMES = 80
_MOST_CHARACTERS = 6000


@dataclass(eq=False)
class Fault:
    requirement: str
    message: str
    expected: str
    run: Run
    upto: int | None = None  # how many of the run's exchanges it takes to see it; None is all
    status: Status = Status.FAIL
    detail: str = ""
    settle: str = ""
    hidden: bool = False

    @property
    def length(self) -> int:
        return len(self.run.exchanges[: self.upto])

    def evidence(self) -> Evidence:
        return evidence(self.run, self.expected, self.upto)


def named(step: Move | str) -> str:
    return f'"{step}"' if isinstance(step, str) else f"{step[0]}→{step[1]}"


def drawn(towers: Towers) -> str:
    listed = " ".join("[" + " ".join(map(str, tower)) + "]" for tower in towers)
    return _("{towers} (bottom first)").format(towers=listed)


def evidence(run: Run, expected: str, upto: int | None = None) -> Evidence:
    frames = [Frame("", _keys(run.opening), puzzle.opening(run.discs), screen(run.opening))]
    exchanges = run.exchanges[:upto]
    early, late = exchanges[:-_MOST_FRAMES], exchanges[-_MOST_FRAMES:]
    before = run.opening[-1]
    if early:  # a long way in keeps its keys, in one frame
        turns = [turn for exchange in early for turn in exchange.typed]
        frames.append(Frame(f"… {named(early[-1].step)}", _keys(turns), early[-1].after, screen(early[-1].turns)))
        before = turns[-1]
    for exchange in late:
        frames.append(_frame(exchange, before))
        before = exchange.typed[-1]
    return Evidence(run.discs, tuple(frames), expected)


def _frame(exchange: Exchange, before: Turn) -> Frame:
    prompt = before.shown.said.rpartition("\n")[2]
    return Frame(named(exchange.step), _keys(exchange.typed), exchange.after, screen(exchange.typed, prompt))


def _keys(turns: Sequence[Turn]) -> tuple[str, ...]:
    return tuple(turn.keys for turn in turns if turn.keys)


def screen(turns: Sequence[Turn], prompt: str = "") -> str:
    """The turns as they looked, with the typed lines in place."""
    text = prompt
    for turn in turns:
        shown = turn.shown
        if "\n".join(shown.pages) != shown.said:  # drawn with the cursor: the page is the whole screen
            text = shown.pages[-1]
        else:
            text += (turn.keys if turn.keys.endswith("\n") else "") + shown.said
    text = text.strip("\n")
    return text if len(text) <= _MOST_CHARACTERS else "…" + text[-_MOST_CHARACTERS:]
