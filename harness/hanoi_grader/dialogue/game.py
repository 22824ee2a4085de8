"""One game in progress: types moves in the program's own way, and keeps the model in step."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum

from hanoi_grader import puzzle
from hanoi_grader.dialogue.ahead import Expected
from hanoi_grader.dialogue.experiments import Experiment
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Launcher, Script, Turn
from hanoi_grader.dialogue.model import Dialogue
from hanoi_grader.dialogue.prompts import ORIGIN_ALONE, READY, UNKNOWN, Role
from hanoi_grader.puzzle import PAIRS, TOWERS, Move, Refusal, Towers

_MOST_REPLIES = 12
_MOST_AFTER_A_WIN = 80  # some games then replay the solution, with a pause at each move
_MOST_EXPERIMENTS = 60
_FEWEST_AHEAD, _MOST_AHEAD = 3, 500  # answers; a terminal holds 4,096 bytes


class Phase(Enum):
    READY = "ready"  # it asks for a move
    ENDED = "ended"
    DIED = "died"
    INSISTS = "insists"  # it asks again for the destination, and takes none
    UNSURE = "unsure"


class Exit(str):
    """A game's own key for quitting, typed instead of a move."""


class MenuExit(Exit):
    """One typed at the menu that comes before each move."""


class Covered(str):
    """The answers, a space between each two, that ask for a disc that has another on it."""


@dataclass(slots=True)
class Exchange:
    """A move, or a typed line, and all that the program did until it asked for the next."""

    step: Move | str
    before: Towers
    after: Towers
    refusal: Refusal | None = None
    quits: bool = False
    turns: list[Turn] = field(default_factory=list)
    answered: int = 0  # the turn at which the move was complete
    parts: int = 0  # how many parts of the move it took
    phase: Phase = Phase.READY
    insisted: bool = False  # it would take nothing but another destination
    detour: list[Turn] = field(default_factory=list)  # what it then took to get back to the same position

    @property
    def is_legal(self) -> bool:
        return self.after is not self.before

    @property
    def typed(self) -> list[Turn]:
        return self.turns + self.detour

    @property
    def pages(self) -> list[str]:
        return [page for turn in self.turns[self.answered :] for page in turn.shown.pages]

    @property
    def said(self) -> str:
        return "\n".join(turn.shown.said for turn in self.turns[self.answered :])

    @property
    def printed(self) -> str:
        return "\n".join(turn.shown.printed for turn in self.turns[self.answered :])


class Game:
    def __init__(self, launcher: Launcher, dialogue: Dialogue, discs: int, script: Script) -> None:
        self._launcher, self._dialogue = launcher, dialogue
        self._line = launcher.at(script)
        self.towers = puzzle.opening(discs)
        self.opening = list(self._line.turns)
        last = self._line.last
        self.started = last.waiting and dialogue.prompts.role(last) == READY

    @property
    def is_current(self) -> bool:
        return self._line.last.waiting and not self._line.closed

    def move(self, move: Move) -> Exchange | None:
        """None if this game has no way to ask for the move."""
        keys = self._dialogue.notation.keys(self.towers, move)
        if keys is None:
            return None
        exchange = Exchange(move, self.towers, self.towers, quits=move[0] not in TOWERS or move[1] not in TOWERS)
        if not exchange.quits:
            exchange.refusal = puzzle.refusal(self.towers, move)
            if exchange.refusal is None:
                exchange.after = puzzle.carry(self.towers, move)
        singly = not self._line.ahead
        role = self._type(exchange, keys)
        self.towers = exchange.after
        if role is not None and role.kind == "ask" and role.part and exchange.refusal:
            self._put_down(exchange, move, role)
        elif singly and role == READY and not exchange.quits and not any(t.outcome.raw for t in exchange.turns):
            turns = [(turn.keys[:-1], turn.outcome.output) for turn in exchange.turns]
            self._dialogue.rhythms.note(_kind(exchange.before, move, exchange.refusal), keys, turns)
        return exchange

    def type_ahead(self, steps: Sequence[Move | str], first: int) -> None:
        """Of the steps about to be played, as many as are familiar and should not end the game."""
        if self._line.ahead or self._line.last.outcome.raw or not self._launcher.may_type_ahead:
            return
        expected: list[Expected] = []
        towers = self.towers
        for move in steps[first : first + _MOST_AHEAD]:
            if isinstance(move, str) or move[0] not in TOWERS or move[1] not in TOWERS or len(expected) > _MOST_AHEAD:
                break
            if (keys := self._dialogue.notation.keys(towers, move)) is None:
                continue
            refusal = puzzle.refusal(towers, move)
            answers = self._dialogue.rhythms.expect(_kind(towers, move, refusal), keys)
            towers = towers if refusal else puzzle.carry(towers, move)
            if not answers or (not towers[0] and not (towers[1] and towers[2])):  # many games end on tower 2 too
                break
            expected += answers
        if len(expected) >= _FEWEST_AHEAD:
            self._line.type_ahead(expected)

    def type(self, text: str) -> Exchange:
        if isinstance(text, MenuExit):
            self._line = self._launcher.at(self._line.answers[:-1])
        exchange = Exchange(text, self.towers, self.towers, quits=isinstance(text, Exit))
        in_parts = isinstance(text, Covered) and len(self._dialogue.notation.parts) > 1
        self._type(exchange, tuple(text.split()) if in_parts else (text,))
        return exchange

    def _type(self, exchange: Exchange, keys: tuple[str, ...]) -> Role | None:
        role = None
        for part, text in enumerate(keys, 1):
            exchange.answered, exchange.parts = len(exchange.turns), part
            exchange.turns.append(self._line.answer(text))
            role = self._settle(exchange, part % len(keys))
            if role is None or role.kind != "ask" or role.part != part:
                break
        return role

    def _settle(self, exchange: Exchange, expected: int) -> Role | None:
        """Answers pauses and questions until the game asks for a move or is over."""
        peek = self._dialogue.peek
        for _ in range(_MOST_AFTER_A_WIN if puzzle.is_won(exchange.after) else _MOST_REPLIES):
            turn = self._line.last
            if not turn.waiting:
                exchange.phase = Phase.DIED if turn.died else Phase.ENDED
                return None
            role = self._dialogue.prompts.role(turn, expected)
            if role is None and expected and not turn.outcome.output:
                role = Role("ask", expected)  # it reads both numbers at one prompt
            if role is None or (role == READY and self._might_be_over(exchange, turn)):
                role = self._experiment(exchange, expected, role or UNKNOWN)
            elif role.kind == "ask" and exchange.refusal and self._dialogue.prompts.parts_look_alike():
                role = self._after_refusal(exchange, exchange.refusal, expected, role)
            if role.kind == "ask":
                exchange.phase = Phase.INSISTS if role.part else Phase.READY
                return role
            if role.kind == "unknown":
                break
            if role.kind == "over":
                self._decline(exchange, role.text)
                exchange.phase = Phase.ENDED
                return role
            text, peek = (peek, None) if peek and role.text else (role.text, peek)
            exchange.turns.append(self._line.answer(text or ""))
        exchange.phase = Phase.UNSURE
        return None

    def _might_be_over(self, exchange: Exchange, turn: Turn) -> bool:
        due = exchange.quits or not (exchange.after[0] or exchange.after[1])
        return due and not self._dialogue.prompts.is_plainly_ready(turn)

    def _after_refusal(self, exchange: Exchange, refusal: Refusal, expected: int, guess: Role) -> Role:
        origin = int(exchange.step[0])
        key = (refusal, bool(exchange.before[origin - 1]), expected)
        if key not in self._dialogue.after_refusal:
            found = self._aside(exchange, exchange.before, Experiment.part_wanted)
            self._dialogue.after_refusal[key] = guess if found == UNKNOWN else found
        return self._dialogue.after_refusal[key]

    def _aside(self, exchange: Exchange, towers: Towers, question: Callable[[Experiment], Role]) -> Role:
        """Asks other runs, and then brings this one back to where it was."""
        turn, history, runaways = self._line.last, tuple(self._line.answers), self._launcher.runaways
        origin, destination = exchange.step if isinstance(exchange.step, tuple) else (0, 0)
        destination = destination if exchange.parts == len(self._dialogue.notation.parts) else 0
        due = exchange.quits or puzzle.is_won(towers)
        role = question(Experiment(self._launcher, self._dialogue, history, turn, towers, origin, due, destination))
        self._launcher.runaways = runaways  # a wrong guess may well send a right program spinning
        self._launcher.close()
        self._line = self._launcher.at(history)
        return role

    def _experiment(self, exchange: Exchange, expected: int, otherwise: Role) -> Role:
        turn = self._line.last
        self._dialogue.experiments += 1
        if self._dialogue.experiments > _MOST_EXPERIMENTS:
            return otherwise
        role = self._aside(exchange, exchange.before if expected else exchange.after, Experiment.role)
        question = Question(turn)
        # At what reads like the request for a move, an answer that nothing asked for was only a bad move.
        unasked = (
            otherwise == READY and role.kind == "reply" and role.text and not (question.yes_and_no or question.options)
        )
        role = otherwise if role == UNKNOWN or unasked else role
        if role.kind != "unknown" and role.kind != "ask" and turn.shown.said.strip():
            self._dialogue.prompts.add(turn, role, lines=1 if question.is_pause else 2)
        if role == READY and exchange.is_legal and not expected and not puzzle.is_won(exchange.after):
            self._dialogue.prompts.add(turn, role)  # a game may word its request for a move in many ways
        if role != UNKNOWN or self._dialogue.readings.get(sum(map(len, exchange.before))):  # else a board may yet tell
            self._dialogue.prompts.settle(turn, expected, role)
        return role

    def _decline(self, exchange: Exchange, no: str | None) -> None:
        """Some games print their counts only once another game is declined."""
        for text in (no, "") if no else ():
            if self._line.last.waiting and (text or Question(self._line.last).is_pause):
                exchange.turns.append(self._line.answer(text))

    def _put_down(self, exchange: Exchange, refused: Move, asked: Role) -> None:
        """The game wants one tower again and keeps the other: put the disc back, or move it and take that back."""
        notation, towers, exchange.insisted = self._dialogue.notation, self.towers, True
        kept, wanted = (1, slice(1)) if asked == ORIGIN_ALONE else (0, slice(asked.part, None))
        moves = [move for move in PAIRS if move[kept] == refused[kept] and move != refused]
        moves.sort(key=lambda move: (not puzzle.refusal(towers, move), max(map(len, puzzle.after(towers, move)[1:]))))
        moves.sort(key=lambda move: move[0] != move[1] or not towers[move[0] - 1])
        for move in (refused, *moves):  # a game that checks only once gives way the second time
            detour = Exchange(move, towers, puzzle.after(towers, move), puzzle.refusal(towers, move))
            for text in (notation.keys(towers, move) or ())[wanted]:
                if self._line.last.waiting:
                    detour.turns.append(self._line.answer(text))
            self._settle(detour, 0)
            exchange.detour += detour.turns
            exchange.phase = detour.phase
            if detour.phase is not Phase.INSISTS:
                break
        else:
            self._back_out(exchange)
        if detour.is_legal and detour.phase is Phase.READY:
            self.towers = detour.after
            back = self.move((move[1], move[0]))
            exchange.detour += back.turns if back else []
            exchange.phase = back.phase if back else Phase.UNSURE
            self.towers = towers

    def _back_out(self, exchange: Exchange) -> None:
        """No tower will do, but the prompt may name a key that cancels."""
        for key in Question(self._line.last).keys_named(besides=self._dialogue.notation.names):
            if exchange.phase is Phase.INSISTS:
                cancel = Exchange(key, self.towers, self.towers, turns=[self._line.answer(key)])
                self._settle(cancel, 0)
                exchange.detour += cancel.turns
                exchange.phase = cancel.phase if cancel.phase is Phase.READY else Phase.INSISTS
            if not self._line.last.waiting:
                break


def _kind(towers: Towers, move: Move, refusal: Refusal | None) -> tuple[Refusal | None, bool]:
    """Moves of one kind meet the same prompts."""
    return refusal, bool(towers[move[0] - 1])
