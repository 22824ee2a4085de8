"""Plans ways through the puzzle's positions, around moves already known to go wrong. No I/O."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Container, Iterator
from functools import cache
from itertools import islice

from hanoi_grader import puzzle
from hanoi_grader.puzzle import PAIRS, Move, Towers

Edge = tuple[Towers, Move]
MOVING = 4  # in a larger game, only this many of the smallest discs take part in a tour


@cache
def _exits(towers: Towers) -> dict[Move, Towers]:
    return {move: puzzle.carry(towers, move) for move in PAIRS if not puzzle.refusal(towers, move)}


def _walk(
    start: Towers, avoid: Container[Edge | Towers], arrived: Callable[[Towers], bool], largest: int
) -> tuple[list[Move], Towers] | None:
    """The shortest way to a position that `arrived` accepts, never through the won one."""
    came: dict[Towers, Edge | None] = {start: None}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        if arrived(here):
            moves, at = [], here
            while edge := came[at]:
                at = edge[0]
                moves.append(edge[1])
            return moves[::-1], here
        if not puzzle.is_won(here):
            for move, there in _exits(here).items():
                open_ = there not in came and there not in avoid and (here, move) not in avoid
                if open_ and here[move[0] - 1][-1] <= largest:
                    came[there] = (here, move)
                    queue.append(there)
    return None


def path(start: Towers, goal: Towers, avoid: Container[Edge | Towers] = ()) -> list[Move] | None:
    found = _walk(start, avoid, goal.__eq__, sum(map(len, start)))
    return found[0] if found else None


@cache
def every_pair(discs: int) -> tuple[Edge, ...]:
    """Every origin and destination, from every position but the won one."""
    positions: list[Towers] = []

    def collect(towers: Towers) -> bool:
        positions.append(towers)
        return False

    _walk(puzzle.opening(discs), (), collect, MOVING)
    return tuple(
        (towers, move)
        for towers in positions
        if not puzzle.is_won(towers)
        for move in PAIRS
        if move not in _exits(towers) or towers[move[0] - 1][-1] <= MOVING
    )


def plan(discs: int, wanted: list[Edge], avoid: Container[Edge | Towers] = ()) -> Iterator[Move]:
    """One game that tries each wanted pair that it can reach, but a winning move, and then wins."""
    left: dict[Towers, list[Move]] = {}
    for towers, move in wanted:
        there = _exits(towers).get(move)
        if there is None:
            left.setdefault(towers, []).append(move)  # refusals first: the next legal move shows what they did
        elif not puzzle.is_won(there) and there not in avoid and (towers, move) not in avoid:
            left.setdefault(towers, []).insert(0, move)
    here = puzzle.opening(discs)
    while found := _walk(here, avoid, lambda towers: bool(left.get(towers)), MOVING):
        moves, here = found
        yield from moves
        while left.get(here):
            move = left[here].pop()
            yield move
            here = _exits(here).get(move, here)
    yield from finish(here, avoid)


def piece(discs: int, wanted: list[Edge], room: int, avoid: Container[Edge | Towers] = ()) -> tuple[Move, ...]:
    """As much of the plan as fits in `room` moves, the last of them legal so that it shows what the rest did."""
    moves = tuple(islice(plan(discs, wanted, avoid), room - 1))
    here = position_after(discs, moves)
    ways = (move for move, there in _exits(here).items() if (here, move) not in avoid and there not in avoid)
    return moves if puzzle.is_won(here) else (*moves, *islice(ways, 1))


def within_lives(discs: int, wanted: list[Edge], lives: int, avoid: Container[Edge | Towers] = ()) -> tuple[Move, ...]:
    """As much of the plan as leaves one life to spare, and then a win."""
    moves: list[Move] = []
    here = puzzle.opening(discs)
    for move in plan(discs, wanted, avoid):
        lives -= move not in _exits(here)
        if not lives:
            return (*moves, *finish(here, avoid))
        moves.append(move)
        here = _exits(here).get(move, here)
    return tuple(moves)


def finish(towers: Towers, avoid: Container[Edge | Towers] = ()) -> list[Move]:
    """The shortest win, around known faults where the puzzle is small enough to search."""
    discs = sum(map(len, towers))
    around = path(towers, puzzle.opening(discs, 3), avoid) if avoid and discs <= 5 else None
    return around if around is not None else list(puzzle.solution(towers))


def position_after(discs: int, steps: tuple[Move | str, ...]) -> Towers:
    towers = puzzle.opening(discs)
    for step in steps:
        towers = towers if isinstance(step, str) else _exits(towers).get(step, towers)
    return towers
