"""Turns what the compiler and the linker print into something a first-year student can act on."""

from __future__ import annotations

import re
from collections.abc import Container

from hanoi_grader.i18n import _
from hanoi_grader.results import Location, Note

MOST_WARNINGS = 8
_DIAGNOSTIC = re.compile(
    r"^([^\s:][^:\n]*):(\d+):(?:\d+:|\(\S*\):)? (?:(?:fatal )?(error|warning|note): )?(.*)", re.MULTILINE
)
_LINKER = re.compile(
    r"(undefined reference to|undefined symbol:|multiple definition of|duplicate symbol:?) [`']?([^'\n]+)"
    r'|^  "(.+)", referenced from',
    re.MULTILINE,
)


def first_error(log: str, own: Container[str]) -> tuple[str, Location | None]:
    """The first error, at the student's line nearest to it: an error inside a library header has one before it."""
    nearest = None
    for found in _DIAGNOSTIC.finditer(log):
        here = Location(found[1], int(found[2])) if found[1] in own else None
        if found[3] == "error" or _LINKER.search(found[4]):
            return found[4][:240], here or nearest
        if found[3] is None:
            nearest = here or nearest
    lines = log.strip().splitlines() or [""]
    return next((line for line in lines if "error" in line), lines[0])[:240], None


def link_error(log: str) -> str | None:
    found = _LINKER.search(log)
    if not found:
        return None
    if found[3] or found[1].startswith("undefined"):
        return _("{name} is used, but no file defines it").format(name=(found[3] or found[2])[:120])
    return _("{name} is defined more than once").format(name=found[2][:120])


def undefined(log: str) -> set[str]:
    found = _LINKER.findall(log)
    return {name or mach_o.removeprefix("_") for kind, name, mach_o in found if mach_o or kind.startswith("undefined")}


def warnings(log: str, own: Container[str]) -> list[Note]:
    notes = [
        Note("warning", _("The compiler warns: {text}").format(text=text[:240]), Location(file, int(line)))
        for file, line, severity, text in _DIAGNOSTIC.findall(log)
        if severity == "warning" and file in own and "[-Wreorder" not in text  # GCC splits that one over three lines
    ]
    return list(dict.fromkeys(notes))[:MOST_WARNINGS]
