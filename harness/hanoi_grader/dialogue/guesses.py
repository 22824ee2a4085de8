"""What to try next, by the words on screen. A lower cost is tried sooner; only behaviour decides."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from string import ascii_lowercase, ascii_uppercase

from hanoi_grader.dialogue.line import Turn
from hanoi_grader.dialogue.notation import DIGITS, FROM_ZERO, LETTERS, TWO_PROMPTS, Notation
from hanoi_grader.puzzle import PAIRS, Move
from hanoi_grader.reading import menus
from hanoi_grader.reading.move_menu import move_menu
from hanoi_grader.reading.sketch import is_talk
from hanoi_grader.reading.words import means, prose

PLAYER = "Xyz"
_SEPARATORS = {" ": 0.3, "": 0.8, ",": 1.2, "-": 1.6, " to ": 2, " a ": 2.4, "->": 2.6, ">": 2.8, ";": 3, " para ": 3}
_EXAMPLE = re.compile(r"(?<!\w)([0-3]|[A-Ca-c])(\W{0,4}| [a-z]{1,4} )(?!\1)([0-3]|[A-Ca-c])(?!\w)")
_WORD_PAIR = re.compile(r"([^\W\d]+)([>,;:-]{1,2})([^\W\d]+)")
_COMMAND = re.compile(r"\b([^\W\d]{1,10}) (?:[0-3A-C] [0-3A-C]\b(?! \w\b)|[<\[]\w+[>\]] [<\[]\w+[>\]])")
_SENTENCE = re.compile(r"""[:'"] ?([a-z]{1,10}(?: [a-z]{1,6})?) [0-3A-C] ([a-z]{1,6}) [0-3A-C]\b""")  # : from 1 to 2
_DISC_LETTER = re.compile(r"\b([A-Da-d])([ ,-]?)[1-3]\b")
_SET_APART = re.compile(r"""['"<(\[](\w{1,12})[?.,]?['">)\]]|(\w{1,12}) ?[/|] ?(\w{1,12})""")
_TO_TYPE = re.compile(r"(?<=[a-z] )(?!ENTER|INTRO)[A-Z]{2,12}(?= [a-z])")  # "Type START to begin"
_ALTERNATIVES = re.compile(r"[^\W\d] (?:or|o|ou) [^\W\d]")
_LONE_KEY = re.compile(r"(?<![\w'’-])[A-Za-z0-9](?![A-Za-z0-9'’-])")
_ONE_OR_TWO = re.compile(r"\b1(?: (?:o|or|ou) | ?/ ?)2\b(?!\D{1,4}3)")
_WITH_DISC = {
    ("{disc}", "{destination}"): 0.0,
    ("{disc}", "{origin}", "{destination}"): 0.4,
    ("{disc} {destination}",): 0.8,
    ("{origin}", "{disc}", "{destination}"): 1.0,
    ("{origin}", "{destination}", "{disc}"): 1.4,
    ("{disc} {origin} {destination}",): 1.6,
}
_INITIALS = (
    "LMR",
    "XYZ",
    "LCR",
    "ICD",
    "ECD",
    "OAD",
    "SAD",
    "IMD",
    ("I", "II", "III"),
)  # left, middle, right, and the like
_ZERO_BASED = re.compile(
    r"\b([^\W\d]+ ?)0\b.{0,80}?\1[1]\b.{0,80}?\1[2]\b|\b0 ?[,/] ?1\D{1,4}2\b(?!\D{1,4}3)|\b0 ?(?:-|a|to) ?2\b", re.S
)
_LOWER_LABELS = re.compile(  # in a row, down the side, or in an example
    r"^[\W_]*a[\W_]+b[\W_]+c[\W_]*$|^\W*((?:\w+ )?)a\b.*\n\W*\1b\b.*\n\W*\1c\b|[:(] ?a[ ,>-]{1,4}[bc]\b", re.M
)
_SIX_MOVES = tuple(pair for pair in PAIRS if pair[0] != pair[1])


class Question:
    """A prompt, and what its words suggest."""

    def __init__(self, turn: Turn) -> None:
        self.raw = turn.outcome.raw
        self.text = turn.shown.said[-4000:]
        worded = [line[-200:] for line in self.text.split("\n") if prose(line)]
        self.last = worded[-1] if worded else ""
        self.tail = "\n".join(worded[-3:])

    @cached_property
    def options(self) -> list[tuple[str, str]]:
        """The menu, if the text ends in one."""
        found = menus.options(self.text)
        near = menus.options("\n".join([line for line in self.text.split("\n") if prose(line)][-4:]))
        return found if len(found) > 1 and near else []

    @cached_property
    def yes_and_no(self) -> tuple[str, str] | None:
        return menus.yes_and_no(self.text)

    @cached_property
    def asks_discs(self) -> bool:
        return means(self.last, "discs") and (means(self.last, "quantity") or not self.asks_move) and not self._picks

    @property
    def may_ask_discs(self) -> bool:
        """In its last line or just above it."""
        return self.asks_discs or (means(self.tail, "discs") and not self.options)

    @property
    def asks_how_many(self) -> bool:
        return self.asks_discs and means(self.last, "quantity")

    @cached_property
    def asks_move(self) -> bool:
        return means(self.last, "origin") or means(self.last, "move")

    @property
    def _picks(self) -> bool:
        """It asks which disc, not how many."""
        return means(self.last, "move-verb") and not means(self.last, "quantity")

    @property
    def is_pause(self) -> bool:
        return means(self.last, "pause") and not re.search(r"\d", self.last)

    @property
    def ends_in_words(self) -> bool:
        return bool(prose(self.text.rstrip().rpartition("\n")[2]))

    @property
    def asks_nothing(self) -> bool:
        """It stopped after a whole line that is no question, as a bare getchar() does."""
        stated = self.text.endswith("\n") and not self.text.rstrip().endswith((":", "?", ">"))
        return stated and not (self.options or self.asks_discs or self.yes_and_no)

    def offers(self, text: str) -> bool:
        offered = (*dict(self.options), *(self.yes_and_no or ()), *(word for _cost, word in self._quoted()))
        return text in offered and not self.is_pause

    def show_key(self) -> str | None:
        """The option that draws the towers."""
        shows = [(key, label) for key, label in self.options if means(label, "show")]
        return next((key for key, label in shows if means(label, "board")), None)

    def declines_another_game(self) -> str | None:
        """The key that leaves, in a menu that offers another game and no move."""
        labels = [label for _key, label in self.options]
        if not any(means(each, "again") for each in labels) or any(map(_carries_on, labels)):
            return None
        return next((key for key, label in self.options if means(label, "leave")), None)

    def keys_named(self, besides: Collection[str]) -> list[str]:
        return [key for key in _LONE_KEY.findall(self.last.replace("'", " ")) if key not in besides][:4]

    def go_on(self) -> str | None:
        """The answer that carries on with the game, when this is a question between moves."""
        if self.yes_and_no:
            leaving = means(self.tail, "leave") and not means(self.tail, "go-on")
            return self.yes_and_no[leaving]
        playing = [key for cost, key in sorted(self._option_costs(), key=lambda pair: pair[0]) if cost < 1]
        return playing[0] if playing and not self.asks_discs else None

    def answers(self, discs_given: bool) -> list[tuple[float, str, bool]]:
        """Each answer worth trying: its cost, its text, and whether it is meant as the number of discs."""
        if self.raw and self.is_pause and not self.yes_and_no and not self.options:
            return [(0, "", False)]
        found = [(2.5, "", False), (2.6, "1", False), (3.5, PLAYER, False), (4.5, "2", False), (5, "s", False)]
        found += [(5.5, "y", False), (5.5, "n", False), (5.5, "0", False), (5.5, "A", False)]
        if self.asks_how_many and not self.options:
            found = [(cost + 3, text, sized) for cost, text, sized in found]
        if self.asks_discs or not discs_given:
            base = 0 if self.asks_discs else 0.7 if self.may_ask_discs else 2
            found += [(base + extra, size, True) for extra, size in ((0, "3"), (2.2, "4"), (2.6, "5"), (4.5, "6"))]
        elif means(self.last, "destination"):
            found += [(2, "3", False), (3, "C", False)]
        else:
            found.append((3.6, "3", False))
        if means(self.last, "quantity") and not means(self.last, "discs"):  # of towers, or of players
            found.append((0.5, "3" if self.asks_move else "1", False))
            if not (discs_given or self.asks_move or self.options or means(self.last, "name")):
                found.append((0.4, "3", True))  # or of discs, by a word that is not known
        if means(self.last, "moves") and means(self.last, "limit") and not self.options:
            found.append((0, "9999", False))
        found += [(1.5, code, False) for code in re.findall(r"\b\d{3,8}\b", self.last)[:1]]  # a password on show
        if self.is_pause or (self.raw and not self.options):
            found.append((0.8 if not self.is_pause else -0.1 if self.raw else 0.1, "", False))
        if self.asks_nothing:
            found.append((0.8, "", False))
        if means(self.last, "name"):
            found.append((0.2, PLAYER, False))
        if self.yes_and_no:
            yes, no = self.yes_and_no
            invites = any(means(self.tail, each) for each in ("play", "go-on", "again"))  # else yes may be a variant
            wanted = invites and not means(self.tail, "not-play")
            found += [(0.2 if wanted else 0.8, yes, False), (0.8 if wanted else 0.2, no, False)]
            found += [(2.2, yes.swapcase(), False), (2.3, no.swapcase(), False)]
        for cost, key in self._option_costs():
            found += [(cost + 0.2, key, False), (cost + 0.9, key.swapcase(), False)]
        found += [(cost, word, False) for cost, word in self._quoted()]
        if not self.asks_discs and not self.asks_move:  # "type c to go on", "goal (1 or 2)"
            numbers_too = discs_given or _ONE_OR_TWO.search(self.last)
            keys = [key for key in _LONE_KEY.findall(self.last) if numbers_too or not key.isdigit()]
            found += [(1.4 if key in "aeoy" else 0.9, key, False) for key in keys[:-4:-1] if not self.options]
        cheapest = {text: (cost, text, sized) for cost, text, sized in sorted(found, reverse=True)}
        return list(cheapest.values())

    def _quoted(self) -> Iterator[tuple[float, str]]:
        """Words that the question sets apart: "manually (m)", 'start', (tak/nie)."""
        done = 0
        for found in _SET_APART.finditer(self.tail):
            label = self.tail[done : found.end()].rpartition("\n")[2]
            wanted = means(label, "play") and not means(label, "not-play")
            for word in filter(None, found.groups()):
                yield (0.6 if wanted else 1.5), word
            done = found.end()
        commands = re.findall(r"[^\W\d]+", self.last) if _ALTERNATIVES.search(self.last) else []
        if any(means(word, "leave") for word in commands):  # "(quit or move)"
            yield from ((0.6, word) for word in commands if means(word, "move-verb"))
        yield from ((0.5, word) for word in _TO_TYPE.findall(self.last) if not self.asks_move and not self.asks_discs)

    def _option_costs(self) -> Iterator[tuple[float, str]]:
        for index, (key, label) in enumerate(self.options):
            wanted, unwanted = means(label, "play"), means(label, "not-play")
            wanted = wanted or means(label, "discs")
            cost = 4 if unwanted and not wanted else 1.3 if unwanted or not wanted else 0
            cost += 4 * means(label, "random")  # a size that the player does not choose
            cost -= 0.3 * ("hanoi" in prose(label) and not unwanted)  # among other games
            yield cost + index / 50 - means(label, "move-verb") / 5, key

    def readiness(self, discs_given: bool, drawn: bool) -> float:
        """The cost of taking this for the prompt that asks for a move."""
        if self._move_menu[0]:
            return 0
        if self.asks_discs and drawn and not means(self.last, "quantity"):  # "Disc:" may ask which one
            return 0.4
        playing = drawn and (discs_given or self.asks_move)  # a large title passes for a drawing too
        if (self.asks_discs and not discs_given) or (means(self.last, "quantity") and not playing):
            return 5
        if self.is_pause or self.yes_and_no or means(self.last, "name") or self.go_on():
            return 1 if (self.asks_move and drawn) or (discs_given and means(self.last, "origin")) else 3
        if playing:
            return 0
        return 0.5 if means(self.last, "origin") or drawn else 1 if discs_given else 2.5

    def notations(self, earlier: str) -> Iterator[tuple[float, Notation]]:
        """`earlier` is all that the program printed before, where its instructions are."""
        text = earlier[-3000:] + "\n" + self.text
        examples = _EXAMPLE.findall("\n".join(line for line in text.split("\n") if is_talk(line) or '"' in line))
        separators = dict(_SEPARATORS) | {between: 0.25 for _a, between, _b in examples[-4:] if "\n" not in between}
        named = _WORD_PAIR.findall(self.last)
        separators |= {between: 0.25 for a, between, b in named if means(a, "origin") and means(b, "destination")}
        commands = {verb: 0.3 if means(verb, "move-verb") else 2 for verb in _COMMAND.findall(text)[-3:]}
        disc_cost = 0.2 if means(self.last, "discs") and not means(self.last, "origin") else 2.5
        backwards = means(self.last, "destination") and not means(self.last, "origin")
        for name_cost, names in self._names(text):
            forms: dict[tuple[str, ...], float] = {TWO_PROMPTS: 0, TWO_PROMPTS[::-1]: 0.1 if backwards else 3.5}
            if not self.raw:
                escaped = {between.replace("{", "{{").replace("}", "}}"): c for between, c in separators.items()}
                forms |= {("{origin}" + between + "{destination}",): cost for between, cost in escaped.items()}
                forms |= {(f"{a} {{origin}} {b} {{destination}}",): 0.9 for a, b in _SENTENCE.findall(text)[-2:]}
                forms |= {(verb + " {origin} {destination}",): cost for verb, cost in commands.items()}
            forms |= {parts: disc_cost + cost for parts, cost in _WITH_DISC.items()}
            for parts, cost in forms.items():
                yield name_cost + cost, Notation(parts, names, single_keys=self.raw)
        if example := _DISC_LETTER.search(self.last):
            letters = tuple(ascii_uppercase if example[1].isupper() else ascii_lowercase)
            glued = Notation(("{disc}" + example[2] + "{destination}",), discs=letters)
            yield (0 if means(self.last, "discs") else 2), glued
        menu, leave = self._move_menu
        taken = [key for _move, key in menu] or list("123456")
        leave = leave or next((key for key in menus.exit_keys(text) if key not in taken), "9")
        if menu:
            yield -1, Notation(("",), menu=menu, exit=leave)
        usual_order = tuple(zip(_SIX_MOVES, "123456", strict=True))
        yield (
            0.5 if re.search(r"\b4\b.*\b5\b.*\b6\b", self.text, re.S) else 4,
            Notation(("",), menu=usual_order, exit=leave),
        )

    def _names(self, text: str) -> list[tuple[float, tuple[str, ...]]]:
        def shown(names: tuple[str, ...], where: str) -> bool:
            return all(re.search(rf"(?<![^\W\d_]){name}(?![^\W\d_])", where) for name in names)

        lettered = shown(LETTERS, text) or bool(re.search(r"\b[AB] ?(?:to|-|>)* ?[BC]\b", text))
        asked_by_number = shown(("1", "3"), self.last)
        lower = tuple(map(str.lower, LETTERS))
        costs: dict[tuple[str, ...], float] = {
            DIGITS: 0.5 if lettered and not asked_by_number else 0,
            LETTERS: 0.1 if lettered else 2,
            lower: 0.1 if shown(lower, self.tail) or _LOWER_LABELS.search(text) else 0.9 if lettered else 2.5,
            FROM_ZERO: 0.05 if _ZERO_BASED.search(text) else 0.6 if shown(("0", "2"), self.last) else 1,
        }
        for index, initials in enumerate(_INITIALS):
            for names in (tuple(initials), tuple(map(str.lower, initials))):
                costs[names] = 0.4 if shown(names, text) else 3 + index / 4
        for index, names in enumerate(menus.tower_names(text)[:6]):
            costs[names] = min(costs.get(names, 9), (3 if names[0].isdigit() else 0.7) + index / 3)
        return [(cost, names) for names, cost in costs.items()]

    @cached_property
    def _move_menu(self) -> tuple[tuple[tuple[Move, str], ...], str]:
        return move_menu(self.text)


def _carries_on(label: str) -> bool:
    return means(label, "move-verb") or means(label, "go-on")
