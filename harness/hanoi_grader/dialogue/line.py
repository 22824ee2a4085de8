"""One run of a program, as answers typed and screens seen."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from hanoi_grader.dialogue.ahead import Expected, cut
from hanoi_grader.reading.screen import Display, Shown
from hanoi_grader.sandbox import Sandbox
from hanoi_grader.sandbox.model import Outcome, Program, State
from hanoi_grader.sandbox.standby import Standby
from hanoi_grader.terminal import Terminal, driver_name

Script = tuple[str, ...]
_BRIEF_CPU_SECONDS = {"native": 0.08}
_BRIEF_OUTPUT_KB = 96
_NEW_LINE = re.compile(rb"\A\r*\n")
_FREE_MISCUTS = 4
_ANSWERS_PER_MISCUT = 40  # typing this many ahead saves about the time that one more miscut loses


class Turn(NamedTuple):
    keys: str
    outcome: Outcome
    shown: Shown

    @property
    def waiting(self) -> bool:
        return self.outcome.state is State.WAITING

    @property
    def waits_in_silence(self) -> bool:
        return self.waiting and not self.outcome.output

    @property
    def died(self) -> bool:
        return self.outcome.state not in (State.WAITING, State.EXITED)


def only_echoes(outcome: Outcome, text: str) -> bool:
    return outcome.state is State.WAITING and Display().show(outcome.output).said.strip() in (text.strip(), "")


class Line:
    def __init__(self, launcher: Launcher, brief: bool) -> None:
        self._launcher, self._display, self._brief = launcher, Display(), brief
        self._terminal = launcher.terminal(brief, self._display)
        self.ahead: deque[tuple[str, bytes]] = deque()  # answers typed ahead, and the output of each
        self.miscut = False  # whatever spoiled the typing ahead still lies ahead of this run
        self.closed = False
        self.answers: list[str] = []
        self.turns: list[Turn] = []
        self._record("", self._outcome(""), "")

    def answer(self, text: str) -> Turn:
        """Types the text, and Enter unless the program takes single keys."""
        if self.ahead and self.ahead[0][0] == text:
            self.answers.append(text)
            return self._record(text + "\n", Outcome(State.WAITING, self.ahead.popleft()[1]), text + "\n")
        if self.ahead:
            self._rewind()
        raw = self.last.outcome.raw
        self.answers.append(text)
        if self._launcher.edits_lines and self._raw:
            return self._edit(text)
        keys = text if raw and text and not self._launcher.always_enter else text + "\n"
        return self._record(keys, self._outcome(keys), "" if raw else keys)

    def _edit(self, text: str) -> Turn:
        """A line editor only echoes what is typed, until Enter. The same program may take single keys elsewhere."""
        outcome = self._terminal.send(text) if text else None
        if outcome and not only_echoes(outcome, text):
            return self._record(text, outcome, "")
        outcome = self._terminal.send("\n")
        return self._record(text + "\n", outcome._replace(output=_NEW_LINE.sub(b"", outcome.output)), text + "\n")

    def type_ahead(self, expected: Sequence[Expected]) -> None:
        """Only saves time: whatever is answered next, the turns are those of a run that was never typed ahead of."""
        outcome = self._terminal.send("".join(each.text + "\n" for each in expected))
        pieces = cut(outcome.output, expected) if outcome.state is State.WAITING and not outcome.raw else None
        if pieces is None:
            self.miscut = True
            self._launcher.miscuts += inf if outcome.state in (State.HUNG, State.LIMIT) else 1
            self._rewind()
        else:
            self._launcher.typed_ahead += len(pieces)
            self.ahead.extend(zip((each.text for each in expected), pieces, strict=True))

    def _rewind(self) -> None:
        """Brings a new run to the last turn that was recorded."""
        self.ahead.clear()
        self._terminal.close()
        self._terminal = self._launcher.terminal(self._brief, Display())
        self._terminal.start()
        for turn in self.turns[1:]:
            self._terminal.send(turn.keys)

    def end_input(self) -> Turn:
        if self.ahead:
            self._rewind()
        return self._record("", self._terminal.end_input(), "")

    def close(self) -> None:
        self.closed = True
        self._terminal.__exit__(None, None, None)

    def _outcome(self, keys: str) -> Outcome:
        """Of these keys, or of the start. While the dialogue is sought, the same runaway is waited for only once."""
        known = self._launcher.known_runaways
        if known is None:
            return self._terminal.send(keys) if keys else self._terminal.start()
        typed = (*(turn.keys for turn in self.turns), keys)
        if self.turns and not self.last.waiting:
            return Outcome(self.last.outcome.state, b"", self.last.outcome.exit_status, self.last.outcome.cause)
        if outcome := known.get((typed, False)) or known.get((typed, self._brief)):
            return outcome
        outcome = self._terminal.send(keys) if keys else self._terminal.start()
        if outcome.state in (State.HUNG, State.FLOODED):
            known[typed, self._brief] = outcome
        return outcome

    def _record(self, keys: str, outcome: Outcome, echo: str) -> Turn:
        output = outcome.output
        self._raw = outcome.raw
        if self._launcher.edits_lines:
            outcome = outcome._replace(raw=False)
        if outcome.state is not State.WAITING and outcome.state is not State.EXITED:
            self._launcher.note_death(outcome)
            output = output[:2000] if outcome.state is State.FLOODED else output[-20_000:]
            outcome = Outcome(outcome.state, output, outcome.exit_status, outcome.cause)
        self.last = Turn(keys, outcome, self._display.show(output, echo))
        self.turns.append(self.last)
        return self.last


class Launcher:
    """Starts the program again and again. One run is alive at a time; starting the next one ends it."""

    def __init__(self, box: Sandbox, program: Program) -> None:
        self.box, self.program = box, program
        self.always_enter = False  # it takes single keys but still wants Enter
        self.edits_lines = False  # it does its own echo, as Node.js and Mono do
        self.launches = 0
        self.runaways = 0
        self.slow_deaths = 0  # weighted by how long each takes
        self.known_runaways: dict[tuple[Script, bool], Outcome] | None = None  # by the keys, and whether it was brief
        self.miscuts: float = 0  # times that typing ahead was thrown away; one that met a limit is the last
        self.typed_ahead = 0  # answers for which it was not
        self._line: Line | None = None
        self._patient_line: Line | None = None  # the last with the full limits
        self._counts_to_pause = False
        self._standby = Standby(box, program)

    @property
    def may_type_ahead(self) -> bool:
        """Only the kernel can say that every line has been taken."""
        pays = self.miscuts < _FREE_MISCUTS + self.typed_ahead // _ANSWERS_PER_MISCUT
        spoiled = self.edits_lines or (self._line and self._line.miscut)
        return pays and not spoiled and driver_name() == "blocked-read"

    def at(self, script: Sequence[str], *, brief: bool = False) -> Line:
        """A run that has been given these answers, or as many as it took.

        A brief run is called a runaway sooner. So is every run after the first runaway, so that a program
        that hangs everywhere costs seconds in all.
        """
        line = self._line
        if line is None or brief or line.answers != list(script[: len(line.answers)]) or not line.last.waiting:
            self.close()
            brief = (brief or self.runaways > 0) and not self._counts_to_pause
            line = self._line = Line(self, brief)
            self._patient_line = self._patient_line if brief else line
        for text in script[len(line.answers) :]:
            if not line.last.waiting:
                break
            line.answer(text)
        if self._was_cut_short(line):
            self._counts_to_pause = True
            if self.known_runaways:
                self.known_runaways = {key: each for key, each in self.known_runaways.items() if not key[1]}
            return self.at(script)
        return line

    def _was_cut_short(self, line: Line) -> bool:
        """A brief run seems to hang where one with the full limits went on: the program pauses with an empty loop."""
        patient, count = self._patient_line, len(line.answers)
        if patient is None or patient is line or line.last.outcome.state is not State.HUNG:
            return False
        return patient.answers[:count] == line.answers and patient.turns[count].waiting

    def runs_away(self, script: Sequence[str]) -> bool:
        """Whether these lines, or the first of them, have already made it hang or flood."""
        known, typed = self.known_runaways or {}, ("", *(text + "\n" for text in script))
        return any((typed[: 1 + count], brief) in known for count in range(len(typed)) for brief in (False, True))

    def note_death(self, outcome: Outcome) -> None:
        self.runaways += outcome.state is not State.CRASHED
        self.slow_deaths += {State.HUNG: 1, State.LIMIT: 5}.get(outcome.state, 0)

    def be_patient(self) -> None:
        """Gives the next runs the full limits again, as any run that decides a verdict must have."""
        self.runaways = 0
        self.close()

    def close(self) -> None:
        if self._line is not None:
            self._line.close()
            self._line = None

    def terminal(self, brief: bool, display: Display) -> Terminal:
        self.launches += 1
        seconds, kb = (_BRIEF_CPU_SECONDS.get(self.program.kind, 0.3), _BRIEF_OUTPUT_KB) if brief else (None, None)
        return Terminal(
            self.box, self.program, cpu_seconds=seconds, output_kb=kb, standby=self._standby, cursor=display.cursor
        )
