"""Games that never behave like the puzzle, and what can still be said of them for certain."""

import pytest

from game_support import account, check_of, graded, kit_game, not_passed

DEALT = """
#include <cstdio>
#include <ctime>
int main() {
    int discs, origin, destination, dealt = time(0) % 100000;
    printf("Discos: "), scanf("%d", &discs);
    do {
        for (int row = 1; row <= 3; row++) printf("%*d |\\n", 1 + dealt / (row == 1 ? 1 : 30 * row) % 30, row);
        printf("Origen y destino: ");
    } while (scanf("%d %d", &origin, &destination) == 2);
}
"""


def failures(result):
    return {id: status for id, status in not_passed(result).items() if status != "skip"}


def test_discs_dealt_at_random_fail_the_opening(tmp_path):
    (tmp_path / "hanoi.cpp").write_text(DEALT)
    result = graded(tmp_path)
    assert failures(result) == {"game.start": "fail"}, account(result)
    assert "other places" in check_of(result, "game.start").message


def test_a_fixed_game_that_moves_the_wrong_disc_fails_both(tmp_path):
    settings = {"discs": None, "fixed": 6, "origin": "Origen (1, 2 o 3): ", "size": "Movimiento invalido\n"}
    result = graded(
        kit_game(tmp_path, bug="takes-the-bottom-disc", layout="columns", disc="{*##}", slot="|", **settings)
    )
    assert failures(result) == {"game.start": "fail", "game.legal-move": "fail"}, account(result)


@pytest.mark.parametrize(("bug", "quitting"), [("", "pass"), ("ignores-quit", "fail")])
def test_quitting_is_tried_in_a_game_that_crashes_at_any_move(bug, quitting, tmp_path):
    result = graded(kit_game(tmp_path, moved="{crash}", bug=bug))
    assert check_of(result, "game.legal-move").status.value == "fail"
    assert check_of(result, "game.quit").status.value == quitting, account(result)
