"""Builds a C or C++ game."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi_grader.build import cache
from hanoi_grader.build.cfamily import diagnostics
from hanoi_grader.build.cfamily.layout import Layout
from hanoi_grader.build.cfamily.mend import is_windows_library, mend
from hanoi_grader.build.cfamily.native import Artifact, Native
from hanoi_grader.build.cfamily.scan import scan
from hanoi_grader.build.cfamily.toolchain import find_toolchain
from hanoi_grader.build.cfamily.vocabulary import RUNTIME
from hanoi_grader.build.model import Attempt, Built, StackFiles
from hanoi_grader.build.parallel import side_by_side
from hanoi_grader.build.ranking import is_named_as_the_class
from hanoi_grader.build.text import line_at, without_comments
from hanoi_grader.build.tree import Tree, kind_of
from hanoi_grader.checks.delivery import Failure, graphical
from hanoi_grader.i18n import _
from hanoi_grader.results import Location, Note
from hanoi_grader.sandbox.model import Program

if TYPE_CHECKING:
    from hanoi_grader.options import Options
    from hanoi_grader.sandbox import Sandbox

_WINDOWS_CALL = re.compile(
    r'\bsystem\s*\(\s*"(?i:cls|pause|color|title|mode|chcp)\b[^"\n]*"\s*\)|\bfflush\s*\(\s*stdin\s*\)'
)

# A .cpp file may be good C under the wrong name, but C's laxity must not excuse bad C++.
_RENAMED_C = tuple(
    f"-Werror={name}" for name in ("implicit-function-declaration", "int-conversion", "incompatible-pointer-types")
)


class NativeBuilt(Built):
    native: Native

    def __init__(self, tree: Tree, box: Sandbox, options: Options) -> None:
        super().__init__(tree, box, options)
        sources = tree.of_kind("c++", "c", "header")
        written = {name: scan(data) for name, data in sources.items() if not is_windows_library(name, data)}
        mended = {name: mend(name, file, written) for name, file in written.items()}
        self._mendings = {name: notes for name, (_data, notes) in mended.items()}
        copy = {name: data for name, (data, _notes) in mended.items()}
        files = {name: file if copy[name] == tree.sources[name] else scan(copy[name]) for name, file in written.items()}
        self.layout = layout = Layout(files, options.exercise)
        self.game = next(iter(layout.games), None)
        self.other_mains = layout.games[1:]
        self.units = layout.units(self.game) if self.game else []
        relevant = layout.reach(self.units) or list(files)
        plain_c = all(kind_of(name) != "c++" and not files[name].is_cpp for name in relevant)
        self.language = self._dialect = "c" if plain_c else "c++"
        toolchain = find_toolchain(self.language)
        self.compiler = toolchain.title
        self._copy(copy)
        key = cache.digest(*(part for item in (tree.others | copy).items() for part in item))
        self.found_stack = stack = layout.stack(self.game)
        self.delivered = layout.delivered(self.game, stack, ".c" if plain_c else ".cpp")
        self.native = Native(toolchain, box, self.root, self.game_folder(), files, key)
        if stack:
            apart = tuple(self.root / name for name in stack.sources if name not in layout.reach([stack.file]))
            self.stack = StackFiles(stack.definition.name, self.root / stack.file, apart, stack.definition.template)
        self._objects: tuple[Path, ...] = ()

    @property
    def game_objects(self) -> tuple[Path, ...]:
        return self._objects if self.program else ()

    def rebuild(
        self, *, flags: Sequence[str] = (), objects: Sequence[Path] = (), link_flags: Sequence[str] = ()
    ) -> Program | None:
        """The game with more objects linked in, and compiled again if there are `flags`."""
        if not self.game_objects:
            return None
        if not flags:
            linked = self.native.link([*self._objects, *objects], flags=link_flags)
        else:
            linked = self._make(self.units, self._dialect, flags, objects, link_flags)[-1]
        return self.native.program(linked.path) if linked.path else None

    def locate_crash(self, keys: Sequence[str], output: bytes) -> Location | None:
        from hanoi_grader.build.cfamily.crash import locate

        return locate(self.native, self.program, keys, self.own_file) if self.program and self._objects else None

    def _with_reference_sources(self) -> dict[str, bytes] | None:
        from hanoi_grader.build.cfamily.transplant import transplant

        return transplant(self.layout.files, self.found_stack) if self.found_stack and self.language == "c++" else None

    def _build(self) -> Attempt:
        if self.game is None:
            if any(not file.functions.isdisjoint(("WinMain", "wWinMain")) for file in self.layout.files.values()):
                return Attempt(failure=graphical("WinMain", None))
            return self._no_game()
        steps = self._make(self.units, self._dialect)
        for units, dialect in self._alternatives(steps):
            other = self._make(units, dialect)
            if other[-1].path:
                steps, self.units, self._dialect = other, units, dialect
                break
        notes = self._notes(steps)
        result = steps[-1]
        if result.path is None:
            from hanoi_grader.build.cfamily.failures import explain

            return Attempt(
                failure=explain(result, self.layout.files, linking=len(steps) > len(self.units)), notes=notes
            )
        departure = next((note for note in notes if note.kind == "portability"), None)
        if departure and not self.options.rubric.rulings.windows_code:
            message = _("The rubric asks for standard code. {departure}").format(departure=departure.message)
            return Attempt(failure=Failure(message, location=departure.location), notes=notes)
        env = {"HANOI_SOLVER": "1"} if self.options.exercise == "solver" else {}
        self._objects = tuple(step.path for step in steps[:-1] if step.path)
        return Attempt(self.native.program(result.path, env=env), notes=notes)

    def _make(
        self,
        units: Sequence[str],
        dialect: str,
        flags: Sequence[str] = (),
        objects: Sequence[Path] = (),
        link_flags: Sequence[str] = (),
    ) -> list[Artifact]:
        """Each unit's object, then the program. The list ends at the first failure."""

        def compile_unit(name: str) -> Artifact:
            language = dialect if dialect != "mixed" else kind_of(name) or "c++"
            strict = _RENAMED_C if (language, kind_of(name)) == ("c", "c++") else ()
            return self.native.compile(self.root / name, flags=[*strict, *flags], language=language)

        with side_by_side(compile_unit, units, min(os.cpu_count() or 1, 4)) as compiling:
            self.native.trusted_object(RUNTIME / "runtime.c")
            steps = []
            for step in compiling:
                steps.append(step)
                if step.path is None:
                    return steps
        return [*steps, self.native.link([*(step.path for step in steps if step.path), *objects], flags=link_flags)]

    def _alternatives(self, steps: list[Artifact]) -> list[tuple[list[str], str]]:
        """Other ways in which the student's own project may have been set up."""
        if steps[-1].path or steps[-1].limit or self.game is None:
            return []
        ways = []
        if len(steps) > len(self.units):
            ways.append((self.layout.units(self.game, everything=True), self._dialect))
        elif (broken := self.units[len(steps) - 1]) != self.game and not is_named_as_the_class(broken):
            ways.append(([name for name in self.units if name != broken], self._dialect))  # perhaps a leftover
        if not any(self.layout.files[name].is_cpp for name in self.layout.reach(self.units)):
            ways.append((self.units, "c" if self._dialect == "c++" else "c++"))
        if len({kind_of(name) for name in self.units}) > 1:
            ways.append((self.units, "mixed"))
        return [way for way in ways if way != (self.units, self._dialect)]

    def _notes(self, steps: list[Artifact]) -> list[Note]:
        notes = []
        for name in self.layout.reach(self.units):
            notes += self._mendings[name]
            text = without_comments(self.layout.files[name].text)
            if "_WIN32" not in text and (call := _WINDOWS_CALL.search(text)):
                message = _("{call} works only on Windows.").format(call=" ".join(call[0].split())[:60])
                notes.append(Note("portability", message, Location(name, line_at(text, call.start()))))
        for name, step in zip(self.units, steps, strict=False):
            if step.path:
                notes += [Note("portability", why, Location(name, 1)) for why in step.repairs.explain()]
        distinct = {note.message: note for note in reversed(notes)}
        log = "\n".join(step.log for step in steps if step.path)
        return [*reversed(distinct.values()), *diagnostics.warnings(log, self.layout.files)]


prepare = NativeBuilt
