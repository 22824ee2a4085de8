"""Turns a symptom into one fault: finds the move to blame and the shortest game that shows it."""

from __future__ import annotations

from itertools import takewhile

from hanoi_grader import puzzle
from hanoi_grader.checks.game import drawing, limits, tour, witness, wording
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Referee, Run, Symptom
from hanoi_grader.checks.game.shrink import Shrinker
from hanoi_grader.dialogue.game import Exchange
from hanoi_grader.i18n import _
from hanoi_grader.puzzle import Move, Refusal, Towers
from hanoi_grader.results import Status


class Doctor:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee
        self.faults: list[Fault] = []
        self.avoid: set[tour.Edge | Towers] = set()
        self._shrinker = Shrinker(referee, self.avoid)
        self.move_limit: Fault | None = None
        self.refusal_limit: Fault | None = None
        self.unreliable: set[Move | str] = set()  # legal moves that have gone wrong somewhere
        self._known: dict[tour.Edge | Towers, Fault] = {}

    def failed(self, requirement: str) -> Fault | None:
        found = (fault for fault in self.faults if fault.requirement == requirement and not fault.hidden)
        return min(found, key=lambda fault: fault.status is Status.REVIEW, default=None)

    def failed_refusals(self) -> set[Refusal]:
        return {kind for kind in Refusal if self.failed(f"game.{kind.value}")}

    def trusted(self, run: Run) -> list[Exchange]:
        """The run, up to the first move that may have gone wrong unseen."""
        if self.referee.reading(run.discs) is not None:
            return run.sound
        kinds, moves = self.failed_refusals(), self.unreliable
        return list(takewhile(lambda each: each.refusal not in kinds and each.step not in moves, run.sound))

    def requirement_of(self, exchange: Exchange) -> str:
        """For a refusal or a quit. The same empty tower twice has two causes, and one mistake costs one."""
        if exchange.quits:
            return "game.quit"
        assert exchange.refusal is not None and isinstance(exchange.step, tuple)
        both = exchange.refusal is Refusal.SAME and not exchange.before[exchange.step[0] - 1]
        before_destination = exchange.parts < len(self.referee.dialogue.notation.parts)
        if both and (before_destination or (self.failed("game.empty-tower") and not self.failed("game.same-tower"))):
            return "game.empty-tower"
        return f"game.{exchange.refusal.value}"

    def examine(self, run: Run, hidden: bool = False, typed_blames: str = "game.legal-move") -> Fault:
        fault = self._already_known(run)
        if fault is None:
            fault = self._confirmed(self._diagnose(run, typed_blames))
            fault.hidden = hidden
            self.faults.append(fault)
            self._remember(fault)
        return fault

    def _already_known(self, run: Run) -> Fault | None:
        if not run.exchanges:
            return None
        last = run.last
        if self.move_limit and last.after not in self._known:
            limited = self.move_limit.run
            late = limits.attempts(run) >= len(limited.exchanges)
            if (run.symptom is Symptom.ENDED and run.discs != limited.discs) or (
                late and run.symptom in (Symptom.ENDED, limited.symptom)
            ):
                return self.move_limit
        lives = self.refusal_limit if run.symptom is Symptom.ENDED and last.refusal else None
        if lives and limits.refusals(run) >= limits.refusals(lives.run):
            return lives
        legal = last.step if last.is_legal and isinstance(last.step, tuple) else None
        if legal and (fault := self._known.get((last.before, legal)) or self._known.get(last.after)):
            return fault
        if not last.quits and (fault := self.failed("game.legal-move")) and self._follows_from(fault, run):
            self.avoid.update([(last.before, legal)] if legal else [])
            return fault
        insisted = any(each.insisted and each.refusal is Refusal.SAME for each in run.exchanges[-9:])
        if insisted and (fault := self.failed("game.larger-on-smaller") or self.failed("game.legal-move")):
            return fault  # getting past such a prompt takes other moves, which may be the ones that go wrong
        suspects = [each for each in run.exchanges if each.refusal] if not last.quits else []
        for exchange in reversed([last] if last.quits or last.refusal else suspects):
            fault = self.failed(self.requirement_of(exchange))
            # A doubt about one quit code says nothing about another.
            if fault and not (last.quits and fault.status is Status.REVIEW and run.symptom is not fault.run.symptom):
                return fault
        return None

    def _follows_from(self, fault: Fault, run: Run) -> bool:
        """Whether a legal move already known to go wrong explains this run too."""
        referee, last, known = self.referee, run.last, fault.run.last
        blind = referee.reading(run.discs) is None
        if run.symptom is Symptom.DIED and not any(each.is_legal for each in run.exchanges):
            return False
        if last.is_legal and (
            witness.sounds_refused(referee, last) or run.symptom is fault.run.symptom is Symptom.DIED
        ):
            return True
        if last.refusal and last.step == known.step and len(fault.run.exchanges) < 4:
            return True  # that pair of towers is wired to another move
        if blind and referee.play(run.discs, puzzle.solution(puzzle.opening(run.discs))).symptom:
            return True  # with no board, and no game that can be won, nothing else can be told apart
        if run.symptom is fault.run.symptom is Symptom.ENDED:  # one of its own towers is taken for a quit code
            return last.step[0] == known.step[0] or (last.step[1:] == known.step[1:] and last.parts == known.parts)
        if run.symptom is fault.run.symptom is Symptom.WRONG_BOARD and last.is_legal and last.step[1] == known.step[1]:
            return run.shown is fault.run.shown is None  # the same tower loses a disc again
        made = [each for each in run.exchanges[:-1] if each.is_legal and each.step == known.step]
        return any(blind or each.after in referee.misdrawn for each in made)  # it may have gone wrong unseen

    def _remember(self, fault: Fault) -> None:
        run = fault.run
        if not run.exchanges or not run.last.is_legal or fault is self.move_limit:
            return
        last = run.last
        if fault.requirement == "game.board":
            self.referee.overlook(last.after)
        elif fault.requirement in ("game.win", "game.legal-move") and isinstance(last.step, tuple):
            place = last.after if fault.requirement == "game.win" else (last.before, last.step)
            self.avoid.add(place)
            self._known[place] = fault

    def _confirmed(self, fault: Fault) -> Fault:
        """A verdict stands only if the same keys give the same result again, within the full limits."""
        launcher, run = self.referee.launcher, fault.run
        runaway = run.symptom is Symptom.DIED and any(f.run.symptom is Symptom.DIED for f in self.faults)
        if not runaway:
            launcher.be_patient()
        again = self.referee.play_afresh(run.discs, run.steps)
        if (again.symptom, len(again.exchanges)) == (run.symptom, len(run.exchanges)):
            return fault
        fault.status = Status.REVIEW
        fault.message = _("The same keys gave different results in two runs. In one: {what}").format(what=fault.message)
        fault.settle = _("Play these keys a few times, and look for a variable that is never given a value.")
        return fault

    def _diagnose(self, run: Run, typed_blames: str) -> Fault:
        if not run.exchanges:
            message = _("The game did not start, though it had started with the same answers before.")
            return Fault("game.start", message, _("The game starts."), run, status=Status.REVIEW)
        blind = self.referee.reading(run.discs) is None
        ending = run.symptom in (Symptom.ENDED, Symptom.GOES_ON) and run.last.is_legal
        run, culprit = self._shrinker.bisect(run) if blind and ending else self._shrinker.shrink(run)
        at_the_end = run.symptom in (Symptom.ENDED, Symptom.GOES_ON) or puzzle.is_won(run.last.after)
        if not blind and at_the_end and run.symptom is not Symptom.WRONG_BOARD and run.last.is_legal:
            culprit = run.last  # every board was right, so it is the ending that an earlier refusal upset
        fault = Fault("game.legal-move", wording.happened(run, culprit), wording.expected(culprit), run)
        if culprit is not run.last and run.symptom is Symptom.WRONG_BOARD:
            fault.expected += " " + wording.expected(run.last)
        if isinstance(culprit.step, str):
            fault.requirement = typed_blames
        elif limit := limits.on_refusals(self.referee, run, self.avoid):
            self.refusal_limit = limit
            return limit
        elif limit := limits.on_moves(self.referee, run):
            self.move_limit = limit
            return limit
        elif culprit.refusal and culprit is not run.last and witness.only_undrawn(self.referee, run):
            fault.requirement, fault.message = "game.board", wording.misdrawn(run)
        elif not culprit.is_legal:
            fault.requirement = self.requirement_of(culprit)
        elif culprit is run.last:
            self._blame_legal_move(fault)
        elif witness.sounds_refused(self.referee, culprit):
            fault.message = wording.not_made(culprit.step)
        if fault.requirement == "game.legal-move":
            self.unreliable.add(culprit.step)
        if run.symptom is Symptom.UNSURE:
            fault.status = Status.REVIEW
            fault.settle = _("Type these keys and see whether the game goes on as it should.")
        return fault

    def _blame_legal_move(self, fault: Fault) -> None:
        run = fault.run
        if run.symptom is Symptom.WRONG_BOARD:
            same = self.failed("game.legal-move")
            if not (same and same.run.steps[-1:] == run.steps[-1:]) and witness.was_made(self.referee, run):
                fault.requirement, fault.message = "game.board", wording.misdrawn(run)
            if not witness.sounds_refused(self.referee, run.last):
                drawing.doubt(fault, self.referee)
        elif run.symptom is Symptom.ENDED:
            reading = self.referee.reading(run.discs)
            made = reading is not None and reading.last(run.last.pages) == run.last.after
            made = made or puzzle.is_won(run.last.after, 2)
            fault.requirement = (
                "game.legal-move" if not made and witness.was_rejected(self.referee, run) else "game.win"
            )
        elif puzzle.is_won(run.last.after):
            unseen = (run.discs < 3 or self.referee.reading(run.discs) is None) and not self.failed("game.win")
            if unseen and run.symptom is Symptom.GOES_ON and witness.sounds_refused(self.referee, run.last):
                fault.message = wording.not_made(run.last.step)
            else:
                fault.requirement = "game.win"
