"""The ways a disc can be drawn. A style finds marks in a line, each with a value that grows with the disc."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hanoi_grader.i18n import N_
from hanoi_grader.reading.words import PROSE

Mark = tuple[int, int, int]  # value, first column, column after the last


class MarkStyle(NamedTuple):
    name: str
    pattern: str
    value: str  # "number", "letter" or "width"
    glyph: str = ""


_NUMBERS = MarkStyle(N_("numbers"), r"[0-9]{1,9}", "number")
_RARER = (
    MarkStyle(N_("shapes"), r"\S+", "width"),
    MarkStyle(N_("glued digits"), r"[0-9]", "number"),
    MarkStyle(N_("numbers"), r"(?<![0-9-])[0-9]{1,9}", "number"),  # an empty slot is -1
    MarkStyle(N_("numbers"), r"[0-9]{1,9}(?=[^0-9]*$)", "number"),  # each disc follows its index
    MarkStyle(N_("numbers"), r"(?:(?<=[0-9\]][:=])|(?<=\] = ))[0-9]{1,9}", "number"),  # 0:3, t[0]=3
    MarkStyle(N_("numbers"), r"(?<=[0-9][\],:)] )[0-9]{1,9}", "number"),  # [0] 3, (0, 3)
    MarkStyle(N_("shapes"), r"[\[(<{/][^\[(<{/]*?[\])>}\\]", "width"),
    MarkStyle(N_("shapes"), r"[^\s|│║!]+", "width"),
    MarkStyle(N_("shapes"), r"([^\s|│║])\1*", "width"),
    MarkStyle(N_("shapes"), r"\S{2,}", "width"),
    MarkStyle(N_("shapes"), "[▁-█①-⑩]", "letter"),  # one character for each size
    MarkStyle(N_("letters"), r"\b[A-Za-z]\b", "letter"),
)
_GLYPH_PATTERNS = (
    "{g}+",
    "(?<!{g})({g}+)(?:(?!{g}).){{1,3}}\\1(?!{g})|{g}+",  # the pole or a number runs through the disc
    r"{g}+(?:(?!{g})\S{g}+)?",
    "{g}(?: {g})*",
    "{g}+(?: {g}+)*",
)


def styles(page: str) -> Iterator[MarkStyle]:
    """The styles worth trying on this page, likeliest first."""
    yield _NUMBERS
    drawn = Counter(character for character in PROSE.sub("", page) if not character.isspace())
    glyphs = [glyph for glyph, count in drawn.most_common(8) if count >= 3]
    for pattern in _GLYPH_PATTERNS:
        for glyph in glyphs:
            yield MarkStyle(N_("pictures made of {glyph}"), pattern.format(g=re.escape(glyph)), "width", glyph)
    yield from _RARER
    for frame in glyphs[:4]:  # discs of several glyphs, between walls as narrow as the smallest
        yield MarkStyle(N_("shapes"), rf"[^\s{re.escape(frame)}]+", "width")
    for pole in glyphs[1:3] if glyphs and not glyphs[0].isascii() else ():  # coloured squares on a painted ground
        yield MarkStyle(N_("shapes"), rf"[^\s{glyphs[0]}{re.escape(pole)}]+", "width")


def stated(pattern: str) -> MarkStyle:
    return MarkStyle(N_("the pattern {glyph}"), pattern, "stated", pattern)


@lru_cache(maxsize=16384)
def find(style: MarkStyle, line: str) -> tuple[Mark, ...]:
    if style.value == "width":
        line = PROSE.sub(lambda word: word[0] if _is_drawing(word[0]) else " " * len(word[0]), line)
    return tuple((_value(style, found[0]), *found.span()) for found in re.finditer(style.pattern, line))


def _is_drawing(word: str) -> bool:
    """Letters can draw a disc around a pole: xxIxx."""
    return word == word[::-1] and len(set(word)) == 2


def _value(style: MarkStyle, text: str) -> int:
    if style.value == "number":
        return int(text)
    if style.value == "stated" and (number := re.search("[0-9]{1,9}", text)):
        return int(number[0])
    return ord(text) if style.value == "letter" else len(text)
