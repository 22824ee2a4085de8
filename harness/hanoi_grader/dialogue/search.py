"""Finds a dialogue under which the program behaves like the puzzle, trying the likeliest first."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from hanoi_grader import puzzle
from hanoi_grader.dialogue import follow_ups
from hanoi_grader.dialogue.follow_ups import Attempt
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Launcher, Script, Turn
from hanoi_grader.dialogue.notation import Notation
from hanoi_grader.dialogue.prompts import same_question
from hanoi_grader.dialogue.samples import Eyes
from hanoi_grader.dialogue.trial import Trial
from hanoi_grader.reading.sketch import has_towers, sketch
from hanoi_grader.reading.words import means, prose

_LAUNCHES = {"native": 400, "python": 160}
_SLOW_LAUNCHES = 130
_MOST_SLOW_DEATHS = 15
_DEEPEST = 12
_PLAUSIBLE = 3
_RETRIED = 5
_FREE_VISITS, _EACH_VISIT = 8, 0.2  # to one question
_CHOICES_KEPT = 2
_SAME_SCREEN = 2.5
_LOOK_FURTHER = 40  # launches spent on finding better, after a dialogue that works in part
_FURTHER_DEATHS = 4  # and hangs, after one that kills the game at its first move


@dataclass
class Search:
    launcher: Launcher
    eyes: Eyes
    notations: list[Notation] | None = None  # stated by a hint
    words: Sequence[str] = ()  # more answers to try before the first move
    failed: list[Trial] = field(default_factory=list)
    first_failures: list[Trial] = field(default_factory=list)  # worth trying again with one thing changed
    likeliest: list[Turn] = field(default_factory=list)  # where following the words led
    likeliest_sized: int | None = None
    met_single_keys: bool = False

    def __post_init__(self) -> None:
        self._queue: list[tuple[float, int, int, Attempt]] = []
        self._failures: Counter[Script] = Counter()
        self._demonstrations: set[Script] = set()
        self._screens: dict[Script, tuple[str, ...]] = {}
        self._tried: dict[tuple[tuple[str, ...], Notation, str | None], Attempt] = {}
        self._put_off: set[Attempt] = set()
        self._followed: set[Attempt] = set()
        self._visits: Counter[tuple[str, ...]] = Counter()
        self._opens_with_discs = False
        self._order = count()
        self._seen: set[tuple[tuple[str, ...], str]] = set()

    def run(self, start: Attempt, only: bool = False) -> Trial | None:
        """The trial that worked. With `only`, the opening is given and is not searched."""
        self._push(0, start)
        allowed = self.launcher.launches + self.budget
        best: Trial | None = None
        deadly = False
        while self._queue and self.launcher.launches < allowed and not self.is_exhausted:
            if self._runs_away_at_every_size():
                break
            cost, _order, charged, attempt = heapq.heappop(self._queue)
            first_move = attempt.notation and attempt.notation.keys(puzzle.opening(3), (1, 3))
            if self.launcher.runs_away((*attempt.script, *(first_move or ()))):
                continue
            if any(attempt.script[: len(script)] == script for script in self._demonstrations):
                continue
            if attempt.notation is None:
                self._look(cost, attempt, only)
                continue
            # Each failure at a prompt makes it less likely to be the one that asks for a move.
            failures = self._failures[attempt.script]
            if failures > charged:
                self._push(cost + 0.12 * (failures - charged), attempt, failures)
                continue
            # Another name, or a stray answer, often leads to the screen at which these keys have already failed.
            tried = (self._screens.get(attempt.script, attempt.script), attempt.notation, attempt.idle)
            if self._tried.setdefault(tried, attempt) != attempt and attempt not in self._put_off:
                self._put_off.add(attempt)
                self._push(cost + _SAME_SCREEN, attempt, charged)
                continue
            trial = Trial(self.launcher, self.eyes, attempt.script, attempt.notation, attempt.idle, sized=attempt.sized)
            plausible = failures <= 2 and cost < _PLAUSIBLE
            trial.run(patient=plausible or len(self.failed) < 6)
            if trial.verified and (len(attempt.script) > 1 or attempt.sized is None) and trial.plays_itself():
                self._demonstrations.add(attempt.script)
                continue
            if trial.works and trial.reading:
                return trial
            # Wrong keys can make a few right moves by luck, so a game that goes wrong early is only believed
            # in the dialogue that its own words suggest.
            stumbled = plausible and not trial.verified and not trial.works and self._is_plain(attempt, trial)
            unread = stumbled and not trial.wander() and attempt.sized is not None  # else its discs cannot be counted
            if unread and (trial.blames_size or trial.goes_and_returns()):
                trial.verified, trial.discs = 1, 3
            if stumbled and best is None and not deadly and (deadly := self._runs_away_at_either_move(attempt)):
                allowed = min(allowed, self.launcher.launches + _LOOK_FURTHER)
                self.launcher.slow_deaths = max(self.launcher.slow_deaths, _MOST_SLOW_DEATHS - _FURTHER_DEATHS)
            believed = trial.works or (trial.verified and plausible)
            if trial.ends_well and best and best.reading and len(attempt.script) > len(best.script):
                believed = False  # stray moves in the opening made up for a fault
            if believed and (best is None or (trial.works, trial.verified) > (best.works, best.verified)):
                drawn = trial.reading or any(has_towers(turn.shown.said) for turn in trial.turns)
                further = _LOOK_FURTHER if drawn else 0
                best, allowed = trial, min(allowed, self.launcher.launches + further)
                if attempt.sized is not None and attempt.script[attempt.sized] == "3":  # it may be a disc short
                    larger = tuple("4" if index == attempt.sized else text for index, text in enumerate(attempt.script))
                    self._push(cost, attempt._replace(script=larger))
            self.failed.append(trial)
            if len(self.first_failures) < _RETRIED or (
                trial.asks_origin and not any(each.asks_origin for each in self.first_failures)
            ):
                self.first_failures.append(trial)
            self._failures[attempt.script] += 1
            for extra, other in follow_ups.after(attempt, trial, first=not failures, stated=bool(self.notations)):
                if other not in self._followed:
                    self._followed.add(other)
                    self._push(cost + extra, other, failures + 1)
        return best

    @property
    def saw_towers(self) -> bool:
        return bool(self._screens)

    @property
    def budget(self) -> int:
        return _LAUNCHES.get(self.launcher.program.kind, _SLOW_LAUNCHES)

    @property
    def is_exhausted(self) -> bool:
        return self.launcher.slow_deaths >= _MOST_SLOW_DEATHS

    def _runs_away_at_every_size(self) -> bool:
        return self._opens_with_discs and all(self.launcher.runs_away((discs,)) for discs in "345")

    def _runs_away_at_either_move(self, attempt: Attempt) -> bool:
        """Once it has taken both numbers, as a game that names its towers otherwise would hardly do."""
        script, runs_away = attempt.script, self.launcher.runs_away
        return not runs_away((*script, "1")) and all(runs_away((*script, "1", to)) for to in "23")

    def _is_plain(self, attempt: Attempt, trial: Trial) -> bool:
        """It drew towers after three discs or no answer at all, and the moves were the handout's or all taken."""
        three = not attempt.script if attempt.sized is None else attempt.script[attempt.sized] == "3"
        asked = Question(trial.turns[: len(attempt.script) + 1][-1]).last
        half_way = means(asked, "destination") and not means(asked, "origin") and attempt.script[-1:] == ("1",)
        if not three or half_way or not trial.notation.names_origin:
            return False
        return trial.opens_with_towers and (
            trial.notation.is_the_handouts or len(trial.turns) > len(attempt.script) + 3 * len(trial.notation.parts)
        )

    def _push(self, cost: float, attempt: Attempt, charged: int = 0) -> None:
        heapq.heappush(self._queue, (cost, next(self._order), charged, attempt))

    def _look(self, cost: float, attempt: Attempt, only: bool) -> None:
        script, line = attempt.script, self.launcher.at(attempt.script)
        turn, earlier = line.last, line.turns[:-1]
        repeated = any(same_question(each, turn, lines=2) for each in earlier if not Question(each).is_pause)
        cost -= 0 if repeated or not turn.waiting or not turn.outcome.output else attempt.refund
        if cost < 1.5 and len(line.turns) > len(self.likeliest) and not self._failures[script[:-1]]:
            self.likeliest, self.likeliest_sized = list(line.turns), attempt.sized
        if not turn.waiting or self._leads_nowhere(attempt, line.turns):
            return
        self.met_single_keys |= turn.outcome.raw
        question, discs_given = Question(turn), attempt.sized is not None
        self._visits[prose(question.tail)] += 1  # a demonstration asks the same thing at each step, and takes any key
        cost += _EACH_VISIT * max(self._visits[prose(question.tail)] - _FREE_VISITS, 0)
        told = "\n".join(each.shown.said for each in earlier)
        drawn = any(has_towers(each.shown.said) for each in line.turns[-3:])
        if drawn and len(drawing := sketch(turn.shown.pages)) > 2:
            self._screens[script] = (*drawing, *prose(question.last))
        cost += 0 if not repeated else 0.5 if attempt.sized == len(script) - 1 else 2.5
        if drawn and script and not turn.outcome.output and attempt.sized != len(script) - 1:
            cost += 3  # an answer that meets silence was more likely the first word of a move
        readiness = 0 if only else question.readiness(discs_given, drawn)
        stated = [(0.0, replace(each, single_keys=question.raw)) for each in self.notations or ()]
        # "Disc number:" may open a move, but no other move is made where the number of discs is asked for.
        counting = not (only or discs_given or drawn) and question.asks_how_many
        self._opens_with_discs |= counting and not script and not question.options
        for extra, notation in stated or question.notations(told):
            if not counting or notation.parts[0].startswith("{disc}"):
                price = cost + readiness + extra * (1 if drawn or only else 1.6)
                self._push(price, attempt._replace(notation=notation))
        if only or len(script) >= _DEEPEST:
            return
        given = {text for text, asked in zip(script, earlier, strict=False) if same_question(asked, turn, lines=2)}
        words = [(0.5 + index / 10, word, False) for index, word in enumerate(self.words) if word not in script]
        for extra, text, sized in question.answers(discs_given) + words:
            is_move = readiness == 0 and drawn
            child = Attempt(
                (*script, text), len(script) if sized else attempt.sized, refund=0 if is_move else extra * 0.7
            )
            self._push(cost + 0.05 + extra + 3 * (text in given and text != "") + 1.5 * is_move, child)

    def _leads_nowhere(self, attempt: Attempt, turns: list[Turn]) -> bool:
        """An Enter that nothing took, an answer that was refused, or a screen reached before by the same way."""
        if len(turns) > 1 and not attempt.script[-1] and not turns[-1].outcome.output:
            return not Question(turns[-2]).is_pause
        if len(turns) > 1 and (question := Question(turns[-1])).asks_discs:
            said, sized = turns[-1].shown.said, attempt.sized == len(turns) - 2
            if same_question(turns[-2], turns[-1]) and (sized or question.asks_how_many):
                return True
            if sized and means(said, "refused") and not has_towers(said):
                return True
        discs = attempt.script[attempt.sized] if attempt.sized is not None else ""
        # Two modes on offer may both go on to ask for the discs, in the same words.
        chosen = [text for text, asked in zip(attempt.script, turns, strict=False) if Question(asked).offers(text)]
        key = (tuple(turn.shown.said for turn in turns), " ".join([discs, *chosen[:_CHOICES_KEPT]]))
        known = key in self._seen
        self._seen.add(key)
        return known
