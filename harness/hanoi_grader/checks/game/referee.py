"""Plays a list of moves and stops at the first thing that the model does not allow."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from math import inf
from time import perf_counter

from hanoi_grader import puzzle
from hanoi_grader.dialogue.game import Exchange, Game, MenuExit, Phase
from hanoi_grader.dialogue.line import Launcher, Turn
from hanoi_grader.dialogue.model import Dialogue
from hanoi_grader.dialogue.samples import Eyes, opening_pages, sample, spread
from hanoi_grader.puzzle import Move, Towers
from hanoi_grader.reading.board import Reading, Sample, part_repeated
from hanoi_grader.reading.columns import Columns
from hanoi_grader.reading.sketch import is_talk, lists_a_tower

Steps = tuple[Move | str, ...]
_SECOND_OPINIONS = 12
_SLOW_MOVE_SECONDS = 0.1
_QUICK_MOVE_SECONDS = 0.002  # hundreds of such moves fit in the time that one answer is allowed
_MOST_SLOW_DEATHS = 10


class Symptom(Enum):
    NOT_STARTED = "not started"
    DIED = "died"
    INSISTS = "insists"
    UNSURE = "unsure"
    ENDED = "ended too soon"
    GOES_ON = "did not end"
    WRONG_BOARD = "wrong board"


_BY_PHASE = {Phase.DIED: Symptom.DIED, Phase.UNSURE: Symptom.UNSURE, Phase.INSISTS: Symptom.INSISTS}


@dataclass(eq=False)
class Run:
    discs: int
    opening: list[Turn]
    exchanges: list[Exchange] = field(default_factory=list)
    symptom: Symptom | None = None  # of the last exchange
    shown: Towers | None = None  # the board that it showed instead, if it was a whole one

    @property
    def steps(self) -> Steps:
        return tuple(exchange.step for exchange in self.exchanges)

    @property
    def last(self) -> Exchange:
        return self.exchanges[-1]

    @property
    def sound(self) -> list[Exchange]:
        return self.exchanges[:-1] if self.symptom else self.exchanges

    @property
    def ended_well(self) -> bool:
        return self.symptom is None and bool(self.exchanges) and self.last.phase is Phase.ENDED


class Referee:
    def __init__(self, launcher: Launcher, dialogue: Dialogue, eyes: Eyes) -> None:
        self.launcher, self.dialogue, self.eyes = launcher, dialogue, eyes
        self.runs: dict[tuple[int, Steps], Run] = {}
        self.misdrawn: set[Towers] = set()  # positions whose drawing is known to be wrong
        self._blind_from = inf  # discs; the drawing is wrong too often to say anything about the moves
        self._samples: dict[int, list[Sample]] = {}
        self._second_opinions = 0
        self._restarts = False
        self._quickest_move = inf
        self._deaths: list[Run] = []

    @property
    def is_exhausting(self) -> bool:
        """It has hung or hit a limit so often that playing on would only cost time."""
        return self.launcher.slow_deaths >= _MOST_SLOW_DEATHS

    @property
    def is_slow(self) -> bool:
        """Even its quickest move takes long, as when it counts to a billion to pause. A busy machine is not enough."""
        return _SLOW_MOVE_SECONDS < self._quickest_move < inf

    def reading(self, discs: int) -> Reading | None:
        blind = self._blind_from < inf and not 3 <= discs < self._blind_from
        return None if blind else self.dialogue.readings.get(discs)

    def start(self, discs: int) -> Game:
        script = self.dialogue.opening(discs)
        assert script is not None, "only sizes on offer are played"
        self.launcher.close()
        return Game(self.launcher, self.dialogue, discs, script)

    def play(self, discs: int, steps: Iterable[Move | str]) -> Run:
        key = (discs, tuple(steps))
        if key not in self.runs:
            # The same keys would kill it again.
            fatal = (run for run in self._deaths if run.discs == discs and key[1][: len(run.exchanges)] == run.steps)
            self.runs[key] = next(fatal, None) or self.play_afresh(*key, ahead=True)
            if self.runs[key].symptom is Symptom.DIED:
                self._deaths.append(self.runs[key])
        return self.runs[key]

    def play_afresh(self, discs: int, steps: Steps, *, ahead: bool = False) -> Run:
        game = self.start(discs)
        run = Run(discs, game.opening, symptom=None if game.started else Symptom.NOT_STARTED)
        for index, step in enumerate(steps if game.started else ()):
            if ahead and self._quickest_move < _QUICK_MOVE_SECONDS:
                game.type_ahead(steps, index)
            if isinstance(step, MenuExit):
                run.last.turns.pop()  # the answer that chose to move is taken back
            began = perf_counter()
            exchange = game.type(step) if isinstance(step, str) else game.move(step)
            if exchange is not None:
                if exchange.is_legal:
                    self._quickest_move = min(self._quickest_move, perf_counter() - began)
                run.exchanges.append(exchange)
                if self._assess(run, exchange) or exchange.phase is not Phase.READY:
                    break
        return run

    def calibrate(self, discs: int) -> Run:
        """Plays the shortest game, learns to read this size's board from it, and then judges it."""
        readings, start = self.dialogue.readings, puzzle.opening(discs)
        like, readings[discs] = self.dialogue.like, None
        steps = tuple(puzzle.solution(start))
        played = self.play_afresh(discs, steps, ahead=True)
        opening = sample(opening_pages(played.opening), start)
        moves = [sample(each.pages, each.after) for each in played.exchanges if each.phase is not Phase.DIED]
        if discs < 3:  # too few positions to tell a wrong board from one that cannot be read
            reading = self.eyes.fit([opening, *moves], like, alike=True) if like and moves else None
        else:
            worth_it = like or discs == self.dialogue.discs
            reading = self.eyes.fit_game(opening, moves, like)[0] if worth_it else None
            self.dialogue.like = like or reading
            if reading is None and like and _fits(like, opening):  # it goes wrong too early to learn from
                reading = like
        readings[discs] = reading
        self._samples[discs] = spread([each for each in (opening, *moves) if reading and _fits(reading, each)], 8)
        run = Run(discs, played.opening, symptom=None if played.exchanges else played.symptom)
        for exchange in played.exchanges:
            run.exchanges.append(exchange)
            if self._assess(run, exchange):
                break
        self.runs[discs, steps] = run
        return run

    def overlook(self, towers: Towers) -> None:
        """Stops reporting this position's drawing, so that the moves beyond it can still be judged."""
        self.misdrawn.add(towers)
        self.dialogue.misdraws |= not puzzle.is_won(towers)
        sizes = [sum(map(len, each)) for each in self.misdrawn if not puzzle.is_won(each)]
        self._blind_from = min(sizes) if len(sizes) >= 4 else inf
        self.runs = {key: run for key, run in self.runs.items() if run.symptom is not Symptom.WRONG_BOARD}

    def shows(self, discs: int, pages: list[str], towers: Towers, anywhere: bool = False) -> bool:
        """Whether the pages show this position, if need be by a reading that also fits all that it fitted before."""
        reading = self.dialogue.readings.get(discs)
        if reading is None:
            return False
        if reading.last(pages) == towers or (anywhere and any(towers in reading.boards(page) for page in pages)):
            return True
        if self._second_opinions >= _SECOND_OPINIONS or not any(map(str.strip, pages)):
            return False
        samples = [*self._samples.get(discs, []), sample(pages, towers)]
        wider = self.eyes.fit(samples, reading, alike=True)
        if wider and reading.last(pages) is not None and not _only_adjusts(reading, wider):
            return False  # it read another whole position, and no reading is bent to fit the one expected
        if wider is None and reading.last(pages) is None and self._second_opinions < 2:
            wider = self.eyes.fit(samples, reading)
        self._second_opinions += wider is None
        if wider is None or wider.order != reading.order:
            return False
        self._samples[discs], self.dialogue.readings[discs] = samples, wider
        return True

    def _assess(self, run: Run, exchange: Exchange) -> Symptom | None:
        if exchange.phase is Phase.READY and self._starts_over(run, exchange):
            exchange.phase = Phase.ENDED
        ended, due = exchange.phase is Phase.ENDED, exchange.quits or puzzle.is_won(exchange.after)
        if exchange.phase in _BY_PHASE and not (exchange.quits and exchange.phase is Phase.INSISTS):
            run.symptom = _BY_PHASE[exchange.phase]
        elif ended and not due:
            run.symptom = Symptom.ENDED
        elif not exchange.quits and self._misdraws(run, exchange, ended):
            run.symptom = Symptom.WRONG_BOARD
        elif due and not ended:
            run.symptom = Symptom.GOES_ON
        return run.symptom

    def _starts_over(self, run: Run, exchange: Exchange) -> bool:
        """A game that sets the discs up again after a win or a quit has ended, and begun another."""
        reading, start = self.dialogue.readings.get(run.discs), puzzle.opening(run.discs)
        if exchange.quits and reading and reading.last(exchange.pages) == start:
            far = len(exchange.before[0]) <= run.discs - 2  # no move that it took the code for leads back from there
            return far or (run.discs > 2 and self.play(run.discs, ((1, 2), (1, 3), exchange.step)).ended_well)
        if not puzzle.is_won(exchange.after):
            return False
        if reading is not None and run.discs > 1:
            again = _opening_repeated(run, exchange)
            self._restarts = start in (reading.last(exchange.pages), reading.last([again]))
        return self._restarts

    def _misdraws(self, run: Run, exchange: Exchange, ended: bool) -> bool:
        reading = self.reading(run.discs)
        if reading is None or exchange.after in self.misdrawn:
            return False
        pages = exchange.pages
        shown = reading.last(pages)
        if shown not in (None, exchange.after) and not exchange.is_legal:
            earlier = run.exchanges[-2].pages if len(run.exchanges) > 1 else opening_pages(run.opening)
            shown = reading.last_besides(pages, earlier)
        if shown == exchange.after or (shown is None and not exchange.is_legal):
            return False
        if any(reading.may_be(page, exchange.after) for page in pages):
            return False
        if len(pages) > 1 and _fits(reading, sample(pages, exchange.after)):
            return False  # unlabelled towers are told apart by their place among all the pages, as they were learned
        if (exchange.is_legal or exchange.after in reading.boards(pages[-1])) and self.shows(
            run.discs, pages, exchange.after, anywhere=ended
        ):
            return False
        if ended and shown is None and reading.layout.style.value != "number" and lists_a_tower(pages, run.discs):
            return False  # a game of pictures may give its last board in numbers
        run.shown = shown
        return run.discs >= 3


def _opening_repeated(run: Run, exchange: Exchange) -> str:
    """Unlabelled towers are found by their place on the page, which is another below the last board."""
    now, opened = ("\n".join(pages).split("\n") for pages in (exchange.pages, opening_pages(run.opening)))
    said_once = {line for line in {*now} ^ {*opened} if is_talk(line)}
    later, earlier = ("\n".join(line for line in lines if line not in said_once) for lines in (now, opened))
    return part_repeated([later], [earlier])[1]


def _fits(reading: Reading, candidate: Sample) -> bool:
    return reading.last([candidate[0]]) == candidate[1]


def _only_adjusts(reading: Reading, wider: Reading) -> bool:
    """Columns that drift may be measured again, but not by left edges, where a wide disc nears the next tower."""
    old, new = reading.layout, wider.layout
    if not isinstance(old, Columns) or not isinstance(new, Columns):
        return wider.top_first == reading.top_first
    return new.measure != "left" or old.measure == "left"
