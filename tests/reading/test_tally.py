"""A first move that loses or copies a disc, on drawings that have no reading."""

import pytest

from hanoi_grader.reading.tally import discs_gained

PICTURE = ("  *    |    |", " ***   |    |", "*****  |    |")
ROWS = ("A: 3 2 1", "B:", "C:")


@pytest.mark.parametrize(
    ("opening", "after", "gained"),
    [
        (PICTURE, ("  |    |    |", " ***   |    |", "*****  |    *"), 0),
        (PICTURE, ("  |    |    |", " ***   |    |", "*****  |    |"), -1),
        (PICTURE, ("  *    |    |", " ***   |    |", "*****  |    *"), 1),
        (PICTURE, PICTURE, 0),
        (("[---]", *PICTURE), PICTURE, 0),
        (("*", "**", "***"), ("*", "**", "***", "*"), 1),
        (ROWS, ("A: 3 2", "B:", "C: 1"), 0),
        (ROWS, ("A: 3 2 1", "B:", "C: 1"), 1),
        (("Discs?", *ROWS), ("A: 3 2 1", "B:", "C: 1"), 1),
        (("1: 1 2 3", "2:", "3:"), ("To:", "1: 1 2 3", "2:", "3:"), 0),
        ((*ROWS, "#0"), ("A: 3 2", "B:", "C: 1", "#1"), 0),
    ],
)
def test_only_a_disc_too_many_or_too_few_counts(opening, after, gained):
    assert discs_gained(opening, after) == gained


def test_labels_that_a_copied_disc_pushes_along_are_no_discs():
    opening = ["XXXX", "XXXXXX", "XXXXXXXX", "Tower-A", "Tower-B", "Tower-C"]
    assert discs_gained(opening, [*opening[:5], "XXXX", "Tower-C"]) == 1


def test_a_counter_that_reaches_one_is_no_new_disc_among_discs_of_any_value():
    opening = ["Stack: 68 59 32", "Stack:", "Stack:", "1 -> middle", "2 -> right", "3 -> left", "Plays: 0"]
    after = ["Stack: 68 59", "Stack:", "Stack: 32", *opening[3:-1], "Plays: 1"]
    assert discs_gained(opening, after) == 0
