"""`game.board` where a reading alone cannot decide: no reading fits, or the towers stand in another order."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from hanoi_grader.checks.game import wording
from hanoi_grader.checks.game.faults import Fault, named
from hanoi_grader.checks.game.referee import Referee, Run
from hanoi_grader.dialogue.game import Exchange
from hanoi_grader.dialogue.model import Dialogue
from hanoi_grader.dialogue.samples import opening_pages, without_counters
from hanoi_grader.i18n import _
from hanoi_grader.reading import marks
from hanoi_grader.reading.board import Reading
from hanoi_grader.reading.columns import Columns
from hanoi_grader.reading.menus import options
from hanoi_grader.reading.sketch import has_towers, is_talk, sketch
from hanoi_grader.reading.words import means, prose
from hanoi_grader.results import Status

_NAMES = (("1", "2", "3"), ("A", "B", "C"), ("a", "b", "c"), ("I", "II", "III"), ("0", "1", "2"))
_COLOUR = re.compile(rb"\x1b\[[\d;]*m")
_LABEL = re.compile(r"\d+|\b(?:[A-Ca-c]|I+)\b")


def board_hint() -> str:
    advice = _("Look at the screen. If the towers are right, say how a disc is drawn, in a hints file (--hints):")
    return f"{advice}\n  format: 1\n  board:\n    disc: '=+'"


def doubt(fault: Fault, referee: Referee) -> None:
    """Leaves for review a board that could not be read, unless it is plainly wrong."""
    run = fault.run
    if run.shown is None and not plainly_wrong(referee, run.discs, run.last.pages):
        fault.status, fault.settle = Status.REVIEW, board_hint()
        fault.message = _("The board after the move {move} could not be read.").format(move=named(run.last.step))


def plainly_wrong(referee: Referee, discs: int, pages: list[str]) -> bool:
    """Whether some disc is drawn fewer or more times than on any board that was right."""
    reading = referee.dialogue.readings.get(discs)
    if reading is None:
        return False
    sound = [each for run in referee.runs.values() if run.discs == discs for each in run.sound[:40] if each.is_legal]
    right = [list(map(reading.legible, each.pages)) for each in sound if reading.last(each.pages) == each.after]
    pages = [reading.legible(_without_menus(referee, page)) for page in pages]
    if not values(reading.layout.style, "\n".join(pages).split("\n")).issuperset(reading.layout.discs):
        return True  # not even among its sentences
    usual = [_tally(reading, sketch(each)) for each in right] or [Counter(iter(reading.layout.discs))]
    drawn = _tally(reading, sketch(pages))
    # A level that shares its line with an unusual message is still there.
    said = {prose(line) for each in right for page in each for line in page.split("\n")}
    labels = {word for each in right for line in sketch(each) for word in prose(line)}
    mixed = [line for page in pages for line in page.split("\n") if is_talk(line) and prose(line) not in said]
    hidden = _tally(
        reading, tuple(line for line in mixed if labels.intersection(prose(line)[-3:]) or "  " in line.strip())
    )
    shorter = len("".join(sketch(pages))) * 2 < min((len("".join(sketch(each))) for each in right), default=0)
    return shorter or any(
        drawn[value] + hidden[value] < min(each[value] for each in usual)
        or drawn[value] > max(each[value] for each in usual)
        for value in reading.layout.discs
    )


def missing_at_the_end(referee: Referee, run: Run) -> Iterator[Fault]:
    """In a game that declares a win too soon, no other game reaches its last board."""
    last, reading = run.last, referee.reading(run.discs)
    undrawn = reading and len(sketch(last.pages)) < 3 and not reading.last(last.pages)
    if undrawn and last.is_legal and means(last.said, "win"):
        message = _("The towers are not shown after the move {move}.").format(move=named(last.step))
        yield Fault("game.board", message, wording.expected(last), run)


def _without_menus(referee: Referee, page: str) -> str:
    """A game that is over may be back at its main menu, whose numbers are no discs."""
    before = [turn for run in list(referee.runs.values())[:1] for turn in run.opening[:-1]]
    menus = {line for turn in before for line in turn.shown.said.split("\n") if options(line) and len(prose(line)) < 6}
    return "\n".join(line for line in page.split("\n") if line not in menus or has_towers(line))


def _tally(reading: Reading, lines: tuple[str, ...]) -> Counter[int]:
    return Counter(mark[0] for line in lines for mark in marks.find(reading.layout.style, line))


def after_discs(dialogue: Dialogue, run: Run) -> list[str]:
    return opening_pages(run.opening[0 if dialogue.sized is None else dialogue.sized + 1 :])


def values(style: marks.MarkStyle, lines: Iterable[str]) -> set[int]:
    return {mark[0] for line in lines for mark in marks.find(style, line)}


def growth(dialogue: Dialogue, shortest: dict[int, Run]) -> tuple[marks.MarkStyle, set[int]] | None:
    """With no reading, how discs are drawn, from openings that gain one mark for each disc; and four discs' marks."""
    if not {3, 4, 5} <= shortest.keys():
        return None
    drawn = [sketch(after_discs(dialogue, shortest[discs])) for discs in (3, 4, 5)]
    for style in marks.styles("\n".join(drawn[2])):
        three, four, five = (values(style, lines) for lines in drawn)
        if len(three) >= 3 and three < four < five and len(five) == len(four) + 1 == len(three) + 2:
            fourth, fifth = min(four - three), min(five - four)
            evenly = {fourth - index * (fifth - fourth) for index in range(4)}
            return style, evenly if evenly <= four else {fourth}
    return None


def lacks_the_largest(dialogue: Dialogue, shortest: dict[int, Run]) -> bool:
    """Numbered discs, of which the fourth shows only once there is a fifth."""
    if not {4, 5} <= shortest.keys():
        return False
    four, five = (re.findall(r"\d+", "\n".join(sketch(after_discs(dialogue, shortest[n])))) for n in (4, 5))
    return len(five) == len(four) + 1 and {*five} - {*four} == {"4"} and not {*five} & {"0", "5"}


def vanishing(dialogue: Dialogue, shortest: dict[int, Run]) -> Iterator[Fault]:
    """A drawing that cannot be read is still wrong if a disc is nowhere on it."""
    found = growth(dialogue, shortest)
    for count, exchange in enumerate(shortest[4].sound if found else (), 1):
        if found and not found[1] <= values(found[0], "\n".join(exchange.pages).split("\n")):
            message = _("The move {move} was made, but no board with every disc on it was shown.")
            yield Fault(
                "game.board", message.format(move=named(exchange.step)), wording.expected(exchange), shortest[4], count
            )
            return


def unreadable(runs: list[Run], trusted: Callable[[Run], list[Exchange]]) -> Fault | None:
    """The verdict on a size for which no reading fits."""
    first: dict[tuple[str, ...], Exchange] = {}
    for run in runs:
        for count, exchange in enumerate(trusted(run), 1):
            if exchange.is_legal and first.setdefault(_appearance(exchange), exchange).after != exchange.after:
                if sketch(exchange.pages):
                    message = _("The board after the move {move} is the same as for a different position.")
                else:
                    message = _("The towers are not shown after the move {move}.")
                return Fault(
                    "game.board", message.format(move=named(exchange.step)), wording.expected(exchange), run, count
                )
    for run in runs:
        if len(run.sound) > 1:
            message = _("The grader could not read this game's drawing of the towers.")
            return Fault(
                "game.board", message, wording.expected(run.sound[1]), run, 2, Status.REVIEW, settle=board_hint()
            )
    return None


def _appearance(exchange: Exchange) -> tuple[str, ...]:
    """Sentences may be a board too, but only if there is one for each tower."""
    talk = [line for page in exchange.pages for line in without_counters(page) if is_talk(line)]
    drawn = sketch(exchange.pages)
    output = b"".join(turn.outcome.output for turn in exchange.turns if any(map(may_be_coloured, drawn)))
    return (*drawn, *(talk if in_sentences(talk) else ()), *map(bytes.decode, _COLOUR.findall(output)))


def may_be_coloured(line: str) -> bool:
    """A row of blocks may tell its discs by colour alone."""
    return "███" in line


def in_sentences(lines: Iterable[str]) -> bool:
    """Three lines that start alike and name something by a number or a letter."""
    starts = Counter(prose(line)[:2] for line in lines if is_talk(line) and _LABEL.search(line))
    return any(count >= 3 for count in starts.values())


def misplaced(reading: Reading, run: Run) -> Iterator[Fault]:
    """Towers may stand in any order, if their labels say so."""
    if reading.order == (0, 1, 2) or len(run.exchanges) < 2:
        return
    layout = reading.layout
    labelled = [" ".join(_LABEL.findall(line)) for line in layout.fixed] if isinstance(layout, Columns) else []
    if not isinstance(layout, Columns):
        labelled = [" ".join(label for head in layout.heads for label in _LABEL.findall(head)[-1:])]
    orders = {
        tuple(labels.split().index(name) for name in names)
        for labels in labelled
        for names in _NAMES
        if sorted(labels.split()) == sorted(names)
    }
    if reading.order in orders:
        return
    count = 1 if reading.order[0] != 0 or reading.order[2] != 2 else 2
    fault = Fault("game.board", "", wording.expected(run.exchanges[count - 1]), run, count)
    if orders:
        fault.message = _("The board shows the discs of one tower under the name of another.")
    else:
        fault.message = _("The towers are not drawn in the order 1, 2, 3, and no label that the grader knows says so.")
        fault.status, fault.settle = Status.REVIEW, _("Look at the screen: do the labels name the right towers?")
    yield fault
