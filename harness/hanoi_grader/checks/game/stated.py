"""The dialogue that a game's own prompts state, for a game that never behaved like the puzzle under any."""

from __future__ import annotations

import re

from hanoi_grader.checks.game.referee import Referee
from hanoi_grader.dialogue.guesses import Question
from hanoi_grader.dialogue.line import Turn
from hanoi_grader.dialogue.model import Dialogue
from hanoi_grader.dialogue.notation import DIGITS, LETTERS, TWO_PROMPTS, Notation
from hanoi_grader.dialogue.prompts import OVER, same_question
from hanoi_grader.dialogue.samples import opening_pages
from hanoi_grader.dialogue.search import Search
from hanoi_grader.dialogue.trial import Trial
from hanoi_grader.puzzle import Move
from hanoi_grader.reading.sketch import sketch
from hanoi_grader.reading.tally import discs_gained
from hanoi_grader.reading.words import means

_ONE_TO_THREE = (
    r"\b([^\W\d]{3,} ?)1\b.*\1[2]\b.*\1[3]\b",  # Torre 1, Torre 2, Torre 3
    r"\b1 ?(?:-|a|to) ?3\b|\b1[,/-] ?2\D{1,4}3\b",
    r"\n\W*1\W{3,}2\W{3,}3\W*\n",  # under the towers
    r"\b1[.)=:-] ?[^\W\d]+\W{1,4}2[.)=:-] ?[^\W\d]+\W{1,4}3[.)=:-] ?[^\W\d]+[^\n]*\Z",  # in the prompt itself
    r"\b1\D{1,9}A\b.*\b2\D{1,9}B\b|\bA ?= ?1\b",
)
_NAMED: dict[tuple[str, ...], re.Pattern[str]] = {
    DIGITS: re.compile("|".join(_ONE_TO_THREE), re.S),
    LETTERS: re.compile(r"\bA\b.*\bB\b.*\bC\b|\bA ?- ?C\b", re.S),
}
_MOST_TRIALS, _MOST_PROOFS = 60, 3


def stated(search: Search) -> tuple[Dialogue, bool] | None:
    """With it, whether the towers' names are certain: otherwise only the handout says that they are 1 to 3."""
    played = [trial for trial in search.failed if len(trial.turns) > len(trial.script) + 1]
    played = [trial for trial in played if _has_three_discs_or_its_own(trial)]
    redrawn = [trial for trial in played[:_MOST_TRIALS] if _redraws(trial)][:_MOST_PROOFS]
    if dialogue := next((each for each in map(_dialogue, redrawn) if _obeys(each, search)), None):
        return dialogue, True
    played = [trial for trial in played if trial.sized is None or Question(trial.turns[trial.sized]).may_ask_discs]
    if trial := next(filter(_spoils_its_discs, played[:_MOST_TRIALS]), None):
        return _dialogue(trial), True
    for trial in played:
        if any(trial is each for each in search.first_failures) and _is_as_told(trial):
            opening = trial.turns[: len(trial.script) + 1]
            if (
                trial.sized is not None
                or trial.opens_with_towers
                or _asks_from_and_to(*trial.turns[len(trial.script) :][:2])
            ):
                return _dialogue(trial), _names_its_towers(trial.notation, "\n".join(opening_pages(opening)))
    return None


def _asks_from_and_to(first: Turn, second: Turn) -> bool:
    return means(Question(first).tail, "origin") and means(Question(second).last, "destination")


def _has_three_discs_or_its_own(trial: Trial) -> bool:
    if trial.sized is None:
        return not any(Question(turn).asks_how_many for turn in trial.turns[: len(trial.script)])
    return trial.script[trial.sized] == "3"


def _spoils_its_discs(trial: Trial) -> bool:
    """Whatever its prompts say, a game whose drawing changes so has taken the keys for a move."""
    return discs_gained(*_first_drawings(trial)) != 0


def _redraws(trial: Trial) -> bool:
    before, after = _first_drawings(trial)
    plain = trial.notation.names_origin and "{disc}" not in "".join(trial.notation.parts)
    return plain and trial.opens_with_towers and len(after) >= 3 and after != before[-len(after) :]


def _first_drawings(trial: Trial) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Before and after the first move; none if stray answers went before it."""
    opening, later = trial.turns[: len(trial.script) + 1], trial.turns[len(trial.script) + 1 :]
    if any(same_question(opening[-1], turn) for turn in opening[:-1]):
        return (), ()
    back = next((count for count, turn in enumerate(later, 1) if same_question(opening[-1], turn)), 0)
    return sketch(opening_pages(opening)), sketch(opening_pages(later[len(trial.notation.parts) - 1 : back]))


def _obeys(dialogue: Dialogue, search: Search) -> bool:
    """Each first move has a drawing of its own, which moves from an empty tower do not: it is no echo of the keys."""
    referee = Referee(search.launcher, dialogue, search.eyes)

    def drawn(*moves: Move) -> tuple[str, ...]:
        run = referee.play(3, moves)
        return sketch(run.last.pages) if run.steps == moves and not run.symptom else ()

    to_second, to_third, unmoved = drawn((1, 2)), drawn((1, 3)), drawn((2, 3))
    if not (to_second and to_third) or len({to_second, to_third, unmoved}) < 3 or unmoved != drawn((3, 2)):
        return False
    return drawn((1, 3), (1, 2)) != to_second  # or else its "1" is the smallest disc, wherever that lies


def _dialogue(trial: Trial) -> Dialogue:
    for _index, turn in trial.asked_once():
        trial.prompts.add(turn, OVER, lines=2)
    return Dialogue(trial.script, 3, trial.notation, trial.prompts, trial.sized)


def _is_as_told(trial: Trial) -> bool:
    """The notation is the one that the prompt suggests most, and the game took each part where it was due."""
    count, notation = len(trial.script), trial.notation
    ready, second = trial.turns[count : count + 2]
    question = Question(ready)
    if any(same_question(ready, turn) for turn in trial.turns[:count]):
        return False  # stray answers went before
    suggested = question.notations("\n".join(turn.shown.said for turn in trial.turns[:count]))
    if notation.menu:
        return min(suggested, key=lambda pair: pair[0]) == (-1, notation)
    asks_a_tower = means(question.tail, "origin") or means(question.tail, "move")
    asks_a_disc = means(question.last, "discs") and not means(question.last, "origin")
    is_a_menu = question.options and means(Question(second).last, "origin")
    if question.is_pause or question.yes_and_no or is_a_menu or asks_a_disc or not asks_a_tower:
        return False
    names = min(suggested, key=lambda pair: pair[0])[1].names
    if notation.names != names or notation.parts != TWO_PROMPTS:
        return False
    return second.waiting and (second.waits_in_silence or not same_question(ready, second, lines=2))


def _names_its_towers(notation: Notation, told: str) -> bool:
    pattern = _NAMED.get(notation.names)
    return bool(notation.menu or (pattern and pattern.search(told)))
