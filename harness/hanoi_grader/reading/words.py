"""Words as hints. The stems are data: one file for each language in stems/."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

_WORD = re.compile(r"[^\W\d_]+")
# Two different letters, so that neither a tower's name nor a disc drawn as "xxxx" is prose.
PROSE = re.compile(r"([^\W\d_])\1*(?!\1)[^\W\d_]+")


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Lower case, without accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFD", text.lower()) if not unicodedata.combining(c))


@lru_cache(maxsize=8192)
def prose(line: str) -> tuple[str, ...]:
    """The words of a line, which stay the same whatever numbers, tower names and discs it holds."""
    return tuple(found[0] for found in PROSE.finditer(plain(line)))


def sentences(text: str) -> list[tuple[str, ...]]:
    return list(filter(None, map(prose, text.split("\n"))))


@lru_cache(maxsize=4096)
def means(text: str, meaning: str) -> bool:
    spaced = f" {' '.join(_WORD.findall(plain(text)))} "
    if "\ufffd" in text:  # an accent lost when the source was saved
        return any(means(text.replace("\ufffd", vowel), meaning) for vowel in "aeioun")
    return any(stem in spaced for stem in _stems()[meaning])


def nearly_means(word: str, meaning: str) -> bool:
    """One of its longer words with letters out of order: "emtpy", "grnade"."""
    for stem in _stems()[meaning]:
        wanted, typed = stem.strip(), word if stem.endswith(" ") else word[: len(stem) - 1]
        if len(wanted) > 4 and typed[:1] == wanted[0] and sorted(typed) == sorted(wanted):
            return True
    return False


@cache
def _stems() -> dict[str, list[str]]:
    """Each line is `meaning: word, two words, stem-, -part-`."""
    stems: dict[str, list[str]] = {}
    for path in sorted(Path(__file__).with_name("stems").glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            meaning, colon, listed = line.partition(":")
            if colon and not line.startswith("#"):
                entries = (f" {entry.strip()} " for entry in plain(listed).split(","))
                stems.setdefault(meaning, []).extend(entry.replace(" -", "").replace("- ", "") for entry in entries)
    return stems
