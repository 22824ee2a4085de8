"""What comes with a verdict: the shortest input, the screen, and doubt where it is due."""

import pytest

import hanoi_reference
from class_support import edited
from game_support import account, check_of, graded, kit_game, not_passed
from hanoi_grader.checks.game import verdicts
from hanoi_grader.checks.game.faults import Fault
from hanoi_grader.checks.game.referee import Run
from hanoi_grader.dialogue.line import Turn
from hanoi_grader.reading.screen import Shown
from hanoi_grader.results import Status
from hanoi_grader.sandbox.model import Outcome, State


@pytest.mark.parametrize(
    ("bug", "requirement", "length", "last"),
    [
        ("compares-with-bottom", "game.larger-on-smaller", 4, None),
        ("refuses-largest-to-2", "game.legal-move", 4, "1→2"),
        ("empty-3-crashes", "game.empty-tower", 1, "3→1"),
        ("wins-on-2", "game.win", 7, "1→2"),
    ],
)
def test_a_failure_is_shrunk_to_its_shortest_input(bug, requirement, length, last, tmp_path):
    evidence = check_of(graded(kit_game(tmp_path, bug=bug, floor=3)), requirement).evidence
    moves = [frame.action for frame in evidence.frames[1:]]
    assert (evidence.discs, len(moves)) == (3, length), moves
    assert last in (None, moves[-1])
    assert evidence.expected


def test_the_evidence_has_every_key_and_the_programs_own_screen(tmp_path):
    evidence = check_of(graded(kit_game(tmp_path, "main-menu", bug="empty-exits")), "game.empty-tower").evidence
    opening, move = evidence.frames[:2]
    assert opening.keys == ("2\n", "3\n")
    assert "Torre 1: 3 2 1" in opening.screen
    assert move.keys == (f"{move.action[0]}\n", f"{move.action[2]}\n")
    assert move.towers == ((3, 2, 1), (), ())


def test_the_evidence_has_the_keys_that_got_past_a_repeated_prompt(tmp_path):
    result = graded(kit_game(tmp_path, "second-try-is-not-checked"))
    refused = check_of(result, "game.larger-on-smaller").evidence.frames[-2]
    assert refused.keys == tuple(f"{refused.action[index]}\n" for index in (0, 2, 2))


def test_a_certain_failure_explains_what_was_not_tried_before_a_doubt_does():
    run = Run(3, [Turn("", Outcome(State.WAITING, b""), Shown((), "", ""))])
    faults = [Fault("game.quit", "", "", run, status=status) for status in (Status.REVIEW, Status.FAIL)]
    found = {check.id: check.status for check in verdicts.checks(faults, set(), lambda keys, output: None)}
    assert (found["game.quit"], found["game.quit-summary"]) == (Status.FAIL, Status.SKIP)


def test_a_crash_points_at_the_students_line(tmp_path):
    files = edited("game-cpp", ("if (origen == destino) {", "if (origen == destino) { *(volatile int *)0 = 1;"))
    check = check_of(graded(hanoi_reference.write(files, tmp_path)), "game.same-tower")
    assert (check.status, check.location.file) == (Status.FAIL, "hanoi.cpp")
    assert "volatile" in files["hanoi.cpp"].split("\n")[check.location.line - 1]


@pytest.mark.parametrize("bug", ["size-loses-disc", "size-exits"])
def test_a_verdict_that_changes_from_run_to_run_is_left_for_review(bug, tmp_path):
    result = graded(kit_game(tmp_path, bug=bug, bug_runs=1))
    assert not_passed(result) == {"game.larger-on-smaller": "review"}, account(result)
    check = check_of(result, "game.larger-on-smaller")
    assert check.evidence and check.settle
    assert (result.pending, result.score) == (0.75, 5.5)


def test_what_cannot_be_tried_names_the_cause(tmp_path):
    result = graded(kit_game(tmp_path, intro="{crash}"))
    assert not_passed(result).pop("game.start") == "fail"
    others = [check for check in result.checks if check.id not in ("delivery.builds", "game.start")]
    assert {(check.status, "game.start" in check.message) for check in others} == {(Status.SKIP, True)}


def test_harm_that_shows_late_is_blamed_on_the_kind_of_refusal_that_did_it(tmp_path):
    count = "static int misses = 0; misses += origen != destino; if (misses > 20) { hasta.Apilar(0); }"
    files = edited("game-cpp", ("if (!desde.CimaPila(disco)) {", "if (!desde.CimaPila(disco)) { " + count))
    result = graded(hanoi_reference.write(files, tmp_path))
    assert not_passed(result) == {"game.empty-tower": "fail"}, account(result)


def test_an_unread_board_is_not_blamed_for_a_move_that_should_have_been_refused(tmp_path):
    result = graded(kit_game(tmp_path, disc="{k}/1/2/3/4/5", cap=5, bug="no-size-check-on-tower-2"))
    verdicts = not_passed(result)
    assert (verdicts["game.larger-on-smaller"], verdicts["game.board"]) == ("fail", "review"), account(result)


def test_towers_are_named_by_their_initials_where_those_will_do(tmp_path):
    game = kit_game(tmp_path, names="base medio fin", origin="Desde (base, medio o fin): ", habits="initials-will-do")
    assert 'the move 1→3: "b", "f"' in graded(game).learned


def test_the_keys_shown_hold_no_number_that_the_game_turned_down(tmp_path):
    settings = {"discs": "", "intro": "Ukubwa: ", "bad-discs": "Nje ya mipaka.", "floor": 3, "bug": "never-wins"}
    settings |= {
        "names": "A B C",
        "origin": "Ingiza: ",
        "destination": "",
        "layout": "columns",
        "disc": "{*##}",
        "slot": " ",
    }
    evidence = check_of(graded(kit_game(tmp_path, **settings)), "game.win").evidence
    assert evidence.frames[0].keys == ("3\n",)


def test_a_warning_that_speaks_of_a_limit_is_no_limit(tmp_path):
    game = kit_game(tmp_path, moved="{while-short}", short="{board}", long="Has superado el limite, pero sigue.\n")
    result = graded(game)
    assert check_of(result, "game.win").status.value == "pass", account(result)
