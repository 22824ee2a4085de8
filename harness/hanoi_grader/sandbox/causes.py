"""Says in plain words why a program ended. Each phrase follows "the program"."""

from __future__ import annotations

import re
import signal

from hanoi_grader.errors import GraderFault
from hanoi_grader.i18n import N_, _
from hanoi_grader.sandbox.model import Limits, Outcome, State

_SEGMENTATION_FAULT = N_("segmentation fault")
_ABORTED = N_("aborted")
_ARITHMETIC = N_("arithmetic error, such as a division by zero")
_ILLEGAL = N_("illegal instruction")
_SIGNALS = {
    "SIGSEGV": _SEGMENTATION_FAULT,
    "SIGBUS": _SEGMENTATION_FAULT,
    "SIGABRT": _ABORTED,
    "SIGSYS": _ABORTED,  # what `abort` comes to where signals are refused
    "SIGFPE": _ARITHMETIC,
    "SIGILL": _ILLEGAL,
    "SIGTRAP": _ILLEGAL,
    "SIGKILL": N_("killed"),
}
_WINDOWS_EXCEPTIONS = {
    0xC0000005: _SEGMENTATION_FAULT,
    0xC00000FD: _SEGMENTATION_FAULT,
    0xC0000374: _ABORTED,
    0xC0000409: _ABORTED,
    0x40000015: _ABORTED,
    0xC0000094: _ARITHMETIC,
    0xC0000095: _ARITHMETIC,
    0xC000001D: _ILLEGAL,
    0x80000003: _ILLEGAL,
}
_WINDOWS_ABORT = re.compile(rb"terminate called|Assertion failed|requested the Runtime to terminate")
_SHELL_REPORTS_SIGNAL = 128
_TAIL = 256 * 1024  # a stack overflow's trace is long

_PYTHON = rb'^ +File "[^\n]*", line \d+[^\n]*\n(?: [^\n]*\n){0,8}([A-Za-z_][\w.]{0,80})(?::|\r?$)'
_JAVA = rb'Exception in thread "main" ([\w.$]{1,120})'
_NODE = rb"^(\w{0,60}Error)\b[^\n]*\n(?=(?:[^\n]*\n){1,40}Node\.js v)"
_OTHER_RUNTIMES = (
    rb"^[^\n]{1,300}:\d+:in [`'][^\n]*\(([A-Z][\w:]{1,80})\)\r?$",  # Ruby
    rb"Unhandled [Ee]xception[:.]\s+([\w.]{1,120})",  # .NET and Mono
    rb"^(panic): [^\n]*\n(?=(?:[^\n]*\n){0,4}goroutine \d)",  # Go
    rb"thread 'main'[ \d()]* (panic)ked at",  # Rust
    rb"An unhandled exception occurred at \$\w+:\s+(\w{1,80})|(Runtime error \d+) at \$",  # Free Pascal
)
_UNCAUGHT = {"python": (_PYTHON,), "jvm": (_JAVA,), "other": (_PYTHON, _JAVA, _NODE, *_OTHER_RUNTIMES)}
_UNCAUGHT_IN_CPP = rb"(?:after throwing an instance of '|uncaught exception of type )([\w:]{1,80}\w)"
_OUT_OF_MEMORY = ("MemoryError", "java.lang.OutOfMemoryError", "std::bad_alloc")


def ending(kind: str, status: int, output: bytes, limits: Limits) -> Outcome:
    """The outcome of a program that ended by itself."""
    if status == 0:
        return Outcome(State.EXITED, output)
    tail = output[-_TAIL:]
    fatal = _signal_name(status, kind)
    exception = _last_match((_UNCAUGHT_IN_CPP,) if fatal or status == 3 else _UNCAUGHT.get(kind, ()), tail)
    if limit := _limit_met(fatal, exception, tail, limits):
        return Outcome(State.LIMIT, output, status, limit)
    if fatal == "SIGXCPU":
        return Outcome(State.HUNG, output, status, spun())
    if exception:
        reason = _("uncaught {exception}").format(exception=exception)
    elif fatal:
        reason = _(_SIGNALS[fatal]) if fatal in _SIGNALS else fatal
    elif status in _WINDOWS_EXCEPTIONS:
        reason = _(_WINDOWS_EXCEPTIONS[status])
    elif status == 3 and _WINDOWS_ABORT.search(tail):
        reason = _(_ABORTED)
    else:
        return Outcome(State.EXITED, output, status)
    return Outcome(State.CRASHED, output, status, _("crashed ({reason})").format(reason=reason))


def _signal_name(status: int, kind: str) -> str:
    through_shell = kind == "other" and status > _SHELL_REPORTS_SIGNAL
    try:
        name = signal.Signals(status - _SHELL_REPORTS_SIGNAL if through_shell else -status).name
    except ValueError:
        return f"SIG{-status}" if status < 0 else ""
    return name if not through_shell or name in _SIGNALS or name == "SIGXFSZ" else ""


def _last_match(patterns: tuple[bytes, ...], text: bytes) -> str:
    found = (each for pattern in patterns for each in re.finditer(pattern, text, re.MULTILINE))
    names = [each[each.lastindex or 0] for each in found]
    return names[-1].decode("ascii") if names else ""


def _limit_met(fatal: str, exception: str, tail: bytes, limits: Limits) -> str:
    last_words = tail[-2000:] if exception else b""
    if fatal == "SIGXFSZ" or b"File too large" in last_words:
        return _("wrote a file larger than {size} MB").format(size=limits.file_mb)
    if b"Too many open files" in last_words:
        return _("opened too many files at once")
    return _("ran out of memory") if exception in _OUT_OF_MEMORY else ""


def spun() -> str:
    return _("kept computing without end")


def stalled() -> str:
    return _("stopped responding, without asking for input")


def flooded() -> str:
    return _("printed without end")


def ignored_end_of_input() -> str:
    return _("kept asking for input after it had ended")


def too_much_memory(megabytes: int) -> str:
    return _("used more than {size} MB of memory").format(size=megabytes)


def too_many_processes(count: int) -> str:
    return _("started more than {count} processes or threads").format(count=count)


def filled_the_disk(megabytes: int) -> str:
    return _("wrote more than {size} MB of files").format(size=megabytes)


def could_not_start(command: str, problem: str) -> GraderFault:
    return GraderFault(_("Could not start “{command}”: {problem}.").format(command=command, problem=problem))
