"""Grades one submission: build, play and probe, then the rubric's points."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import TYPE_CHECKING

from hanoi_grader import __version__
from hanoi_grader.build import build
from hanoi_grader.build.model import Built
from hanoi_grader.errors import UsageError
from hanoi_grader.i18n import _
from hanoi_grader.options import Options
from hanoi_grader.results import Check, Findings, Note, Status, Submission
from hanoi_grader.sandbox import Sandbox
from hanoi_grader.sandbox.model import Program, State
from hanoi_grader.terminal import driver_name

if TYPE_CHECKING:
    from hanoi_grader.checks.game.judge import GameJudge
    from hanoi_grader.dialogue.model import Hints

_USUAL_SECONDS = 1.5  # to build and judge a game
_JUDGES = {"game": "hanoi_grader.checks.game.judge", "solver": "hanoi_grader.checks.solver.examine"}
_CLASS_BEHAVIOUR = ("pila.lifo", "pila.empty", "pila.full", "pila.show")


def grade(folder: Path, name: str, options: Options) -> Submission:
    """Raises UsageError for what the user must fix. A fault of the grader's own leaves verdicts for review."""
    hints = hints_of(options) if options.hints else None  # a mistake in them is reported before any work is done
    result = Submission(name=name, environment={"grader": __version__, "driver": driver_name()})
    problems: list[str] = []
    with Sandbox(options.rubric.limits) as box:
        result.environment["confinement"] = box.confinement
        _guarded(lambda: _Stages(build(folder, box, options), box, options, hints, result, problems).run(), problems)
    result.fault = bool(problems)
    found = {check.id: check for check in result.checks}
    message = _("The grader itself failed here, which costs the student nothing: {error}")
    missing = Check("", Status.REVIEW, message.format(error="; ".join(problems)))
    result.checks = [replace(found.get(id, missing), id=id, points=points) for id, points in options.points.items()]
    return result


def hints_of(options: Options) -> Hints:
    from hanoi_grader.dialogue.model import Hints

    if options.hints is None:
        return Hints()

    from hanoi_grader.config.hints import load_hints

    return load_hints(options.hints)


def _guarded(stage: Callable[[], None], problems: list[str]) -> None:
    try:
        stage()
    except UsageError:
        raise
    except Exception as error:
        if os.environ.get("HANOI_GRADER_DEBUG"):
            raise
        problems.append(f"{type(error).__name__}: {error}")


class _Stages:
    def __init__(
        self, built: Built, box: Sandbox, options: Options, hints: Hints | None, result: Submission, problems: list[str]
    ) -> None:
        self._built, self._box, self._options, self._hints = built, box, options, hints
        self._result, self._problems = result, problems
        self._class = Findings()
        self._class_error: Exception | None = None
        self._began, self._judged = monotonic(), Event()
        self._judge: GameJudge | None = None
        self._replayed: tuple[GameJudge, Findings] | None = None

    def run(self) -> None:
        built, options = self._built, self._options
        self._result.files = dict(built.files)
        # The compiler is started first, and the judge's code is loaded while it works.
        building = Thread(target=self._build_ahead, daemon=True)
        building.start()
        probing = Thread(target=self._probe, daemon=True)
        if "pila.lifo" in options.points:
            probing.start()
        import_module(_JUDGES[options.exercise])
        self._add(built.findings)
        self._result.environment["compiler"] = built.compiler
        if options.exercise == "solver":
            self._solver()
        else:
            self._game(building, probing)

    def _build_ahead(self) -> None:
        """Whatever goes wrong here goes wrong again, and is reported, where the program is first needed."""
        with suppress(Exception):
            if self._built.program and "pila.used" in self._options.points:
                from hanoi_grader.checks.pila.instrument import relinked

                relinked(self._built)  # into the cache, while the game is played

    def _add(self, findings: Findings) -> None:
        result = self._result
        result.checks += findings.checks
        result.cases += findings.cases
        result.notes += findings.notes
        result.learned += findings.learned
        result.transcript = findings.transcript or result.transcript

    def _not_built(self, group: str) -> list[Check]:
        status, message = Status.SKIP, _("Not tried, because {requirement} fails.")
        if any(check.status is Status.REVIEW for check in self._built.findings.checks):
            status, message = Status.REVIEW, _("Not tried, because {requirement} needs review.")
        message = message.format(requirement="delivery.builds")
        return [Check(id, status, message) for id in self._options.points if id.startswith(group)]

    def _solver(self) -> None:
        from hanoi_grader.checks.solver import check_solver

        program = self._built.program
        self._add(check_solver(program, self._box, self._options) if program else Findings(self._not_built("solver.")))

    def _probe(self) -> None:
        def stage() -> None:
            from hanoi_grader.checks.pila import check_class

            self._built.wait()  # play cannot begin until the game is built, and then leaves a core free
            self._class = check_class(self._built, self._box, self._options)
            # A game that takes this long is in trouble, so its replay will be wanted, and need not wait for it.
            if self._may_replay() and not self._judged.wait(max(0, self._began + _USUAL_SECONDS - monotonic())):
                with suppress(Exception):  # as in `_build_ahead`
                    self._replay()

        try:
            _guarded(stage, self._problems)
        except Exception as error:  # raised again by the thread that waits for this one
            self._class_error = error

    def _may_replay(self) -> bool:
        broken = any(check.id in _CLASS_BEHAVIOUR and check.status is Status.FAIL for check in self._class.checks)
        return broken and self._options.rubric.rulings.replay_on_reference and self._built.program is not None

    def _judge_of(self, program: Program) -> GameJudge:
        from hanoi_grader.checks.game.judge import GameJudge

        hints = self._hints or hints_of(self._options)
        return GameJudge(program, self._box, self._options, hints, self._built.tree.sources.values())

    def _replay(self) -> tuple[GameJudge, Findings] | None:
        """The game on the reference's class, played at most once."""
        if self._replayed is None and (mended := self._built.with_reference_class()) and not self._crashes(mended):
            judge = self._judge_of(mended)
            self._replayed = judge, judge.judge(lambda keys, output: None)
        return self._replayed

    def _crashes(self, mended: Program) -> bool:
        """On the answers that open the student's own game, as when it reaches into its class's fields."""
        from hanoi_grader.dialogue.line import Launcher

        if not (self._judge and self._judge.dialogue):
            return False
        with closing(Launcher(self._box, mended)) as launcher:
            return launcher.at(self._judge.dialogue.script).last.outcome.state is State.CRASHED

    def _game(self, building: Thread, probing: Thread) -> None:
        from hanoi_grader.checks.game.judge import unplayed

        built, box, options = self._built, self._box, self._options
        judge = self._judge = self._judge_of(built.program) if built.program else None
        skipped = self._not_built("game.")
        game = judge.judge(built.locate_crash) if judge else Findings(skipped, unplayed(options, skipped))
        self._judged.set()
        if probing.ident is None:
            self._add(game)
            return
        probing.join()
        if self._class_error:
            raise self._class_error
        self._add(self._class)
        if self._may_replay() and _misses(game) and (replayed := self._replay()):
            second, again = replayed
            if _misses(again) < _misses(game):
                game, judge = again, judge if judge and judge.dialogue else second
                game.notes.append(
                    Note("instructor", _("Its own Pila breaks the game, so it was played on the reference's."))
                )
        self._add(game)
        building.join()
        from hanoi_grader.checks.pila import check_used

        self._result.checks.append(check_used(built, box, judge.demonstrate if judge and judge.dialogue else None))


def _misses(findings: Findings) -> int:
    return sum(check.status is not Status.PASS for check in findings.checks)
