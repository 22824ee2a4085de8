"""What a person at the terminal would have seen, turn by turn."""

from __future__ import annotations

import re
from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple

from hanoi_grader.reading.decoding import decode
from hanoi_grader.reading.grid import Grid
from hanoi_grader.sandbox.model import SLEEP_MARKER

_SLEEP, _CLEAR = "\x0e", "\x0c"
_AS_EMOJI = "\ufe0f"  # takes no place
_MOST_PAGES = 60
_MOST_BEFORE_THE_CURSOR = 20_000  # bytes
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_USELESS = re.compile(r"[\x00\x07\x0b\x0e\x0f\x7f]|\r+(?=\n)|(?<=\n)\r+")
_OLD_GLYPH = re.compile(r"[\x01-\x06\x10-\x1a\x1c-\x1f]")  # DOS consoles draw these as pictures
_HOME = r"\x1b\[(?:[01]?(?:;[01]?)?)[Hf]"
_CLEARING = re.compile(rf"(?:{_HOME})?(?:\x1b\[[23]J|\x1bc)+(?:{_HOME})?(?:\x1b\[3J)?|{_HOME}\x1b\[0?J")
_PAINTED = re.compile(  # a background colour, and the spaces that it paints, perhaps among cursor moves and signs
    r"\x1b\[(?:\d+;)*(?:4[1-8]|10[0-7]|7)(?:;\d+)*m(?:\x1b\[(?:1|3\d|9\d)m)*"
    r"( +|(?:\x1b\[[\d;]{1,9}[Hf][^\w\x1b\n]{0,240}){1,60})(?=\x1b\[[\d;]*m)"
)
_BLACK_BLOCKS = re.compile(r"(?<=\x1b\[30m)█+")
_ANY_BACKGROUND = re.compile(r"[\[;](?:4[1-8]|10[0-7]|7)[;m]")
_DECORATION = re.compile(r"\x1b\[[\d;:]*[mtrn]|\x1b\[[?=>][\d;]*[@-~]|\x1b[()][0-~]|\x1b[=>]")
_TITLE = re.compile(r"\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
_MOVES_CURSOR = re.compile(r"[\x1b\r\b]")
_WITHIN_A_CHARACTER = re.compile(rb"(?<=[\x80-\xf4])" + re.escape(SLEEP_MARKER) + rb"(?=[\x80-\xbf])")  # typed slowly
_BREAK = re.compile(f"([{_SLEEP}{_CLEAR}])")


class Shown(NamedTuple):
    pages: tuple[str, ...]  # each screen that a person had time to see, in order
    said: str  # the text of this turn that could be seen
    printed: str  # the same, with whatever was wiped at once


class Display:
    """Follows one run. Plain output is never emulated."""

    def __init__(self, most_pages: int = _MOST_PAGES) -> None:
        self._most_pages = most_pages
        self._grid: Grid | None = None
        self._backlog: list[str] = []

    def show(self, output: bytes, echo: str = "") -> Shown:
        """`echo` is what the terminal itself would have printed first: the typed line."""
        text, plain = _prepare(output) if len(output) < 8192 else _prepare.__wrapped__(output)
        if self._grid is None:
            if plain is not None:
                self._backlog += (echo, text)
                return plain
            if "\x1b" not in text:  # a line that rewrites itself, as a progress bar does, leaves the others alone
                self._backlog += (echo, text)
                return self._emulate(Grid(), text)[0]
            self._grid = self._caught_up()
        self._grid.feed(echo)
        self._grid.take_written()
        shown, self._grid = self._emulate(self._grid, text)
        return shown

    def cursor(self, output: bytes) -> tuple[int, int]:
        """Where this further output would leave it."""
        grid = deepcopy(self._grid) if self._grid else self._caught_up()
        return self._emulate(grid, _prepare.__wrapped__(output[-_MOST_BEFORE_THE_CURSOR:])[0])[1].cursor

    def _caught_up(self) -> Grid:
        grid = Grid()
        grid.feed("".join(self._backlog[-400:]).rpartition(_CLEAR)[2].replace(_SLEEP, ""))
        return grid

    def _emulate(self, grid: Grid, text: str) -> tuple[Shown, Grid]:
        pages: list[str] = []
        said, printed = [], []
        for piece in _BREAK.split(text + _SLEEP):
            if piece not in (_SLEEP, _CLEAR):
                grid.feed(piece)
                continue
            intact, written = grid.take_written()
            printed.append(written)
            if piece == _CLEAR:
                grid = Grid()
            elif written or not pages:
                said.append(intact)
                pages.append(grid.page())
        return Shown(tuple(pages[-self._most_pages :]), "\n".join(said), "\n".join(printed)), grid


@lru_cache(maxsize=2048)
def _prepare(output: bytes) -> tuple[str, Shown | None]:
    """The text with only clears, sleeps and cursor moves left in it, and how it looks if the cursor never moves."""
    text = decode(_WITHIN_A_CHARACTER.sub(b"", output) if SLEEP_MARKER in output else output).replace(_AS_EMOJI, "")
    if not _CONTROL.search(text):
        flat = text.expandtabs()
        return text, Shown((flat,), flat, flat)
    text = _SLEEP.join(_USELESS.sub("", _TITLE.sub("", part)) for part in text.split(SLEEP_MARKER.decode()))
    if "█" in text and not _ANY_BACKGROUND.search(text):
        text = _BLACK_BLOCKS.sub(lambda blocks: " " * len(blocks[0]), text)
    text = _PAINTED.sub(lambda found: found[1].replace(" ", "█"), _OLD_GLYPH.sub("■", text))
    text = _CLEARING.sub(_CLEAR, _DECORATION.sub("", text))
    if _MOVES_CURSOR.search(text):
        return text, None
    *cleared, last = text.split(_CLEAR)
    seen = [screen.rpartition(_SLEEP)[0] for screen in cleared] + [last]
    pages = tuple(screen.replace(_SLEEP, "").expandtabs() for screen in seen if screen)
    printed = text.replace(_SLEEP, "").replace(_CLEAR, "\n").expandtabs()
    return text, Shown(pages, "\n".join(pages), printed)
