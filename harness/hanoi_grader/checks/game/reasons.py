"""`game.reason`: what each refusal prints that a legal move does not, and whether that names its cause."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from hanoi_grader.checks.game.diagnose import Doctor
from hanoi_grader.checks.game.faults import Fault, named
from hanoi_grader.checks.game.referee import Run, Symptom
from hanoi_grader.config.model import Rulings
from hanoi_grader.dialogue.game import Exchange, Phase
from hanoi_grader.dialogue.guesses import PLAYER
from hanoi_grader.i18n import _
from hanoi_grader.puzzle import Move, Refusal
from hanoi_grader.reading.words import means, nearly_means, plain, prose, sentences
from hanoi_grader.results import Status

_CAUSES = {Refusal.EMPTY: "empty", Refusal.SIZE: "size"}
_OTHER = {Refusal.EMPTY: Refusal.SIZE, Refusal.SIZE: Refusal.EMPTY}
_NO_CAUSE = ("generic", "discs", "move", "refused", "origin", "destination")
_BACKWARDS = re.compile(
    r"(menor|pequen|chic|small)\w* (\w+ ){0,2}(sobre|encima|on|em cima)\b.*(mayor|maior|grande|larg|big)"
)
_ZERO_OF = re.compile(r"[^\W\d]{3} 0 ([^\W\d]+)")  # "has 0 discs"
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")  # EmptyStackException
_STRETCHED = re.compile(r"([^\W\d])\1{2,}")  # "noooo"
_FORBIDS = re.compile(r"\b(no|nao|not|cannot|t|imposible|impossivel)\b")


@dataclass
class Refused:
    run: Run
    count: int  # of exchanges, up to this one
    exchange: Exchange
    lines: dict[tuple[str, ...], str]  # the message: each line by its words

    @property
    def text(self) -> str:
        return " / ".join(" ".join(line.split()) for line in self.lines.values())[:200]


class Reasons:
    def __init__(
        self, runs: list[Run], readable: set[int], doctor: Doctor, stated: dict[str, str], rulings: Rulings
    ) -> None:
        self._stated, self._rulings = stated, rulings
        runs = sorted(runs, key=lambda run: len(run.exchanges))
        moves = _moves_made(runs, readable, doctor)
        legal = {turn.shown.said for each in moves for turn in each.turns}
        self._usual = {prose(line) for said in legal for line in said.split("\n")} | {()}
        self._usual_words = {word for line in self._usual for word in line}
        self._asking = {word for said in legal for line in sentences(said)[-1:] for word in line} | {plain(PLAYER)}
        self._first_lines = {line for said in legal if len(prose(line := said.partition("\n")[0])) > 1}
        self._unusual: set[tuple[str, ...]] = set()
        self.refusals: dict[Refusal, list[Refused]] = {kind: [] for kind in _CAUSES}
        working = {each.step for each in moves}
        for run in runs:
            self._collect(run, run.discs in readable, doctor, working)

    def _collect(self, run: Run, readable: bool, doctor: Doctor, working: set[Move | str]) -> None:
        """A refusal counts if it says so, or a later move shows that the towers were as the model has them."""
        shown = [index for index, each in enumerate(run.sound, 1) if each.is_legal and readable]
        proved = len(run.exchanges) if run.symptom is None else max(shown, default=0)
        failed = doctor.failed_refusals()
        for count, exchange in enumerate(run.exchanges[: proved + 1], 1):
            if (kind := exchange.refusal) in _CAUSES:
                refused = Refused(run, count, exchange, self._message(exchange.said))
                spoke = run.symptom is not Symptom.DIED and self._speaks(refused, kind)
                made = kind in failed and not self._message(exchange.printed)
                ignored = bool(doctor.unreliable) and exchange.step not in working and not refused.lines
                if (count <= proved and not made and not ignored) or spoke or run.symptom is Symptom.INSISTS:
                    self.refusals[kind].append(refused)

    def _speaks(self, refused: Refused, kind: Refusal) -> bool:
        own_words = not self._usual_words.issuperset(word for line in refused.lines for word in line)
        text = " ".join(refused.lines.values())
        goes_on = refused.exchange.phase is not Phase.ENDED  # a last life is lost in other words
        return own_words and (self._names(text, kind) or (goes_on and means(text, "refused")))

    def describe(self) -> Iterator[str]:
        for kind, label in ((Refusal.EMPTY, _("empty tower")), (Refusal.SIZE, _("larger on smaller"))):
            for refused in self.refusals[kind][:1]:
                yield f"{label}: {refused.text or _('none')}"

    def faults(self) -> Iterator[Fault]:
        for kind, refusals in self.refusals.items():
            verdicts: dict[tuple[tuple[str, ...], ...], Fault | None] = {}
            reported: set[Run] = set()
            for refused in refusals:
                key = tuple(refused.lines)
                if key not in verdicts or (verdicts[key] and refused.run not in reported):
                    verdicts[key] = fault = self._judge(kind, refused)
                    if fault:
                        reported.add(refused.run)
                        yield fault

    def _message(self, text: str) -> dict[tuple[str, ...], str]:
        lines = [self._unglued(line) for line in text.split("\n") if not self._is_usual(prose(line))]
        return {prose(line): line for line in lines}

    def _unglued(self, line: str) -> str:
        """A message without a newline runs into the line that every move prints first."""
        return min((line.removesuffix(first) for first in self._first_lines), key=len, default=line)

    def _is_usual(self, words: tuple[str, ...]) -> bool:
        """A long status line stays the same line when a word of it changes."""
        if words not in self._usual and words not in self._unusual:
            alike = len(words) > 4 and any(_differ_by_a_word(words, other) for other in self._usual)
            names_cause = any(self._names(" ".join(words), kind) for kind in _CAUSES)
            (self._usual if alike and not names_cause else self._unusual).add(words)
        return words in self._usual

    def _judge(self, kind: Refusal, refused: Refused) -> Fault | None:
        others = self.refusals[_OTHER[kind]]
        shared = set.intersection(*(set(other.lines) for other in others)) if others else set()
        # A line that both refusals print names neither cause.
        own = [line for words, line in refused.lines.items() if words not in shared]
        telling = " ".join(own)
        right, wrong = self._names(telling, kind), self._names(telling, _OTHER[kind])
        # "You cannot put 2 on 1" names the cause, but is too weak to show that a message is the wrong one.
        right = right or (kind is Refusal.SIZE and not wrong and means(telling, "stacking"))
        strange = [word for word in _words(telling) if not self._is_generic(word)]
        right = right or (not wrong and any(nearly_means(word, _CAUSES[kind]) for word in strange))
        if right and kind is Refusal.SIZE and not self._rulings.backwards_message and _is_backwards(telling):
            return self._fault(refused, _('The reason for {move} has the sizes backwards: "{text}".'))
        if right or self._is_stated(refused, kind) or self._class_says_it(kind, refused):
            return None
        if not refused.lines:
            if self._message(refused.exchange.printed):
                fault = self._fault(
                    refused, _("The reason for {move} is wiped off the screen before anyone can read it.")
                )
                fault.detail = "\n".join(self._message(refused.exchange.printed).values())[:1000]
                return fault
            return self._fault(refused, _("The move {move} is refused without saying why."))
        if not own and shared:
            if self._names(refused.text, kind) and not self._names(refused.text, _OTHER[kind]):
                return None  # it is the other refusal that borrows this one's message
            if self._are_codes(kind, refused):
                return self._unknown(refused)
            return self._fault(refused, _('Both kinds of refusal get the same message: "{text}".'))
        if wrong:
            return self._fault(refused, _('The move {move} is refused with the other cause\'s reason: "{text}".'))
        if kind is Refusal.SIZE and self._names_both_discs(refused):
            return None
        if not strange and _only_refuses(telling) and not self._are_codes(kind, refused):
            return self._fault(refused, _('The message for {move} does not say why: "{text}".'))
        return self._unknown(refused)

    def _names(self, text: str, kind: Refusal) -> bool:
        text = _STRETCHED.sub(r"\1", _HUMP.sub(" ", text))
        none = kind is Refusal.EMPTY and any(means(word, "discs") for word in _ZERO_OF.findall(text))
        return none or means(text, _CAUSES[kind])

    def _is_generic(self, word: str) -> bool:
        """It could not name a cause. Neither do the game's own words for a tower, a disc and the player."""
        if "\ufffd" in word:  # an accent lost when the source was saved
            return any(self._is_generic(word.replace("\ufffd", letter)) for letter in "aeiouc")
        word = _STRETCHED.sub(r"\1", word)
        short = len(word) < 3 and word.isascii()
        return short or word in self._asking or any(means(word, meaning) for meaning in _NO_CAUSE)

    def _names_both_discs(self, refused: Refused) -> bool:
        """ "You cannot put 3 on 1", in any language: its numbers follow the two discs, and not the two towers."""
        alike = [each for each in self.refusals[Refusal.SIZE] if each.lines.keys() == refused.lines.keys()]
        met = {(each.text, _discs_met(each.exchange)) for each in alike}
        return len({discs for _text, discs in met}) > 2 and all(
            discs <= set(re.findall(r"\d+", text)) for text, discs in met
        )

    def _is_stated(self, refused: Refused, kind: Refusal) -> bool:
        stated = self._stated.get(_CAUSES[kind])
        return stated is not None and plain(stated) in plain(refused.exchange.said)

    def _class_says_it(self, kind: Refusal, refused: Refused) -> bool:
        """A class that prints "empty" does so on some legal moves too, yet it still tells the two causes apart."""
        others = self.refusals[_OTHER[kind]]
        printed = {(prose(line), o.exchange.step) for o in others[:200] for line in o.exchange.said.split("\n")}
        moves = Counter(words for words, _step in printed)
        # One move alone may be wired wrongly, and print both messages.
        few_moves = len({step for _words, step in printed}) < 3
        elsewhere = {words for words, count in moves.items() if count > 1 or few_moves}
        lines = refused.exchange.said.split("\n")
        return bool(others) and any(prose(line) not in elsewhere and self._names(line, kind) for line in lines)

    def _are_codes(self, kind: Refusal, refused: Refused) -> bool:
        """The same words with a number or a letter that follows the cause: "Error 1", "Error 2"."""
        mine, theirs = (
            {tuple(re.findall(r"\w+", plain(each.text))) for each in self.refusals[which]}
            for which in (kind, _OTHER[kind])
        )
        return (
            len(mine) == len(theirs) == 1
            and mine != theirs
            and tuple(refused.lines) == tuple(self.refusals[_OTHER[kind]][0].lines)
        )

    def _unknown(self, refused: Refused) -> Fault:
        fault = self._fault(refused, _('The message for {move} names no cause that the grader knows: "{text}".'))
        if self._rulings.unknown_reasons == "review":
            import json

            drafts = [
                f"    {cause}: {json.dumps(next(iter(each[0].lines.values())).strip(), ensure_ascii=False)}"
                for kind, cause in _CAUSES.items()
                if (each := self.refusals[kind]) and each[0].lines
            ]
            advice = _("Read the two messages. If each says why, state them in a hints file (--hints):")
            fault.status, fault.settle = Status.REVIEW, "\n".join([advice, "  format: 1", "  reasons:", *drafts])
        return fault

    def _fault(self, refused: Refused, message: str) -> Fault:
        if refused.exchange.refusal is Refusal.EMPTY:
            expected = _("The refusal says that the tower is empty, where the player can read it.")
        else:
            expected = _(
                "The refusal says that a larger disc cannot go on a smaller one, where the player can read it."
            )
        message = message.format(move=named(refused.exchange.step), text=refused.text)
        return Fault("game.reason", message, expected, refused.run, refused.count)


def _moves_made(runs: list[Run], readable: set[int], doctor: Doctor) -> list[Exchange]:
    """With no board to read, a move may have been refused unseen, unless the game was then won."""
    followed = [run for run in runs if run.discs in readable or (run.ended_well and not run.last.quits)]
    followed = [run for run in followed if run.discs > 2] or runs  # smaller boards are not judged
    moves = [each for run in followed for each in doctor.trusted(run) if each.is_legal and not _is_last(run, each)]
    moves = [each for each in moves if each.step not in doctor.unreliable] or moves
    return moves or [each for run in followed for each in run.sound[:1] if each.is_legal]


def _differ_by_a_word(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """And keep their order, unlike "move disk from A to B" and "no disk to move from A to B"."""
    odd = set(one) ^ set(other)
    first, second = ([word for word in dict.fromkeys(each) if word not in odd] for each in (one, other))
    return len(odd) <= 1 and first == second


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"(?:[^\W\d_]|\ufffd)+", plain(text)) if prose(word)]


def _only_refuses(text: str) -> bool:
    """Plain words can still make up a cause, unless they are very few or hold a set phrase of refusal."""
    return len(prose(text)) < 3 or means(text, "refused") or not means(text, "discs")


def _discs_met(exchange: Exchange) -> frozenset[str]:
    return frozenset(str(exchange.before[int(tower) - 1][-1]) for tower in exchange.step)


def _is_last(run: Run, exchange: Exchange) -> bool:
    return run.ended_well and exchange is run.last


def _is_backwards(text: str) -> bool:
    return bool(_FORBIDS.search(plain(text)) and _BACKWARDS.search(plain(text)))
