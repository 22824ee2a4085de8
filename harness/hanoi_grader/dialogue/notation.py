"""How a move is typed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from hanoi_grader.puzzle import TOWERS, Move, Towers

DIGITS, LETTERS, FROM_ZERO = ("1", "2", "3"), ("A", "B", "C"), ("0", "1", "2")
USUAL_NAMES = (DIGITS, FROM_ZERO, LETTERS, ("a", "b", "c"))
TWO_PROMPTS = ("{origin}", "{destination}")
_IMPOSSIBLE_LETTERS = {0: "X", 4: "D", -1: "Q"}


@dataclass(frozen=True)
class Notation:
    # One template for each answer, of {origin}, {destination} and {disc}. In menus that are numbered afresh, {held} is
    # the origin's place among the towers that hold discs, and {other} the destination's among the other two.
    parts: tuple[str, ...] = TWO_PROMPTS
    names: tuple[str, ...] = DIGITS
    menu: tuple[tuple[Move, str], ...] = ()  # a key for each of the six moves
    exit: str = ""  # that menu's way out
    discs: tuple[str, ...] = ()  # their names, smallest first, when they are not 1, 2, 3…
    single_keys: bool = False
    first_disc: int = 1  # the smallest one's number
    disc_step: int = 1  # with -1, the largest has that number instead
    as_destinations: tuple[str, ...] = ()  # the towers' names, if they are others than as origins

    @property
    def is_the_handouts(self) -> bool:
        numbered = self.names == DIGITS and not (self.menu or self.as_destinations)
        return numbered and " ".join(self.parts) == "{origin} {destination}"

    @property
    def names_origin(self) -> bool:
        return bool(self.menu) or any("{origin}" in part for part in self.parts)

    @property
    def names_any_destination(self) -> bool:
        return not self.menu and "{other}" not in self.parts

    def from_other_towers(self) -> list[Notation]:
        """The same, with the second or the third tower taken for the first."""
        first, second, third = self.names
        orders = () if self.menu or self.as_destinations else ((second, first, third), (third, second, first))
        return [replace(self, names=names) for names in orders]

    def keys(self, towers: Towers, move: Move) -> tuple[str, ...] | None:
        """The answers that ask for this move, or None if this game has no way to ask for it."""
        origin, destination = move
        if self.menu:
            key = dict(self.menu).get(move) if origin in TOWERS and destination in TOWERS else self.exit
            return (key,) if key else None
        if origin == destination and not self.names_any_destination:
            return None
        source = towers[origin - 1] if origin in TOWERS else ()
        if not source and not self.names_origin and (origin in TOWERS or "{held}" not in self.parts):
            return None
        if source and "{held}" in self.parts:
            place = sum(map(bool, towers[:origin]))
            return (self.names[place - 1], *self._spell(move, 1)[1:])
        disc = source[-1] if source else 1
        if self.disc_step < 0:
            disc = sum(map(len, towers)) + 1 - disc
        return self._spell(move, disc)

    def _spell(self, move: Move, disc: int) -> tuple[str, ...]:
        if (move, disc) not in self._spelled:
            origin, destination = move
            number = self.first_disc + (disc - 1) * abs(self.disc_step)
            name = self.discs[disc - 1] if disc <= len(self.discs) else str(number)
            values = {"origin": self._name(origin, self.names), "disc": name}
            values["held"] = values["origin"]
            values["destination"] = self._name(destination, self.as_destinations or self.names)
            values["other"] = self._name(destination - (destination in TOWERS and origin < destination), self.names)
            self._spelled[move, disc] = tuple(part.format_map(values) for part in self.parts)
        return self._spelled[move, disc]

    @cached_property
    def _spelled(self) -> dict[tuple[Move, int], tuple[str, ...]]:
        return {}

    def _name(self, tower: int, names: tuple[str, ...]) -> str:
        """A tower's name. A quit code becomes a tower that this game does not have."""
        if tower in TOWERS:
            return names[tower - 1]
        if not names[0].isdigit():
            taken = {name[0].upper() for name in names}
            letter = next(each for each in _IMPOSSIBLE_LETTERS.get(tower, "Z") + "WKJH" if each not in taken)
            return letter.lower() if names[0].islower() else letter
        if names == FROM_ZERO:
            tower = {0: -1, 4: 3}.get(tower, tower)
        one_character = self.single_keys or "}{" in self.parts[0]
        return "5" if one_character and not 0 <= tower <= 9 else str(tower)
