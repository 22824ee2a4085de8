"""A run's output as text: all that was written, and the screens that followed one another."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi_grader.checks.solver.model import Page, Turn
from hanoi_grader.checks.solver.records import record
from hanoi_grader.reading.screen import Display
from hanoi_grader.sandbox.model import SLEEP_MARKER

_MOST_SCREENS, _MOST_LINES = 4000, 30_000
_CLEAR = re.compile(rb"(?:\x1b\[[01;]*H)?(?:\x1b\[[23]J|\x1bc)+|\x1b\[[01;]*H\x1b\[0?J")
_REDRAWS = re.compile(rb"\x1b\[[\d;]*[HfAJ]|\x1bc|\r[^\r\n]")
_CRASH_REPORT = re.compile(rb'(?:Traceback \(most recent call last\):|Exception in thread "main" ).*(?:\n[ \t].*)*')


class View(NamedTuple):
    written: str
    screens: tuple[str, ...]
    redraws: bool


@lru_cache(maxsize=64)
def view(turns: tuple[Turn, ...]) -> View:
    display = Display(_MOST_SCREENS)
    shown = [display.show(_to_read(turn.output), turn.keys) for turn in turns]
    screens = tuple(page for each in shown for page in each.pages if page.strip())
    redraws = any(_REDRAWS.search(turn.output) for turn in turns)
    return View("\n".join(each.printed for each in shown), screens, redraws)


def _to_read(output: bytes) -> bytes:
    """A move counts as printed even if the next screen replaces it at once. A call quoted in a traceback is none."""
    return _CLEAR.sub(lambda clear: SLEEP_MARKER + clear[0], _CRASH_REPORT.sub(b"", output))


def text(output: bytes) -> str:
    return Display().show(output).printed


def page(written: str) -> Page:
    return [record(line.rstrip()) for line in written.split("\n", _MOST_LINES)[:_MOST_LINES] if line.strip()]


def transcript(turns: Sequence[Turn]) -> str:
    """What a person would have seen, with the typed keys in place."""
    return "".join(turn.keys + text(turn.output) for turn in turns)
