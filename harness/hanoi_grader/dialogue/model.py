"""Everything learned about how one game talks and draws."""

from __future__ import annotations

from dataclasses import dataclass, field

from hanoi_grader.dialogue.ahead import Rhythms
from hanoi_grader.dialogue.line import Script
from hanoi_grader.dialogue.notation import Notation
from hanoi_grader.dialogue.prompts import Prompts, Role
from hanoi_grader.puzzle import Refusal
from hanoi_grader.reading.board import BoardHint, Reading


@dataclass(frozen=True)
class Hints:
    """What a person stated instead. It is still checked against the program's behaviour."""

    opening: Script | None = None
    notations: list[Notation] | None = None
    after_move: str | None = None
    board: BoardHint | None = None
    reasons: dict[str, str] = field(default_factory=dict)


@dataclass
class Dialogue:
    script: Script  # the answers that start the game that it was learned on
    discs: int  # that game's discs
    notation: Notation
    prompts: Prompts
    sized: int | None = None  # which answer sets the discs
    offset: int = 0  # what must be added to the discs wanted, in a game that miscounts
    levels: dict[int, Script] = field(default_factory=dict)  # the sizes on offer, when no answer is their number
    offers_any_size: bool = False  # those levels are only a way to say how many discs
    readings: dict[int, Reading | None] = field(default_factory=dict)
    like: Reading | None = None  # the reading of the three smallest discs, which each size starts from
    # What is asked for after each kind of refusal, in a game whose prompts do not say.
    after_refusal: dict[tuple[Refusal, bool, int], Role] = field(default_factory=dict)
    misdraws: bool = False  # its boards have been seen to be wrong in mid-game
    starts_elsewhere: bool = False  # the towers are numbered afresh, so that the discs start on tower 1
    peek: str | None = None  # the menu option that draws the towers, if nothing else does
    experiments: int = 0
    rhythms: Rhythms = field(default_factory=Rhythms)

    def opening(self, discs: int) -> Script | None:
        if self.sized is None:
            return self.script if discs == self.discs else self.levels.get(discs)
        return self.answering(str(discs + self.offset))

    def answering(self, text: str) -> Script:
        """The opening, with this text as the number of discs."""
        return tuple(text if index == self.sized else answer for index, answer in enumerate(self.script))
