"""Compiles and links one submission's C or C++ in its sandbox, through the cache."""

from __future__ import annotations

import json
import os
import posixpath
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache as once
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi_grader.build import cache
from hanoi_grader.build.cfamily import diagnostics
from hanoi_grader.build.cfamily.postponed import could_tell
from hanoi_grader.build.cfamily.precompiled import header_flags, leading_headers
from hanoi_grader.build.cfamily.repairs import Repairs, next_repairs
from hanoi_grader.build.cfamily.scan import Scan, scan
from hanoi_grader.build.cfamily.toolchain import SANITIZE, Toolchain
from hanoi_grader.build.cfamily.vocabulary import INCLUDE, RUNTIME, absent_functions
from hanoi_grader.build.text import decode
from hanoi_grader.build.tools import must_run, tool_environment
from hanoi_grader.errors import GraderFault
from hanoi_grader.i18n import _
from hanoi_grader.results import Location
from hanoi_grader.sandbox.model import Program, State

if TYPE_CHECKING:
    from hanoi_grader.sandbox import Sandbox

MOST_TRIES = 6
LARGEST_KEPT_MB = 4
SANITIZER_OPTIONS = {"ASAN_OPTIONS": "detect_leaks=0:symbolize=0", "UBSAN_OPTIONS": "symbolize=0"}
_DROP_UNREACHABLE = "-Wl,-dead_strip" if sys.platform == "darwin" else "-Wl,--gc-sections"
_ROUNDABOUT = re.compile(r"^(?:[^\s:][^:\n]{0,200}/)?\.\.?/[^:\n]{1,200}(?=:)", re.MULTILINE)
_MACHINE_TROUBLE = re.compile(r"No space left on device|cannot execute '|internal compiler error|posix_spawn|vfork")
_OUT_OF_ROOM = re.compile(r"out of memory|memory exhausted|signal terminated program|File size limit|File too large")


@dataclass(frozen=True)
class Artifact:
    path: Path | None  # None if it failed
    log: str = ""
    error: str = ""  # the first one
    location: Location | None = None
    limit: str = ""  # what stopped the compiler, to follow "the compiler"
    repairs: Repairs = field(default_factory=Repairs)


class Native:
    def __init__(
        self, toolchain: Toolchain, box: Sandbox, root: Path, cwd: Path, files: Mapping[str, Scan], key: str
    ) -> None:
        """`key` covers every file of the submission, since an #include may name any of them."""
        self.toolchain, self.box, self.root, self.cwd, self.key = toolchain, box, root, cwd, key
        self._own = files
        self._own_names = frozenset().union(*(file.functions for file in files.values()))
        self._uses_windows = any(include.target == "windows.h" for file in files.values() for include in file.includes)
        self._scans = {root / name: file for name, file in files.items()}
        self._aliases: dict[str, str] = {}  # what each file with a random name stands for in a cache key
        self._names: dict[str, str] = {}  # and in a log

    def write(self, name: str, text: str | bytes) -> Path:
        data = text if isinstance(text, bytes) else text.encode("utf-8", "surrogateescape")
        path = self._fresh(name)
        path.write_bytes(data)
        self._scans[path] = scan(data)
        self._aliases[str(path)] = cache.digest(name, self._portable(data.decode("utf-8", "surrogateescape")))
        self._names[str(path)] = name
        return path

    def compile(
        self, source: Path, *, sanitize: bool = False, flags: Sequence[str] = (), language: str = "c++"
    ) -> Artifact:
        sanitize = sanitize and self.toolchain.sanitizers
        key = self._key("compile", language, str(sanitize), *flags, self._identify(source))
        return self._recall(key, "unit.o") or self._keep(key, self._repair(source, sanitize, flags, language))

    def link(
        self, objects: Sequence[Path], *, sanitize: bool = False, flags: Sequence[str] = (), runtime: bool = True
    ) -> Artifact:
        inputs = [*objects, *([self.trusted_object(RUNTIME / "runtime.c")] if runtime else [])]
        options = [*self.toolchain.link_flags, *(SANITIZE if sanitize and self.toolchain.sanitizers else ()), *flags]
        key = self._key("link", *options, *map(self._identify, inputs))
        name = "program.exe" if os.name == "nt" else "program"
        arguments = [*map(str, inputs), *options, "-lm"]
        linked = self._recall(key, name) or self._keep(key, self._run(arguments, name))
        if os.name == "nt" and re.search(r"trusted\.o.*multiple definition", linked.log):
            # There the stand-ins cannot be weak. The student's own `gotoxy` comes first, so it is the one kept.
            return self._keep(key, self._run([*arguments, "-Wl,--allow-multiple-definition"], name))
        # Helper files come with mouse or drawing code that the game never calls. Dropping it must not excuse any
        # other undefined name, which MinGW's linker would refuse.
        if not linked.path and (missing := diagnostics.undefined(linked.log)) and missing <= absent_functions():
            return self._keep(key, self._run([*arguments, _DROP_UNREACHABLE], name))
        return linked

    def program(
        self, executable: Path, *arguments: str, sanitize: bool = False, env: Mapping[str, str] | None = None
    ) -> Program:
        sanitize = sanitize and self.toolchain.sanitizers
        return Program(
            (str(executable), *arguments),
            self.cwd,
            {**(SANITIZER_OPTIONS if sanitize else {}), **(env or {})},
            tuple(map(Path, self.toolchain.libraries)),
            "sanitized" if sanitize else "native",
        )

    def trusted_object(self, source: Path, flags: Sequence[str] = ()) -> Path:
        """One of the grader's own files, compiled once for each machine. It must include nothing of a student's."""
        language = "c" if source.suffix == ".c" else "c++"
        argv = [*self.toolchain.command, *self.toolchain.flags(language), "-g0", "-w", "-I", str(INCLUDE), *flags]
        argv += ["-c", "-x", language, str(source), "-o", "trusted.o"]
        key = cache.digest(self.toolchain.identity, *argv, _folder_digest(source.parent))
        return cache.tool(key, lambda draft: must_run(argv, draft)) / "trusted.o"

    def _repair(self, source: Path, sanitize: bool, flags: Sequence[str], language: str) -> Artifact:
        """Compiles, each time making up for one more thing that a student's compiler would overlook."""
        repairs, failed = Repairs(), None
        for _try in range(MOST_TRIES):
            result = replace(self._compile(source, sanitize, flags, language, repairs), repairs=repairs)
            more = next_repairs(repairs, result.log, language, self._own_names)
            if result.path:
                # C compiles a call to an undeclared function, and then cuts the pointer that it returns.
                if language == "c" and more.declarations != repairs.declarations:
                    repairs = replace(repairs, declarations=more.declarations)
                    declared = self._compile(source, sanitize, flags, language, repairs)
                    return replace(declared, repairs=repairs) if declared.path else result
                return result
            if (
                failed is None
                or result.log.count("error: ") < failed.log.count("error: ")
                or not (repairs.standard or repairs.windows)
            ):
                failed = result
            if more == repairs and any("WIN32" in scan.text for scan in self._scans.values()):
                more = replace(repairs, windows=True)
            if more == repairs or result.limit:
                break
            repairs = more
        return failed or result

    def _compile(self, source: Path, sanitize: bool, flags: Sequence[str], language: str, repairs: Repairs) -> Artifact:
        toolchain = self.toolchain
        first = [*toolchain.flags(language), *repairs.flags(toolchain.clang), *(SANITIZE if sanitize else ())]
        precompiled: Sequence[str] = ()
        if language == "c++" and not (repairs.standard or repairs.hidden or (repairs.permissive and toolchain.clang)):
            headers = leading_headers(source, lambda path: self._scans.get(Path(os.path.normpath(path))))
            precompiled = header_flags(toolchain, headers, sanitize, flags)
        prelude = repairs.prelude(language)
        arguments = ["-include", str(self.write("prelude.h", prelude))] if prelude else []
        arguments += ["-ferror-limit=20" if toolchain.clang else "-fmax-errors=20", "-idirafter", str(INCLUDE)]
        arguments += ["-ffunction-sections"] if self._uses_windows else []  # so that `link` can drop some
        # A relative name keeps our folders out of the program's own messages, such as a failed assert's.
        name = os.path.relpath(source, self.root) if source.is_relative_to(self.root) else str(source)
        name = f"./{name}" if name.startswith(("-", "@")) else name
        arguments += [*flags, "-c", "-x", language, name]
        result = self._run([*first, *precompiled, *arguments], "unit.o")
        if precompiled and not result.limit and could_tell(result.path, result.log):
            return self._run([*first, *arguments], "unit.o")
        return result

    def _fresh(self, name: str) -> Path:
        return self.box.protected / f"{os.urandom(6).hex()}-{name}"

    def _run(self, arguments: Sequence[str], name: str) -> Artifact:
        output, command = self._fresh(name), self.toolchain.command
        argv = (*command, *arguments, "-o", str(output))
        readable = (RUNTIME, cache.tools_folder(), *map(Path, self.toolchain.libraries))
        outcome = self.box.run(Program(argv, self.root, tool_environment(command[0]), readable, "compiler"))
        log = self._shorten(decode(outcome.output))
        if outcome.state is State.EXITED and outcome.exit_status == 0:
            return Artifact(output, log)
        error, location = diagnostics.first_error(log, self._own)
        if outcome.state is State.EXITED and location is None and _MACHINE_TROUBLE.search(error):
            raise GraderFault(f"{command[0]}: {error}")
        limit = outcome.cause if outcome.state is not State.EXITED else ""
        return Artifact(
            None, log, error, location, limit or (_("ran out of room") if _OUT_OF_ROOM.search(error) else "")
        )

    def _shorten(self, log: str) -> str:
        for path, name in list(self._names.items()):
            log = log.replace(path, name)
        log = re.sub(r"[^\s:']*submission-[0-9a-f]{8}[/\\]", "", log)
        log = re.sub(re.escape(f"{self.box.protected}{os.sep}") + r"(\w{12}-)?", "", log)
        log = re.sub(r"(?m)^\S*\bld(?:\.\w+)?: |^collect2: .*\n", "", log)
        return _ROUNDABOUT.sub(lambda path: posixpath.normpath(path[0]), log)

    def _identify(self, path: Path) -> str:
        if str(path) in self._aliases or path in self._scans:
            return str(path)
        if path.is_relative_to(self.box.scratch) or path.is_relative_to(self.box.protected):
            return os.urandom(16).hex()  # not ours, so its content is unknown and it is never recalled
        return cache.digest(path.read_bytes())

    def _portable(self, text: str) -> str:
        for path, alias in list(self._aliases.items()):
            text = text.replace(path, alias)
        return text.replace(str(self.root), "")

    def _key(self, *parts: str) -> str:
        grader = _folder_digest(RUNTIME.parent)
        return cache.digest(self.key, self.toolchain.identity, grader, *map(self._portable, parts))

    def _recall(self, key: str, name: str) -> Artifact | None:
        stored = cache.load(key)
        if stored is None:
            return None
        head, _newline, product = stored.partition(b"\n")
        log, (headers, declarations, hidden, *settings) = json.loads(head)
        repairs = Repairs(tuple(headers), tuple(declarations), tuple(hidden), *settings)
        path = self._fresh(name)
        path.write_bytes(product)
        path.chmod(0o755)
        self._aliases[str(path)] = key
        return Artifact(path, log, repairs=repairs)

    def _keep(self, key: str, artifact: Artifact) -> Artifact:
        """Only successes are kept: a failure may be mended by installing something."""
        if artifact.path:
            self._aliases[str(artifact.path)] = key
            if artifact.path.stat().st_size <= LARGEST_KEPT_MB << 20:
                head = json.dumps([artifact.log, list(vars(artifact.repairs).values())])
                cache.store(key, head.encode() + b"\n" + artifact.path.read_bytes())
        return artifact


@once
def _folder_digest(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".c", ".h", ".cpp", ".hpp", ".py"))
    return cache.digest(*(path.read_bytes() for path in files))
