"""What to run, within which limits, and how it ended."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Literal, NamedTuple


@dataclass(frozen=True)
class Limits:
    cpu_seconds: float = 1  # for one answer of a game, or one whole run of anything else
    wall_seconds: float = 20
    memory_mb: int = 512
    processes: int = 64
    file_mb: int = 16
    disk_mb: int = 128  # all the files that a submission's programs write
    open_files: int = 64
    output_kb: int = 1024  # for one answer
    compiler_cpu_seconds: float = 20
    compiler_memory_mb: int = 2048


@dataclass(frozen=True)
class Program:
    argv: tuple[str, ...]
    cwd: Path
    env: Mapping[str, str] = field(default_factory=dict)  # added to the sandbox's own fixed environment
    readable: tuple[Path, ...] = ()  # beyond the scratch folder and the system's toolchain
    kind: Literal["native", "sanitized", "python", "jvm", "other", "compiler"] = "native"


SLEEP_MARKER = b"\x1b]7770;sleep\x07"  # in the output, where the program paused


class State(Enum):
    WAITING = "waiting"  # blocked reading the terminal, with no input pending
    EXITED = "exited"
    CRASHED = "crashed"  # a signal, or an uncaught exception in Python or Java
    HUNG = "hung"  # spun, or blocked on something other than the terminal
    FLOODED = "flooded"
    LIMIT = "limit"  # memory, processes, files or disk


class Outcome(NamedTuple):
    """A whole run, or one turn of an interactive one."""

    state: State
    output: bytes  # standard output and error together, cut at the limit
    exit_status: int = 0
    cause: str = ""  # in plain words, to follow "the program": "crashed (segmentation fault)"
    raw: bool = False  # it waits for a single key, not for a line


class Usage(NamedTuple):
    """What a program and all that it started are using."""

    cpu_seconds: float  # from an arbitrary origin: only differences mean anything
    memory_bytes: int
    tasks: int  # processes and threads
    runnable: bool  # something is running, or waiting for a processor
