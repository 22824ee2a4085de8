"""Which numbers of discs the game can play, and `game.start`."""

from __future__ import annotations

from dataclasses import dataclass, field

from hanoi_grader import puzzle
from hanoi_grader.checks.game import drawing
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.opening import check_opening, start_fault
from hanoi_grader.checks.game.referee import Referee, Run, Symptom
from hanoi_grader.config.model import Rulings
from hanoi_grader.dialogue.line import Script
from hanoi_grader.dialogue.measuring import measure
from hanoi_grader.dialogue.prompts import same_question
from hanoi_grader.dialogue.samples import opening_pages
from hanoi_grader.i18n import _
from hanoi_grader.reading.sketch import has_towers, numbers, sketch
from hanoi_grader.reading.words import prose, sentences


@dataclass
class Sizes:
    referee: Referee
    rulings: Rulings
    shortest: dict[int, Run] = field(default_factory=dict)  # the shortest game, for each size that can be played
    faults: list[Fault] = field(default_factory=list)
    _refused: set[int] = field(default_factory=set)

    def survey(self) -> None:
        dialogue = self.referee.dialogue
        base = self.shortest[dialogue.discs] = self.referee.calibrate(dialogue.discs)
        if dialogue.sized is None and not dialogue.levels and base.symptom:  # its discs could not be counted
            self._fail(base, _("The game never asks for the number of discs."))
        elif dialogue.sized is None and not dialogue.offers_any_size:
            sizes = ", ".join(map(str, sorted({dialogue.discs, *dialogue.levels})))
            self._fail(
                base,
                _("The player cannot choose the number of discs: the game plays only {sizes}.").format(sizes=sizes),
            )
        elif dialogue.offset:
            message = _("Asked for {asked} discs, the game plays with {discs}.")
            asked = dialogue.discs + dialogue.offset
            self._fail(Run(asked, base.opening), message.format(asked=asked, discs=dialogue.discs))
        if dialogue.starts_elsewhere:
            self._fail(base, _("The discs do not start on the first tower."))
        for discs in (3, 4, 5, 2, 1, self.rulings.smallest_cap, *sorted(dialogue.levels)[:2]):
            self.offers(discs)

    def opening_faults(self) -> list[Fault]:
        found = (check_opening(self.referee, run, self.shortest) for run in self.shortest.values())
        return [fault for fault in found if fault]

    def offers(self, discs: int) -> bool:
        if discs not in self.shortest and discs not in self._refused and not self._try(discs):
            self._refused.add(discs)
        return discs in self.shortest

    def _try(self, discs: int) -> bool:
        referee, dialogue = self.referee, self.referee.dialogue
        script = dialogue.opening(discs)
        if script is None or (dialogue.offset and discs < 3):
            return False
        required = self.rulings.largest_floor <= discs <= self.rulings.smallest_cap and dialogue.sized is not None
        run = referee.calibrate(discs)
        last = run.opening[-1]
        if run.symptom is Symptom.NOT_STARTED or (run.symptom and self._strayed(run)):
            # Some games enforce the floor that they announce by throwing.
            announced = dialogue.sized is not None and any(
                map(str.isdigit, run.opening[dialogue.sized].shown.said[-80:])
            )
            # Once it has refused the size, the rest of the opening answers are letters where a number is due.
            asked = run.opening[dialogue.sized or 0 :]
            refused = len(asked) > 2 and same_question(asked[0], asked[1])
            if last.died and not refused and (required or (discs < self.rulings.largest_floor and not announced)):
                self._fail(
                    run, _("With {discs} discs the program {cause}.").format(discs=discs, cause=last.outcome.cause)
                )
            elif required:
                self._fail(run, _("The game does not accept {discs} discs.").format(discs=discs))
        elif actual := self._other_size(run, script):
            if required:
                self._fail(
                    run, _("Asked for {asked} discs, the game plays with {discs}.").format(asked=discs, discs=actual)
                )
        elif discs <= self.rulings.smallest_cap or not run.symptom or dialogue.readings.get(discs):
            self.shortest[discs] = run
            return True
        referee.runs = {key: each for key, each in referee.runs.items() if each is not run}
        return False

    def _strayed(self, run: Run) -> bool:
        """The answers met other questions than they did at the size that was learned."""
        base = self.shortest.get(self.referee.dialogue.discs)
        if base is None or self.referee.dialogue.readings.get(run.discs):
            return False
        pairs = zip(base.opening, run.opening, strict=False)
        return not all(same_question(one, other, lines=2) or not sentences(one.shown.said) for one, other in pairs)

    def _other_size(self, run: Run, script: Script) -> int | None:
        """The size that the game really plays, if it is not the one asked for."""
        referee, dialogue = self.referee, self.referee.dialogue
        if dialogue.readings.get(run.discs) and not run.symptom:
            return None
        mine = sketch(drawing.after_discs(dialogue, run))
        has_them_all = referee.shows(run.discs, opening_pages(run.opening), puzzle.opening(run.discs))
        for discs, other in self.shortest.items():
            theirs = sketch(drawing.after_discs(dialogue, other))
            drawn = [[line for line in lines if not prose(line) or has_towers(line)] for lines in (mine, theirs)]
            fewer = discs < run.discs and has_them_all
            if dialogue.readings.get(discs) and drawn[0] and drawn[0] == drawn[1] and not fewer:
                return discs
        if self._has_no_more_discs(run):
            return dialogue.discs
        actual = measure(referee.launcher, referee.eyes, dialogue, script) if run.symptom else None
        # A game that misbehaves is hard to measure, and then seems smaller than it is.
        return actual if actual and actual != run.discs and (actual > run.discs or not dialogue.like) else None

    def _has_no_more_discs(self, run: Run) -> bool:
        """Its opening holds as many numbers as a smaller game's, as when the stack is full."""
        dialogue, base = self.referee.dialogue, self.shortest.get(self.referee.dialogue.discs, run)
        reading = dialogue.readings.get(base.discs)
        numbered = reading is not None and reading.layout.style.value == "number" and not reading.legend
        if not numbered or base.symptom or run.discs <= base.discs or not run.symptom:
            return False
        mine, theirs = (numbers(sketch(drawing.after_discs(dialogue, each))) for each in (run, base))
        return len(mine) == len(theirs) and max(map(int, theirs), default=0) == base.discs and mine != theirs

    def _fail(self, run: Run, message: str) -> None:
        self.faults.append(start_fault(run, message))
