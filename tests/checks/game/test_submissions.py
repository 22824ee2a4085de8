"""Each game in tests/submissions gets exactly the verdicts that it is filed under."""

import os

import pytest

from game_support import SUBMISSIONS, account, graded, kit_game, labelled, read

NAMES = labelled() if os.environ.get("HANOI_GRADER_ALL_GAMES") else read(SUBMISSIONS / "always.yaml")


@pytest.mark.parametrize("name", NAMES)
def test_verdicts(name, tmp_path):
    game, result = labelled()[name], graded(kit_game(tmp_path, name))
    assert game.judged(result) == game.wanted, account(result)
