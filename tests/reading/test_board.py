"""Boards in random styles are learned from one shortest game, and then read back from every position."""

from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_support.positions import every_position
from hanoi_grader import puzzle
from hanoi_grader.checks.game.opening import is_plain_opening
from hanoi_grader.reading import board
from hanoi_grader.reading.board import BoardHint
from hanoi_grader.reading.marks import stated
from hanoi_grader.reading.rows import Divider, Rows
from hanoi_grader.reading.sketch import has_towers

NUMBERS = [str, lambda k: f"[{k}]", lambda k: str(10 * k), lambda k: f"D{k}"]
PICTURES = [
    lambda k: "*" * (2 * k - 1),
    lambda k: "#" * (2 * k),
    lambda k: "=" * (2 * k + 1),
    lambda k: "█" * k + "|" + "█" * k,
    lambda k: "<" + "=" * (2 * k) + ">",
    lambda k: "[" + " " * (2 * k - 1) + "]",
]


def rows(disc=str, form="Torre {name}: {discs}", names="123", gap=" ", top_first=False, empty=""):
    def draw(towers):
        held = [gap.join(map(disc, tower[::-1] if top_first else tower)) or empty for tower in towers]
        return "\n".join(form.format(name=name, discs=discs) for name, discs in zip(names, held, strict=True))

    return draw


def columns(disc=str, slot="|", names="123", labels_above=False, hanging=False, base=""):
    def draw(towers):
        levels = range(sum(map(len, towers)))
        cells = [[disc(t[i]) if i < len(t) else slot for t in towers] for i in (levels if hanging else levels[::-1])]
        cells += [[base * 13] * 3] if base else []
        cells.insert(0 if labels_above else len(cells), list(names))
        return "\n".join("".join(cell.center(13) for cell in line) for line in cells)

    return draw


def stacked(disc=str, form="Torre {name}\n{discs}", names="123"):
    def draw(towers):
        held = ["".join(disc(k).center(13) + "\n" for k in tower[::-1]) for tower in towers]
        return "\n".join(form.format(name=name, discs=discs) for name, discs in zip(names, held, strict=True))

    return draw


one_of, names = st.sampled_from, st.sampled_from(["123", "ABC", "012"])
styles = st.one_of(
    st.builds(
        rows,
        one_of(NUMBERS),
        one_of(["Torre {name}: {discs}", "{name} | {discs}", "T{name} -> ({discs})", "{discs} <- {name}"]),
        names,
        one_of([" ", ", ", " - "]),
        st.booleans(),
        one_of(["", "vacia", "-"]),
    ),
    st.builds(
        columns, one_of(NUMBERS + PICTURES), one_of("| .0"), names, st.booleans(), st.booleans(), one_of(["", "-"])
    ),
    st.builds(stacked, one_of(NUMBERS + PICTURES), one_of(["Torre {name}\n{discs}", "{discs}---- {name} ----"]), names),
)


def shortest_game(discs):
    return list(accumulate(puzzle.solution(puzzle.opening(discs)), puzzle.carry, initial=puzzle.opening(discs)))


def page(draw, towers, count=0):
    return f"Llevas {count} movimientos\n\n{draw(towers)}\n\nOrigen (1, 2 o 3): "


def samples(draw, game):
    return [(page(draw, towers, count), towers) for count, towers in enumerate(game)]


# The shortest game and the way to tower 2, so that each disc has been seen on each tower.
def long_game(discs):
    start = puzzle.opening(discs)
    return [*accumulate(puzzle.solution(start, 2), puzzle.carry, initial=start), *shortest_game(discs)[1:]]


@given(styles, st.integers(3, 4))
def test_every_position_is_read_back_exactly(draw, discs):
    reading = board.fit(samples(draw, long_game(discs)))
    assert reading, page(draw, puzzle.opening(discs))
    for towers in every_position(discs):
        assert reading.last([page(draw, towers, 2)]) == towers, page(draw, towers)


@given(styles)
def test_a_reading_from_the_shortest_game_never_gives_a_wrong_position(draw):
    reading = board.fit(samples(draw, shortest_game(3)))
    assert reading, page(draw, puzzle.opening(3))
    for towers in every_position(3):
        assert reading.last([page(draw, towers)]) in (towers, None), page(draw, towers)


@settings(max_examples=20)
@given(styles)
def test_no_reading_fits_positions_shifted_by_a_move(draw):
    game = shortest_game(3)
    assert board.fit([(page(draw, drawn), told) for drawn, told in zip(game, game[1:], strict=False)]) is None


@settings(max_examples=20)
@given(styles, st.integers(0, 7), one_of(every_position(3)))
def test_no_reading_fits_a_game_with_one_wrong_board(draw, index, wrong):
    game = samples(draw, shortest_game(3))
    told = game[index][1]
    game[index] = (page(draw, wrong, index), told)
    assert (board.fit(game) is None) == (wrong != told), game[index]


@pytest.mark.parametrize("draw", [rows(), rows(form="{name} {discs}"), columns(), columns(slot=" ", labels_above=True)])
def test_labels_do_not_stand_in_for_a_missing_disc(draw):
    def without_the_largest(towers):
        return draw(tuple(tuple(disc for disc in tower if disc != 3) for tower in towers))

    assert board.fit(samples(without_the_largest, shortest_game(3))) is None


def test_a_tower_in_the_wrong_order_is_read_as_it_is_drawn():
    reading = board.fit(samples(rows(), shortest_game(3)))
    assert reading.last([page(rows(), ((3,), (), (1, 2)))]) == ((3,), (), (1, 2))
    assert reading.last([page(rows(), ((3,), (), (1,)))]) is None


def test_the_last_of_several_boards_counts():
    first, second = shortest_game(3)[:2]
    reading = board.fit(samples(columns(), shortest_game(3)))
    assert reading.boards(page(columns(), first) + "\n" + page(columns(), second)) == [first, second]
    assert reading.last([page(columns(), first), page(columns(), second), "Adios"]) == second


def test_a_hint_says_what_to_leave_out():
    noisy = rows(lambda k: f"{k}~1~2~3")
    game = samples(noisy, shortest_game(3))
    assert board.fit(game) is None
    reading = board.fit(game, hint=BoardHint(ignore="~."))
    assert reading.last([page(noisy, ((), (3, 1), (2,)))]) == ((), (3, 1), (2,))


def test_a_numbered_menu_is_not_taken_for_the_position_with_a_disc_on_each_tower():
    draw, menu = rows(names="ABC"), "\n\n1 Reset\n2 Move a disk\n3 Undo\nChoice: "
    positions = accumulate(puzzle.solution(puzzle.opening(3)), puzzle.carry, initial=puzzle.opening(3))
    reading = board.fit([(draw(towers) + menu, towers) for towers in positions])
    assert reading.boards("That tower is empty." + menu) == []


def test_towers_are_seen_beside_a_panel_and_a_menu_is_not_towers():
    panel = ["Turn: 0", "Best: 7", "Time: 0"]
    levels = columns(PICTURES[0])(puzzle.opening(3)).split("\n")
    assert has_towers("\n".join(level + note for level, note in zip(levels, panel, strict=False)))
    assert not has_towers("*  1)  Play\n*  2)  Help\n*  3)  Quit")


@pytest.mark.parametrize("names", ["123", "ABC"])
def test_a_plain_opening_is_known_whatever_later_boards_add(names):
    draw = rows(names=names)
    reading = board.fit(samples(draw, shortest_game(3)))
    plain = [towers for towers in every_position(3) if is_plain_opening(reading, [draw(towers)])]
    assert plain == [puzzle.opening(3)]
    for wrong in ((3, 2), (2, 1), (1, 2, 3), (3, 2, 1, 1)):
        assert not is_plain_opening(reading, [draw((wrong, (), ()))])


def trays(towers):
    held = ("".join("abcde"[disc - 1] for disc in tower).ljust(5, "_") for tower in towers)
    return "  ".join(f"{name}: ({discs})" for name, discs in zip("123", held, strict=True))


def crosses(towers):
    cells = [[" X " if disc in tower else "   " for tower in towers] for disc in range(1, sum(map(len, towers)) + 1)]
    return "\n".join(["       | A | B | C |", *(f"Disc {k} |{'|'.join(row)}|" for k, row in enumerate(cells, 1))])


def lying(towers, height=lambda disc: disc):
    lines = []
    for name, tower in zip("123", towers, strict=True):
        for row in range(-4, 5):
            fill = " " if row else "-"
            cells = "".join(fill + ("@" if abs(row) < height(disc) else fill) for disc in tower)
            lines.append(("       |" if row else f"Post {name} |") + cells)
    return "\n".join(lines)


def squares(towers):
    levels = columns(lambda k: "🟥🟧🟨🟩"[k - 1] * (2 * k - 1), slot="🟫")(towers).split("\n")[:-1]
    return "\n".join(" ".join(line[at : at + 13].replace(" ", "⬜") for at in (0, 13, 26)) for line in levels)


def staggered(towers):
    levels = columns(PICTURES[1])(towers).split("\n")
    above = [" " * 13 + line[13:26] for line in levels]
    return "\n".join([*above, "", *(line[:13] + " " * 13 + line[26:] for line in levels)])


@pytest.mark.parametrize("discs", [3, 4])
@pytest.mark.parametrize("draw", [trays, crosses, lying, squares, staggered])
def test_unusual_drawings_are_read_back_and_one_wrong_board_refutes_them(draw, discs):
    game = samples(draw, long_game(discs))
    reading = board.fit(game)
    for towers in every_position(discs):
        assert reading.last([page(draw, towers)]) == towers, page(draw, towers)
    assert reading.last([page(draw, ((3, 2), (2,), ()))]) is None
    assert board.fit([*game[:4], (game[5][0], game[4][1]), *game[5:]]) is None


def test_bars_must_grow_with_the_disc():
    assert board.fit(samples(lambda towers: lying(towers, lambda disc: 4 - disc), shortest_game(3))) is None


def test_a_mark_far_above_a_tower_does_not_stand_in_for_its_top_disc():
    draw, start = columns(PICTURES[1]), puzzle.opening(3)
    game = samples(draw, shortest_game(3))
    strayed = (page(draw, start).replace(" ## ", " ## " + "\n" * 6, 1), start)
    assert board.fit([strayed, *game[1:]]) is None
    assert board.fit([strayed, *game[1:]], board.fit(game)) is None


def test_a_blank_beside_unlabelled_towers_makes_two_ways_to_read_one_board():
    reading = board.Reading(Rows(stated("[0-9]"), {1: 1, 2: 2, 3: 3}, Divider("line")), (0, 1, 2), top_first=False)
    ambiguous, first = "-\n3 2\n1\n-", ((), (3, 2), (1,))
    assert reading.last([ambiguous]) == ((3, 2), (1,), ())
    assert reading.may_be(ambiguous, first)
    assert not reading.may_be("-\n3 2\n1\n3\n2\n1", first)  # an earlier board is no rival
