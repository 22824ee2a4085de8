"""Turns and endings that every driver, on every system, must agree on."""

import os
import sys
from dataclasses import replace

import pytest

from hanoi_grader.errors import GraderFault
from hanoi_grader.sandbox import Sandbox
from hanoi_grader.sandbox.model import SLEEP_MARKER, Limits, Program, State
from hanoi_grader.terminal import Terminal
from sandbox_support import linux_only, posix_only, python


@pytest.fixture(params=["default"] if sys.platform == "win32" else ["default", "portable"])
def box(request, monkeypatch):
    monkeypatch.setenv("HANOI_GRADER_DRIVER", request.param)
    with Sandbox(Limits(memory_mb=100, processes=8)) as box:
        yield box


def answer(box, code, keys="go\n", **limits):
    with Terminal(box, python(box, f"import os, sys, time\ninput('?')\n{code}"), **limits) as terminal:
        opening = terminal.start()
        assert (opening.state, opening.output) == (State.WAITING, b"?")
        return terminal.send(keys)


def test_a_dialogue(box):
    with Terminal(box, python(box, "while (n := int(input('n? '))): print(2 * n)\nraise SystemExit(7)")) as terminal:
        assert terminal.start().output == b"n? "
        assert [terminal.send(f"{n}\n").output for n in range(1, 30)] == [b"%d\nn? " % (2 * n) for n in range(1, 30)]
        last, later = terminal.send("0\n"), terminal.send("1\n")
    assert (last.state, last.exit_status, last.cause) == (State.EXITED, 7, "")
    assert later == last


def test_output_is_exactly_as_written_and_input_is_not_echoed(box):
    written = b"a\nb\rc\t\xa4\xff\x1b[2J\x00"
    assert answer(box, f"os.write(1, {written!r})").output == written


def test_large_output_and_large_input_pass_whole(box):
    outcome = answer(box, "for _ in range(3000): print(input() * 3)", "go\n" + ("x" * 50 + "\n") * 3000)
    assert outcome.output == (b"x" * 150 + b"\n") * 3000


@pytest.mark.parametrize(
    ("code", "state", "cause"),
    [
        ("[][0]", State.CRASHED, "crashed (uncaught IndexError)"),
        ("def f(): f()\nf()", State.CRASHED, "crashed (uncaught RecursionError)"),
        ("raise ValueError('two\\nlines')", State.CRASHED, "crashed (uncaught ValueError)"),
        pytest.param("os.abort()", State.CRASHED, "crashed (aborted)", marks=posix_only),
        ("sys.exit('Error: adios')", State.EXITED, ""),
        ("while True: pass", State.HUNG, "kept computing without end"),
        ("time.sleep(60)", State.HUNG, "stopped responding, without asking for input"),
        ("while True: print('x' * 99)", State.FLOODED, "printed without end"),
    ],
)
def test_endings(box, code, state, cause):
    if "sleep" in code and (sys.platform != "linux" or os.environ["HANOI_GRADER_DRIVER"] == "portable"):
        code = "print('zzz')\n" + code  # these drivers take sleep for waiting, until the next input goes unread
        with Terminal(box, python(box, "import time\n" + code), cpu_seconds=0.1) as terminal:
            terminal.start()
            outcome = terminal.send("go\n")
    else:
        outcome = answer(box, code, cpu_seconds=0.1, output_kb=32)
    assert (outcome.state, outcome.cause) == (state, cause)
    assert len(outcome.output) <= 32 * 1024


def test_a_memory_hog_is_stopped(box):
    outcome = answer(box, "hoard = [b'x' * 2**20 for _ in range(200)]\nwhile True: pass", cpu_seconds=10)
    assert (outcome.state, outcome.cause) == (State.LIMIT, "used more than 100 MB of memory")


def test_too_many_threads_are_stopped(box):
    code = "import _thread\nfor _ in range(20): _thread.start_new_thread(time.sleep, (30,))\nwhile True: pass"
    outcome = answer(box, code, cpu_seconds=10)
    assert (outcome.state, outcome.cause) == (State.LIMIT, "started more than 8 processes or threads")


def test_the_cpu_limit_is_for_each_turn(box):
    code = "import time\nwhile True:\n input('?'); end = time.process_time() + .1\n while time.process_time() < end: 0"
    with Terminal(box, python(box, code), cpu_seconds=0.3) as terminal:
        terminal.start()
        assert {terminal.send("\n").state for _ in range(5)} == {State.WAITING}


@pytest.mark.parametrize(
    ("code", "states"),
    [
        ("import sys; sys.stdin.read(); sys.stdin.read(); sys.stdin.read()", {State.EXITED}),
        ("input()", {State.CRASHED}),
        ("import sys\nwhile True: sys.stdin.readline()", {State.HUNG}),
    ],
)
def test_input_ends_for_good(box, code, states):
    with Terminal(box, python(box, code)) as terminal:
        terminal.start()
        assert terminal.end_input().state in states


@posix_only
def test_the_terminal_is_real_large_and_fresh_for_each_launch(box):
    spoil = "import tty, termios; tty.setraw(0); os.set_blocking(0, False); print('left'); os.read(0, 1); os._exit(0)"
    answer(box, spoil, "go\nunread\n")
    outcome = answer(box, "print(*os.get_terminal_size(), os.isatty(0), os.environ['TERM'], 'ñ'); input()")
    assert (outcome.output.decode(), outcome.raw) == ("200 100 True xterm ñ\n", False)


@posix_only
def test_control_keys_are_only_keys(box):
    assert answer(box, "print(repr(input()))", "go\n\x03\x13\x1a\n").output == b"'\\x03\\x13\\x1a'\n"


@pytest.mark.parametrize("command", ["no-such-command-anywhere", "./missing"])
def test_a_command_that_cannot_start_is_not_the_student_s_fault(box, command):
    with pytest.raises(GraderFault, match=command), Terminal(box, Program((command,), box.scratch)) as terminal:
        terminal.start()


@linux_only
@pytest.mark.parametrize(("kind", "marked"), [("other", True), ("python", False)])
def test_a_real_sleep_is_marked_where_nothing_else_marks_it(kind, marked):
    code = "import time\nprint('read me', flush=True)\ntime.sleep(0.6)\nprint('gone')"
    with Sandbox(Limits()) as box, Terminal(box, replace(python(box, code), kind=kind)) as terminal:
        output = terminal.start().output
    assert (SLEEP_MARKER in output.partition(b"read me")[2].partition(b"gone")[0]) == marked
