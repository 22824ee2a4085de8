"""Boards that need rewriting before they can be read. A legend gives each disc as a number, in a fixed layout."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, groupby, product
from string import ascii_lowercase, ascii_uppercase
from typing import ClassVar

from hanoi_grader.puzzle import Towers
from hanoi_grader.reading import names
from hanoi_grader.reading.sketch import is_talk

_NUMBER = "[0-9]+"
_TABLE_ROW = re.compile(r"^([^\d\n]{0,20})(\d{1,2})([^\d\n]+)$", re.M)
_SIGN = re.compile(r"(?<!\w)[^\s\d](?!\w)")
_LABELLED_ROWS = re.compile(r"^([^\d\n]{0,20})([0-3A-C])\b.*\n\1(?!\2)([0-3A-C])\b.*\n\1(?!\2|\3)[0-3A-C]\b.*", re.M)
_DISC_AND_TOWER = re.compile(r"(\d{1,2})[^\d\n]{1,30}\b([0-3A-C])[.)]?$", re.M)
_DISC_LINES = re.compile(r"^([^\d\n]{1,20})\d{1,2}([^\d\n]{1,30})[0-3A-C][.)]?\n(?:\1\d{1,2}\2[0-3A-C][.)]?\n)+", re.M)
_TOWER_LABEL = re.compile(r"[\W_]{0,40}((?:[^\W\d_]{1,12} ){0,3}[^\W\d_]{2,12}[ #]{0,2})([0-3A-C])\b")
_FEWEST_DISCS = 3  # with fewer, anything on a screen could pass for them


@dataclass(frozen=True)
class Words:
    """Each disc has a name, such as its colour."""

    words: tuple[str, ...]
    disc: ClassVar = _NUMBER

    def rewrite(self, page: str) -> str:
        return names.numbered(page, self.words)


@dataclass(frozen=True)
class Letters:
    """A letter for each disc, with nothing between them: cba."""

    letters: str
    disc: ClassVar = "[0-9]"

    def rewrite(self, page: str) -> str:
        digits = str.maketrans(self.letters, "123456789"[: len(self.letters)])
        return re.sub(rf"(?<![^\W_])[{self.letters}]+(?![^\W_])", lambda word: word[0].translate(digits), page)


@dataclass(frozen=True)
class Crosses:
    """A table with a row for each disc, and a sign under the tower that holds it."""

    sign: str
    disc: ClassVar = _NUMBER

    def rewrite(self, page: str) -> str:
        return _TABLE_ROW.sub(self._row, page)

    def _row(self, row: re.Match[str]) -> str:
        label, number, cells = row.groups()
        filled = _SIGN.sub(lambda sign: number if sign[0] == self.sign else sign[0], cells)
        return row[0] if filled == cells else " " * len(label + number) + filled


@dataclass(frozen=True)
class Bars:
    """Towers that lie on their side, so that a disc is an upright bar. Its height is written at its middle."""

    glyph: str
    disc: ClassVar = _NUMBER

    def rewrite(self, page: str) -> str:
        lines = [list(line) for line in page.replace(self.glyph, " ").split("\n")]
        for row, column, height in self.bars(page):
            lines[row][column] = f" {height} "
        return "\n".join(map("".join, lines))

    def bars(self, page: str) -> Iterator[tuple[int, int, int]]:
        """Each one's middle row, column and height."""
        lines = enumerate(page.split("\n"))
        cells = {(row, found.start()) for row, line in lines for found in re.finditer(re.escape(self.glyph), line)}
        for row, column in cells:
            if (row - 1, column) not in cells:
                height = 1
                while (row + height, column) in cells:
                    height += 1
                yield row + height // 2, column, height


@dataclass(frozen=True)
class Shuffled:
    """A labelled row for each tower, in an order that changes, such as the move's origin first."""

    disc: ClassVar = _NUMBER

    def rewrite(self, page: str) -> str:
        return _LABELLED_ROWS.sub(lambda rows: "\n".join(sorted(rows[0].split("\n"))), page)


@dataclass(frozen=True)
class Whereabouts:
    """A line for each disc, which names its tower."""

    names: str
    disc: ClassVar = _NUMBER

    def rewrite(self, page: str) -> str:
        return _DISC_LINES.sub(self._rows, page)

    def _rows(self, lines: re.Match[str]) -> str:
        homes = [(int(disc), name) for disc, name in _DISC_AND_TOWER.findall(lines[0])]
        towers = (sorted((disc for disc, home in homes if home == name), reverse=True) for name in self.names)
        return "".join(f"tower {name}: {tower}\n" for name, tower in zip("ABC", towers, strict=True))


@dataclass(frozen=True)
class Occupied:
    """Only the towers that hold a disc are drawn, each after its label."""

    label: str
    names: str
    disc: ClassVar = ""

    def rewrite(self, page: str) -> str:
        lines: list[str] = []
        last, end = -1, 0  # the latest tower of the board in hand, and the line after it
        for line in page.split("\n"):
            found = _TOWER_LABEL.match(line)
            if found and found[1] == self.label and found[2] in self.names:
                tower = self.names.index(found[2])
                if tower <= last or end < len(lines):
                    lines[end:end], last = self._empty(last + 1, 3) if last >= 0 else [], -1
                lines += self._empty(last + 1, tower)
                last, end = tower, len(lines) + 1
            elif end == len(lines) and not is_talk(line) and not line.rstrip().endswith((":", "?")):
                end += 1
            lines.append(line)
        lines[end:end] = self._empty(last + 1, 3) if last >= 0 else []
        return "\n".join(lines)

    def _empty(self, first: int, stop: int) -> list[str]:
        return [self.label + name for name in self.names[first:stop]]


@dataclass(frozen=True)
class Slabs:
    """One tower below another, with each disc several lines thick. Its width is written in its place."""

    corner: str  # what a disc starts with, and a thick base does not
    disc: ClassVar = _NUMBER

    def rewrite(self, page: str) -> str:
        lines: list[str] = []
        for (width, _right), alike in groupby(page.split("\n"), lambda line: (len(line.strip()), len(line.rstrip()))):
            level = list(alike)
            thickness = len(level) - level[::-1].index(level[0])  # its lower edge is like its upper one
            drawn = thickness > 1 and level[0].lstrip()[:1] == self.corner and not any(map(str.isalnum, level[0]))
            lines += [str(width), *level[thickness:]] if drawn else level
        return "\n".join(lines)


Legend = Words | Letters | Crosses | Bars | Shuffled | Whereabouts | Occupied | Slabs


def candidates(samples: Sequence[tuple[str, Towers]]) -> Iterator[Legend]:
    """The legends that the screens give some ground for."""
    yield from map(Words, names.candidates(samples))
    pages, count = [page for page, _towers in samples], sum(map(len, samples[0][1]))
    if any(Shuffled().rewrite(page) != page for page in pages):
        yield Shuffled()
    if count >= _FEWEST_DISCS:
        yield from _letters(pages, count)
        yield from _crosses(pages, count)
        yield from _bars(pages, count)
        yield from map(Whereabouts, ("123", "ABC", "012") if all(map(_DISC_LINES.search, pages)) else ())
        yield from _occupied(samples)
        yield from _slabs(pages, count)


def _slabs(pages: list[str], count: int) -> Iterator[Slabs]:
    for legend in map(Slabs, sorted({line.lstrip()[:1] for line in pages[0].split("\n")} - {""})):
        if all(page.count("\n") - legend.rewrite(page).count("\n") >= count for page in pages):
            yield legend


def _occupied(samples: Sequence[tuple[str, Towers]]) -> Iterator[Occupied]:
    """Each screen has the labels of the towers that hold a disc, and no other."""
    labelled = [{found.groups() for found in map(_TOWER_LABEL.match, page.split("\n")) if found} for page, _ in samples]
    for label, spelling in product(sorted({label for label, _name in labelled[0]}), ("123", "ABC", "012")):
        shown = [{name for word, name in each if word == label} for each in labelled]
        if shown == [set(compress(spelling, towers)) for _page, towers in samples]:
            yield Occupied(label, spelling)


def _letters(pages: list[str], count: int) -> Iterator[Letters]:
    for alphabet in (ascii_lowercase, ascii_uppercase) if count < 10 else ():
        glued = re.compile(rf"(?<![^\W_])[{alphabet[:count]}]{{2,}}(?![^\W_])")
        if len({tuple(glued.findall(page)) for page in pages}) > 1:
            yield Letters(alphabet[:count])


def _crosses(pages: list[str], count: int) -> Iterator[Crosses]:
    def once_in_each_row(page: str) -> set[str]:
        rows = [Counter(_SIGN.findall(cells)) for _label, _number, cells in _TABLE_ROW.findall(page)]
        lone = Counter(sign for row in rows for sign, times in row.items() if times == 1)
        return {sign for sign, times in lone.items() if times >= count}

    yield from map(Crosses, sorted(_on_every(map(once_in_each_row, pages))))


def _bars(pages: list[str], count: int) -> Iterator[Bars]:
    least = count * (count + 1) // 2
    for glyph in sorted(_on_every({g for g, times in Counter(page).items() if times >= least} for page in pages)):
        legend = Bars(glyph)
        if not glyph.isspace() and all(len({bar[2] for bar in legend.bars(page)}) == count for page in pages):
            yield legend


def _on_every(found: Iterator[set[str]]) -> set[str]:
    shared = next(found)
    while shared and (more := next(found, None)) is not None:
        shared &= more
    return shared
