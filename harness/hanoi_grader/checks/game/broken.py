"""What is certain of a game that takes its moves as its prompts say, and yet never behaves like the puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile

from hanoi_grader import puzzle
from hanoi_grader.checks.game import idle, opening, wording
from hanoi_grader.checks.game.faults import Fault, named
from hanoi_grader.checks.game.referee import Referee, Run, Symptom
from hanoi_grader.checks.game.shuffled import shuffled_start
from hanoi_grader.checks.game.trials import QUIT_CODES
from hanoi_grader.checks.game.witness import is_complaint
from hanoi_grader.dialogue.ahead import Rhythms
from hanoi_grader.dialogue.game import Exchange, Phase
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.notation import USUAL_NAMES
from hanoi_grader.dialogue.samples import opening_pages
from hanoi_grader.i18n import _
from hanoi_grader.reading.sketch import has_towers, numbers, sketch
from hanoi_grader.reading.tally import discs_gained
from hanoi_grader.reading.words import means, prose
from hanoi_grader.results import Status

_GETS_THROUGH = 5  # moves of the seven; the last may end the game, and two may look alike
_SOLUTION = tuple(puzzle.solution(puzzle.opening(3)))


@dataclass
class Broken:
    referee: Referee
    names_its_towers: bool
    faults: list[Fault] = field(default_factory=list)
    tried: set[str] = field(default_factory=set)

    def examine(self) -> bool:
        """Whether a fault explains why the game could not be followed."""
        run = self.referee.play(3, _SOLUTION)
        if not run.exchanges or self._fares_better_otherwise(run):
            return False
        if self._has_two_discs():
            return True
        start = opening.Unread.SCATTERED if shuffled_start(self.referee) else opening.unread(self.referee, run)
        if start is not opening.Unread.SCATTERED:
            self.faults += self._moves(run, undrawn=start is opening.Unread.UNDRAWN)
            if not self.faults:
                return False
        self.faults += filter(None, [start.fault(run)])
        self.tried |= {"game.start"} if start is opening.Unread.PILED else set()
        if start is not opening.Unread.SCATTERED:
            faults, harmless = idle.at_the_opening(self.referee, 3)
            self.faults += faults
            self.tried |= harmless
        self._quits(certain=self.names_its_towers or _gives_a_cause(run))
        return True

    def _has_two_discs(self) -> bool:
        """Its refusal to move a third is no fault, and two are too few to learn a board from."""
        referee = self.referee
        if referee.dialogue.sized is not None:
            return False
        solution = tuple(puzzle.solution(puzzle.opening(2)))
        run = Referee(referee.launcher, replace(referee.dialogue, discs=2), referee.eyes).play(2, solution)
        if not (run.ended_well and run.steps == solution) or any(_complains(run, each) for each in run.exchanges):
            return False
        fault = opening.start_fault(run, _("The game plays only two discs, which are too few to judge it on."))
        settle = _("Play it once. A fixed number of discs fails game.start alone.")
        self.faults.append(replace(fault, upto=None, status=Status.REVIEW, settle=settle))
        return True

    def _fares_better_otherwise(self, run: Run) -> bool:
        """Games do label their towers one way and take them another, or start on another tower."""
        referee, dialogue = self.referee, self.referee.dialogue
        taken = _taken(run)
        enough = _GETS_THROUGH if taken else 2
        renamed = [replace(dialogue.notation, names=names) for names in USUAL_NAMES if not dialogue.notation.menu]
        for notation in renamed + dialogue.notation.from_other_towers():
            other = replace(dialogue, notation=notation, rhythms=Rhythms())
            if taken < enough <= _taken(Referee(referee.launcher, other, referee.eyes).play(3, _SOLUTION)):
                return True
        return False

    def _moves(self, run: Run, undrawn: bool) -> Iterator[Fault]:
        other = self.referee.play(3, ((1, 2),))
        # Python and Java throw on input in another notation, at its first part.
        complete = run.exchanges[0].parts == len(self.referee.dialogue.notation.parts)
        if run.exchanges[0].phase is Phase.DIED and complete and (other.symptom is Symptom.DIED or _taken(other)):
            yield wording.last_move_fault("game.legal-move", run)
        elif all(_wins_at_once(each) for each in (run, other)):
            yield wording.last_move_fault("game.win", run)
        elif run.exchanges[0].phase is not Phase.READY or not (self.names_its_towers or undrawn or _gives_a_cause(run)):
            return
        elif _hides_a_disc(run):
            first = replace(run, exchanges=run.exchanges[:1])
            yield Fault("game.board", wording.misdrawn(first), wording.expected(first.last), first)
        elif all(_spoils_its_first_move(each, undrawn) for each in (run, other)):
            yield _not_made(run, 1)
        elif count := _first_refused(run):
            yield _not_made(run, count)
        elif run.symptom is Symptom.DIED and len(run.exchanges) < len(_SOLUTION):
            yield wording.last_move_fault("game.legal-move", run)
        elif run.symptom is Symptom.GOES_ON and self.referee.dialogue.sized is not None and _shows_nothing(run):
            message = _("The towers are not shown after the move {move}.").format(move=named((1, 3)))
            yield Fault("game.board", message, wording.expected(run.exchanges[0]), run, 1)
            yield wording.last_move_fault("game.win", run)

    def _quits(self, certain: bool) -> None:
        """Unless the towers' names are certain, 0 may be one of them, and an end may be a misunderstanding."""
        dies_anyway = self.referee.play(3, _SOLUTION).exchanges[0].phase is Phase.DIED
        for move in (move for code in (QUIT_CODES if certain else (4, 9)) for move in ((code, 2), (1, code))):
            run = self.referee.play(3, (move,))
            if run.symptom is Symptom.GOES_ON or (run.symptom is Symptom.DIED and not dies_anyway):
                self.faults.append(wording.last_move_fault("game.quit", run))
            if not run.ended_well:
                return
        self.tried |= {"game.quit"} if certain else set()


def _taken(run: Run) -> int:
    """How many moves each bring a new screen and no complaint."""
    calm = takewhile(lambda each: each.phase is Phase.READY and not _complains(run, each), run.exchanges)
    return len({each.said for each in calm})


def _complains(run: Run, exchange: Exchange, of: str = "") -> bool:
    told = {prose(line) for turn in run.opening for line in turn.shown.said.split("\n")}
    new = [line for line in exchange.said.split("\n") if prose(line) not in told]
    return any(is_complaint(line) and (not of or means(line, of)) for line in new)


def _not_made(run: Run, count: int) -> Fault:
    exchange = run.exchanges[count - 1]
    return Fault("game.legal-move", wording.not_made(exchange.step), wording.expected(exchange), run, count)


def _wins_at_once(run: Run) -> bool:
    ended = len(run.exchanges) == 1 and run.symptom is Symptom.ENDED
    return ended and means(run.last.said, "win") and not _complains(run, run.last)


def _hides_a_disc(run: Run) -> bool:
    """The disc that left the drawing at the first move is moved on by the third."""
    drawings = [sketch(each.pages) for each in run.exchanges[:3]]
    lost = discs_gained(sketch(opening_pages(run.opening)), drawings[0]) < 0
    return lost and _taken(run) >= 3 and drawings[2] != drawings[1]


def _spoils_its_first_move(run: Run, undrawn: bool) -> bool:
    """It changes nothing, or loses or copies discs."""
    before, after = sketch(opening_pages(run.opening)), sketch(run.exchanges[0].pages)
    if discs_gained(before, after):
        return True
    if len(after) < 3 or not (undrawn or any(has_towers(turn.shown.said) for turn in run.opening[-2:])):
        return False
    return after == before[-len(after) :] or _other_discs(before[-len(after) :], after)


def _other_discs(before: tuple[str, ...], after: tuple[str, ...]) -> bool:
    """By more numbers than a counter could explain."""
    old, new = numbers(before), numbers(after)
    return len(before) == len(after) and (len(new) <= len(old) - 2 or new.count("1") >= old.count("1") + 2 > 3)


def _first_refused(run: Run) -> int | None:
    """How many moves it takes for one to be refused: a complaint and no new drawing, or the same drawing again."""
    drawings = [sketch(opening_pages(run.opening)), *(sketch(each.pages) for each in run.exchanges)]
    for count, (exchange, (before, after)) in enumerate(zip(run.exchanges, pairwise(drawings), strict=True), 1):
        unchanged = len(after) < 3 or after == before[-len(after) :]
        if unchanged and _complains(run, exchange):
            return count if count > 1 or _took_the_origin(exchange) else None
        if exchange.phase is not Phase.READY:
            break
        drew_one = count > 1 and drawings[1] != drawings[0][-len(after) :]
        if drew_one and after == before and has_towers(exchange.said):
            return count  # in silence, after a move that it did draw
    return None


def _gives_a_cause(run: Run) -> bool:
    """A move that is refused for an empty tower or a disc's size has been understood."""
    count = _first_refused(run)
    return count is not None and any(_complains(run, run.exchanges[count - 1], cause) for cause in ("empty", "size"))


def _took_the_origin(exchange: Exchange) -> bool:
    return exchange.answered > 0 and means(Question(exchange.turns[exchange.answered - 1]).last, "destination")


def _shows_nothing(run: Run) -> bool:
    drawings = {tuple(line for line in sketch(each.pages) if not prose(line)) for each in run.exchanges}
    return len(drawings) == 1 and not any(has_towers(each.said) for each in run.exchanges)
