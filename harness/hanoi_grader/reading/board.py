"""Learns to read a program's own drawing of the towers from screens whose positions are known.

A reading turns a screen into one position, with every disc on one tower. It is kept only if it gives the
true position for every sample, so one that also fits a wrong position cannot survive.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, combinations, permutations
from typing import NamedTuple

from hanoi_grader.i18n import _
from hanoi_grader.puzzle import Towers
from hanoi_grader.reading import columns, legends, marks, rows

Sample = tuple[str, Towers]
_LARGEST_PAGE = 20_000
ADDRESS = "0x[0-9a-fA-F]{6,}"
_COUNT_BESIDE = re.compile(r"(?<=\S  ) {0,80}[^\W\d]{4,20}: ?\d+ *$", re.M)  # beside the labels
_LONE_NUMBER = re.compile(r"^([^\d\n]{0,40})(\d+)([^\w\n]*)$", re.M)


class BoardHint(NamedTuple):
    disc: str = ""  # a regular expression for one disc
    ignore: str = ""  # and for text that is no part of the board


@dataclass(frozen=True)
class Reading:
    layout: columns.Columns | rows.Rows
    order: tuple[int, ...]  # where on the screen each tower stands, from 0
    top_first: bool
    ignore: str = ""
    legend: legends.Legend | None = None
    _known: dict[str, list[Towers]] = field(default_factory=dict, compare=False, repr=False)

    def boards(self, page: str) -> list[Towers]:
        """Every whole board on the page, in order."""
        if page not in self._known:
            groups = self.layout.groups(_trimmed(self.legible(page), self.ignore))
            self._known[page] = [_arranged(three, self.order, self.top_first) for three in groups]
        return self._known[page]

    def may_be(self, page: str, towers: Towers) -> bool:
        """Whether the page's last board can be read in more ways than one, and this is another."""
        layout, text = self.layout, _trimmed(self.legible(page), self.ignore)
        rivals = layout.rivals(text) if isinstance(layout, rows.Rows) else []
        return towers in (_arranged(three, self.order, self.top_first) for three in rivals)

    def legible(self, page: str) -> str:
        """The page with its discs as the layout's marks."""
        return self.legend.rewrite(page[-_LARGEST_PAGE:]) if self.legend else page

    def last(self, pages: Sequence[str]) -> Towers | None:
        for page in reversed(pages):
            if boards := self.boards(page):
                return boards[-1]
        return None

    def last_besides(self, pages: Sequence[str], earlier: Sequence[str]) -> Towers | None:
        """The last board, unless the earlier pages ended in it too: a numbered menu can pass for one."""
        own, repeated = part_repeated(pages, earlier)
        shown = self.last(pages)
        return self.last([*pages[:-1], own]) if self.last([repeated]) == shown else shown

    def describe(self) -> str:
        style = self.layout.style
        if isinstance(self.layout, columns.Columns):
            shape = _("side by side") if self.top_first else _("side by side, hanging from the top")
        else:
            shape = _("one after another, top first") if self.top_first else _("one after another, bottom first")
        return _("towers {shape}; discs as {marks} ({values})").format(
            shape=shape,
            marks=_(style.name).format(glyph=style.glyph),
            values=", ".join(map(str, self.layout.discs)),
        )


def part_repeated(pages: Sequence[str], earlier: Sequence[str]) -> tuple[str, str]:
    """The last page in two: its own lines, and those in which the earlier pages ended too."""
    lines, before = "".join(pages[-1:]).split("\n"), "\n".join(earlier).split("\n")
    own = len(lines)
    while own and before and lines[own - 1] == before.pop():
        own -= 1
    return "\n".join(lines[:own]), "\n".join(lines[own:])


def fit(
    samples: Sequence[Sample], like: Reading | None = None, *, alike: bool = False, hint: BoardHint | None = None
) -> Reading | None:
    """A reading that gives each sample's position. `like`'s marks are tried first; with `alike`, alone."""
    if not (like and like.legend):
        reading = _fit(samples, like, alike, hint)
        if reading or like:
            return reading
    samples = [(page[-_LARGEST_PAGE:], towers) for page, towers in samples]
    known = [like.legend] if like and like.legend else []
    for legend in chain(known, (each for each in legends.candidates(samples) if each not in known)):
        numbered = [(legend.rewrite(page), towers) for page, towers in samples]
        if reading := _fit(numbered, like, bool(legend.disc or like), BoardHint(legend.disc)):
            values = list(reading.layout.discs)
            if values == sorted(values) or not isinstance(legend, legends.Bars | legends.Slabs):  # those are sizes
                return replace(reading, legend=legend)
    return None


def _fit(samples: Sequence[Sample], like: Reading | None, alike: bool, hint: BoardHint | None) -> Reading | None:
    ignore = like.ignore if like else "|".join(filter(None, [hint.ignore if hint else "", *_counters(samples)]))
    samples = [(_trimmed(page, ignore), towers) for page, towers in samples]
    positions = len({towers for _page, towers in samples})
    if len({page for page, _towers in samples}) < positions:
        return None
    # The most scattered position refutes a wrong guess soonest.
    samples.sort(key=lambda sample: max(map(len, sample[1])))
    count = sum(map(len, samples[0][1]))
    # Towers that once stood level stay so: a mark far from them is no disc, even when one is missing.
    may_stagger = like is None or (isinstance(like.layout, columns.Columns) and like.layout.is_staggered)
    tried = set()
    stated = [like.layout.style] if like else [marks.stated(hint.disc)] if hint and hint.disc else []
    for style in chain(stated, () if alike else marks.styles(samples[0][0])):
        found = tuple(tuple(marks.find(style, line) for line in page.split("\n")) for page, _towers in samples)
        if found in tried:
            continue
        tried.add(found)
        shared = set.intersection(*({mark[0] for line in page for mark in line} for page in found))
        for discs in _scales(sorted(shared), count, style.value != "width"):
            places = {tuple(_places(page, discs)) for page in found}
            if len(places) < positions or (alike and like and not _same_steps(discs, like.layout.discs)):
                continue
            layouts: list[Iterator[columns.Columns | rows.Rows]] = [
                columns.fit(style, discs, samples, may_stagger),
                rows.fit(style, discs, samples),
            ]
            for layout in chain(*layouts[:: -1 if like and isinstance(like.layout, rows.Rows) else 1]):
                if reading := _oriented(layout, samples, ignore):
                    return reading
    return None


def _counters(samples: Sequence[Sample]) -> Iterator[str]:
    """Patterns for addresses, and for counts such as "#12" that are different on every screen."""
    if any("0x" in page for page, _towers in samples):
        yield ADDRESS
    beside = [_COUNT_BESIDE.findall(page[-_LARGEST_PAGE:])[-1:] for page, _towers in samples]
    if all(beside) and len({found[0] for found in beside}) == len(samples) > 4:
        yield _COUNT_BESIDE.pattern
    seen: dict[tuple[str, str], list[str]] = {}
    for page, _towers in samples:
        for before, number, after in _LONE_NUMBER.findall(page[-_LARGEST_PAGE:]):
            seen.setdefault((before.strip(), after.strip()), []).append(number)
    for (before, after), numbers in seen.items():
        if (before or after) and len(samples) == len(numbers) == len(set(numbers)) > 4:
            yield rf"^ *{re.escape(before)} *\d+ *{re.escape(after)} *$"


def _places(page: Sequence[Sequence[marks.Mark]], discs: dict[int, int]) -> Iterator[tuple[int, marks.Mark]]:
    return ((row, mark) for row, line in enumerate(page) for mark in line if mark[0] in discs)


def _same_steps(one: dict[int, int], other: dict[int, int]) -> bool:
    """Numbers and widths may start elsewhere at another size, or be scaled to it, but they run the same way."""
    first, second = list(one)[:2], list(other)[:2]
    return len(first) < 2 or (first[0] < first[1]) == (second[0] < second[1])


def _scales(values: list[int], count: int, reversible: bool) -> Iterator[dict[int, int]]:
    """The ways in which values could stand for discs: even steps first."""
    steps = sorted({b - a for a, b in combinations(values[:14], 2)}) if count > 1 else [1]
    even = [
        scale
        for step in steps
        for first in sorted(values[:8], key=lambda value: value == 0)
        if set(scale := tuple(range(first, first + count * step, step))) <= set(values)
    ][:12]
    uneven = [scale for scale in combinations(values, count) if scale not in even] if len(values) <= count + 2 else []
    backwards = [scale[::-1] for scale in even] if reversible and count > 1 else []
    for scale in chain(even, backwards, uneven):
        yield {value: disc for disc, value in enumerate(scale, 1)}


def _oriented(layout: columns.Columns | rows.Rows, samples: Sequence[Sample], ignore: str) -> Reading | None:
    read = [(layout.groups(page), towers) for page, towers in samples]
    for order in permutations(range(3)):
        for top_first in (True, False):
            if all(found and _arranged(found[-1], order, top_first) == towers for found, towers in read):
                return Reading(layout, order, top_first, ignore)
    return None


def _arranged(groups: Towers, order: tuple[int, ...], top_first: bool) -> Towers:
    first, second, third = groups[order[0]], groups[order[1]], groups[order[2]]
    return (first[::-1], second[::-1], third[::-1]) if top_first else (first, second, third)


def _trimmed(page: str, ignore: str) -> str:
    page = page[-_LARGEST_PAGE:]
    return re.sub(ignore, lambda found: " " * len(found[0]), page, flags=re.M) if ignore else page
