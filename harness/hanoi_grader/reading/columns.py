"""Towers drawn side by side: each line of the screen is one level of all three."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

from hanoi_grader.puzzle import Towers
from hanoi_grader.reading.marks import MarkStyle, find
from hanoi_grader.reading.words import PROSE, prose

Placed = list[tuple[int, float]]  # each disc and its place across the screen, in reading order
_SHAPES = (  # skip, trim, spacing, heading, boxed
    *((skip, 0, spacing, 0, False) for skip in (0, 1) for spacing in (0, 1, 3)),
    (0, 0, 3, 0, True),
    (0, 1, 0, 0, False),
    (1, 1, 0, 0, False),
    (0, 0, 0, 1, False),
    (0, 0, 12, 1, False),
)
_STAGGERED = (0, 0, 12, 0, False)  # towers at different heights; only for pictures, as a stray number could join in
_LABELLED_PROMPT = re.compile(r" *\w+ +[^\W\d_]{2}.*[:?]")  # "P1  from:" is no level
_MOST_DRIFT = 30
_SLOT = re.compile(r"\S+")
_POLE = re.compile(r"[|│║!]+")


@dataclass(frozen=True)
class Columns:
    style: MarkStyle
    discs: dict[int, int]  # a mark's value to its disc
    fixed: dict[str, int]  # lines that every screen has, such as the labels "1 2 3", and how many times
    skip: int = 0  # marks that open each line and are not discs: the level's number
    trim: int = 0  # and that close it
    spacing: int = 0  # lines between one level and the next
    beside_words: bool = False
    heading: int = 0  # lines that open the block and are not a level: the towers' heights
    boxed: bool = False  # a disc has an upper and a lower edge, with other lines between
    measure: str = "slot"
    cuts: tuple[float, ...] = ()
    drift: float = 0  # how far each disc pushes the next along, when an empty place is narrower than a disc's

    @property
    def is_staggered(self) -> bool:
        return (self.skip, self.trim, self.spacing, self.heading, self.boxed) == _STAGGERED

    def groups(self, page: str) -> list[Towers]:
        boards = []
        for placed in self.runs(page):
            towers: list[list[int]] = [[], [], []]
            for disc, place in placed:
                towers[(place > self.cuts[0]) + (place > self.cuts[1])].append(disc)
            boards.append(tuple(map(tuple, towers)))
        return boards

    def runs(self, page: str) -> list[Placed]:
        """Each block of lines that holds every disc exactly once."""
        lines = [line.rstrip() for line in page.split("\n")]
        if _LABELLED_PROMPT.fullmatch(lines[-1]):
            lines.pop()
        masked = ["" if line in self.fixed else line for line in lines]
        if found := self._complete(masked):
            return found
        for index, line in enumerate(lines):  # a level may look just like the labels
            spare = line in self.fixed and self._discs_in(line) and lines.count(line) > self.fixed[line]
            if spare and (found := self._complete([*masked[:index], line, *masked[index + 1 :]])):
                return found
        return []

    def _complete(self, lines: list[str]) -> list[Placed]:
        blocks: list[Placed] = []
        gap, depth, previous = self.spacing + 1, 0, ""
        for line in lines:
            placed = self._discs_in(line) if line else None
            if not placed:
                gap += 1
                continue
            if gap > self.spacing:
                blocks.append([])
                depth = 0
            depth += 1
            if depth > self.heading and (
                gap or placed != self._discs_in(previous)
            ):  # a disc may be several lines thick
                blocks[-1] += placed
            gap, previous = 0, line if depth > self.heading else ""
        count = len(self.discs)
        whole = []
        for block in blocks:  # one board may follow another with nothing between
            if self.boxed:
                edges = Counter(block)
                block = list(edges) if set(edges.values()) == {2} else []
            boards = [block[start : start + count] for start in range(0, len(block), count)]
            whole += boards if all(len({disc for disc, _place in board}) == count for board in boards) else []
        return whole

    def _discs_in(self, line: str) -> Placed:
        known: dict[str, Placed] = self.__dict__.setdefault("_known", {})
        if line not in known:
            known[line] = self._measure(line)
        return known[line]

    def _measure(self, line: str) -> Placed:
        if not self.beside_words and prose(line) and (word := PROSE.search(line)):
            # A side panel is cut off; a sentence is not a level at all.
            line = line[: word.start()] if line[: word.start()].endswith("  ") else ""
        found = find(self.style, line)
        marks = [mark for mark in found[self.skip : len(found) - self.trim] if mark[0] in self.discs]
        placed: Placed = []
        for index, (value, start, end) in enumerate(marks):
            place: float = (start + end) / 2 - (self.drift and self.drift * found.index((value, start, end)))
            if self.measure == "left":
                place = start
            elif self.measure == "slot":
                place = len(_SLOT.findall(line, 0, start + 1))
            elif self.measure == "poles":
                edges = [0, *(edge for mark in marks[: index + 1] for edge in mark[1:])]
                between = zip(edges[::2], edges[1::2], strict=False)
                place = index + sum(len(_POLE.findall(line, left, right)) for left, right in between)
            placed.append((self.discs[value], place))
        return placed


def fit(
    style: MarkStyle, discs: dict[int, int], samples: Sequence[tuple[str, Towers]], may_stagger: bool
) -> Iterator[Columns]:
    counted = [Counter(line.rstrip() for line in page.split("\n")) for page, _towers in samples]
    fixed = {line: least for line in counted[0] if (least := min(count[line] for count in counted))}
    # In the first moves of a game, a level with one large disc never changes either.
    labels = {line: least for line, least in fixed.items() if sum(m[0] in discs for m in find(style, line)) != 1}
    masks = (fixed,) if labels == fixed else (fixed, labels)
    shapes = (*_SHAPES, _STAGGERED) if may_stagger and style.value == "width" else _SHAPES
    for beside_words, (skip, trim, spacing, heading, boxed), mask in product((False, True), shapes, masks):
        loose = Columns(style, discs, mask, skip, trim, spacing, beside_words, heading, boxed, "centre")
        if all(loose.runs(page) for page, _towers in samples) and not _takes_strays(loose, samples):
            for measure in ("slot", "centre", "left", "poles"):
                layout = replace(loose, measure=measure, drift=_drift(loose, samples) if measure == "centre" else 0)
                if cuts := _cuts(layout, samples):
                    yield replace(layout, cuts=cuts)


def _drift(layout: Columns, samples: Sequence[tuple[str, Towers]]) -> float:
    """The one that brings each tower's discs into line, if they are not so already."""
    if layout.style.value != "width" or layout.beside_words:  # a row of numbers for each tower would line up too
        return 0
    plain = _places(layout, samples)
    if all(max(seen, default=0) - min(seen, default=0) <= 1 for seen in plain):
        return 0
    pushed = _places(replace(layout, drift=1), samples)

    def spread(drift: int) -> float:
        pairs = (zip(*tower, strict=False) for tower in zip(plain, pushed, strict=True))
        lined_up = [[place - (place - other) * drift for place, other in tower] for tower in pairs]
        return max(max(seen, default=0) - min(seen, default=0) for seen in lined_up)

    best = min(range(2, _MOST_DRIFT), key=spread)
    return best if spread(best) <= 0.5 else 0


def _takes_strays(layout: Columns, samples: Sequence[tuple[str, Towers]]) -> bool:
    """Staggered towers may be far apart, but the discs of one tower never are."""
    if not layout.is_staggered:
        return False
    piled = (page for page, towers in samples if sum(map(bool, towers)) == 1)
    return layout.beside_words or not all(map(replace(layout, spacing=0).runs, piled))


def _places(layout: Columns, samples: Sequence[tuple[str, Towers]]) -> list[list[float]]:
    places: list[list[float]] = [[], [], []]
    for page, towers in samples:
        home = {disc: number for number, tower in enumerate(towers) for disc in tower}
        for runs in layout.runs(page)[-1:]:
            for disc, place in runs:
                places[home[disc]].append(place)
    return places


def _cuts(layout: Columns, samples: Sequence[tuple[str, Towers]]) -> tuple[float, ...]:
    """The two places that part the towers on every sample, if there are such."""
    places = _places(layout, samples)
    if not places[1] and places[0] and places[2]:  # one disc's shortest game never visits the middle
        places[1] = [(places[0][0] + places[2][0]) / 2]
    if not all(places):
        return ()
    spans = sorted((min(seen), max(seen)) for seen in places)
    if any(left[1] >= right[0] for left, right in pairwise(spans)):
        return ()
    return tuple((left[1] + right[0]) / 2 for left, right in pairwise(spans))
