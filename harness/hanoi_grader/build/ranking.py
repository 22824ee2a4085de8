"""Tells the game from test programs, other exercises and old copies, in any language."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from hanoi_grader.build.text import decode, fold, without_comments
from hanoi_grader.build.tree import plain_name

STACK_NAME = re.compile(r"pila|pilha|stack|pile", re.IGNORECASE)
STACK_METHODS = frozenset({"apilar", "desapilar", "cimapila", "pilavacia", "mostrarpila"})

MOST_PROGRAMS = 12  # in one submission, that are looked at closely

_HANDOUT_NAME = re.compile(r"[\d#_\- .]*hanoi ?(\(\d+\))?")
_GAME_NAME = re.compile(r"han+o[iy]|torre|tower")
_MAIN_NAME = re.compile(r"main|principal|jueg|jog|joc|game|app|program")
_TEST_NAME = re.compile(r"probar|prueba|provar|prova|test|ejemplo|exemplo")
_OLD = re.compile(
    r"(?<![a-z])(old|bak|copy|copia|backup|viej[oa]|antigu?[oa]s?|anterior|borrador|draft|orig|tmp|temp)(?![a-z])"
)
_NUMBERED_COPY = re.compile(r" ?\((\d{1,3})\)|[-_ ]v?(\d{1,2})$|v?(\d{1,2})$")
_PUZZLE_WORDS = re.compile(r"hanoi|torre|tower|dis[ck]|peg|haste|pino|varilla|poste|anill|orig|destin")
_PLAYER_WORDS = re.compile(r"invalid|ilegal|illegal|no se puede|no puede|imposible|felici|ganad|parabens|congrat|venc")
_USES_THE_CLASS = re.compile("|".join(sorted(STACK_METHODS)))
_SOLVER_NAME = re.compile(r"solve|resol|solu|recurs|iterat|auto|anima")
_READS = re.compile(r"\b(cin|scanf|scanf_s|_?getche?|getchar|fgets|gets|getline|input|stdin|scanner|system\.in)\b")


@lru_cache(maxsize=2048)
def stem(name: str) -> str:
    return fold(plain_name(name).rpartition(".")[0])


@lru_cache(maxsize=2048)
def is_old(name: str) -> bool:
    return bool(_OLD.search(fold(name)))


@lru_cache(maxsize=2048)
def copy_number(name: str) -> int:
    """2 for `hanoi (2).cpp` or `hanoi_v2.cpp`; 0 for a name with no such number."""
    found = _NUMBERED_COPY.search(stem(name))
    return int(found[found.lastindex or 0]) if found else 0


@lru_cache(maxsize=2048)
def bare_stem(name: str) -> str:
    """`pila` for `07_Pila (1).h`."""
    return re.sub(r"^[\d#_\- .]+", "", _NUMBERED_COPY.sub("", stem(name)))


def has_handout_name(name: str) -> bool:
    return bool(_HANDOUT_NAME.fullmatch(stem(name)))


def is_named_as_the_class(name: str) -> bool:
    return bool(STACK_NAME.search(stem(name))) and not _TEST_NAME.search(stem(name))


def sort_programs(names: Iterable[str], text_of: Callable[[str], bytes], exercise: str) -> tuple[list[str], list[str]]:
    """The programs that may be the game, likeliest first, and those that only try the class."""
    shortlist = sorted(names, key=lambda name: rank(name, b"", exercise), reverse=True)[:MOST_PROGRAMS]
    texts = {name: text_of(name) for name in shortlist}
    tests = [name for name in shortlist if is_class_test(name, texts[name])]
    games = [name for name in shortlist if name not in tests]
    if len(games) > 1:
        games.sort(key=lambda name: rank(name, texts[name], exercise), reverse=True)
    return games, tests


def is_class_test(name: str, data: bytes) -> bool:
    """A program that exercises the stack and has nothing of the puzzle in it."""
    about_the_stack = _TEST_NAME.search(stem(name)) or STACK_NAME.search(stem(name))
    if not about_the_stack or _GAME_NAME.search(stem(name)):
        return False
    text = re.sub(r"(?m)^[ \t]*#.*", "", without_comments(decode(data)))
    puzzle_words = set(_PUZZLE_WORDS.findall(fold(text)))
    return len(puzzle_words) < (1 if _READS.search(text) and not _USES_THE_CLASS.search(fold(text)) else 3)


def rank(name: str, data: bytes, exercise: str) -> tuple[int, ...]:
    """Greater for the likelier entry point. `data` is its text, with that of the files it draws on."""
    text, title = fold(decode(data)), stem(name)
    played = bool(_READS.search(text)) + bool(_PLAYER_WORDS.search(text)) - bool(_SOLVER_NAME.search(title))
    return (
        not is_old(name),
        min(len(set(_PUZZLE_WORDS.findall(text))), 2),
        not _TEST_NAME.search(title),
        played if exercise == "game" else -played,
        has_handout_name(name),
        bool(_GAME_NAME.search(title) or _MAIN_NAME.search(title)),
        -name.count("/"),
        copy_number(name),  # a browser or an LMS numbers the later file
        plain_name(name) == name.rpartition("/")[2],
        len(data),
    )
