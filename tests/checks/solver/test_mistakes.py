"""One mistake costs one requirement, and its evidence ends on the move that shows it."""

import pytest

from hanoi_grader.config.model import Rulings

DISCS = "n = int(input('Discos: '))\n"
WRONG_PEG = "if m: solve(m - 1, x, 3 - x - y); move(x, y); solve(m - 1, x, y)"
SLOW = "if m: z = 3 - x - y; solve(m - 1, x, y); move(x, z); solve(m - 1, y, x); move(z, y); solve(m - 1, x, y)"
ROWS = {"draw": "for i in range(3): print(f'Torre {P[i]}:', *T[i])\nprint()", "show": "draw()"}
ONLY_DISCS = "print(f'Paso {k}: disco {d}')"
MISTAKES = {
    "from an empty peg": ({"solve": WRONG_PEG}, {"legal": "fail", "solves": "skip"}),
    "origin and destination swapped": (
        {"show": "print(f'{k}: disco {d} de {b} a {a}')"},
        {"legal": "fail", "solves": "skip"},
    ),
    "wrong pegs for the smallest disc alone, at a fixed size": (
        {
            "ask": "n = 4",
            "show": "print(f'{k}. Top disk 1 from A to C' if d == 1 else f'{k}. Disk {d} from {a} to {b}')",
        },
        {"legal": "fail", "solves": "skip"},
    ),
    "all by the spare peg": (
        {"main": "[move(0, 1) for _ in range(n)]; [move(1, 2) for _ in range(n)]"},
        {"legal": "fail", "minimal": "fail"},
    ),
    "a peg that does not exist": (
        {"pegs": "123", "show": "print(f'{k}: disco {d} de {a} a {4 if k == 6 else b}')"},
        {"legal": "fail", "solves": "skip"},
    ),
    "detours": ({"solve": SLOW}, {"minimal": "fail"}),
    "detours, in boards": (
        ROWS | {"solve": SLOW, "main": "draw(); solve(n, o, t)"},
        {"minimal": "fail", "steps": "fail"},
    ),
    "wrong for even sizes": ({"ask": DISCS + "t = 1 + n % 2"}, {"solves": "fail"}),
    "wrong for eight discs": ({"show": "print(f'{k % 128}: disco {d} de {a} a {b}')"}, {"steps": "fail"}),
    "one disc too few": ({"ask": DISCS + "n -= 1"}, {"solves": "fail", "minimal": "skip"}),
    "last move missing": (
        {"show": "k < 2 ** n - 1 and print(f'{k}: disco {d} de {a} a {b}')"},
        {"solves": "fail", "minimal": "skip"},
    ),
    "crash on the way": (
        {"show": "print(f'{k}: disco {d} de {a} a {b}'); 1 / (k - 9)"},
        {"solves": "fail", "minimal": "skip"},
    ),
    "no base case": (
        {"solve": "solve(m - 1, x, y)"},
        {"legal": "skip", "solves": "fail", "minimal": "skip", "steps": "skip"},
    ),
    "no base case, and a traceback that quotes a move": (
        {"solve": "solve(m - 1, x, y)  # de A a C"},
        {"legal": "skip", "solves": "fail", "minimal": "skip", "steps": "skip"},
    ),
    "only the total": (
        {"main": "print('Movimientos:', 2 ** n - 1)"},
        {"legal": "skip", "solves": "skip", "minimal": "skip", "steps": "fail"},
    ),
    "no number": ({"show": "print(f'disco {d} de {a} a {b}')"}, {"steps": "fail"}),
    "no disc": ({"show": "print(f'{k}: de {a} a {b}')"}, {"steps": "fail"}),
    "neither": ({"show": "print(x + 1, y + 1)"}, {"steps": "fail"}),
    "no disc for the smallest": (
        {"show": "print(f'{k}: disco {d if d > 1 else \"\"} de {a} a {b}')"},
        {"steps": "fail"},
    ),
    "numbered from two": ({"show": "print(f'{k + 1}: disco {d} de {a} a {b}')"}, {"steps": "fail"}),
    "discs from two": ({"show": "print(f'{k}: disco {d + 1} de {a} a {b}')"}, {"steps": "fail"}),
    "always the same disc": ({"show": "print(f'{k}: disco {n} de {a} a {b}')"}, {"steps": "fail"}),
    "no pegs, wrong discs": (
        {"show": ONLY_DISCS.replace("{d}", "{d if k != 6 else 1}")},
        {"legal": "skip", "solves": "skip", "steps": "fail"},
    ),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_what_each_mistake_costs(faults, mistake):
    parts, expected = MISTAKES[mistake]
    assert faults(**parts) == expected


def test_the_first_wrong_move_is_shown_with_the_towers_at_that_point(grade):
    legal = grade(solve=WRONG_PEG).checks[0]
    assert legal.message == "With 2 discs, from A to C, move 3 takes a disc from A, which is empty."
    opening, *moves = legal.evidence.frames
    assert (opening.keys, opening.screen) == (("2\n",), "Número de discos: 2")
    assert [frame.action for frame in moves] == ["A→B", "A→C", "A→C"]
    assert moves[-1].towers == ((), (1,), (2,))
    assert moves[-1].screen == "Paso 3: mover el disco 0 de A a C"
    assert legal.evidence.expected == "The best move here takes disc 1 from B to C."


def test_boards_whose_towers_change_places_fail_even_before_an_offer_of_another_round(grade):
    draw = "for name, i in zip('ABC', order): print(f'Torre {name}:', *T[i])\nprint()"
    main = "draw(); solve(n, o, t)\nwhile input('¿Otra vez? (s/n) ') == 's': exec(ask); start(); draw(); solve(n, o, t)"
    ask = "ask = \"n = int(input('Discos: '))\"; exec(ask); order = 0, 1, 2"
    findings = grade(draw=draw, ask=ask, show="global order; order = x, 3 - x - y, y; draw()", main=main)
    assert findings.checks[0].message.endswith("move 2 draws a position that no single move leads to.")
    assert findings.learned[0] == "It is answered: <discs>⏎"


def test_endless_moves_fail(faults):
    assert faults(main="while True: move(0, 1); move(1, 0)")["solves"] == "fail"


def test_a_crash_after_the_last_move_is_only_a_warning(grade):
    findings = grade(main="solve(n, o, t); 1 / 0")
    assert {check.status.value for check in findings.checks} == {"pass"}
    assert [note.kind for note in findings.notes] == ["warning"]


def test_a_library_that_this_machine_lacks_is_not_a_mistake(faults):
    assert set(faults(ask="import a_graphics_library").values()) == {"review"}


def test_a_wait_that_no_key_ends_is_left_for_review(faults):
    show = "print(f'{k}: disco {d} de {a} a {b}')\nwhile k == 9 and input() != 'abracadabra': pass"
    assert faults(show=show, ask="n = 4") == {"solves": "review", "minimal": "review"}
    assert set(faults(show=show.replace("9", "3"), ask="n = 4").values()) == {"review"}


@pytest.mark.parametrize(
    ("ruling", "first", "passes"),
    [("any", 0, True), ("one", 0, False), ("one", 1, True), ("zero", 0, True), ("zero", 1, False)],
)
def test_ruling_on_the_first_number(faults, ruling, first, passes):
    show = f"print(k - 1 + {first}, 'disco', d, a, '->', b)"
    assert faults(show=show, rulings=Rulings(solver_first_move=ruling)) == ({} if passes else {"steps": "fail"})


def test_ruling_on_naming_the_pegs(faults):
    assert faults(show=ONLY_DISCS) == {}
    assert faults(show=ONLY_DISCS, rulings=Rulings(solver_names_pegs="required")) == {"steps": "fail"}


def test_a_traceback_is_shown_without_the_sandboxs_random_folder(grade):
    screen = grade(main="1 / 0").checks[1].evidence.frames[0].screen
    assert 'File "solver.py", line' in screen and "ZeroDivisionError" in screen
