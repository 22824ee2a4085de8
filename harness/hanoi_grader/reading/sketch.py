"""Tells a screen's drawing from its talk, without reading the drawing."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from hanoi_grader.reading.words import means, prose

DISC_NUMBER = re.compile(r"[1-9]\d*")
# A level of three towers, and then words that stand apart from it.
_BESIDE_A_PANEL = re.compile(r" *(\S+(?: {2,}\S+){2,5}?) {2,}[^\W\d_]{2}")
_THREE_DISCS = re.compile(
    r"\b3\D{1,4}2\D{1,4}1\b|\b1[ ,|]{1,4}2[ ,|]{1,4}3\b(?!.*[:?)])|\b321|(?m:^[^\w\n]*123[^\w\n]*$)"
    r"|[(\[]1\W{2,3}2\W{2,3}3[)\]] *\n"
)


def sketch(pages: Iterable[str]) -> tuple[str, ...]:
    """The lines that could be part of a drawing: all but sentences and counters."""
    lines = (line.rstrip() for page in pages for line in page.split("\n"))
    return tuple(line for line in lines if line and not is_talk(line))


def numbers(lines: Iterable[str]) -> list[str]:
    """Those that could be discs: a zero is an empty place."""
    return [number for line in lines for number in DISC_NUMBER.findall(line)]


@lru_cache(maxsize=4096)
def is_talk(line: str) -> bool:
    words, figures = len(prose(line)), len(re.findall(r"\d+", line))
    return words > max(2, figures) or (words > 0 and figures < 3 and means(line, "moves"))


def has_towers(text: str) -> bool:
    """A guess: three discs in a row, or three different lines without words, one below another."""
    if _THREE_DISCS.search(text):
        return True
    drawn: set[str] = set()
    for line in text.split("\n"):
        level = found[1] if (found := _BESIDE_A_PANEL.match(line)) else line
        drawn = set() if prose(level) else drawn | {level.strip()} - {""}
        if len(drawn) >= 3:
            return True
    return False


def lists_a_tower(pages: Iterable[str], discs: int) -> bool:
    """Every disc's number, in a column from the smallest down or in a row from the largest; zeros are gaps."""
    lines, tower = sketch(pages), [[str(disc)] for disc in range(1, discs + 1)]
    held = [re.findall(r"[1-9]\d*|[^\W\d]+", line) for line in lines]  # with its words, so that no menu will do
    in_a_column = any(held[start : start + discs] == tower for start in range(len(lines)))
    return in_a_column or any(row[-discs:] == sum(tower[::-1], []) for row in held)
