"""A game that edits its own lines is played like one that lets the terminal do it."""

import shutil
from pathlib import Path

from game_support import account, graded, not_passed
from sandbox_support import posix_only


@posix_only
def test_a_move_on_one_line_is_typed_into_a_line_editor(tmp_path):
    shutil.copy(Path(__file__).with_name("programs") / "line_editor.py", tmp_path / "hanoi.py")
    result = graded(tmp_path)
    assert not_passed(result) == {}, account(result)
