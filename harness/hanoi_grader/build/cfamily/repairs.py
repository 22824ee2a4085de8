"""Reads a failed compile for what a student's own compiler would have let through."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hanoi_grader.build.cfamily.vocabulary import C_HEADERS, IMPLIED, UNIX_NAMES, WINDOWS_KEYWORDS, extensions
from hanoi_grader.i18n import _

UNDECLARED = re.compile(
    r"'(?:::|std::)?(\w+)' (?:was not declared|undeclared|is not a member of 'std'|does not name a type"
    r"|has not been declared|in namespace 'std' does not name)"
    r"|(?:undeclared identifier|unknown type name|no template named|no arguments to|undeclared function"
    r"|implicit declaration of function) '(\w+)'"
    r"|no (?:member|type) named '(\w+)' in (?:namespace 'std'|the global namespace)"
)
_CLASH = re.compile(
    r"error: [^\n]*(?:redeclared as different|ambiguating new|conflicting (?:types|declaration)|redefinition of"
    r"|differ only in their return|follows non-static|is ambiguous)[^\n]*"
)
# -fpermissive forgives more than any student's compiler does, so it is tried only for these.
_FORGIVEN = re.compile(
    r"extra qualification|with no type|from 'void\*'|from 'const char\*' to 'char\*'|return-statement with"
    r"|loses precision|'for' scoping|address of (rvalue|temporary)|changes meaning"
)
_SHORT_MKDIR = re.compile(r"too few arguments to function (?:'(?:int )?mkdir\b|call.*\n.*\bmkdir\b)|call to 'mkdir'")
_POSITION_AS_NUMBER = re.compile(r"error: .*\bfpos_t\b")  # an integer on Windows, and a struct in glibc
_OLDER = re.compile(r"error: .*(ambiguous|C\+\+1[17]|exception specifi|'throw'|operator(<<?|==|!=).*stream)")
_NEWER = re.compile(r"(only available|requires|extension).*(C|c)\+\+2|'(ranges|format|span|numbers|concept|contains)'")
_KEYWORDS = re.compile(r"error: .*'(nullptr|constexpr|decltype|noexcept|alignas|auto)'")


@dataclass(frozen=True)
class Repairs:
    headers: tuple[str, ...] = ()
    declarations: tuple[str, ...] = ()  # names in `extensions()`
    hidden: tuple[str, ...] = ()  # Unix names that the student uses for something else
    standard: str = ""
    permissive: bool = False
    steady_clock: bool = False  # high_resolution_clock is steady_clock, as in Visual C++ and libc++
    windows: bool = False  # the student's `#ifdef _WIN32` branches are the ones that were ever compiled

    def flags(self, clang: bool) -> list[str]:
        lenient = ["-fms-extensions"] if clang else ["-fpermissive"]
        return [*([f"-std={self.standard}"] if self.standard else []), *(lenient if self.permissive else [])]

    def prelude(self, language: str) -> str:
        lines = [f"#define {name} unix_{name}" for name in self.hidden]
        if self.hidden:
            lines += [f"#include <{name}.h>" for name in ("stdio", "stdlib", "string", "math", "unistd")]
        lines += [f"#undef {name}" for name in self.hidden]
        for header in self.headers:
            lines.append(f"#include <{header}>")
            if language == "c++" and header[:-2] in C_HEADERS and self.standard != "gnu++98":
                lines.append(f"#include <c{header[:-2]}>")
        if self.steady_clock:
            lines += ["#include <chrono>", "#define high_resolution_clock steady_clock"]
        if self.windows:
            lines += ["#define _WIN32 1", "#define WIN32 1"]
        if self.declarations:
            lines += ["#include <hanoi_runtime.h>", *dict.fromkeys(extensions()[name] for name in self.declarations)]
        return "".join(f"{line}\n" for line in lines)

    def explain(self) -> Iterator[str]:
        for header in self.headers:
            yield _("#include <{header}> is missing; only some compilers add it by themselves.").format(header=header)
        if self.declarations:
            yield _("Only Windows compilers have {names}.").format(names=", ".join(self.declarations))
        if self.hidden:
            yield _("On Linux and macOS the system already uses the name {names}.").format(names=", ".join(self.hidden))
        if self.steady_clock:
            yield _("high_resolution_clock and steady_clock are the same clock only on some compilers.")
        if self.windows:
            yield _("This file builds only with its _WIN32 branches.")
        if self.standard:
            yield _("This file builds only with -std={standard}.").format(standard=self.standard)
        if self.permissive:
            yield _("This file breaks rules of C++ that only lenient compilers overlook.")


def undeclared(log: str) -> list[str]:
    return list(dict.fromkeys(found[found.lastindex or 0] for found in UNDECLARED.finditer(log)))


def next_repairs(tried: Repairs, log: str, language: str, own_names: frozenset[str]) -> Repairs:
    """What to try after `log`; the same as `tried` if nothing could help. `own_names` are the student's functions."""
    names = [name for name in undeclared(log) if name not in own_names]
    if "mkdir" not in own_names and _SHORT_MKDIR.search(log):
        names.append("mkdir")
    if _POSITION_AS_NUMBER.search(log):
        names += ["fpos_t", "fgetpos", "fsetpos"]
    headers = [
        header
        for header, declared in IMPLIED.items()
        if not declared.isdisjoint(names) and (language == "c++" or header.endswith(".h"))
    ]
    clashes = UNIX_NAMES.intersection(re.findall(r"\w+", " ".join(_CLASH.findall(log))))
    more = replace(
        tried,
        headers=tuple(dict.fromkeys((*tried.headers, *headers))),
        declarations=tuple(dict.fromkeys((*tried.declarations, *(name for name in names if name in extensions())))),
        hidden=tuple(sorted(clashes.union(tried.hidden))),
        steady_clock=tried.steady_clock or ("steady_clock" in log and "system_clock" in log),
    )
    # Last, and from the quoted lines: a program may define these itself for other systems.
    if more == tried and (keywords := WINDOWS_KEYWORDS.intersection(re.findall(r"\w+", log)) - {*tried.declarations}):
        return replace(tried, declarations=(*tried.declarations, *sorted(keywords)))
    if more != tried or language == "c":
        return more
    if not tried.standard and _NEWER.search(log):
        return replace(tried, standard="gnu++2a")
    if tried.standard in ("", "gnu++14") and (_OLDER.search(log) or _KEYWORDS.search(log)):
        return replace(tried, standard="gnu++98" if tried.standard else "gnu++14")
    errors = re.findall(r"error: .*", log)
    if errors and all(_FORGIVEN.search(error) for error in errors):
        return replace(tried, permissive=True)
    return tried
