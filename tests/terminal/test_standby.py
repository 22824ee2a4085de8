"""A run that was loaded early sees what any other run would."""

import pytest

from hanoi_grader.sandbox import Sandbox
from hanoi_grader.sandbox.standby import Standby
from hanoi_grader.terminal import Terminal
from sandbox_support import posix_only, processes_in, python

pytestmark = posix_only
SAVES = """import os, sys
print(os.path.exists(path := os.path.expanduser(sys.argv[1])), end="")
if input() == "save":
    open(path, "w").close()
input()
"""


def play(box, path, answers, first=""):
    """Whether each run found the file, and whether another was loading meanwhile."""
    program = python(box, first + SAVES, path)
    standby, found, early = Standby(box, program), [], []
    for answer in answers:
        with Terminal(box, program, standby=standby) as terminal:
            found.append(terminal.start().output == b"True")
            early.append(standby._next is not None)
            terminal.send(f"{answer}\n")
            can_tell = terminal._process.forks is not None
    if not can_tell:
        pytest.skip("nothing is loaded early where forks cannot be counted")
    return found, early


@pytest.mark.parametrize("path", ["saved", "~/saved"])
def test_a_saved_game_is_there_for_the_next_run(path):
    with Sandbox() as box:
        found, early = play(box, path, ["no", "no", "save", "no"])
    assert found == [False, False, False, True]
    assert early == [False, True, True, False]


def test_a_run_that_was_never_needed_ends_with_the_sandbox():
    with Sandbox() as box:
        assert play(box, "saved", ["no", "no"])[1][-1]
    assert not processes_in(box.scratch)


def test_a_program_that_asks_where_the_cursor_is_is_never_kept_waiting():
    asks = "import os, tty; tty.setcbreak(0); os.write(1, b'\\x1b[6n'); os.read(0, 20)\n"
    with Sandbox() as box:
        assert play(box, "saved", ["no"] * 3, asks)[1] == [False] * 3
