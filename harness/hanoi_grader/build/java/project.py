"""Builds a Java game."""

from __future__ import annotations

import os
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi_grader.build.java.jdk import find_jdk
from hanoi_grader.build.model import Attempt, Built
from hanoi_grader.build.ranking import STACK_NAME, copy_number, is_old, sort_programs, stem
from hanoi_grader.build.text import code_only, decode, excerpt, splice
from hanoi_grader.build.tree import Tree, write_tree
from hanoi_grader.checks.delivery import Delivered, Failure, does_not_compile, graphical, needs, stopped
from hanoi_grader.errors import GraderFault
from hanoi_grader.results import Location
from hanoi_grader.sandbox.model import Outcome, Program, State

if TYPE_CHECKING:
    from hanoi_grader.options import Options
    from hanoi_grader.sandbox import Sandbox

CONSOLE = Path(__file__).with_name("HanoiConsole.java")
_CONSOLE = "hanoigrader.HanoiConsole"
# Replacing the JDK's own classes would switch off class-data sharing, so the calls are redirected in the source.
REDIRECTED = {
    r"(?:Thread(?:\s*\.\s*currentThread\(\))?|(?:TimeUnit\s*\.\s*)?[A-Z]*SECONDS)\s*\.\s*sleep\b": f"{_CONSOLE}.sleep",
    r"System\s*\.\s*currentTimeMillis\b": f"{_CONSOLE}.currentTimeMillis",
    r"new\s+(?:java\.util\.)?Random(?=\s*\(\s*\))": f"{_CONSOLE}.newRandom",
    r"Math\s*\.\s*random\b": f"{_CONSOLE}.random",
    r"Collections\s*\.\s*shuffle\b": f"{_CONSOLE}.shuffle",
    r"new\s+ProcessBuilder\b": f"{_CONSOLE}.shell",
    r"ProcessBuilder(?=\s+\w)": f"{_CONSOLE}.Shell",
    r"Runtime\s*\.\s*getRuntime\(\)\s*\.\s*exec\b": f"{_CONSOLE}.exec",
}
# What javac says about each feature that it is too old for, and the version that has it.
NEWER_JAVA = {
    r"preview feature|not supported in -source": 1000,
    r"symbol: +method (repeat|isBlank|strip)\(.*\n +location: .*String": 11,
    r"symbol: +class var\b": 10,
    r"symbol: +method ((get|add|remove)(First|Last)|reversed)\(.*\n +location: .*(List|Stack|Vector)<": 21,
    r"symbol: +variable IO\b": 25,
}
_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_TYPE = re.compile(r"\b(public\s+(?:\w+\s+){0,2})?(?:class|interface|enum|record)\s+(\w+)|[{}]")
_ERROR = re.compile(r"^(.+\.java):(\d+): error: (.*)", re.MULTILINE)
_WINDOW = re.compile(r"\b(JOptionPane|JFrame|javafx|JApplet)\b")


@dataclass(frozen=True)
class Unit:
    text: str
    code: str
    package: str
    types: tuple[str, ...]  # top-level, the public one first
    main: str | None
    words: frozenset[str]

    @property
    def path(self) -> str:
        """Where javac wants it, whatever the student called the file."""
        return posixpath.join(*self.package.split("."), f"{self.types[0]}.java")

    @property
    def main_class(self) -> str:
        return f"{self.package}.{self.main}".lstrip(".")


def read_unit(name: str, data: bytes) -> Unit:
    text = decode(data)
    code = code_only(text)
    package = re.search(r"\bpackage\s+(\w+(?:\.\w+)*)\s*;", code)
    entry = _MAIN.search(code)
    types: list[str] = []
    depth, main = 0, None
    for found in _TYPE.finditer(code):
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if found[2] and depth == 0:
            types.insert(0 if found[1] else len(types), found[2])
            main = found[2] if entry and found.start() < entry.start() else main
    types = types or [re.sub(r"\W", "_", stem(name)) or "Main"]
    main = main or (types[0] if entry else None)
    return Unit(text, code, package[1] if package else "", tuple(types), main, frozenset(re.findall(r"\w+", code)))


def redirect(unit: Unit) -> str:
    edits = [
        (*found.span(), target + "\n" * found[0].count("\n"))
        for pattern, target in REDIRECTED.items()
        for found in re.finditer(rf"(?<![\w.])(?<!static )(?:java\.[a-z.]+\.)?{pattern}", unit.code)
    ]
    imported = re.finditer(r"(?<=import static )java\.lang\.Thread(?=\.sleep\b)", unit.code)
    return splice(unit.text, edits + [(*found.span(), _CONSOLE) for found in imported])


class JavaBuilt(Built):
    language = "java"

    def __init__(self, tree: Tree, box: Sandbox, options: Options) -> None:
        super().__init__(tree, box, options)
        self._jdk = find_jdk()
        self.compiler = f"Java {self._jdk.version}"
        sources = tree.of_kind("java")
        self._units = {name: read_unit(name, data) for name, data in sources.items()}
        self._copy(sources)
        games, tests = sort_programs(
            (name for name, unit in self._units.items() if unit.main),
            lambda name: b"".join(sources[part] for part in self._reach(name)),
            options.exercise,
        )
        games.sort(key=lambda name: bool(self._opens_a_window(name)))
        game, self.other_mains = next(iter(games), None), games[1:]
        stacks = (name for name, unit in self._units.items() if STACK_NAME.search(unit.types[0]) and name != game)
        source = next((name for name in stacks if name not in tests), None)
        self.delivered = Delivered(game, None, source, ".java", next(iter(tests), None))

    def locate_crash(self, keys: Sequence[str], output: bytes) -> Location | None:
        used = self._reach(self.delivered.game) if self.delivered.game else []
        for file, line in re.findall(r"\bat [\w.$<>]+\((\w+\.java):(\d{1,7})\)", decode(output)):
            for name in used:
                if posixpath.basename(self._units[name].path) == file:
                    return Location(name, int(line))
        return None

    def _reach(self, main: str) -> list[str]:
        """The main file and those whose types it names, with one copy of each."""

        def closeness(name: str) -> tuple[int, ...]:
            return len(posixpath.commonprefix([posixpath.dirname(name), main])), not is_old(name), copy_number(name)

        found = [main]
        candidates = sorted(self._units, key=closeness, reverse=True)
        for user in (self._units[name] for name in found):
            for name in candidates:
                unit = self._units[name]
                visible = unit.package == user.package or (unit.package and f"{unit.package}." in user.code)
                wanted = user.words.intersection(unit.types) if visible else frozenset()
                if not wanted:
                    continue
                same_package = (self._units[other] for other in found if self._units[other].package == unit.package)
                if wanted.difference(*(other.types for other in same_package)):
                    found.append(name)
        return found

    def _opens_a_window(self, main: str) -> str | None:
        codes = [re.sub(r"\bimport\b[^;]{0,200};", "", self._units[name].code) for name in self._reach(main)]
        if any("System.in" in code or "System.console" in code for code in codes):
            return None
        return next((found[0] for code in codes if (found := _WINDOW.search(code))), None)

    def _build(self) -> Attempt:
        game = self.delivered.game
        if game is None:
            return self._no_game()
        names = {f"./{self._units[name].path}": name for name in self._reach(game)}
        plain = {path: self._units[name].text.encode() for path, name in names.items()}
        files = {path: redirect(self._units[name]).encode() for path, name in names.items()}
        if files != plain:
            files[f"./hanoigrader/{CONSOLE.name}"] = CONSOLE.read_bytes()
        folder = self.root.with_name(f"{self.root.name}-java")
        outcome = self._compile(folder, files)
        if outcome.exit_status and files != plain:  # it may use more of ProcessBuilder than the stand-in has
            outcome = self._compile(folder, plain)
        if outcome.state is not State.EXITED:
            return Attempt(failure=stopped(outcome.cause))
        if outcome.exit_status:
            return Attempt(failure=self._failure(decode(outcome.output).replace(os.sep, "/"), names))
        if window := self._opens_a_window(game):
            return Attempt(failure=graphical(window, None))
        argv = (*self._jdk.run_command(self.box.limits.memory_mb), "-cp", str(folder), self._units[game].main_class)
        return Attempt(Program(argv, self.game_folder(), kind="jvm"))

    def _compile(self, folder: Path, files: dict[str, bytes]) -> Outcome:
        write_tree(folder, files)
        argv = (*self._jdk.compile_command(), "-cp", ".", "-d", ".", *files)
        return self.box.run(Program(argv, folder, kind="compiler"))

    def _failure(self, log: str, names: dict[str, str]) -> Failure:
        for path, name in names.items():
            log = log.replace(f"{path}:", f"{name}:")
        error = _ERROR.search(log)
        if error is None or error[1] not in self._units:
            raise GraderFault(f"javac: {log[:500]}")
        location = Location(error[1], int(error[2]))
        library = re.match(r"package ((?:org|com|javafx|javax|lombok|edu|net)\b\S*) does not exist", error[3])
        if library or any(self._jdk.version < since and re.search(sign, log) for sign, since in NEWER_JAVA.items()):
            return needs(library[1] if library else f"Java > {self._jdk.version}", excerpt(log), location)
        return does_not_compile(error[3][:240], excerpt(log), location)


prepare = JavaBuilt
