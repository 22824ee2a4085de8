"""Plays everything that a game is judged on: shortest games, tours, quits and the scenarios."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from hanoi_grader import puzzle
from hanoi_grader.checks.game import exits, limits, scenarios, strays, tour
from hanoi_grader.checks.game.diagnose import Doctor
from hanoi_grader.checks.game.faults import Fault, named
from hanoi_grader.checks.game.referee import Referee, Run, Steps, Symptom
from hanoi_grader.checks.game.sizes import Sizes
from hanoi_grader.config.model import Scenario
from hanoi_grader.dialogue.game import Covered, Exchange
from hanoi_grader.dialogue.samples import opening_pages
from hanoi_grader.i18n import _
from hanoi_grader.puzzle import Move, Refusal
from hanoi_grader.reading.words import plain
from hanoi_grader.results import Status

_MOST_ROUNDS = 8
_MOST_PIECES, _FEW_PIECES = {"native": 150, "python": 40}, 10
QUIT_CODES = (0, 4, -1, 9)
_DETOUR: Steps = ((1, 2), (2, 1))
_EACH_WAY: Steps = ((1, 2), (2, 3), (3, 1), (1, 3), (3, 2), (2, 1))
_REFUSALS: tuple[Steps, ...] = (((1, 2), (3, 1)), ((1, 2), (1, 2)), ((1, 2), (1, 1)))


@dataclass
class Played:
    name: str
    requirement: str
    runs: list[Run]
    faults: list[Fault] = field(default_factory=list)
    hidden: bool = False
    blocked_by: Fault | None = None


class Trials:
    def __init__(self, referee: Referee, sizes: Sizes) -> None:
        self.referee, self.sizes, self.doctor = referee, sizes, Doctor(referee)
        self.played: list[Played] = []
        self.left_out: list[str] = []
        self.base = referee.dialogue.discs

    def play_all(self, cases: Sequence[Scenario]) -> None:
        # A fault is best told apart in a small game whose board can be read, so those come first.
        self._settle_shortest(self.base)
        if self.referee.reading(self.base) and not self.doctor.faults:
            self.doctor.faults += filter(None, [strays.find(self.referee, self.base)])
        for steps in (_EACH_WAY, *_REFUSALS):  # one cause at a time, before the tour mixes them
            self._settle_and_finish(self.base, steps)
        self._settle(self.base, strays.ONTO_AN_EMPTY_TOWER)  # or the same empty tower twice would take the blame
        toured: list[int] = [discs for discs in (3, 4) if discs in self.sizes.shortest] or [self.base]
        for discs in toured[: 1 if self.referee.is_slow else 2]:
            self._settle_shortest(discs)
            self._tour(discs, thorough=discs == toured[0])
        for discs in sorted(self.sizes.shortest, key=lambda discs: (discs < 3, discs)):
            self._settle_shortest(discs)
        for discs in sorted(self.sizes.shortest):
            if discs >= 3 and (discs <= 5 or discs == self.base):
                self._settle_and_finish(discs, _DETOUR * 2 if discs == self.base else _DETOUR)
        self._on_tower_two()
        self._covered_disc()
        self._surviving_refusals()
        for scenario in sorted(cases, key=lambda scenario: scenario.hidden):
            if scenario.hidden and not any(each.hidden for each in self.played):
                self._quits()
            self._scenario(scenario)
        self._quits()

    def _settle(self, discs: int, steps: Steps, played: Played | None = None) -> Run:
        """Plays the steps, again past any position that is only misdrawn."""
        for _round in range(_MOST_ROUNDS):
            run = self.referee.play(discs, steps)
            if run.symptom is None:
                break
            hidden, requirement = (played.hidden, played.requirement) if played else (False, "game.legal-move")
            fault = self.doctor.examine(run, hidden, requirement)
            if played:
                played.faults.append(fault)
            if (discs, steps) in self.referee.runs:
                break
        return run

    def _settle_shortest(self, discs: int) -> None:
        self._settle(discs, tuple(puzzle.solution(puzzle.opening(discs))))

    def _settle_and_finish(self, discs: int, steps: Steps, played: Played | None = None) -> Run:
        return self._settle(discs, (*steps, *tour.finish(tour.position_after(discs, steps), self.doctor.avoid)), played)

    def _surviving_refusals(self) -> None:
        """A game that gets one refusal wrong may get another of its kind right, and give its reason there."""
        for kind in (Refusal.EMPTY, Refusal.SIZE):
            fault = self.doctor.failed(f"game.{kind.value}")
            if fault is None or fault.run.symptom is Symptom.DIED:
                continue
            edges = [edge for edge in tour.every_pair(self.base) if puzzle.refusal(*edge) is kind]
            # One of each move, and of each pair of discs.
            varied = {key: edge for edge in reversed(edges) for key in (str(edge[1]), _discs_met(*edge))}
            for towers, move in list(dict.fromkeys(varied.values()))[:9]:
                way = tour.path(puzzle.opening(self.base), towers, self.doctor.avoid)
                if way is not None and not self.referee.play(self.base, (*way, move, *tour.finish(towers))).symptom:
                    break

    def _on_tower_two(self) -> None:
        if self.base > tour.MOVING:  # a smaller game's tour passes there
            self._settle_and_finish(self.base, tuple(puzzle.solution(puzzle.opening(self.base), 2)))

    def _covered_disc(self) -> None:
        """Where a move names its disc, the nearest thing to an empty origin is a disc that is not on top."""
        notation = self.referee.dialogue.notation
        if notation.names_origin or "{held}" in notation.parts or self.doctor.failed("game.legal-move"):
            return
        uncovered = puzzle.carry(puzzle.opening(self.base), (1, 2))
        steps = (Covered(" ".join(notation.keys(uncovered, (1, 3)) or ())), (1, 2), (1, 3))
        run = self.referee.play(self.base, steps)
        if run.symptom in (Symptom.WRONG_BOARD, Symptom.DIED, Symptom.ENDED):
            self.doctor.examine(run, typed_blames="game.empty-tower")

    def _tour(self, discs: int, thorough: bool) -> None:
        played = Played(_("every move from every position, {discs} discs").format(discs=discs), "game.legal-move", [])
        self.played.append(played)
        wanted = list(tour.every_pair(discs))
        for _round in range(_MOST_ROUNDS):
            wanted = [edge for edge in wanted if not self._has_failed(edge)]
            if self.referee.reading(discs) is None and thorough and discs <= tour.MOVING:
                self._blind_tour(discs, wanted, played)
                wanted, thorough = [edge for edge in wanted if not self._has_failed(edge)], False
            run = self._settle(discs, tuple(tour.plan(discs, wanted, self.doctor.avoid)), played)
            played.runs.append(run)
            limit = self.doctor.move_limit or self.doctor.refusal_limit
            if run.symptom is None or limit or not run.exchanges or self.referee.is_exhausting:
                break
            # A refusal is only known to be harmless once a legal move has followed it.
            checked = max((index for index, each in enumerate(run.sound) if each.is_legal), default=-1) + 1
            done = {(each.before, each.step) for each in run.exchanges[:checked]}
            wanted = [edge for edge in wanted if edge not in done]
            if puzzle.is_won(run.last.after):
                break
        limited = self.doctor.move_limit.run if self.doctor.move_limit else None
        if limited and limited.discs == discs and self.referee.reading(discs):
            unnoticed = limited.symptom is not Symptom.ENDED  # a new game may show only at the move after
            room = len(limited.exchanges) - 1 - unnoticed
            self._tour_in_pieces(discs, wanted, partial(tour.piece, room=room), played)
        elif self.doctor.refusal_limit and thorough:
            lives = limits.refusals(self.doctor.refusal_limit.run)
            self._tour_in_pieces(discs, wanted, partial(tour.within_lives, lives=lives), played)
        self._winning_moves(discs, played)

    def _tour_in_pieces(self, discs: int, wanted: list[tour.Edge], piece: Callable[..., Steps], played: Played) -> None:
        """Under a limit, in many games that each stop short of it."""
        for _game in range(_MOST_PIECES.get(self.referee.launcher.program.kind, _FEW_PIECES)):
            wanted = [edge for edge in wanted if not self._has_failed(edge)]
            steps = piece(discs, wanted, avoid=self.doctor.avoid)
            run = self._settle(discs, steps, played)
            done = {(each.before, each.step) for each in run.exchanges}
            if done.isdisjoint(wanted) or self.referee.is_exhausting:
                break
            wanted = [edge for edge in wanted if edge not in done]

    def _winning_moves(self, discs: int, played: Played) -> None:
        """A tour can end with only one of the two."""
        won = puzzle.opening(discs, 3)
        for origin in (1, 2) if discs <= tour.MOVING and not self.doctor.move_limit else ():
            way = tour.path(puzzle.opening(discs), puzzle.carry(won, (3, origin)), self.doctor.avoid)
            if way is not None:
                played.runs.append(self._settle(discs, (*way, (origin, 3)), played))

    def _blind_tour(self, discs: int, wanted: list[tour.Edge], played: Played) -> None:
        """With no board to read, two mistakes in one long game could cancel out: each position gets its own."""
        for towers in dict.fromkeys(towers for towers, _move in wanted):
            way = tour.path(puzzle.opening(discs), towers, self.doctor.avoid)
            here = [m for at, m in wanted if at == towers and puzzle.refusal(at, m) and not self._has_failed((at, m))]
            if way is not None and len(played.faults) < _MOST_ROUNDS:
                played.runs.append(self._settle_and_finish(discs, (*way, *here), played))

    def _has_failed(self, edge: tuple[puzzle.Towers, Move]) -> bool:
        towers, move = edge
        refusal = puzzle.refusal(towers, move) if self.doctor.faults else None
        kinds = {refusal, Refusal.EMPTY} if refusal is Refusal.SAME and not towers[move[0] - 1] else {refusal}
        return any(kind and self.doctor.failed(f"game.{kind.value}") for kind in kinds)

    def _quits(self) -> None:
        """Whichever quit codes the scenarios left out, and a quit late enough for its count to be unmistakable."""
        tried = [run.last.step for run in self.referee.runs.values() if run.exchanges and run.last.quits]
        for code in QUIT_CODES:
            for role, move in enumerate(((code, 2), (1, code))):
                if not any(step[role] == code for step in tried):
                    self._settle(self.base, (*_DETOUR, move))
        if not self._working_quit():
            for code in QUIT_CODES[::2]:
                self._settle(self.base, (*_DETOUR, (code, code)))
        if not self._working_quit():
            self._own_exit()
        fault = self.doctor.failed("game.quit")
        if fault and fault.status is Status.FAIL and fault.run.symptom is Symptom.GOES_ON:
            exits.doubt(fault, self.referee, self.referee.play(self.base, _DETOUR))
        if quit_ := self._working_quit():
            largest = max(discs for discs in self.sizes.shortest if discs <= max(self.base, 4))
            limited = self.doctor.move_limit is not None
            self._settle(largest, (*_DETOUR * (3 if limited else 9), quit_.step))

    def _own_exit(self) -> None:
        """`game.quit` has failed. That need not cost the counts too, if the game has another way out."""
        referee = self.referee
        detour = referee.play(self.base, _DETOUR)
        for key in exits.announced(detour, referee.dialogue.prompts) if not detour.symptom else ():
            if (run := referee.play_afresh(self.base, (*_DETOUR, key))).ended_well:
                referee.runs[self.base, run.steps] = run
                return

    def _working_quit(self) -> Exchange | None:
        return next((run.last for run in self.referee.runs.values() if run.ended_well and run.last.quits), None)

    def _scenario(self, scenario: Scenario) -> None:
        script = scenarios.adapt(scenario, self.sizes.offers, list(self.sizes.shortest))
        if script is None:
            self.left_out.append(scenario.name)
            return
        played = Played(scenario.name, scenario.requirement, [], hidden=scenario.hidden)
        self.played.append(played)
        known = self.doctor.failed(scenario.requirement) or self.doctor.failed("game.legal-move")
        if known and self.referee.is_exhausting:
            played.blocked_by = known
            return
        run = self._settle(script.discs, script.steps, played)
        played.runs.append(run)
        met = {each.after for each in run.exchanges if each.is_legal}
        played.faults += [f for f in self.doctor.faults if f.requirement == "game.board" and f.run.last.after in met][
            :1
        ]
        for index, wanted in script.says.items():
            if index < len(run.sound) and run.steps[: index + 1] == script.steps[: index + 1]:
                said = run.sound[index].said if index >= 0 else "\n".join(opening_pages(run.opening))
                if " ".join(plain(wanted).split()) not in " ".join(plain(said).split()):
                    where = named(script.steps[index]) if index >= 0 else _("the opening")
                    message = _('After {move} the program does not say "{text}".').format(move=where, text=wanted)
                    expected = _('The program says "{text}".').format(text=wanted)
                    fault = Fault(scenario.requirement, message, expected, run, index + 1, hidden=scenario.hidden)
                    played.faults.append(fault)


def _discs_met(towers: puzzle.Towers, move: Move) -> object:
    return towers[move[0] - 1][-1:], towers[move[1] - 1][-1:]
