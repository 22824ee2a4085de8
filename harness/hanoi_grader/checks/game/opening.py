"""Whether the opening position is shown."""

from __future__ import annotations

from hanoi_grader import puzzle
from hanoi_grader.checks.game import drawing
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Referee, Run
from hanoi_grader.dialogue.samples import opening_pages
from hanoi_grader.i18n import _
from hanoi_grader.reading import marks
from hanoi_grader.reading.board import Reading
from hanoi_grader.reading.rows import Rows
from hanoi_grader.reading.sketch import has_towers, sketch
from hanoi_grader.results import Status


def start_fault(run: Run, message: str) -> Fault:
    expected = _("The game asks for the number of discs, and shows them all on tower 1.")
    return Fault("game.start", message, expected, run, upto=0)


def check_opening(referee: Referee, run: Run, shortest: dict[int, Run]) -> Fault | None:
    dialogue, pages = referee.dialogue, opening_pages(run.opening)
    if run.discs < 3 or referee.shows(run.discs, pages, puzzle.opening(run.discs), anywhere=True):
        return None
    reading, drawn = dialogue.readings.get(run.discs), drawing.after_discs(dialogue, run)
    if reading and reading.last(pages):
        return start_fault(run, _("The opening board is wrong."))
    if reading and is_plain_opening(reading, drawn):
        return None
    if reading is None and dialogue.like and run.discs != dialogue.discs:
        # The moves' own fault is why this size cannot be read, so the opening's discs are only counted.
        # Under a legend, labels would be counted with them.
        counted = 0 if dialogue.like.legend else len(drawing.values(dialogue.like.layout.style, sketch(drawn)))
        if run.symptom or counted >= run.discs:
            return None
    elif reading is None and drawing.growth(dialogue, shortest):
        return None
    short = reading is None and drawing.lacks_the_largest(dialogue, shortest)
    if short or _undrawn(run, drawn, reading) or drawing.plainly_wrong(referee, run.discs, drawn):
        message = _("The opening position, with all {discs} discs, is not shown.")
        return start_fault(run, message.format(discs=run.discs))
    if reading and _has_first_tower(reading, drawn):
        return None
    fault = start_fault(run, _("The grader could not read the opening board."))
    fault.status, fault.settle = Status.REVIEW, drawing.board_hint()
    return fault


def is_plain_opening(reading: Reading, pages: list[str]) -> bool:
    """A row with every disc and two rows with none, whatever later boards add, such as the position before the move."""
    layout = reading.layout
    if not isinstance(layout, Rows) or reading.order != (0, 1, 2):
        return False
    tower = sorted(layout.discs, key=layout.discs.__getitem__, reverse=not reading.top_first)
    held = [[mark[0] for mark in marks.find(layout.style, line)] for line in sketch(map(reading.legible, pages))]
    threes = [held[start : start + 3] for start in range(len(held))]
    # Rows that are not numbered cannot be told from other lines, so no disc may be anywhere else.
    unnumbered = [tower, [], []] in threes and sum(map(bool, held)) == 1
    return unnumbered or any([[first, *tower], [first + 1], [first + 2]] in threes for first in (0, 1))


def _undrawn(run: Run, pages: list[str], reading: Reading | None) -> bool:
    """Nothing but prompts, and lines that the first move leaves as they were."""
    first_move = "\n".join(run.exchanges[0].pages).split("\n") if run.exchanges else []
    if drawing.in_sentences(first_move) and drawing.in_sentences("\n".join(pages).split("\n")) and not reading:
        return False
    later = set(sketch(run.exchanges[0].pages)) if run.exchanges and not reading else set()
    return all(line[-1] in ":?>" or line in later for line in sketch(pages)) and not any(map(has_towers, pages))


def _has_first_tower(reading: Reading, pages: list[str]) -> bool:
    """Every disc in order, as in an opening that leaves out the two empty towers or is worded differently."""
    layout = reading.layout
    lines = [line for page in pages for line in reading.legible(page).split("\n")]
    values = [mark[0] for line in lines for mark in marks.find(layout.style, line)]
    discs = [layout.discs[value] for value in values if value in layout.discs]
    tower = sorted(layout.discs.values(), reverse=not reading.top_first)
    return any(discs[start : start + len(tower)] == tower for start in range(len(discs)))
