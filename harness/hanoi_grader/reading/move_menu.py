"""Finds a menu with one option for each of the six moves, whatever it calls the towers."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from hanoi_grader.puzzle import Move
from hanoi_grader.reading.menus import ORDINALS, exit_keys
from hanoi_grader.reading.words import means

_TOKEN = re.compile(r"[^\W\d_]+|\d+")
_CELLS = (r"\n", r"\n|\s{2,}|\s\|\s", r"\n|\s(?=[(\[]?\w[)\].:])")
_SIX = set(permutations((1, 2, 3), 2))


def move_menu(text: str) -> tuple[tuple[tuple[Move, str], ...], str]:
    """Each move's key, and the key that leaves; nothing if there is no such menu."""
    for names in ("123", "ABC", "abc"):  # each move's key may be its two towers
        codes = tuple((move, names[move[0] - 1] + names[move[1] - 1]) for move in sorted(_SIX))
        if all(re.search(rf"\b{code}\b", text) for _move, code in codes) and (keys := exit_keys(text)):
            return codes, keys[0]
    for six in _runs_of_six(text):
        if moves := _moves(list(six.values())):
            return tuple(zip(moves, six, strict=True)), next((key for key in exit_keys(text) if key not in six), "")
    return (), ""


def says_which_tower(text: str) -> bool:
    """Otherwise the menu's towers are only taken in the order in which it first names them."""
    labels = next((list(six.values()) for six in _runs_of_six(text) if _moves(list(six.values()))), None)
    return labels is None or _in_order(_names(_pairs(labels))) is not None


def _runs_of_six(text: str) -> Iterator[dict[str, list[str]]]:
    for cells in _CELLS:
        tokens = [found for cell in re.split(cells, text[-3000:]) if len(found := _TOKEN.findall(cell)) > 1]
        for key_first in (True, False):
            keyed = [each for cell in tokens if (each := _keyed(cell, key_first))]
            runs = (dict(keyed[start : start + 6]) for start in range(len(keyed) - 6, -1, -1))
            yield from (six for six in runs if len(six) == 6)


def _keyed(tokens: list[str], key_first: bool) -> tuple[str, list[str]] | None:
    places = [index for index, token in enumerate(tokens) if len(token) == 1]
    if not places:
        return None
    index = places[0 if key_first else -1]
    return tokens[index], tokens[:index] + tokens[index + 1 :]


def _moves(labels: list[list[str]]) -> list[Move] | None:
    """Each label must be two of three names."""
    pairs = _pairs(labels)
    names = _names(pairs)
    if len(names) != 3 or any(len(pair) != 2 for pair in pairs):
        return None
    ordered = _in_order(names) or names
    moves = [(ordered.index(origin) + 1, ordered.index(destination) + 1) for origin, destination in pairs]
    return moves if set(moves) == _SIX else None


def _pairs(labels: list[list[str]]) -> list[tuple[str, ...]]:
    """What is left of each label, without the words that all share."""
    shared = Counter(labels[0])
    for label in labels:
        shared &= Counter(label)
    return [tuple(_without(label, shared)) for label in labels]


def _names(pairs: list[tuple[str, ...]]) -> list[str]:
    return list(dict.fromkeys(name for pair in pairs for name in pair))


def _in_order(names: list[str]) -> list[str] | None:
    by_meaning = [next((name for name in names if means(name, tower)), "") for tower in ORDINALS]
    if len(set(by_meaning) - {""}) == 3:
        return by_meaning
    return sorted(names) if all(len(name) == 1 for name in names) and "".join(sorted(names)) in "0123 ABC abc" else None


def _without(label: list[str], shared: Counter[str]) -> Iterator[str]:
    """In "DE B A A" the shared A is the one in the middle."""
    left = Counter(shared)
    order = [*range(1, len(label) - 1)][::-1] + [0, len(label) - 1]
    dropped = set()
    for index in order:
        if left[label[index]] > 0:
            left[label[index]] -= 1
            dropped.add(index)
    return (token for index, token in enumerate(label) if index not in dropped)
