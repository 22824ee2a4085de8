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
    verdicts = not_passed(graded(tmp_path))
    assert (verdicts["game.legal-move"], verdicts["game.win"]) == ("fail", "skip")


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


@pytest.mark.parametrize("bug", ["drawing-empties-the-towers", "fills-the-destination"])
def test_a_first_move_that_loses_or_copies_discs_fails(bug, tmp_path):
    result = graded(kit_game(tmp_path, bug=bug, refused="{board}"))
    assert failures(result) == {"game.legal-move": "fail"}, account(result)


def test_a_win_with_one_disc_proves_neither_the_win_nor_the_minimum(tmp_path):
    result = graded(kit_game(tmp_path, bug="size-rule-backwards", counts="Movimientos: {moves}\n"))
    assert (not_passed(result)["game.win"], not_passed(result)["game.minimum"]) == ("skip", "fail"), account(result)
