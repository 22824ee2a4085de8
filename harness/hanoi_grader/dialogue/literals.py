"""Words that a game's source may compare the player's answers with, for a game that never shows them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from hanoi_grader.reading.decoding import decode
from hanoi_grader.reading.words import means

_WORD_IN_QUOTES = re.compile(r"""(["'])(\w{1,12})\1""")
_FARTHEST = 600  # characters from the first of three names to the last
_MOST_SETS = 8
_MOST_ANSWERS = 16


def tower_names(sources: Iterable[bytes]) -> list[tuple[str, ...]]:
    """Three quoted words that stand together, with the last two either way round. The most repeated come first."""
    found = [names for source in sources for names in _threes(decode(source[:200_000]))][:500]
    likeliest = sorted(dict.fromkeys(found), key=found.count, reverse=True)[:_MOST_SETS]
    return list(dict.fromkeys(names for a, b, c in likeliest for names in ((a, b, c), (a, c, b))))


def answers(sources: Iterable[bytes]) -> list[str]:
    """Quoted words, with those that speak of playing first."""
    words = (word for source in sources for _quote, word in _WORD_IN_QUOTES.findall(decode(source[:200_000])))
    wanted = [word for word in dict.fromkeys(words) if not word.isdigit() and not means(word, "not-play")]
    return sorted(wanted, key=lambda word: not means(word, "play"))[:_MOST_ANSWERS]


def _threes(text: str) -> Iterator[tuple[str, ...]]:
    quoted = list(_WORD_IN_QUOTES.finditer(text))
    for start, first in enumerate(quoted):
        near = (each[2] for each in quoted[start : start + 12] if each.start() - first.start() < _FARTHEST)
        if len(names := tuple(dict.fromkeys(near))[:3]) == 3:
            yield names
