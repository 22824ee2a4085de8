"""What a driver must be able to tell about a program."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Protocol


class Sensor(Protocol):
    def begin_turn(self) -> None: ...

    def waits(self) -> bool:
        """Whether the program waits for input. If so, all its output has been read. Pauses a few ms at most."""

    def close(self) -> None: ...


@dataclass
class Habits:
    """What earlier launches of a program have shown, so that later ones need less patience."""

    polls: bool = False  # it looks for input again and again, instead of blocking
    unhurried_turns: int = 0  # while positive, looking eagerly for its answer does not pay
    has_background: bool = False  # some thread or child goes on while it waits
    asks_for_the_cursor: bool = False  # and gives up if the answer is late
    sleeps: bool = False
    prompts: set[bytes] = field(default_factory=set)
