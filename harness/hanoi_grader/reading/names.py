"""Discs that go by a word, such as a colour. Each word is turned into a number, and read as on any other board."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from hanoi_grader.puzzle import Towers
from hanoi_grader.reading.sketch import is_talk
from hanoi_grader.reading.words import means

_WORD = re.compile(r"[^\W\d_]{3,}")
_LABELLED = re.compile(r"(?:\w+ ){1,2}[1-3A-C]\b[^:]*:")  # "Tower 1 holds: red, blue"
_MOST_TRIES = 8


def candidates(samples: Sequence[tuple[str, Towers]]) -> Iterator[tuple[str, ...]]:
    """Words that every screen has in a changing order, and that follow one another where a tower is tallest."""
    count = sum(map(len, samples[0][1]))
    words = [_WORD.findall("\n".join(filter(_is_drawn, page.split("\n")))) for page, _towers in samples]
    shared = set.intersection(*map(set, words))
    orders = [[word for word in each if word in shared][::-1] for each in words]
    rarest = min(words, key=len)
    movers = {word for word in shared if len({order.index(word) for order in orders}) > 1 and rarest.count(word) == 1}
    stacked = max(zip(orders, samples, strict=True), key=lambda pair: max(map(len, pair[1][1])))[0]
    row = [word for word in dict.fromkeys(stacked) if word in movers]
    for start in range(min(len(row) - count + 1, _MOST_TRIES) if count > 2 else 0):
        found = tuple(row[start : start + count])
        # Three discs may never be seen on one tower. A reading can reverse their order, so three orders will do.
        yield from (found[turn:] + found[:turn] for turn in range(3 if count == 3 else 1))


def _is_drawn(line: str) -> bool:
    return not (is_talk(line) and means(line, "move")) or bool(_LABELLED.match(line) and not means(line, "moves"))


def numbered(page: str, names: Sequence[str]) -> str:
    for number, name in enumerate(names, 1):
        page = re.sub(rf"(?<![^\W_]){name}(?![^\W_])", str(number).center(len(name)), page)
    return page
