"""A first move that loses or copies a disc, on drawings that have no reading."""

import pytest

from hanoi_grader.reading.tally import loses_or_copies

PICTURE = ("  *    |    |", " ***   |    |", "*****  |    |")
ROWS = ("A: 3 2 1", "B:", "C:")


@pytest.mark.parametrize(
    ("opening", "after", "spoiled"),
    [
        (PICTURE, ("  |    |    |", " ***   |    |", "*****  |    *"), False),
        (PICTURE, ("  |    |    |", " ***   |    |", "*****  |    |"), True),
        (PICTURE, ("  *    |    |", " ***   |    |", "*****  |    *"), True),
        (PICTURE, PICTURE, False),
        (("[---]", *PICTURE), PICTURE, False),
        (("*", "**", "***"), ("*", "**", "***", "*"), True),
        (ROWS, ("A: 3 2", "B:", "C: 1"), False),
        (ROWS, ("A: 3 2 1", "B:", "C: 1"), True),
        (("Discs?", *ROWS), ("A: 3 2 1", "B:", "C: 1"), True),
        ((*ROWS, "#0"), ("A: 3 2", "B:", "C: 1", "#1"), False),
    ],
)
def test_only_a_disc_too_many_or_too_few_counts(opening, after, spoiled):
    assert loses_or_copies(opening, after) == spoiled
