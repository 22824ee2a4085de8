"""Finds out what an unfamiliar prompt is for, by running the game up to it again and trying each reading."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from hanoi_grader import puzzle
from hanoi_grader.dialogue.guesses import PLAYER, Question
from hanoi_grader.dialogue.line import Launcher, Line, Script, Turn
from hanoi_grader.dialogue.model import Dialogue
from hanoi_grader.dialogue.notation import TWO_PROMPTS
from hanoi_grader.dialogue.prompts import ORIGIN_ALONE, READY, UNKNOWN, Role, same_question
from hanoi_grader.puzzle import PAIRS, TOWERS, Move, Towers
from hanoi_grader.reading.sketch import has_towers, sketch
from hanoi_grader.reading.words import means

_NAMED_KEY = re.compile(r"(?<![\w'])[A-Za-z0-9](?![\w'])")
_ENTER = Role("reply", text="")


@dataclass
class Experiment:
    launcher: Launcher
    dialogue: Dialogue
    history: Script
    turn: Turn  # the unfamiliar prompt
    towers: Towers
    origin: int  # of the move in progress
    end_is_due: bool
    destination: int = 0

    def role(self) -> Role:
        question = Question(self.turn)
        confirms = self.end_is_due and means(question.tail, "leave") and "?" in question.tail
        if question.raw and not self.dialogue.notation.single_keys and not (question.yes_and_no or confirms):
            any_key = not question.options and (question.is_pause or not self._ignores_enter())
            return _ENTER if any_key else self._by_answering(question)
        won = puzzle.is_won(self.towers)
        won = won or means(question.text, "win")
        if won and question.yes_and_no and means(question.tail, "again") and not means(question.last, "moves"):
            return Role("over", text=question.yes_and_no[1])
        if self._tower_is_moved() and (leave := question.declines_another_game()):
            return Role("over", text=leave)
        is_question = bool(question.yes_and_no or question.is_pause)
        # With no board to read, keys that only began another game would pass for a move.
        familiar = question.asks_move or self.dialogue.prompts.role(self.turn) or means(question.last, "refused")
        strange_end = self.end_is_due and not (self._reading() or familiar)
        if not is_question and not strange_end and self._takes_move_from(0):
            return READY
        if not is_question and self._takes_origin_alone():
            return ORIGIN_ALONE
        if not (won or self.end_is_due) and (harmless := self._harmless_answer(question)):
            return Role("reply", text=harmless)
        role = self._by_answering(question)
        if role == UNKNOWN and not (is_question or strange_end) and self._takes_move_from(0, rightly=False):
            return READY  # the last step broke the towers, but the game does ask for a move
        if role.kind == "unknown" or (role.kind == "reply" and role.text and not is_question):
            parts = range(0 if is_question else 1, len(self.dialogue.notation.parts))
            return next((Role("ask", part) for part in parts if self._takes_move_from(part)), role)
        # A game that reads whole lines may answer an empty one with a complaint, and ask for the destination again.
        last = len(self.dialogue.notation.parts) - 1
        if role == _ENTER and last and not is_question and self._reading() and self._takes_move_from(last):
            return Role("ask", last)
        return role

    def _ignores_enter(self) -> bool:
        line = self.launcher.at((*self.history, "", ""), brief=True)
        return all(turn.waits_in_silence for turn in line.turns[-2:])

    def _harmless_answer(self, question: Question) -> str | None:
        """Of the answers on offer, one after which the towers are the same and a whole move is taken."""
        keys = (question.yes_and_no or ())[::-1] or question.keys_named(besides=self.dialogue.notation.names)
        for key in (key for key in keys if key not in self.dialogue.notation.names and self._reading()):
            line = self.launcher.at((*self.history, key), brief=True)
            ready = bool(line.last.outcome.output) and self._follow(line, 0) == READY
            after = replace(self, history=tuple(line.answers), turn=line.last)
            if ready and self._board(line) in (None, self.towers) and after._takes_move_from(0):
                return key
        return None

    def _takes_origin_alone(self) -> bool:
        notation, to = self.dialogue.notation, self.destination
        if notation.parts != TWO_PROMPTS or to not in TOWERS or not self._reading():
            return False
        if self.origin not in TOWERS or not puzzle.refusal(self.towers, (self.origin, to)):
            return False
        origin = next((move[0] for move in self._legal_moves(0) if move[1] == to), to)
        if origin == to and self._follow(self.launcher.at((*self.history, ""), brief=True), 0) == READY:
            return False  # a pause takes any key, and leaves the towers as they were too
        line = self.launcher.at((*self.history, notation.names[origin - 1]), brief=True)
        ready = self._follow(line, 0) == READY or not line.last.waiting
        return ready and origin != self.origin and self._board(line) == puzzle.after(self.towers, (origin, to))

    def part_wanted(self) -> Role:
        last = len(self.dialogue.notation.parts) - 1
        if not self._reading():
            return next((Role("ask", part) for part in (0, last) if self._can_be_won_from(part)), UNKNOWN)
        # First, since a whole move may also get past a prompt for the destination, with its origin refused.
        if last and self._legal_moves(last) and self._takes_move_from(last):
            return Role("ask", last)
        if self._takes_move_from(0) or self._takes_move_from(0, choice=1):  # the game may get one move wrong
            return READY
        return (
            Role("ask", last)
            if last and (self._takes_move_from(last) or not self._takes_move_from(0, False))
            else UNKNOWN
        )

    def _can_be_won_from(self, part: int) -> bool:
        """With no board to read: taken for this part of a move, the prompt leads to a win exactly where it is due."""
        first = [move for move in self._legal_moves(part) or [(self.origin, self.origin)] if part][:1]
        towers, line = self.towers, self.launcher.at(self.history, brief=True)
        role: Role | None = READY
        for move in (*first, *puzzle.solution(puzzle.after(towers, first[0]) if first else towers)):
            for text in (self.dialogue.notation.keys(towers, move) or ())[part:]:
                if role is None or role.kind != "ask":
                    return False
                line.answer(text)
                role = self._follow(line, 0) if line.last.outcome.output or not line.last.waiting else READY
            towers, part = puzzle.after(towers, move), 0
        return not line.last.died and (role is None or role.kind != "ask")

    def _legal_moves(self, part: int) -> list[Move]:
        """Those that can still be asked for at this part of a move."""
        return [m for m in PAIRS if not puzzle.refusal(self.towers, m) and (not part or m[0] == self.origin)]

    def _reading(self) -> bool:
        return self.dialogue.readings.get(sum(map(len, self.towers))) is not None and not self.dialogue.misdraws

    def _board(self, line: Line) -> Towers | None:
        reading = self.dialogue.readings.get(sum(map(len, self.towers)))
        pages = [page for turn in line.turns[len(self.history) + 1 :] for page in turn.shown.pages]
        return reading.last(pages) if reading else None

    def _takes_move_from(self, first_part: int, rightly: bool = True, choice: int = 0) -> bool:
        legal = sorted(self._legal_moves(first_part), key=lambda m: puzzle.is_won(puzzle.carry(self.towers, m)))
        if not legal:  # no destination would do: it is asking for one if it refuses them all in the same words
            line = self.launcher.at((*self.history, self.dialogue.notation.names[self.origin % 3]), brief=True)
            return line.last.waiting and same_question(self.turn, line.last)
        line, move = self.launcher.at(self.history, brief=True), legal[choice % len(legal)]
        keys = self.dialogue.notation.keys(self.towers, move) or ()
        for part in range(first_part, len(keys)):
            silent = line.last.waits_in_silence  # it reads both numbers at one prompt
            if part > first_part and not silent and self._follow(line, part) != Role("ask", part):
                return False
            line.answer(keys[part])
        role = self._follow(line, 0)
        if role is None and line.last.waiting and same_question(self.turn, line.last) and not first_part:
            role = READY if len(sketch(line.last.shown.pages)) > 2 else None  # it drew the towers, and asks again
        shown = self._board(line)
        if puzzle.is_won(self.towers) and shown == (self.towers[2], (), ()) and len(self.towers[2]) > 1:
            return False  # the keys began another game
        return shown == puzzle.carry(self.towers, move) or (role == READY and not (rightly and self._reading()))

    def _follow(self, line: Line, expected: int) -> Role | None:
        """Answers familiar pauses, and says what comes after them."""
        for _ in range(6):
            if not line.last.waiting:
                return None
            role = self.dialogue.prompts.role(line.last, expected)
            if role is None and Question(line.last).is_pause and not same_question(self.turn, line.last):
                role = _ENTER
            if role is None or role.kind != "reply":
                return role
            line.answer(role.text or "")
        return None

    def _by_answering(self, question: Question) -> Role:
        yes, no = question.yes_and_no or (None, None)
        if yes and self.end_is_due and means(question.tail, "leave") and not means(question.tail, "again"):
            return Role("reply", text=yes)  # "are you sure?"
        named = _NAMED_KEY.findall(question.tail)[:3]
        if self.end_is_due and means(question.tail, "leave") and not question.is_pause:
            for text in named:
                line = self.launcher.at((*self.history, text), brief=True)
                ignored = line.last.waiting and (not line.last.outcome.output or same_question(self.turn, line.last))
                if not ignored and self._follow(line, 0) != READY and not line.last.died:
                    return Role("reply", text=text)
        offered = [
            "" if question.is_pause and not yes else None,
            question.go_on(),
            yes,
            *(key for key, _label in question.options[:4]),
        ]
        progress = None
        for text in dict.fromkeys([*offered, "", *named, "1", "s", "y", PLAYER]):
            if text is None:
                continue
            line = self.launcher.at((*self.history, text), brief=True)
            answer = line.last
            if not text and answer.waits_in_silence:
                answer = line.answer("")  # two pauses in a row
            if answer.waits_in_silence:
                continue  # nothing took it
            role = self._follow(line, 0)
            sizes = line.last.waiting and Question(line.last).asks_how_many
            if (role is not None and role.kind == "over") or (role is None and sizes):
                return _ENTER if text == "" else Role("over", text=no)
            if role is not None and role.kind == "ask" and role.part and text in self.dialogue.notation.names:
                return READY  # it took the answer for an origin
            standing = question.raw and text in dict(self.dialogue.prompts.replies()).values()  # a menu not shown again
            if role == READY and text and not (question.yes_and_no or question.options or named or standing):
                continue  # nothing asked for that answer: it was shrugged off as a bad move
            if role == READY:
                return Role("over", text=no) if text and self._restarted(line, question) else Role("reply", text=text)
            moved_on = not answer.waiting or (answer.outcome.output and not same_question(self.turn, answer))
            if moved_on and text == "" and progress is None and (question.is_pause or not answer.waiting or not yes):
                if not answer.died or question.is_pause:
                    return _ENTER
            elif moved_on and not line.last.died and (answer.waiting or self._may_be_over(question)):
                progress = progress or Role("reply", text=text)
        if self.end_is_due and means(question.text, "again") and (yes or question.options):
            return Role("over", text=no)
        # With a whole tower moved, a game that takes no more moves is over, whatever it is waiting for.
        return progress or (Role("over", text=no) if self._tower_is_moved() and self._reading() else UNKNOWN)

    def _tower_is_moved(self) -> bool:
        return puzzle.is_won(self.towers) or puzzle.is_won(self.towers, 2)

    def _may_be_over(self, question: Question) -> bool:
        """Otherwise an answer that ends the program is only a bad move."""
        return self.end_is_due or bool(question.yes_and_no or question.options) or means(question.text, "win")

    def _restarted(self, line: Line, question: Question) -> bool:
        start = puzzle.opening(sum(map(len, self.towers)))
        if self._reading() and self.towers != start and (shown := self._board(line)):
            return shown == start
        drawn = sketch(line.last.shown.pages)
        if self._tower_is_moved() and len(drawn) <= 2 and self._plays_as_new(tuple(line.answers), start):
            return True
        if self.towers != start and (len(drawn) > 2 or has_towers("\n".join(drawn))):
            return drawn == sketch(line.turns[len(self.dialogue.script)].shown.pages)[-len(drawn) :]
        return self.end_is_due and means(question.tail, "again") and not means(question.last, "moves")

    def _plays_as_new(self, history: Script, start: Towers) -> bool:
        """After these answers, a move is drawn just as a new game's first move is."""
        keys, drawings = self.dialogue.notation.keys(start, (1, 2)) or (), []
        for answers in (history, self.dialogue.opening(len(start[0])) or ()):
            line = self.launcher.at((*answers, *keys), brief=True)
            drawings.append(sketch(line.last.shown.pages))
        return drawings[0] == drawings[1] and len(drawings[0]) > 2
