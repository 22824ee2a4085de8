"""Recognises what a game is waiting for, from prompts whose meaning was established by playing."""

from __future__ import annotations

from functools import lru_cache
from typing import Literal, NamedTuple

from hanoi_grader.dialogue.line import Turn
from hanoi_grader.reading.words import means, sentences

Words = tuple[str, ...]


class Role(NamedTuple):
    kind: Literal["ask", "reply", "over", "unknown"]
    part: int = 0  # which part of a move it asks for
    text: str | None = None  # the answer to a pause or a question; for "over", the one that declines another game


READY, OVER, UNKNOWN = Role("ask"), Role("over"), Role("unknown")
ORIGIN_ALONE = Role("ask", -1)  # it keeps the destination of a refused move, and wants another origin


class _Known(NamedTuple):
    role: Role
    raw: bool
    words: Words
    line: int  # the words in its last line
    cue: int  # how many of the last words must be there


class Prompts:
    def __init__(self) -> None:
        self._known: list[_Known] = []
        self._alike: bool | None = None
        self._tested: dict[tuple[Words, bool, int], Role | None] = {}
        self._recognised: dict[tuple[Words, bool, int], Role | None] = {}

    def copy(self) -> Prompts:
        twin = Prompts()
        twin._known = list(self._known)
        return twin

    def add(self, turn: Turn, role: Role, lines: int = 1) -> None:
        words, lengths = _wording(turn.shown.said)
        known = _Known(role, turn.outcome.raw, words, sum(lengths[-1:]), min(sum(lengths[-lines:]), len(words)))
        if known not in self._known:
            self._known.append(known)
            self._alike = None
            self._recognised = dict(self._tested)

    def settle(self, turn: Turn, expected: int, role: Role) -> None:
        """Records what an experiment found, for exactly this wording at this point of a move."""
        self._recognised[_wording(turn.shown.said)[0], turn.outcome.raw, expected] = role
        self._tested[_wording(turn.shown.said)[0], turn.outcome.raw, expected] = role

    def role(self, turn: Turn, expected: int = 0) -> Role | None:
        """`expected` is the part of the move that would come next if all went well."""
        if turn.keys == "\n" and not turn.outcome.output and self._pauses_twice:
            return Role("reply", text="")
        key = (_wording(turn.shown.said)[0], turn.outcome.raw, expected)
        if key not in self._recognised:
            self._recognised[key] = self._match(*key, line=sum(_wording(turn.shown.said)[1][-1:]))
        return self._recognised[key]

    @property
    def _pauses_twice(self) -> bool:
        return any(known.role == Role("reply", text="") and not known.words for known in self._known)

    def parts_look_alike(self) -> bool:
        """The words alone cannot tell a request for an origin from one for a destination."""
        if self._alike is None:
            ready = {known.words[-known.cue :] for known in self._known if known.role == READY}
            self._alike = any(known.role.part and known.words[-known.cue :] in ready for known in self._known)
        return self._alike

    def is_plainly_ready(self, turn: Turn) -> bool:
        """The turn ends in all that every request for a move ends in, not just in a last word such as "Option:"."""
        words = _wording(turn.shown.said)[0]
        ready = [known.words for known in self._known if known.role == READY]
        usual = min(_shared_ending(ready[0], other) for other in ready)
        return any(words == key[0] for key in self._tested) or _shared_ending(words, ready[0]) >= min(usual, 12)

    def replies(self) -> list[tuple[str, str]]:
        """The questions answered between moves, and their answers."""
        found = ((" ".join(k.words[-k.cue :]), k.role.text or "") for k in self._known if k.role.kind == "reply")
        return list(dict.fromkeys(found))

    def _match(self, words: Words, raw: bool, expected: int, line: int) -> Role | None:
        best, best_rank = None, (0, False, False, False)
        for known in self._known:
            shared = _shared_ending(words, known.words)
            if known.raw != raw or shared < known.cue or (words and not known.words):
                continue
            if known.role.kind == "over" and known.line != line:  # a refusal may end in the same word
                continue
            due = known.role == Role("ask", expected)
            if not words and not due:  # silence says nothing by itself
                continue
            rank = (shared + 1, due and words == known.words, known.role == READY, known.role.kind != "over")
            if rank > best_rank:
                best, best_rank = OVER if _wins_back_to_menu(words, known) else known.role, rank
        return best


def _wins_back_to_menu(words: Words, known: _Known) -> bool:
    """The menu before each move may be the only menu: coming back to it with a win announced offers another game."""
    menu = " ".join(known.words)
    return bool(known.role.text) and means(" ".join(words), "win") and means(menu, "again") and not means(menu, "win")


def same_question(one: Turn, other: Turn, lines: int = 1) -> bool:
    (words, lengths), (other_words, _lengths) = _wording(one.shown.said), _wording(other.shown.said)
    return bool(words) and _shared_ending(words, other_words) >= min(sum(lengths[-lines:]), len(words))


@lru_cache(maxsize=4096)
def _wording(text: str) -> tuple[Words, tuple[int, ...]]:
    """The last words of a turn, and how many each of its last lines has."""
    lines = sentences(text[-6000:])[-12:]
    return sum(lines, ()), tuple(map(len, lines))


def _shared_ending(one: Words, other: Words) -> int:
    count = 0
    for a, b in zip(reversed(one), reversed(other), strict=False):
        if a != b:
            break
        count += 1
    return count
