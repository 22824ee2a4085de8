"""Words that only the source knows."""

from hypothesis import given
from hypothesis import strategies as st

from game_support import account, graded, not_passed
from hanoi_grader.dialogue.literals import tower_names

GAME = """
n = int(input("How many discs? "))
pegs, moves = {"ini": list(range(n, 0, -1)), "fin": [], "tmp": []}, 0
while True:
    for number, name in enumerate(("ini", "tmp", "fin"), 1):
        print(f"Peg {number}:", *pegs[name])
    if len(pegs["fin"]) == n:
        break
    a, b = pegs.get(input("From: ")), pegs.get(input("To: "))
    if a is None or b is None:
        break
    if not a:
        print("That peg is empty")
    elif b and b[-1] < a[-1]:
        print("That disc is too large")
    else:
        b.append(a.pop())
        moves += a is not b
print("Moves:", moves, "Minimum:", 2**n - 1)
"""


def test_a_game_that_never_shows_its_tower_names_is_played(tmp_path):
    (tmp_path / "hanoi.py").write_text(GAME)
    result = graded(tmp_path)
    assert not_passed(result) == {}, account(result)


def test_a_game_that_never_shows_its_opening_word_is_played(tmp_path):
    gate = 'assert input("Mode: ") == "solitaire"\n'
    (tmp_path / "hanoi.py").write_text(gate + GAME.replace('"ini"', '"1"').replace("tmp", "2").replace("fin", "3"))
    result = graded(tmp_path)
    assert not_passed(result) == {}, account(result)


def test_both_orders_of_the_last_two_names_are_offered():
    source = b"""if (s == "izq") a = 0; else if (s == "der") a = 2; else if (s == "cen") a = 1;"""
    assert tower_names([source]) == [("izq", "der", "cen"), ("izq", "cen", "der")]


@given(st.lists(st.sampled_from(['"', "'", "a", "b", "c", "ñ", " ", '"x"', '"y"', "'z'", "\n"]), max_size=60))
def test_any_source_gives_a_few_sets_of_three_different_names(pieces):
    found = tower_names(["".join(pieces).encode("cp1252")])
    assert len(found) <= 16
    assert all(len(set(names)) == 3 for names in found)
