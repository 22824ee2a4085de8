"""Whether the opening position is shown."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from itertools import takewhile
from operator import eq

from hanoi_grader import puzzle
from hanoi_grader.checks.game import drawing
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Referee, Run
from hanoi_grader.dialogue.samples import opening_pages
from hanoi_grader.i18n import N_, _
from hanoi_grader.reading import marks
from hanoi_grader.reading.board import Reading
from hanoi_grader.reading.menus import options
from hanoi_grader.reading.rows import Rows
from hanoi_grader.reading.sketch import DISC_NUMBER, has_towers, numbers, sketch
from hanoi_grader.reading.words import means
from hanoi_grader.results import Status

_MOST_DIGITS = 60


def start_fault(run: Run, message: str) -> Fault:
    expected = _("The game asks for the number of discs, and shows them all on tower 1.")
    return Fault("game.start", message, expected, run, upto=0)


class Unread(Enum):
    """What can be told of an opening with no reading, from the openings of three sizes."""

    UNASKED = N_("The game never asks for the number of discs.")
    UNDRAWN = N_("The opening position, with all {discs} discs, is not shown.")
    SCATTERED = N_("The discs do not start in order on one tower.")
    PILED = "piled"
    UNKNOWN = "unknown"

    def fault(self, run: Run) -> Fault | None:
        wrong = self not in (Unread.PILED, Unread.UNKNOWN)
        return start_fault(run, _(self.value).format(discs=run.discs)) if wrong else None


def unread(referee: Referee, run: Run) -> Unread:
    dialogue = referee.dialogue
    if dialogue.sized is None:
        labels = [label for turn in run.opening[:-1] for _key, label in options(turn.shown.said)]
        offered = any(means(each, "setting") or means(each, "discs") for each in labels if not re.search(r"\d", each))
        return Unread.UNKNOWN if offered else Unread.UNASKED
    runs = {discs: referee.play(discs, ()) for discs in (3, 4, 5)}
    if any(each.symptom for each in runs.values()):
        return Unread.UNKNOWN
    lines = {discs: "\n".join(drawing.after_discs(dialogue, each)).split("\n") for discs, each in runs.items()}
    drawn = {discs: sketch(each) for discs, each in lines.items()}
    three, four, five = (Counter(numbers(each)) for each in drawn.values())
    if three.keys() >= {*"123"} and [*(four - three).elements(), *(five - four).elements()] == ["4", "5"]:
        if all(_is_piled(drawn[discs], discs) for discs in drawn):
            return Unread.PILED
        return Unread.UNKNOWN if all(_run_in_order(drawn[discs], discs) for discs in drawn) else Unread.SCATTERED
    new = {*lines[5]} - {*lines[4]}
    in_words = _run_in_order(new, 5) or any(means(line, "board") and not means(line, "moves") for line in new)
    return Unread.UNDRAWN if {*drawn[3]} == {*drawn[4]} == {*drawn[5]} and not in_words else Unread.UNKNOWN


def _run_in_order(lines: Iterable[str], discs: int) -> bool:
    """Up or down, with anything between them."""
    digits, tower = re.findall(r"[1-9]", "\n".join(lines)), [str(disc) for disc in range(1, discs + 1)]
    return any(re.search(".*".join(order), "".join(digits)[:_MOST_DIGITS]) for order in (tower, tower[::-1]))


def _is_piled(lines: tuple[str, ...], discs: int) -> bool:
    """The numbers run in order along one line, or down one column."""
    tower = [str(disc) for disc in range(1, discs + 1)]
    rows = [found for line in lines if (found := list(DISC_NUMBER.finditer(line)))]
    along = [row[start : start + discs] for row in rows for start in range(len(row))]
    down = [[row[0] for row in rows[start : start + discs] if len(row) == 1] for start in range(len(rows))]
    down = [column for column in down if all(abs(each.start() - column[0].start()) <= discs for each in column)]
    return any([each[0] for each in run] in (tower, tower[::-1]) for run in along + down)


def check_opening(referee: Referee, run: Run, shortest: dict[int, Run]) -> Fault | None:
    dialogue, pages = referee.dialogue, opening_pages(run.opening)
    if run.discs < 3 or referee.shows(run.discs, pages, puzzle.opening(run.discs), anywhere=True):
        return None
    reading, drawn = dialogue.readings.get(run.discs), drawing.after_discs(dialogue, run)
    if reading and reading.last(pages):
        return start_fault(run, _("The opening board is wrong."))
    if reading and (is_plain_opening(reading, drawn) or _stops_after_the_first_tower(referee, run, reading, drawn)):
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


def _stops_after_the_first_tower(referee: Referee, run: Run, reading: Reading, pages: list[str]) -> bool:
    """The opening is how the same position's board begins later, and what it leaves out is the two empty towers."""
    if not isinstance(reading.layout, Rows) or not _has_first_tower(reading, pages):
        return False
    back = referee.play(run.discs, ((1, 2), (2, 1)))
    if back.symptom or len(back.exchanges) < 2:
        return False
    first, later = sketch(pages), sketch(back.last.pages)
    shared = len(list(takewhile(bool, map(eq, first, later))))
    others = drawing.values(reading.layout.style, first[shared:]) & reading.layout.discs.keys()
    return not others and _has_first_tower(reading, list(first[:shared]))


def _undrawn(run: Run, pages: list[str], reading: Reading | None) -> bool:
    """Nothing but prompts, and lines that the first move leaves as they were."""
    first_move = "\n".join(run.exchanges[0].pages).split("\n") if run.exchanges else []
    if drawing.in_sentences(first_move) and drawing.in_sentences("\n".join(pages).split("\n")) and not reading:
        return False
    if not reading and sum(map(drawing.may_be_coloured, sketch(pages))) >= run.discs:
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
