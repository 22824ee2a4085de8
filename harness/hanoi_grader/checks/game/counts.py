"""`game.moves`, `game.minimum` and `game.quit-summary`: which numbers follow the game, in any language."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, product

from hanoi_grader import puzzle
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Run
from hanoi_grader.config.model import Rulings
from hanoi_grader.i18n import _
from hanoi_grader.puzzle import Refusal
from hanoi_grader.reading.board import ADDRESS
from hanoi_grader.reading.words import means, prose

_NUMBER = re.compile(r"[0-9]{1,12}")
_AFTER_WORDS = re.compile(r"((?:[^\W\d]+ ){1,2})([0-9]{1,12})")
_ADDRESS = re.compile(ADDRESS + r"|(?<=[\w;]@)[0-9a-f]{6,8}\b")  # the second is Java's
_MENU_OPTION = re.compile(r"\W*[0-9] ?[).\]-]\D*")
_TOWER_LETTER = re.compile(r"\b[A-Za-z]\b")
_KINDS = (Refusal.EMPTY, Refusal.SIZE, Refusal.SAME, "same empty tower", "same tower, refused", "typed")
Policy = tuple[int, ...]  # for each kind of refusal, 1 if it counts as a move


@dataclass(eq=False)
class Ending:
    run: Run
    offset: int = 0  # the discs asked for, less those played
    of_this_size: frozenset[str] = frozenset()  # the lines of its opening that other sizes lack

    @cached_property
    def lines(self) -> list[str]:
        last = self.run.last
        text = "\n".join(turn.shown.printed for turn in last.turns) if last.quits else last.printed
        # A numbered list of the moves holds every number, and only its last is a count.
        lines = _ADDRESS.sub("", text).split("\n")
        shapes = [_NUMBER.sub("", _TOWER_LETTER.sub("", line)).replace(" ", "") for line in lines]
        repeats = Counter(shapes)
        ends = {shape: index for index, shape in enumerate(shapes)}
        lines = [line for index, line in enumerate(lines) if repeats[shapes[index]] < 6 or ends[shapes[index]] == index]
        menus = _opening_lines(self.run)
        return [line for line in lines if _NUMBER.search(line) and (line not in menus or self._may_be_a_count(line))]

    def _may_be_a_count(self, line: str) -> bool:
        """Of a line that the opening has too, as a menu's would."""
        if _MENU_OPTION.fullmatch(line) and line not in self.of_this_size:
            return False
        target = self.run.discs > 2 and puzzle.minimum(self.run.discs) in _numbers(line)
        a_cap = means(line, "discs") and line not in self.of_this_size  # "3 to 7 discs"
        by_chance = line.lstrip()[:1].isdigit() or means(line, "leave") or a_cap
        return (target and not by_chance) or means(line, "minimum") or means(line, "moves")

    @cached_property
    def numbers(self) -> set[int]:
        return {number for line in self.lines for number in _numbers(line)}

    @cached_property
    def tally(self) -> tuple[int, tuple[int, ...]]:
        kinds: Counter[object] = Counter()
        for each in self.run.exchanges:
            if isinstance(each.step, str):
                kinds["typed"] += not each.quits
            elif each.refusal is Refusal.SAME and not each.before[each.step[0] - 1]:
                kinds["same empty tower"] += 1
            elif each.refusal is Refusal.SAME and means(each.said, "refused"):
                kinds["same tower, refused"] += 1
            else:
                kinds[each.refusal] += 1
        legal = sum(each.is_legal for each in self.run.exchanges)
        return legal, tuple(kinds[kind] for kind in _KINDS)

    def moves(self, policy: Policy) -> int:
        legal, refused = self.tally
        return legal + sum(compress(refused, policy))

    @property
    def minimum(self) -> int:
        asked = puzzle.minimum(self.run.discs + self.offset)
        return asked if asked in self.numbers else puzzle.minimum(self.run.discs)

    def gives(self, number: int) -> bool:
        return number in self.numbers or number <= 1  # "one move" and "no moves" may be words


def _numbers(line: str) -> list[int]:
    return [int(digits) for digits in _NUMBER.findall(line)]


class Counts:
    def __init__(self, wins: list[Run], quits: list[Run], rulings: Rulings, offset: int = 0) -> None:
        self._wins, self._quits = _endings(wins, offset), _endings(quits, offset)
        self._basis = self._wins or self._quits
        fixed = {"any": (0, 1), "never": (0,), "always": (1,)}[rulings.refusals_counted]
        every = self._wins + self._quits
        self.policy: Policy = max(
            product(fixed, fixed, *((0, 1) if any(e.tally[1][k] for e in every) else (0,) for k in range(2, 6))),
            key=lambda policy: (
                sum(each.moves(policy) in each.numbers for each in self._basis),
                sum(each.moves(policy) in each.numbers for each in self._quits),
            ),
        )
        self.moves = list(self._wrong_moves())
        self.minimum = list(self._wrong_minimum())
        self.summary = list(self._wrong_summary())
        # A quit with no counts is its own fault, and says nothing of what a win that cannot be reached would print.
        self.were_seen = bool(self._wins or (self._quits and not self.summary))
        if not self.were_seen:
            self.moves, self.minimum = [], []

    def describe(self) -> str:
        kinds = (_("empty tower"), _("larger on smaller"), _("same tower"))
        policy = (*self.policy[:2], self.policy[2] or self.policy[4])
        counted = ", ".join(kind for kind, counts in zip(kinds, policy, strict=True) if counts)
        return _("refusals counted as moves: {kinds}").format(kinds=counted or _("none"))

    def _wrong_moves(self) -> Iterator[Fault]:
        for ending in self._basis:
            moves = ending.moves(self.policy)
            if (
                not ending.gives(moves)
                or self._contradicted(ending)
                or self._swapped(ending)
                or self._lone(ending, "minimum")
            ):
                message = _("The closing text does not give the {moves} moves that were made.").format(moves=moves)
                expected = _("The closing text says that {moves} moves were made.").format(moves=moves)
                yield Fault("game.moves", message, expected, ending.run)

    def _wrong_minimum(self) -> Iterator[Fault]:
        # In a shortest game one number could be either, so a longer game is the better witness.
        for ending in self._basis:
            if not ending.gives(ending.minimum) or self._swapped(ending) or self._lone(ending, "moves"):
                values = {"discs": ending.run.discs, "minimum": ending.minimum}
                message = _("The closing text does not give the minimum for {discs} discs, {minimum}.")
                expected = _("The closing text gives 2^{discs} − 1 = {minimum}.")
                yield Fault("game.minimum", message.format(**values), expected.format(**values), ending.run)

    def _wrong_summary(self) -> Iterator[Fault]:
        for ending in self._quits:
            moves = ending.moves(self.policy)
            values = {"moves": moves, "minimum": ending.minimum}
            if self._wins and not self.moves and not ending.gives(moves):
                message = _("Quitting does not give the {moves} moves that were made, as a win does.")
            elif self._wins and not self.minimum and not ending.gives(ending.minimum):
                message = _("Quitting does not give the minimum, {minimum}, as a win does.")
            elif not ending.gives(moves) and ending.minimum not in ending.numbers and not self._repeats_a_count(ending):
                message = _("Quitting prints neither the moves made nor the minimum.")
            else:
                continue
            expected = _("Quitting prints the counts: {moves} moves made, and a minimum of {minimum}.")
            yield Fault("game.quit-summary", message.format(**values), expected.format(**values), ending.run)

    def _repeats_a_count(self, ending: Ending) -> bool:
        """A wrong count has cost its own requirement already."""
        won = {
            prose(line) for win in self._basis for line in win.lines if means(line, "moves") or means(line, "minimum")
        }
        return any(prose(line) in won for line in ending.lines)

    @cached_property
    def _running(self) -> set[tuple[str, ...]]:
        """Lines that every move prints, such as a counter."""
        return {
            prose(line) for each in self._basis for move in each.run.sound[:-1][:3] for line in move.printed.split("\n")
        }

    def _contradicted(self, ending: Ending) -> bool:
        """A running counter is right, but the closing line gives a count that is off by one in every game."""

        def off_by(each: Ending, error: int) -> bool:
            listed = {words for words, count in Counter(map(prose, each.lines)).items() if count > 2}  # the last moves
            routine = self._running | listed
            own = [line for line in each.lines if prose(line) not in routine and means(line, "moves")]
            found, moves = {number for line in own for number in _numbers(line)}, each.moves(self.policy)
            return moves + error in found and (moves not in found or moves == each.minimum)

        telling = [each for each in self._basis if each.moves(self.policy) > each.minimum + 1]
        return ending in telling and any(all(off_by(each, error) for each in telling) for error in (1, -1))

    def _swapped(self, ending: Ending) -> bool:
        """Two short labelled lines, with the moves under the minimum's label and the minimum under the other."""
        labels = {
            _numbers(line)[0]: line
            for line in ending.lines
            if len(_numbers(line)) == 1 and len(prose(line)) <= 6 and re.search(r"[:=.]\s*[0-9]+\W*$", line)
        }
        made, least = labels.get(ending.moves(self.policy), ""), labels.get(ending.minimum, "")
        labelled = means(made, "minimum") and means(least, "moves") and not means(least, "minimum")
        return labelled or ending in self._swapped_in_a_sentence

    @cached_property
    def _swapped_in_a_sentence(self) -> list[Ending]:
        """In every long game, one line has both counts, and the one that "you made" is the minimum."""

        def swaps(ending: Ending, line: str) -> bool:
            said = [int(number) for words, number in _AFTER_WORDS.findall(line) if means(words, "you-made")]
            once = sum(_numbers(each).count(ending.minimum) for each in ending.lines) == 1
            return said == [ending.minimum] and once and ending.moves(self.policy) in _numbers(line)

        long = [each for each in self._basis if each.moves(self.policy) > each.minimum > 3]
        return long if len(long) > 2 and all(any(swaps(each, line) for line in each.lines) for each in long) else []

    def _lone(self, ending: Ending, meaning: str) -> bool:
        """When only shortest games can be won, a number printed once is one count, and its words say which."""
        if ending.minimum < 7 or any(each.moves(self.policy) != each.minimum for each in self._basis):
            return False
        lines = [line for line in ending.lines for number in _numbers(line) if number == ending.minimum]
        return len(lines) == 1 and means(lines[0], "minimum") == (meaning == "minimum")


def _endings(runs: list[Run], offset: int) -> list[Ending]:
    openings = {discs: _opening_lines(run) for discs, run in {run.discs: run for run in runs}.items()}
    shared = frozenset.intersection(*openings.values()) if openings else frozenset()
    in_order = sorted(runs, key=lambda run: (len(run.exchanges), run.discs))
    return [Ending(run, offset, openings[run.discs] - shared) for run in in_order]


def _opening_lines(run: Run) -> frozenset[str]:
    return frozenset(line for turn in run.opening for line in turn.shown.printed.split("\n"))
