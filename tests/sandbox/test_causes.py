import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_grader.sandbox.causes import ending
from hanoi_grader.sandbox.model import Limits, State
from hanoi_grader.terminal.quiet import last_line
from sandbox_support import linux_only, posix_only

SYNTAX_ERROR = b'  File "hanoi.py", line 3\n    print "x"\n          ^\nSyntaxError: no\n'
OUT_OF_RANGE = b"terminate called after throwing an instance of 'std::out_of_range'\n"


@pytest.mark.parametrize(
    ("kind", "status", "output", "cause"),
    [
        ("python", 1, SYNTAX_ERROR, "crashed (uncaught SyntaxError)"),
        ("python", 0, SYNTAX_ERROR, ""),
        ("native", 1, SYNTAX_ERROR, ""),
        ("native", 139, b"", ""),
        ("other", 139, b"", "crashed (segmentation fault)"),
        ("other", 1, b"TypeError: x\n    at f (a.js:1)\n\nNode.js v20.0.0\n", "crashed (uncaught TypeError)"),
        ("other", 1, b"a.rb:15:in `>': comparison failed (ArgumentError)\n", "crashed (uncaught ArgumentError)"),
        ("other", 1, b"Unhandled Exception:\nSystem.FormatException: x\n", "crashed (uncaught System.FormatException)"),
        ("other", 2, b"panic: index out of range\n\ngoroutine 1 [running]:\n", "crashed (uncaught panic)"),
        ("other", 101, b"thread 'main' panicked at a.rs:3:5:\n", "crashed (uncaught panic)"),
        ("other", 201, b"Runtime error 201 at $0000000000401090\n", "crashed (uncaught Runtime error 201)"),
        ("other", 1, b"No panic: you gave up (Coward)\n", ""),
        ("jvm", 1, b'Exception in thread "main" java.lang.OutOfMemoryError: heap\n', "ran out of memory"),
        ("native", -11, b"", "crashed (segmentation fault)"),
        pytest.param("native", -6, OUT_OF_RANGE, "crashed (uncaught std::out_of_range)", marks=posix_only),
        ("native", 3, OUT_OF_RANGE, "crashed (uncaught std::out_of_range)"),
        ("native", 3, b"", ""),
        ("native", 0xC0000005, b"", "crashed (segmentation fault)"),
        ("native", 0xFFFFFFFF, b"", ""),
    ],
)
def test_endings_are_named(kind, status, output, cause):
    outcome = ending(kind, status, output, Limits())
    assert (outcome.cause, outcome.state is State.EXITED) == (cause, not cause)


@given(st.sampled_from(["python", "jvm", "other", "native"]), st.integers(-64, 255), st.binary(), st.binary())
def test_a_cause_never_carries_control_characters(kind, status, before, after):
    output = before + b'\n  File "x", line 1\n' + after + b'Exception in thread "main" ' + after
    assert ending(kind, status, output, Limits()).cause.isprintable()


def test_prompts_that_differ_only_in_numbers_are_one_prompt():
    assert last_line(b"board\nMove 9: ") == last_line(b"other\nMove 10: ") != last_line(b"Move 9: \n")


@linux_only
@given(st.sampled_from(["x86_64", "aarch64"]), st.lists(st.integers(0, 2**64 - 1), min_size=8, max_size=8))
def test_a_blocked_call_is_read_on_either_processor(machine, registers):
    from hanoi_grader.terminal.calls import names_on, parse

    line = " ".join([{"x86_64": "0", "aarch64": "63"}[machine], *map(hex, registers)]).encode()
    assert parse(line, names_on(machine)) == ("read", registers[:6])
    assert parse(b"running\n") == parse(b"-1 0x1 0x2\n") == parse(b"") == ("", [])
