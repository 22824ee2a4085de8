"""Learns a game, has it played, and gives the verdicts."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from hanoi_grader import puzzle
from hanoi_grader.checks.game import advice, drawing, idle, rulings, unplayable, verdicts, wording
from hanoi_grader.checks.game.counts import Counts
from hanoi_grader.checks.game.diagnose import Doctor
from hanoi_grader.checks.game.faults import Fault, evidence
from hanoi_grader.checks.game.reasons import Reasons
from hanoi_grader.checks.game.referee import Referee, Run, Symptom
from hanoi_grader.checks.game.shuffled import shuffled_start
from hanoi_grader.checks.game.sizes import Sizes
from hanoi_grader.checks.game.trials import Trials
from hanoi_grader.dialogue.explain import explain, spelled
from hanoi_grader.dialogue.game import Game, Phase
from hanoi_grader.dialogue.learn import learn
from hanoi_grader.dialogue.line import Launcher
from hanoi_grader.dialogue.model import Dialogue, Hints
from hanoi_grader.dialogue.samples import Eyes
from hanoi_grader.i18n import _
from hanoi_grader.options import Options
from hanoi_grader.puzzle import Refusal, Towers
from hanoi_grader.reading.words import means
from hanoi_grader.results import CaseResult, Check, Findings, Note, Status
from hanoi_grader.sandbox import Sandbox
from hanoi_grader.sandbox.model import Program


class GameJudge:
    def __init__(
        self, program: Program, box: Sandbox, options: Options, hints: Hints, sources: Collection[bytes] = ()
    ) -> None:
        self._sources = sources
        self._launcher, self._options, self._hints = Launcher(box, program), options, hints
        self.dialogue: Dialogue | None = None

    def judge(self, locate: verdicts.Locate) -> Findings:
        try:
            self._launcher.known_runaways = {}
            learned = learn(self._launcher, self._hints, self._sources)
            if not isinstance(learned, Dialogue):
                checks = verdicts.checks(*unplayable.diagnose(learned), locate)
                return Findings(checks, unplayed(self._options, checks))
            self._launcher.known_runaways = None  # from here on, a fault is confirmed by playing it again
            self.dialogue = learned
            return self._judge(Referee(self._launcher, learned, Eyes(self._hints.board)), locate)
        finally:
            self._launcher.close()

    def demonstrate(self, program: Program, after_step: Callable[[Towers], None]) -> bool:
        """Plays a few legal moves of another build of the same game."""
        assert self.dialogue is not None
        launcher = Launcher(self._launcher.box, program)
        launcher.always_enter, launcher.edits_lines = self._launcher.always_enter, self._launcher.edits_lines
        try:
            game = Game(launcher, self.dialogue, self.dialogue.discs, self.dialogue.script)
            if not game.started:
                return False
            after_step(game.towers)
            for count, move in enumerate(((1, 3), (1, 2), (3, 2), (1, 3))):
                exchange = game.move(move)
                if exchange is None or exchange.phase is not Phase.READY:
                    return count > 0
                after_step(game.towers)
            return True
        finally:
            launcher.close()

    def _judge(self, referee: Referee, locate: verdicts.Locate) -> Findings:
        settings, dialogue = self._options.rubric.rulings, referee.dialogue
        sizes = Sizes(referee, settings)
        sizes.survey()
        trials = Trials(referee, sizes)
        trials.play_all(self._options.scenarios)
        blamed = {fault.requirement for fault in trials.doctor.faults} - {"game.quit"}
        moves_in_doubt = blamed & {"game.legal-move", "game.larger-on-smaller"} or (blamed and not dialogue.like)
        if moves_in_doubt and (disorder := shuffled_start(referee)):
            checks = verdicts.checks([disorder], set(), locate)
            return Findings(checks, unplayed(self._options, checks))
        runs, shortest = list(dict.fromkeys(referee.runs.values())), sizes.shortest[dialogue.discs]
        wins, quits = _wins(runs), [run for run in runs if run.ended_well and run.last.quits]
        readable = {discs for discs in sizes.shortest if referee.reading(discs)}
        wins, quits = ([run for run in each if _is_countable(run, trials.doctor)] or each for each in (wins, quits))
        counts = Counts(wins, quits, settings, dialogue.offset)
        reasons = Reasons(runs, readable, trials.doctor, self._hints.reasons, settings)
        faults = [
            *sizes.faults,
            *sizes.opening_faults(),
            *trials.doctor.faults,
            *_board_faults(referee, sizes, runs, trials.doctor),
            *reasons.faults(),
        ]
        faults += [*counts.moves, *counts.minimum, *counts.summary, *rulings.tightened(referee, settings, shortest)]
        findings = Findings(transcript=evidence(shortest, ""))
        for fault in advice.bad_input(referee):
            if settings.bad_input == "must-survive":
                faults.append(fault)
            else:
                findings.notes.append(Note("advice", f"{fault.message} {fault.expected}"))
        public = {run for played in trials.played if not played.hidden for run in played.runs}
        verdicts.hide(faults, trials.played, public | set(sizes.shortest.values()))

        tried = {"game.start", *_tried(referee, runs)}
        if trials.doctor.failed("game.legal-move") and not tried >= {"game.empty-tower", "game.same-tower"}:
            tried |= idle.at_the_opening(referee, dialogue.discs)[1]
        tried |= {"game.moves", "game.minimum"} if counts.were_seen else set()
        tried |= {"game.quit", "game.quit-summary"} if quits else set()
        both = dialogue.notation.names_origin or trials.doctor.failed("game.empty-tower")
        needed = (Refusal.EMPTY, Refusal.SIZE) if both else (Refusal.SIZE,)
        tried |= {"game.reason"} if all(reasons.refusals[kind] for kind in needed) else set()
        unsaid = [fault for played in trials.played for fault in played.faults if fault not in faults]
        findings.checks = verdicts.checks(faults + unsaid, tried, locate)
        findings.cases = [verdicts.case(played, faults) for played in trials.played]
        if settings.other_notation and not dialogue.notation.is_the_handouts:
            note = _("The move 1→3 is typed as {keys}, not as in the handout. That costs nothing.")
            findings.notes.append(Note("instructor", note.format(keys=spelled(dialogue))))
        findings.learned = [*explain(dialogue, sorted(sizes.shortest)), counts.describe(), *reasons.describe()]
        if trials.left_out:
            findings.learned.append(_("left out for their size: {names}").format(names="; ".join(trials.left_out)))
        return findings


def unplayed(options: Options, checks: list[Check]) -> list[CaseResult]:
    """Each scenario of a game that could not be played shares its requirement's verdict."""
    by_id = {check.id: check for check in checks}
    return [
        CaseResult(each.name, check.id, check.status, check.message, hidden=each.hidden)
        for each in options.scenarios
        if (check := by_id.get(each.requirement)) and check.status is not Status.PASS
    ]


def _wins(runs: list[Run]) -> list[Run]:
    """Games that were won; in a game that never gets there, those that it took for won."""
    won = [run for run in runs if run.exchanges and run.last.is_legal and puzzle.is_won(run.last.after)]
    ended = [run for run in won if run.last.phase is Phase.ENDED]
    early = [run for run in runs if run.symptom is Symptom.ENDED and puzzle.is_won(run.last.after, 2)]
    announced = [run for run in won if run.symptom in (Symptom.GOES_ON, Symptom.DIED) and _says_more(run)]
    kinds = ([run for run in ended if not run.symptom], ended, early, announced)
    # With one disc every count is 1, which shows nothing.
    return next((wins for wins in kinds if any(run.discs > 1 for run in wins)), [])


def _is_countable(run: Run, doctor: Doctor) -> bool:
    """Nobody can say what a game should count once it has met a refusal that it gets wrong, or that it prolongs."""
    return not any(
        each.insisted or (each.refusal and doctor.failed(f"game.{each.refusal.value}")) for each in run.exchanges
    )


def _says_more(run: Run) -> bool:
    """The winning move prints something that the move before it did not."""
    return len(run.exchanges) > 1 and means(run.last.said, "win") and not means(run.exchanges[-2].said, "win")


def _board_faults(referee: Referee, sizes: Sizes, runs: list[Run], doctor: Doctor) -> Iterator[Fault]:
    usual = sizes.shortest[referee.dialogue.discs].symptom
    harmless = (None, usual) if usual is Symptom.GOES_ON else (None,)  # a game that never ends still draws
    for discs, shortest in sizes.shortest.items():
        reading = referee.dialogue.readings.get(discs)
        if reading and discs >= 3:
            yield from () if referee.dialogue.starts_elsewhere else drawing.misplaced(reading, shortest)
        elif discs == referee.dialogue.discs or (discs >= 3 and shortest.symptom in harmless):
            played = [shortest, *(run for run in runs if run.discs == discs)]
            yield from filter(None, [drawing.unreadable(played, doctor.trusted)])
    early = doctor.failed("game.win")
    if early and early.run.symptom is Symptom.ENDED and not _wins(runs):
        yield from drawing.missing_at_the_end(referee, early.run)
    if referee.dialogue.peek and (base := sizes.shortest[referee.dialogue.discs]).exchanges:
        first = base.exchanges[0]
        yield Fault("game.board", _("The towers are shown only on request."), wording.expected(first), base, 1)
    if referee.dialogue.like is None:
        yield from drawing.vanishing(referee.dialogue, sizes.shortest)


def _tried(referee: Referee, runs: list[Run]) -> set[str]:
    notation = referee.dialogue.notation
    # A move that the game gives no way to ask for cannot be got wrong.
    tried = set() if notation.names_any_destination else {"game.same-tower"}
    tried |= set() if notation.names_origin else {"game.empty-tower"}
    for run in runs:
        proved = run.sound if referee.reading(run.discs) or run.ended_well else []
        last_legal = max((index for index, each in enumerate(proved) if each.is_legal), default=-1)
        tried |= {f"game.{kind.value}" for kind in {each.refusal for each in proved[: last_legal + 1]} if kind}
        tried |= {"game.legal-move", "game.board"} if last_legal >= 0 else set()
        tried |= {"game.win"} if run.ended_well and not run.last.quits and run.discs > 1 else set()
    return tried
