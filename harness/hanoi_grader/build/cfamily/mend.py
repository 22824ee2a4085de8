"""Edits the copy of a file so that it means here what it meant on Windows. Every line keeps its number."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator, Mapping

from hanoi_grader.build.cfamily.scan import Include, Scan, closing_brace
from hanoi_grader.build.cfamily.vocabulary import EMPTY_HEADERS, STANDARD_HEADERS, windows_headers
from hanoi_grader.build.ranking import bare_stem, copy_number, is_old
from hanoi_grader.build.text import code_only, decode, fold, line_at, splice, without_comments
from hanoi_grader.build.tree import kind_of, plain_name
from hanoi_grader.i18n import _
from hanoi_grader.results import Location, Note

Edit = tuple[int, int, str, str]  # the span, what replaces it, and why (empty if it needs no note)


def is_windows_library(name: str, data: bytes) -> bool:
    """A copy of conio that came with the submission and works only on Windows. Our stand-in is used instead."""
    return bare_stem(name) == "conio" and b"termios" not in data and b"curses" not in data


def target_of(include: Include) -> str:
    return re.sub(r"[\\/]+", "/", decode(include.target.encode("latin-1")))


def resolve(include: Include, includer: str, names: Mapping[str, object]) -> str | None:
    """The student's own file that an #include means."""
    target, folder = target_of(include), posixpath.dirname(includer)
    exact = posixpath.normpath(posixpath.join(folder, target))
    base = fold(posixpath.basename(target))
    if include.angled and (base in STANDARD_HEADERS or base in windows_headers()):
        return None
    if exact in names:
        return exact
    bare = bare_stem(base)
    related = [name for name in names if bare_stem(name) == bare]
    same_name = [name for name in related if fold(plain_name(name)) == base]
    alike = [name for name in related if (kind_of(name) == "header") == (kind_of(base) == "header")]
    if base in STANDARD_HEADERS or not bare:
        alike = []

    def closeness(name: str) -> tuple[int, ...]:
        shared = len(posixpath.commonprefix([name, includer]))
        return (
            fold(name) == fold(exact),
            posixpath.dirname(name) == folder,
            not is_old(name),
            shared,
            copy_number(name),
        )

    return max((name for name in same_name or alike if name != includer), key=closeness, default=None)


def mend(name: str, file: Scan, names: Mapping[str, object]) -> tuple[bytes, list[Note]]:
    edits = [*_includes(name, file, names), *_main(file), *_names(file), *_formats(file)]
    reasons = {why: start for start, _end, _new, why in sorted(edits, reverse=True) if why}
    notes = [Note("portability", why, Location(name, line_at(file.text, start))) for why, start in reasons.items()]
    return splice(file.text, [edit[:3] for edit in edits]).encode("latin-1"), notes[::-1]


def _as_bytes(text: str) -> str:
    return text.encode("utf-8", "surrogateescape").decode("latin-1")


def _includes(name: str, file: Scan, names: Mapping[str, object]) -> Iterator[Edit]:
    for include in file.includes:
        target, span = target_of(include), (include.start, include.end)
        lower = target.lower()
        # A path to the compiler's own header, such as `./conio.c` or `C:/Dev-Cpp/include/conio.h`, means that header.
        windows = posixpath.basename(lower) if not lower.startswith("sys/") else lower
        if meant := resolve(include, name, names):
            path = posixpath.relpath(meant, posixpath.dirname(name) or ".")
            why = _("The #include names {written}, but the file is {actual}.").format(written=target, actual=meant)
            same_name = posixpath.basename(target) == posixpath.basename(meant) and ":" not in target
            yield *span, f'"{_as_bytes(path)}"', "" if same_name else why
        elif windows in windows_headers() or windows in EMPTY_HEADERS:
            why = _("{header} is not standard: only some Windows compilers have it.").format(header=target)
            yield *span, f"<{EMPTY_HEADERS.get(windows, windows)}>", "" if include.conditional else why
        elif target != lower and lower in STANDARD_HEADERS:
            why = _("The #include names {written}, but the file is {actual}.").format(written=target, actual=lower)
            yield *span, f"<{lower}>", why
        elif "\\" in include.target:
            yield include.start + 1, include.end - 1, _as_bytes(target), ""


def _main(file: Scan) -> Iterator[Edit]:
    main = file.main
    if not main or (main[1] not in (None, "void") and main[2] == "main"):
        return
    why = _("Standard C and C++ ask for `int main`.")
    yield main.start(), main.end(2), "int main" + "\n" * file.code.count("\n", main.start(), main.end(2)), why
    if main[1] != "int":
        end = closing_brace(file.code, main.end() - 1)
        for bare in re.compile(r"\breturn(?=\s*;)").finditer(file.code, main.end(), end):
            yield *bare.span(), "return 0", ""


def _formats(file: Scan) -> Iterator[Edit]:
    """glibc would read Microsoft's `%I64d` as an `int`, 64 columns wide."""
    if "I64" in file.text:
        for found in re.finditer(r"%[-+0#]*\d*(I64)[diuxX]", without_comments(file.text)):
            yield *found.span(1), "ll", _("{call} works only on Windows.").format(call=found[0])


def _names(file: Scan) -> Iterator[Edit]:
    """Accents in names become UTF-8. Literals keep their bytes: a CP850 block must stay one `char`."""
    if file.text.isascii():
        return
    for run in re.finditer(r"[\x80-\xff]+", code_only(file.text)):
        data = run[0].encode("latin-1")
        try:
            meant = data.decode()
        except UnicodeDecodeError:
            meant = data.decode("cp850" if data in (b"\xa4", b"\xa5", b"\xa2", b"\xa1", b"\x82") else "latin-1")
        spaced = re.sub("[\xa0\u200b\ufeff]", " ", meant)
        why = _("Accents and ñ in names are not accepted by every compiler.") if spaced.strip() else ""
        yield *run.span(), _as_bytes(spaced), why
