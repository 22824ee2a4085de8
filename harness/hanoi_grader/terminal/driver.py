"""Plays turns: types some keys, and collects what the program prints until it next waits."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable
from time import monotonic
from weakref import WeakKeyDictionary

from hanoi_grader.sandbox import Sandbox, causes, procfs
from hanoi_grader.sandbox.budget import Budget
from hanoi_grader.sandbox.model import SLEEP_MARKER, Outcome, Program, State
from hanoi_grader.sandbox.process import Process
from hanoi_grader.sandbox.standby import Standby
from hanoi_grader.terminal.sensor import Habits, Sensor

_MOST_ENDS_OF_INPUT = 40  # a terminal's end of input lasts for one read, so it is repeated
_LONG_ENOUGH_TO_READ = 0.25  # seconds
_WHERE_IS_THE_CURSOR = b"\x1b[6n"
_OUR_FOLDERS = re.compile(
    rb"(?:\b[A-Z]:)?[/\\][^\s\"']{0,300}?hanoi-grader-\w{8}[/\\](?:scratch|protected)"
    rb"(?:[/\\]submission-[0-9a-f]{8}(?:-run)?)?[/\\]?"
)
_habits: WeakKeyDictionary[Sandbox, dict[tuple[str, ...], Habits]] = WeakKeyDictionary()


def driver_name() -> str:
    if sys.platform == "win32":
        return "windows"
    return "blocked-read" if procfs.usable() else "portable"


def _sensor_for(process: Process, habits: Habits) -> Sensor:
    if sys.platform != "win32" and procfs.usable():
        from hanoi_grader.sandbox.posix import PosixProcess
        from hanoi_grader.terminal.blocked import BlockedRead

        assert isinstance(process, PosixProcess)
        return BlockedRead(process, habits)
    from hanoi_grader.terminal.quiet import Quiet

    return Quiet(process, habits)


def _without_our_folders(output: bytes) -> bytes:
    """Their names are random, so a traceback that shows them would read differently each time."""
    return _OUR_FOLDERS.sub(b"", output) if b"hanoi-grader-" in output else output


class Terminal:
    """One launch of a program. Echo is off, and output arrives as written, less the sandbox's folders.

    `cpu_seconds` and `output_kb` replace the sandbox's limits for each turn; less CPU time shortens the wall time in
    proportion. Once the program has ended, further turns repeat how, with no output. A `standby` of the same
    program has its next launch ready. `cursor` gives the row and column, from 1, after the turn's output so far.
    """

    def __init__(
        self,
        box: Sandbox,
        program: Program,
        *,
        cpu_seconds: float | None = None,
        output_kb: int | None = None,
        standby: Standby | None = None,
        cursor: Callable[[bytes], tuple[int, int]] = lambda _output: (1, 1),
    ) -> None:
        self._box, self._program, self._standby = box, program, standby
        self._cpu_seconds, self._output_kb = cpu_seconds, output_kb
        self._cursor = cursor
        self._running = False
        self._ending: Outcome | None = None

    def __enter__(self) -> Terminal:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def start(self) -> Outcome:
        if self._running or self._ending:
            raise RuntimeError("a Terminal starts its program once")
        self._process = self._standby.launch() if self._standby else self._box.launch(self._program, terminal=True)
        self._budget = Budget(self._process, self._box.limits, self._cpu_seconds, self._output_kb)
        habits = self._habits = _habits.setdefault(self._box, {}).setdefault(self._program.argv, Habits())
        self._sensor = _sensor_for(self._process, habits)
        self._running = True
        outcome = self._turn()
        # Only a lone thread that blocks for its input can be left waiting at no cost, and with nothing changing.
        patient = not (habits.polls or habits.asks_for_the_cursor)
        if self._standby and self._running and self._process.forks == 0 and patient:
            self._standby.prepare()
        return outcome

    def send(self, keys: str) -> Outcome:
        if not self._running:
            return self._ended()
        self._budget.renew()
        self._process.write(keys.encode("utf-8", "surrogateescape"))
        return self._turn()

    def end_input(self) -> Outcome:
        if not self._running:
            return self._ended()
        self._budget.renew()
        for _ in range(_MOST_ENDS_OF_INPUT):
            self._process.end_input()
            if ending := self._await_wait():
                return self._finish(ending)
        return self._finish(self._budget.outcome(State.HUNG, causes.ignored_end_of_input()))

    def close(self) -> None:
        if self._running:
            self._running = False
            self._sensor.close()
            self._box.release(self._process)

    def _turn(self) -> Outcome:
        if ending := self._await_wait():
            return self._finish(ending)
        return Outcome(State.WAITING, _without_our_folders(self._budget.take_output()), raw=self._process.raw())

    def _await_wait(self) -> Outcome | None:
        """None once the program waits for input; otherwise how it ended."""
        process, sensor = self._process, self._sensor
        sensor.begin_turn()
        answered, self._heard = 0, (0, 0.0)
        while (ending := self._budget.verdict()) is None:
            waits = sensor.waits() and process.status is None
            if process.kind == "other":
                self._mark_a_pause()
            if process.output.endswith(_WHERE_IS_THE_CURSOR) and len(process.output) > answered:
                answered, self._habits.asks_for_the_cursor = len(process.output), True
                process.write(b"\x1b[%d;%dR" % self._cursor(bytes(process.output)))
                sensor.begin_turn()
            elif waits and not process.breach and len(process.output) <= process.output_cap:
                return None
        return ending

    def _mark_a_pause(self) -> None:
        """A --run command really sleeps, and nothing else tells that its text stayed on screen."""
        output, (length, since) = self._process.output, self._heard
        if len(output) > length:
            if length and monotonic() - since >= _LONG_ENOUGH_TO_READ:
                output[length:length] = SLEEP_MARKER
            self._heard = len(output), monotonic()

    def _finish(self, ending: Outcome) -> Outcome:
        self._ending = ending._replace(output=b"")
        self.close()
        return ending._replace(output=_without_our_folders(ending.output))

    def _ended(self) -> Outcome:
        if self._ending is None:
            raise RuntimeError("the program is not running")
        return self._ending
