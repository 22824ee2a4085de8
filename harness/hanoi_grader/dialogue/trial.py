"""One experiment: does the program behave like the puzzle under this dialogue?"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from hanoi_grader import puzzle
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Launcher, Line, Script, Turn
from hanoi_grader.dialogue.notation import Notation
from hanoi_grader.dialogue.prompts import READY, Prompts, Role, Words, same_question
from hanoi_grader.dialogue.samples import Eyes, opening_pages, sample, spread
from hanoi_grader.puzzle import Move, Towers
from hanoi_grader.reading.board import Reading, Sample
from hanoi_grader.reading.sketch import has_towers, sketch
from hanoi_grader.reading.words import means, prose, sentences

MOST_DISCS = 10
_CONVINCING = 6  # moves seen on the board
_MOST_BETWEEN_MOVES = 5
_DETOURS = (((1, 2), (2, 1)), ((1, 3), (3, 1)))


@dataclass
class Trial:
    """Plays the three smallest discs' shortest solution, which is legal however many discs there are."""

    launcher: Launcher
    eyes: Eyes
    script: Script
    notation: Notation
    idle: str | None = None  # the answer to a prompt between moves that has no telling words; None takes it for a move
    peek: str | None = None  # the option that draws the towers, in a game that draws them only on request
    sized: int | None = None  # which answer is meant as the number of discs
    prompts: Prompts = field(default_factory=Prompts)
    reading: Reading | None = None
    discs: int = 3
    verified: int = 0  # moves that were seen to be made
    ends_well: bool = False  # no board was read, but the game ends exactly when it is solved
    met_idle: bool = False
    went_on: bool = False  # it asked for more moves after all the discs that it was seen to have
    turns: list[Turn] = field(default_factory=list)
    seen: list[Sample] = field(default_factory=list)  # the screens that its reading fits
    _first_asked: dict[int, list[Words]] = field(default_factory=dict)

    @property
    def works(self) -> bool:
        return self.verified >= _CONVINCING or self.ends_well

    @property
    def asks_origin(self) -> bool:
        return any(means(Question(turn).last, "origin") for turn in self.turns[len(self.script) :][:1])

    @property
    def opens_with_towers(self) -> bool:
        return any(has_towers(turn.shown.said) for turn in self.turns[: len(self.script) + 1][-2:])

    def run(self, patient: bool = True) -> Trial:
        """Only a patient trial looks into a game that goes wrong, or plays long on a screen that never changes."""
        line = self._open()
        opening = sample(opening_pages(line.turns), puzzle.opening(3))
        samples = self._play(line, puzzle.opening(3), puzzle.solution(puzzle.opening(3)))
        self.turns = list(line.turns)
        if patient:
            self.reading, self.verified = self.eyes.fit_game(opening, samples)
        elif len(samples) > 5 and not _grumbles(samples) and (reading := self.eyes.fit(samples[:6])):
            self.reading, self.verified = self.eyes.fit_game(opening, samples, reading)
        self.seen = samples[: min(self.verified, _CONVINCING)]  # the winning move often has no board
        learned = self.prompts.copy()
        if len(samples) == 7 and self._goes_on(line):
            self.went_on = True
            self._count_discs(line, smooth=not _grumbles(samples) and (patient or len(dict(samples)) > 5))
        if not self.reading and len(samples) == 7 and not self._goes_on(line) and not _grumbles(samples):
            self.ends_well = self._ends_only_when_solved()
        self.prompts = learned  # further on, a game may have ended early, and its questions are not a game's
        return self

    def again(self, script: Script | None = None, notation: Notation | None = None, peek: str | None = None) -> Trial:
        """A new trial of the same dialogue, but for what is given."""
        script = self.script if script is None else script
        sized = self.sized if self.sized is not None and self.sized < len(script) else None
        notation, peek = notation or self.notation, peek or self.peek
        return Trial(self.launcher, self.eyes, script, notation, self.idle, peek, sized).run()

    def asked_once(self) -> Iterator[tuple[int, Turn]]:
        """The opening's questions that mean, when one comes back, that the game is over."""
        answered = enumerate(zip(self.turns, self.script, strict=False))
        return ((index, turn) for index, (turn, answer) in answered if answer and not self.asks_each_move(turn))

    def asks_each_move(self, turn: Turn) -> bool:
        later = self.turns[len(self.script) + 1 : -4]
        # The menu just before the first move may gain an option later, such as "undo".
        lines = 1 if turn is self.turns[len(self.script) - 1] else 2
        return any(same_question(turn, each, lines) for each in later)

    def wander(self) -> bool:
        """For a game that refuses the solution's first moves: does the smallest disc, at least, go where it is told?"""
        start = puzzle.opening(3)
        for moves in (((1, 2), (2, 3), (3, 2)), ((1, 3), (3, 2), (2, 3))):
            self.launcher.close()
            line = self._open()
            opening = sample(opening_pages(line.turns), start)
            samples = self._play(line, start, moves)
            if len(samples) == len(moves) and (reading := self.eyes.fit([opening, *samples])):
                self.reading, self.verified, self.discs, self.seen = reading, 2, 3, [opening, *samples]
                return True
        return False

    def has_a_fourth_disc(self) -> bool:
        """In a game that ended after three: one can be moved once they are out of the way on tower 2."""
        if self.reading is None or self.discs > 3:
            return False
        start = puzzle.opening(4)
        aside = self._aside()  # it may win on tower 2, and ask what no game does
        moves = list(puzzle.solution(start))[:8]
        samples = aside._play(aside._open(), start, moves)
        return len(samples) == len(moves) and self.eyes.fit(samples, self.reading, alike=True) is not None

    def count_by_the_drawing(self) -> None:
        """For a game whose discs could not be counted by playing: the larger ones never left the first tower."""
        for discs in range(4, MOST_DISCS + 1):
            below = tuple(range(discs, 3, -1))
            samples = [(page, (below + towers[0], *towers[1:])) for page, towers in self.seen]
            if not (samples and (reading := self.eyes.fit(samples, self.reading, alike=True))):
                return
            if discs > self.discs:
                self.discs, self.reading = discs, reading

    def plays_itself(self) -> bool:
        """A demonstration that waits for a key at each step makes the solution's moves, whatever is typed."""
        if self.reading is None:
            return False
        start = puzzle.opening(3)
        for move in ((1, 2), (3, 2)):
            self.launcher.close()
            line = self._open()
            self._aside()._play(line, start, [move])  # with its pauses: the keys may be ignored, and Enter move
            pages = opening_pages(line.turns[len(self.script) + 1 :])
            if not any(puzzle.carry(start, (1, 3)) in self.reading.boards(page) for page in pages):
                return False
        return True

    def goes_and_returns(self) -> bool:
        """1→2 changes the drawing, and 2→1 puts it back."""
        self.launcher.close()
        line = self._open()
        before = sketch(opening_pages(line.turns))
        drawn = [sketch([page]) for page, _towers in self._play(line, puzzle.opening(3), ((1, 2), (2, 1)))]
        return len(drawn) == 2 and self._goes_on(line) and () != drawn[0] != drawn[1] == before[-len(drawn[1]) :] != ()

    @property
    def blames_size(self) -> bool:
        """It refuses one of the first two moves for its size, which no other numbering of the towers explains."""
        told = {prose(line) for turn in self.turns[: len(self.script) + 1] for line in turn.shown.said.split("\n")}
        answers = self.turns[len(self.script) + 1 :][: 2 * len(self.notation.parts) + 1]
        lines = (line for turn in answers for line in turn.shown.said.split("\n"))
        return any(prose(line) not in told and means(line, "size") for line in lines)

    def _aside(self) -> Trial:
        """For play whose prompts must not be learned."""
        return replace(self, prompts=self.prompts.copy())

    def _open(self) -> Line:
        line = self.launcher.at(self.script)
        if line.last.waiting:
            self.prompts.add(line.last, READY)
        return line

    def _goes_on(self, line: Line) -> bool:
        return line.last.waiting and self.prompts.role(line.last) == READY

    def _count_discs(self, line: Line, smooth: bool) -> None:
        """Solves for one more disc at a time, until the game ends or has no such disc."""
        if self.verified < 6 and not smooth:
            return
        for discs in range(4, MOST_DISCS + 1 if self.reading else 9):
            start = ((discs,), (), puzzle.opening(discs - 1)[0])
            samples = self._play(line, start, puzzle.solution(start))
            if self.reading:
                past_largest = len(samples) >= 1 << (discs - 1)
                if not past_largest or not self.eyes.fit(spread(samples[:-1] or samples), self.reading, alike=True):
                    return
            self.discs = discs
            self.went_on = self._goes_on(line)
            if not self.went_on:
                return

    def _ends_only_when_solved(self) -> bool:
        """With no board to read, the end is the evidence: a longer way must end exactly where it should."""
        line, start = self._open(), puzzle.opening(self.discs)
        # A game with a disc fewer ends on the same moves, some of them refused.
        self._play(line, start, puzzle.solution(puzzle.opening(self.discs - 1)))
        if not self._goes_on(line):
            return False
        return all(self._ends_at([*detour, *puzzle.solution(start)]) for detour in _DETOURS)

    def _ends_at(self, moves: list[Move]) -> bool:
        line = self._open()
        played = len(self._play(line, puzzle.opening(self.discs), moves)) == len(moves)
        silent = line.last.waits_in_silence  # it wants the rest of a move
        return played and not line.last.died and not silent and not self._goes_on(line)

    def _play(self, line: Line, towers: Towers, moves: Iterable[Move]) -> list[Sample]:
        samples: list[Sample] = []
        for move in moves:
            keys = self.notation.keys(towers, move) or ()
            for part, text in enumerate(keys):
                if not line.last.waiting:
                    return samples
                if part and not self._asks_part(line, part):
                    return samples
                line.answer(text)
            first = len(line.turns) - 1
            towers = puzzle.carry(towers, move)
            ready = self._reach_next_move(line, puzzle.is_won(towers))
            samples.append(sample([page for turn in line.turns[first:] for page in turn.shown.pages], towers))
            if not ready:
                break
        return samples

    def _asks_part(self, line: Line, part: int) -> bool:
        question = Question(line.last)
        if question.is_pause and not question.asks_move and not self.notation.single_keys:
            self.prompts.add(line.last, Role("reply", text=""))
            line.answer("")
        # A dialogue that is out of step meets other questions at each move.
        first = self._first_asked.setdefault(part, sentences(line.last.shown.said)[-1:])
        now = sentences(line.last.shown.said)[-1:]
        self.prompts.add(line.last, Role("ask", part))
        return line.last.waiting and _alike(now, first)

    def _reach_next_move(self, line: Line, may_end: bool) -> bool:
        known, peek = None, self.peek
        for _ in range(_MOST_BETWEEN_MOVES):
            if not line.last.waiting:
                return False
            role = self.prompts.role(line.last)
            if role is None and known and Question(line.last).asks_how_many:
                self.prompts = known  # what was just answered was an offer of another game
                return False
            if role is None and may_end:
                if not Question(line.last).is_pause:
                    return False
                role = Role("reply", text="")
            elif role is None:
                role, known = self._guess(line), known or self.prompts.copy()
                self.prompts.add(line.last, role)
            if role.kind != "reply":
                return role == READY
            text, peek = (peek, None) if peek and role.text else (role.text, peek)
            line.answer(text or "")
        return False

    def _guess(self, line: Line) -> Role:
        question = Question(line.last)
        if self.script and self.script[-1] and same_question(line.turns[len(self.script) - 1], line.last):
            return Role("reply", text=self.script[-1])  # a menu before each move
        opening = [turn for turn, text in zip(line.turns, self.script, strict=False) if text]
        offers_another = means(question.tail, "again") and means(question.text, "win")
        if offers_another or any(same_question(turn, line.last, lines=2) for turn in opening):
            return Role("over", text=question.yes_and_no[1] if question.yes_and_no else None)
        if question.is_pause or (question.raw and not self.notation.single_keys and not question.go_on()):
            return Role("reply", text="")
        ready = Question(line.turns[len(self.script)])
        if ready.ends_in_words and question.asks_nothing and not question.ends_in_words and self.idle is None:
            return Role("reply", text="")  # it stopped at its drawing, before asking as it did at first
        self.met_idle = True
        text = self.idle if self.idle is not None else question.go_on()
        return READY if text is None else Role("reply", text=text)


def _alike(one: list[Words], other: list[Words]) -> bool:
    """The same question, but for a word or two that names a tower or a disc."""
    return len(one) == len(other) and all(len(set(a) ^ set(b)) <= 2 for a, b in zip(one, other, strict=True))


def _grumbles(samples: list[Sample]) -> bool:
    """Some moves, but not all, are answered with what sounds like a refusal."""
    pages = [page.split("\n") for page, _towers in samples[:6]]
    usual = set.intersection(*({prose(line) for line in page} for page in pages))
    unusual = {line for page in pages for line in page if prose(line) not in usual}
    return any(means(line, "refused") or (len(prose(line)) > 4 and means(line, "empty")) for line in unusual)
