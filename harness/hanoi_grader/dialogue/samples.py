"""Chooses the screens that a board reading is learned from, when some of them may be wrong."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from hanoi_grader.dialogue.line import Turn
from hanoi_grader.puzzle import Towers
from hanoi_grader.reading import board
from hanoi_grader.reading.board import BoardHint, Reading, Sample
from hanoi_grader.reading.sketch import is_talk
from hanoi_grader.reading.words import means

_PAGE_BREAK = "\n\nnext page\n\n"  # prose, so that no board runs from one page into the next


def sample(pages: Sequence[str], towers: Towers) -> Sample:
    return _PAGE_BREAK.join([page for page in pages if page.strip()][-4:]), towers


def opening_pages(turns: Sequence[Turn]) -> list[str]:
    return [page for turn in turns for page in turn.shown.pages]


def spread(samples: Sequence[Sample], most: int = 10) -> list[Sample]:
    if len(samples) <= most:
        return list(samples)
    return [samples[index * (len(samples) - 1) // (most - 1)] for index in range(most)]


def without_counters(page: str) -> tuple[str, ...]:
    return tuple(line for line in page.split("\n") if not (is_talk(line) and means(line, "moves")))


@dataclass(frozen=True)
class Eyes:
    hint: BoardHint | None = None

    def fit(self, samples: Sequence[Sample], like: Reading | None = None, *, alike: bool = False) -> Reading | None:
        return board.fit(samples, like, alike=alike, hint=self.hint)

    def fit_game(
        self, opening: Sample, moves: Sequence[Sample], like: Reading | None = None
    ) -> tuple[Reading | None, int]:
        """A reading that fits as much of one game as any can, and how many of its moves it fits."""
        count = len(moves)
        if count < 2 or len({without_counters(page) for page, _towers in (opening, *moves[:4])}) < 3:
            return None, 0
        if like and (reading := self.fit(spread([opening, *moves]), like, alike=True)):
            return reading, count
        if count > 3 and (reading := self.fit(spread(moves[:-1]), like)):
            for ends in ([opening, moves[-1]], [opening], [moves[-1]]):
                if all(towers in reading.boards(page) for page, towers in ends):
                    break
                if wider := self.fit([*spread(moves[:-1]), *ends], reading, alike=True):
                    return wider, count
            return reading, count
        late = [(page, before[1]) for (page, _towers), before in zip(moves, [opening, *moves], strict=False)]
        if count > 4 and (reading := self.fit(spread(late[:-1]), like, alike=like is not None)):
            return reading, count
        for length in sorted({count // 2, count // 4, 4, 2}, reverse=True):
            if 2 <= length <= count:
                head = spread([opening, *moves[:length]])
                if reading := self.fit(head, like, alike=like is not None):
                    return reading, length
        return None, 0
