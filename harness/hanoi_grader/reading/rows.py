"""Towers printed one after another: a row each, all on one line, or one picture below another."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from hanoi_grader.puzzle import Towers
from hanoi_grader.reading.marks import MarkStyle, find
from hanoi_grader.reading.words import PROSE, plain, prose

_NAME = re.compile(r"\d|\b[A-C]\b")
_OPENING_LABEL = re.compile(r"^ *[0-3A-C] ?[):|>.-]", re.M)
_LETTERS = re.compile(r"[^\W\d_]+")
_Window = tuple[tuple[int, int], tuple[str, ...], Towers]  # its place from each end, its parts, and their discs


class Divider(NamedTuple):
    """Where one tower's text stops and the next one's starts."""

    kind: str
    text: str = ""
    fillers: frozenset[str] = frozenset()  # words that are part of a tower: "empty", "disc"
    height: int = 0


@dataclass(frozen=True)
class Rows:
    style: MarkStyle
    discs: dict[int, int]
    divider: Divider
    stride: int = 1
    skip: int = 0  # marks at the start of a tower's text that are not discs: its label
    trim: int = 0  # and at its end
    heads: tuple[str, ...] = ("", "", "")  # what each tower's text always starts with
    vocabulary: frozenset[str] | None = None
    offsets: frozenset[int] = frozenset()  # where the board starts, for towers that look like blank lines

    def groups(self, page: str) -> list[Towers]:
        return [towers for _offsets, _texts, towers in self._boards(page)]

    def rivals(self, page: str) -> list[Towers]:
        """Other ways to read the last board: without labels, a blank part beside it passes for an empty tower."""
        found = self._boards(page)
        return [towers for (start, _), _texts, towers in found[:-1] if found[-1][0][0] - start <= 2 * self.stride]

    def _boards(self, page: str) -> list[_Window]:
        found = self.windows(page)
        if not found and prose(self.heads[0]):  # a message without a newline runs into the first label
            found = self.windows(
                re.sub(rf"(?m)^(?! *{re.escape(self.heads[0])}).+?(?={re.escape(self.heads[0])})", "\n", page)
            )
        if not any(self.heads):
            found = [window for window in found if self.offsets.intersection(window[0])] or found
        return found

    def windows(self, page: str) -> list[_Window]:
        """Each three parts of the page that hold every disc exactly once."""
        parts = _split(self.divider, page)
        known: dict[str, tuple[int, ...]] = self.__dict__.setdefault("_known", {})
        held = [known[part] if part in known else known.setdefault(part, self._discs_in(part)) for part in parts]
        found = []
        for start in _whole(held, self.stride, len(self.discs)):
            three = slice(start, start + 2 * self.stride + 1, self.stride)
            if self._looks_right(parts[three]):
                found.append(((start, start - len(parts)), parts[three], tuple(held[three])))
        return found

    def _looks_right(self, texts: tuple[str, ...]) -> bool:
        if self.vocabulary is not None:
            for text, head in zip(texts, self.heads, strict=True):
                if not (text.lstrip().startswith(head) and self.vocabulary.issuperset(prose(text))):
                    return False
        return True

    def _discs_in(self, part: str) -> tuple[int, ...]:
        values = _values(self.style, part)
        return tuple(self.discs[v] for v in values[self.skip : len(values) - self.trim] if v in self.discs)


def _whole(held: Sequence[tuple[int, ...]], stride: int, count: int) -> list[int]:
    """Where three parts, `stride` apart, hold every disc exactly once."""
    threes = zip(held, held[stride:], held[2 * stride :], strict=False)
    return [i for i, (a, b, c) in enumerate(threes) if len(a) + len(b) + len(c) == count == len({*a, *b, *c})]


@lru_cache(maxsize=16384)
def _values(style: MarkStyle, part: str) -> tuple[int, ...]:
    return tuple(mark[0] for line in part.split("\n") for mark in find(style, line))


def fit(style: MarkStyle, discs: dict[int, int], samples: Sequence[tuple[str, Towers]]) -> Iterator[Rows]:
    tried = set()
    for divider in _dividers(tuple(page for page, _towers in samples), len(discs)):
        parts = _split(divider, samples[0][0])
        if (seen := (parts, _split(divider, samples[-1][0]))) in tried:
            continue
        tried.add(seen)
        values = [_values(style, part) for part in parts]
        for skip, trim in ((0, 0), (1, 0), (0, 1), (2, 0), (1, 1)):
            held = [each and tuple(v for v in each[skip : len(each) - trim] if v in discs) for each in values]
            for stride in (divider.height,) if divider.height else (1, 2, 3, 4):
                if _whole(held, stride, len(discs)):
                    yield from _tied_down(Rows(style, discs, divider, stride, skip, trim), samples)


def _tied_down(loose: Rows, samples: Sequence[tuple[str, Towers]]) -> Iterator[Rows]:
    """Learns what the true board's parts look like, so that no other three parts pass for it."""
    found = []
    for page, towers in samples:
        windows, wanted = loose.windows(page), sorted(map(sorted, towers))
        if not any(sorted(map(sorted, window[2])) == wanted for window in windows):
            return
        found.append(windows)
    for order in permutations(range(3)):
        true = [
            [window for window in windows if [set(held) for held in window[2]] == [set(towers[i]) for i in order]]
            for windows, (_page, towers) in zip(found, samples, strict=True)
        ]
        if all(true):
            # A numbered menu passes for the board of one position, and it comes with all the others too.
            menus = set.intersection(*({window[1] for window in windows} for windows in found))
            texts = [max(reversed(windows), key=lambda window: window[1] not in menus)[1] for windows in true]
            heads = tuple(_head([three[index] for three in texts]) for index in range(3))
            vocabulary = frozenset(word for three in texts for text in three for word in prose(text))
            offsets = frozenset.intersection(*(frozenset(o for w in windows for o in w[0]) for windows in true))
            yield replace(loose, heads=heads, vocabulary=vocabulary, offsets=offsets)


def _shape(line: str) -> str:
    """The same for the lines that label each tower."""
    return _NAME.sub("#", line.strip())


def _head(texts: list[str]) -> str:
    """The label that these texts share, without the spacing or the discs that follow it."""
    shared = os.path.commonprefix([text.lstrip() for text in texts])
    label = re.match(r"[\W_]*(?:[^\W\d_]+[ #._-]*)+\d?|[^\w\n]*\d(?= *[:=>)\]|-])", shared)
    return label[0].rstrip() if label else ""


@lru_cache(maxsize=16)
def _dividers(pages: tuple[str, ...], discs: int) -> list[Divider]:
    counted = [Counter(_LETTERS.findall(plain(page))) for page in pages]
    varying = {word for count in counted for word in count if len({each[word] for each in counted}) > 1}
    drawn = {word for count in counted for word in count if len(word) > 1 and len(set(word)) == 1} - {"ii", "iii"}
    fillers = frozenset(varying | drawn)
    repeated = [word for word, count in counted[0].items() if count >= discs and word not in fillers]
    labels = sorted(word for word in varying if all(count[word] >= 3 for count in counted))
    signs = Counter(re.findall(r"[^\w\s]+|(?<=\S) {2,}(?=\S)", pages[0]))
    lines = Counter(_shape(line) for line in pages[0].split("\n"))
    return [
        Divider("line"),
        Divider("words", fillers=fillers),
        Divider("words", fillers=frozenset(word for word in fillers if not all(count[word] for count in counted))),
        *(Divider("words", fillers=fillers - {word}) for word in labels[:3]),
        *(Divider("words", fillers=fillers | {word}) for word in repeated[:6]),
        *(Divider("sign", sign) for sign in sorted({s[0] for s, n in signs.items() if n >= 2} | {"[", "("})[:10]),
        *(Divider("rule", line, fillers) for line, count in lines.most_common(6) if count >= 2),
        Divider("label"),
        Divider("numbered", fillers=fillers),
        *(Divider("block", height=height) for height in range(discs, discs + 4)),
    ]


@lru_cache(maxsize=512)
def _split(divider: Divider, page: str) -> tuple[str, ...]:
    lines = page.split("\n")
    if divider.kind == "line":
        return tuple(lines)
    if divider.kind == "block":
        return tuple("\n".join(lines[start : start + divider.height]) for start in range(len(lines)))
    if divider.kind == "sign":
        sign = "  +" if divider.text == " " else re.escape(divider.text)
        return tuple(part for line in lines for part in re.split(sign, line))
    if divider.kind == "label":  # "2)" opens a tower, whose first disc may share its line
        return tuple(part for tower in _OPENING_LABEL.split(page) for part in _until_words(tower))
    parts = [""]
    for line in lines:
        if divider.kind == "words":
            opening, *labelled = _by_label(line, divider.fillers)
            if labelled:
                parts += [opening + labelled[0], *labelled[1:]]
            else:
                parts[-1] += "\n" + line
        elif _shape(line) == divider.text if divider.kind == "rule" else any(map(str.isdigit, line)):
            parts.append("")
        elif not divider.fillers.issuperset(prose(line)):
            parts += [line, ""] if parts[-1].strip() or len(parts) == 1 else []
        else:
            parts[-1] += "\n" + line
    return tuple(parts)


def _until_words(text: str) -> tuple[str, ...]:
    word = PROSE.search(text, text.find("\n") + 1) if "\n" in text else None
    return (text[: text.rfind("\n", 0, word.start())], "") if word else (text,)


@lru_cache(maxsize=4096)
def _by_label(line: str, fillers: frozenset[str]) -> tuple[str, ...]:
    """Cuts a line before each run of words."""
    starts, end = [0], None
    for word in _LETTERS.finditer(line):
        if plain(word[0]) in fillers or (len(word[0]) > 1 and not PROSE.match(word[0]) and word[0][0] != "I"):
            continue
        if end is None or line[end : word.start()] != " ":
            starts.append(word.start())
        end = word.end()
    return tuple(line[start:stop] for start, stop in zip(starts, [*starts[1:], len(line)], strict=True))
