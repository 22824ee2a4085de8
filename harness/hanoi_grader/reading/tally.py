"""Whether a first move keeps the discs, told by counting marks on drawings that no reading fits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from hanoi_grader.reading import marks
from hanoi_grader.reading.words import prose

Places = set[tuple[int, int]]  # each a line, counted from the last, and a column


def discs_gained(opening: Sequence[str], after: Sequence[str]) -> int:
    """1 or -1 if the smallest disc is drawn once more or once less, and in no way of counting has simply moved."""
    drawings = [opening[-len(after) :]] if len(opening) >= len(after) >= 3 else []
    if abs(len(opening) - len(after)) == 1:  # one tower below another, with a line for each disc
        drawings.append(opening)
    changes = (set(_changes(*_comparable(before, after))) for before in drawings)
    found = next(filter(None, changes), {0})
    unchanged = any(before == after[-len(before) :] for before in drawings)
    return 0 if unchanged or len(found) > 1 else found.pop()


def _comparable(before: Sequence[str], after: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """A line more or fewer shifts the towers' labels, which would pass for discs that moved."""
    if len(before) == len(after):
        return before, after
    labels = {line for line in before if prose(line) and before.count(line) == after.count(line) == 1}
    return [line for line in before if line not in labels], [line for line in after if line not in labels]


def _changes(before: Sequence[str], after: Sequence[str]) -> Iterator[int]:
    for style in marks.styles("\n".join(before)):
        old, new = _places(style, before), _places(style, after)
        counts = {value: len(new.get(value, ())) - len(old.get(value, ())) for value in {*old, *new}}
        changed = [value for value, more in counts.items() if more]
        if not style.glyph and any(value > 9 and not counts[value] and old[value] != new[value] for value in old):
            yield 0  # discs with any values, and one of them has moved
        for value in (value for value in old if any(2 * larger - value in old for larger in old if larger > value)):
            was, now = old[value], new.get(value, set())
            if not changed and was != now:
                yield 0
            elif changed == [value] and abs(counts[value]) == 1 and (style.glyph or was < now or now < was):
                yield counts[value]  # a counter adds a number too, but then the disc has left its place


def _places(style: marks.MarkStyle, lines: Sequence[str]) -> dict[int, Places]:
    places: dict[int, Places] = {}
    for line, text in enumerate(reversed(lines)):
        for value, column, _end in marks.find(style, text):
            places.setdefault(value, set()).add((line, column))
    places.pop(0, None)  # an empty slot
    return places
