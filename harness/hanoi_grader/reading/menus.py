"""What a prompt offers: menu options, yes or no, and names for the towers. These are only ever hints."""

from __future__ import annotations

import re

from hanoi_grader.reading.words import means, prose

_KEY = r"(?<![\w'])(-?\d{1,2}|[A-Za-z])(?![\w'])"
_KEY_FIRST = re.compile(
    rf"(?:^[\W_]*?(?:[Oo]p[^\W\d]+ )?|(?<=\s\s)|(?<=[|(\[<])|(?<=\s)(?=\w[)\].:=-])){_KEY}(?:\s*[).:\]=>º°-]+|\s)\s*"
)
_KEY_FOR = re.compile(
    r"(?<!\w)['\"(\[<]?(-?\d{1,2}|[A-Za-z])['\")\]>]?,? (?:para|for|to|per|pour|si|se|if) "
    r"((?:(?!\b\d\W? (?:para|for|to|per|pour) )[^,;])+)",
    re.I,
)
_KEY_LAST = re.compile(r"([^\W\d_][^\d()\[\]]{2,}?)(?:\s*[(\[](?:\w+ )?['\"]?(\w)['\"]?[)\]]|\s*[.:=>-]+\s*(\d)\W*$)")
_KEY_INSIDE = re.compile(r"[(\[]([A-Za-z])[)\]]([a-z]{2,})")
_ANY_KEY = re.compile(r"""(?<![\w'-])(?:-?\d{1,3}|[A-Za-z])(?![\w'])|(?<=['"\[])\w{1,10}(?=['"\]])""")
_YES_NO = re.compile(
    r"\b(s[ií]m?|s|y|yes|o|oui|j|ja)\W{0,3}\s?(?:/|\||,|-|\bo\b|\bou\b|\bor\b)\s?\W{0,2}(n[aã]?o?)\b", re.I
)
_THREE = re.compile(r"(\w+)\W?\s?[,/|-]\s?\W?(\w+)\W?\s?(?:[,/|-]|,? (?:o|or|ou|y|e|and|i) )\s?\W?(\w+)")
_ROW_LABELS = re.compile("^(?=" + r" *(?:[^\W\d]+ )?([^\W\d]+)(?:[^\w\n]|\d)*\n" * 3 + ")", re.M)
_COLUMN_LABELS = re.compile(r"^ *([^\W\d]+) {2,}([^\W\d]+) {2,}([^\W\d]+) *$", re.M)
ORDINALS = ("first-tower", "second-tower", "third-tower")


def options(text: str) -> list[tuple[str, str]]:
    """Each key on offer and its label. A later line wins over an earlier one with the same key."""
    found: dict[str, str] = {}
    for line in text.split("\n")[-40:]:
        line = line[:200]
        heads = list(_KEY_FIRST.finditer(line))
        if heads and heads[0].start() == 0:  # "1. Mover de A a B" has one key; "1) Jugar  2) Salir" has two
            heads = [head for head in heads if head[1].isdigit() == heads[0][1].isdigit()]
        ends = [head.start() for head in heads[1:]] + [len(line)]
        pairs = [(head[1], line[head.end() : end]) for head, end in zip(heads, ends, strict=False)]
        if len(pairs) > 1 and not all(prose(label) for _key, label in pairs):
            pairs = [(heads[0][1], line[heads[0].end() :])]
        pairs = [(key, label) for key, label in pairs if prose(label)]
        pairs = pairs or _KEY_FOR.findall(line) or [(key, key + rest) for key, rest in _KEY_INSIDE.findall(line)]
        for key, label in pairs or [(inner or last, label) for label, inner, last in _KEY_LAST.findall(line)]:
            found.pop(key, None)
            found[key] = label.strip()
    return list(found.items())


def exit_keys(text: str) -> list[str]:
    """The keys on lines that speak of leaving: the last line's first, and there the nearest to that word."""
    keys = []
    for line in (line[:200] for line in reversed(text.split("\n")) if means(line[:200], "leave")):
        verb = next((word.start() for word in re.finditer(r"\w+", line) if means(word[0], "leave")), 0)
        keys += [key for key, label in options(line) if means(label, "leave") and not _ANY_KEY.search(label)]
        keys += [found[0] for found in sorted(_ANY_KEY.finditer(line), key=lambda found: abs(found.end() - verb))]
    return list(dict.fromkeys(keys))


def goes_back(label: str) -> bool:
    """To a menu. "Volver a empezar" starts again instead."""
    return "menu" in prose(label) or (means(label, "back") and not means(label, "again") and not means(label, "play"))


def yes_and_no(text: str) -> tuple[str, str] | None:
    """The keys for yes and for no, if the text ends in such a question."""
    tail = "\n".join([line for line in text.split("\n") if line.strip()][-4:])
    if found := _YES_NO.search(tail[-120:]):
        return found[1].replace("í", "i").replace("Í", "I"), found[2]
    offered = [(key, " ".join(prose(label)[:1])) for key, label in options(tail)]
    yes = [key for key, word in offered if means(word, "yes")]
    no = [key for key, word in offered if word in ("no", "nao", "non", "nein")]
    return (yes[0], no[0]) if yes and no else None


def tower_names(text: str) -> list[tuple[str, ...]]:
    """Sets of three names that the text lists."""
    listed: list[tuple[str, ...]] = [names for names in _THREE.findall(text[-1500:]) if len(set(names)) == 3]
    keys = [key for key, label in options(text) if not means(label, "leave")]
    words = re.findall(r"[^\W\d_]{3,}", text[-1500:])
    found = [tuple(keys[-3:])] if len(keys) >= 3 else []
    found += reversed(listed)
    labels = [*_ROW_LABELS.findall(text[-1500:]), *_COLUMN_LABELS.findall(text[-1500:])][:-3:-1]
    by_meaning = tuple(next((word for word in reversed(words) if means(word, tower)), "") for tower in ORDINALS)
    for names in labels + ([by_meaning] if all(by_meaning) else []):
        initials = tuple(word[0].upper() for word in names)
        found += [names, tuple(map(str.lower, names)), initials, tuple(map(str.lower, initials))]
    return [names for names in dict.fromkeys(found) if len(set(names)) == 3]
