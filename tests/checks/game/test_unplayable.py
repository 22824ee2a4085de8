"""Games that never behave like the puzzle, and what can still be said of them for certain."""

import pytest

from game_support import account, check_of, graded, kit_game, not_passed

DEAF = """
#include <cstdio>
int main() {
    int origin, destination;
    printf("Discos: "), scanf("%d", &origin);
    do printf(" 1 |\\n  2 |\\n   3 |\\nOrigen y destino: ");
    while (scanf("%d %d", &origin, &destination) == 2);
}
"""


def failures(result):
    return {id: status for id, status in not_passed(result).items() if status != "skip"}


def test_silence_after_half_a_move_is_not_taken_for_the_end(tmp_path):
    (tmp_path / "hanoi.cpp").write_text(DEAF)
    assert verdicts(graded(tmp_path), "legal-move", "win") == ["fail", "skip"]


def test_a_fixed_game_that_moves_the_wrong_disc_fails_both(tmp_path):
    settings = {"discs": None, "fixed": 6, "origin": "Origen (1, 2 o 3): ", "size": "Movimiento invalido\n"}
    result = graded(
        kit_game(tmp_path, bug="takes-the-bottom-disc", layout="columns", disc="{*##}", slot="|", **settings)
    )
    assert failures(result) == {"game.start": "fail", "game.legal-move": "fail"}, account(result)


@pytest.mark.parametrize(("bug", "quitting"), [("", "pass"), ("ignores-quit", "fail"), ("negative-is-1", "skip")])
def test_quitting_is_tried_in_a_game_that_crashes_at_any_move(bug, quitting, tmp_path):
    result = graded(kit_game(tmp_path, moved="{crash}", bug=bug))
    assert check_of(result, "game.legal-move").status.value == "fail"
    assert check_of(result, "game.quit").status.value == quitting, account(result)


def test_going_on_after_tower_4_fails_though_the_towers_are_never_named(tmp_path):
    result = graded(kit_game(tmp_path, moved="{crash}", bug="ignores-quit", tower="[{discs}]\n"))
    assert failures(result) == {"game.legal-move": "fail", "game.quit": "fail"}, account(result)


@pytest.mark.parametrize("bug", ["drawing-empties-the-towers", "fills-the-destination"])
def test_a_first_move_that_loses_or_copies_discs_fails(bug, tmp_path):
    result = graded(kit_game(tmp_path, bug=bug, refused="{board}"))
    assert failures(result) == {"game.legal-move": "fail"}, account(result)


def test_a_win_with_one_disc_proves_neither_the_win_nor_the_minimum(tmp_path):
    result = graded(kit_game(tmp_path, bug="size-rule-backwards", counts="Movimientos: {moves}\n"))
    assert (not_passed(result)["game.win"], not_passed(result)["game.minimum"]) == ("skip", "fail"), account(result)


def verdicts(result, *ids):
    return [check_of(result, f"game.{id}").status.value for id in ids]


def test_a_scattered_start_costs_the_opening_and_blames_no_move(tmp_path):
    result = graded(kit_game(tmp_path, bug="scatters"))
    assert failures(result) == {"game.start": "fail"}, account(result)
    assert verdicts(result, "legal-move", "quit") == ["skip", "pass"]


def test_a_lettered_game_that_copies_its_discs_keeps_its_opening_and_its_empty_tower(tmp_path):
    result = graded(kit_game(tmp_path, bug="copies-every-disc", names="A B C", origin="Origen (A, B o C): "))
    assert verdicts(result, "legal-move", "start", "empty-tower") == ["fail", "pass", "pass"], account(result)


def test_an_empty_tower_that_crashes_is_found_in_a_broken_game(tmp_path):
    result = graded(kit_game(tmp_path, bug="copies-every-disc empty-crashes"))
    assert verdicts(result, "legal-move", "empty-tower", "same-tower") == ["fail", "fail", "skip"], account(result)


def test_a_refusal_that_shows_later_is_not_passed_in_a_broken_game(tmp_path):
    result = graded(kit_game(tmp_path, bug="copies-every-disc same-loses-disc"))
    assert verdicts(result, "empty-tower", "same-tower") == ["pass", "skip"], account(result)


def test_a_game_with_no_board_and_no_ending_fails_those(tmp_path):
    result = graded(kit_game(tmp_path, bug="never-wins", start="", moved="Hecho.\n", origin="Origen (1-3): "))
    assert failures(result) == dict.fromkeys(("game.start", "game.board", "game.win"), "fail"), account(result)


def test_a_disc_that_is_only_hidden_in_a_game_typed_from_0_is_not_blamed_on_the_moves(tmp_path):
    settings = {"names": "0 1 2", "labels": "1 2 3", "asks-again": "origin destination", "bad-tower": "No es valido.\n"}
    result = graded(kit_game(tmp_path, bug="never-wins hides-bottom-discs", **settings))
    assert verdicts(result, "legal-move", "board") == ["skip", "fail"], account(result)


def test_a_lettered_game_whose_discs_vanish_is_judged_though_it_asks_in_two_lines(tmp_path):
    settings = {"discs": "How many rings?\nFrom 3 to 9: ", "names": "A B C", "asks-again": "origin destination"}
    result = graded(kit_game(tmp_path, bug="discs-vanish", **settings))
    assert verdicts(result, "legal-move", "start", "quit") == ["fail", "pass", "fail"], account(result)


def test_towers_whose_names_are_never_shown_are_found_by_the_ending_alone(tmp_path):
    settings = {"intro": "Modo: 'x' o 'Jugar?' ", "mode": "Jugar", "start": "", "moved": "Hecho.\n"}
    result = graded(kit_game(tmp_path, names="A B C", **settings))
    assert failures(result) == {"game.start": "fail", "game.board": "fail"}, account(result)


def test_towers_that_are_always_drawn_empty_fail_the_opening_and_the_moves(tmp_path):
    result = graded(kit_game(tmp_path, bug="no-discs", empty="{board}"))
    assert verdicts(result, "start", "legal-move") == ["fail", "fail"], account(result)


@pytest.mark.parametrize("drawing", [{"gap": "\n"}, {"tower": "Discos de la varilla numero {t}: {discs}\n", "gap": ""}])
def test_an_opening_that_is_only_hard_to_read_is_not_failed(drawing, tmp_path):
    result = graded(kit_game(tmp_path, names="T1 T2 T3", labels="1 2 3", bug="refuses-everything", **drawing))
    assert verdicts(result, "start") != ["fail"], account(result)


def test_an_empty_tower_that_gives_the_last_disc_again_is_not_passed(tmp_path):
    result = graded(kit_game(tmp_path, bug="copies-every-disc empty-moves-last-disc"))
    assert verdicts(result, "legal-move", "empty-tower") == ["fail", "skip"], account(result)


def test_a_win_at_the_first_move_is_blamed_on_the_ending(tmp_path):
    result = graded(kit_game(tmp_path, bug="wins-at-once"))
    assert failures(result) == {"game.win": "fail"}, account(result)


def test_telling_the_size_of_the_disc_moved_is_no_refusal(tmp_path):
    moved = "Se movio el disco de tamano {top-to} a la torre {to}\n"
    result = graded(kit_game(tmp_path, start="", moved=moved, bug="never-wins"))
    assert verdicts(result, "legal-move", "board", "win") == ["skip", "fail", "fail"], account(result)


def test_two_first_moves_that_are_drawn_show_how_unlabelled_towers_are_named(tmp_path):
    silent = dict.fromkeys(("empty", "size", "same"), "")
    game = kit_game(tmp_path, bug="sticks-after-one-move", tower="[{discs}]\n", refused="{board}", **silent)
    result = graded(game)
    assert failures(result) == {"game.legal-move": "fail"}, account(result)


@pytest.mark.parametrize("size", [{}, {"discs": None, "fixed": 6}], ids=["chosen", "fixed"])
def test_random_values_in_no_order_cost_the_opening_and_blame_no_move(tmp_path, size):
    verdicts = not_passed(graded(kit_game(tmp_path, bug="shuffles", values="0 14 27 45 65 70 78 81 88 93 99", **size)))
    assert (verdicts["game.start"], verdicts["game.legal-move"]) == ("fail", "skip")


def test_a_game_fixed_at_two_discs_is_not_failed_for_lacking_a_third(tmp_path):
    result = graded(kit_game(tmp_path, discs=None, fixed=2, refused="{board}"))
    assert set(not_passed(result).values()) == {"review"}
    assert "only two discs" in account(result)


def test_a_crash_at_a_question_about_the_towers_height_fails_the_opening(tmp_path):
    result = graded(kit_game(tmp_path, discs="Enter height of tower (1 - 5): ", start="{crash}"))
    assert not_passed(result)["game.start"] == "fail"


def test_three_lives_lost_are_no_win_with_two_discs(tmp_path):
    result = graded(kit_game(tmp_path, discs=None, fixed=3, bug="refuses-everything", lives=3, won="Has perdido\n"))
    assert not_passed(result)["game.legal-move"] == "fail"
