"""Further questions to a game whose answer to a legal move was wrong: was the move made, or refused?"""

from __future__ import annotations

import re

from hanoi_grader import puzzle
from hanoi_grader.checks.game.referee import Referee, Run, Symptom
from hanoi_grader.dialogue.game import Exchange, Phase
from hanoi_grader.puzzle import PAIRS, Towers
from hanoi_grader.reading.sketch import is_talk, sketch
from hanoi_grader.reading.words import means, prose, sentences

_MEASURE = re.compile(r"(?i)\b(?:size|width|tama\w+|mida|taille|peso):? \d")


def was_rejected(referee: Referee, run: Run) -> bool:
    """The game ended at a legal move as it does at a refusal or at an impossible tower, not as at a win."""
    last = run.last
    if last.parts < len(referee.dialogue.notation.parts) or sounds_refused(referee, last):
        return True
    quit_ = referee.play(run.discs, ((1, 4),))
    return quit_.ended_well and sentences(quit_.last.said) == sentences(last.said)


def was_made(referee: Referee, run: Run) -> bool:
    """The board is wrong. Is it only the drawing? The rest of the game tells."""
    last = run.last
    if last.phase is Phase.ENDED:
        return True
    if sounds_refused(referee, last):
        return False
    if run.shown is None and puzzle.is_won(last.after):
        return True
    if _plays_on(referee, run, run.shown or last.before, by_board=True):
        return False
    return _plays_on(referee, run, last.after, by_board=False)


def can_be_won(referee: Referee, run: Run) -> bool:
    """Whatever it draws, the game ends exactly at the end of the shortest way on from this run."""
    game = referee.start(run.discs)
    for move in (*run.steps, *puzzle.solution(run.last.after)):
        exchange = game.type(move) if isinstance(move, str) else game.move(move)
        if exchange and exchange.phase is not Phase.READY:
            return exchange.phase is Phase.ENDED and puzzle.is_won(exchange.after)
    return False


def only_undrawn(referee: Referee, run: Run) -> bool:
    """The last move shows no board at all, and the next ones show that it was made."""
    last = run.last
    undrawn = run.symptom is Symptom.WRONG_BOARD and last.phase is Phase.READY and len(sketch(last.pages)) < 3
    return undrawn and last.is_legal and _plays_on(referee, run, last.after, by_board=True)


def sounds_refused(referee: Referee, exchange: Exchange) -> bool:
    discs, played = sum(map(len, exchange.before)), list(referee.runs.values())
    # What a game always says may vary with its size, as a key to the discs does.
    runs = played[:8] + [run for run in played if run.discs == discs][:1]
    turns = [turn for run in runs for each in run.sound[:3] if each.is_legal for turn in each.turns]
    lines = [line for turn in turns for line in turn.shown.said.split("\n")]
    if referee.reading(discs) is None or discs < 3:  # those moves may have been refused unseen
        lines = [line for line in lines if not is_complaint(line)]
    lines += [line for run in runs for turn in run.opening for line in turn.shown.said.split("\n")]
    usual = set(map(prose, lines))
    unusual = [line for line in exchange.said.split("\n") if prose(line) not in usual]
    refusals = (each for run in referee.runs.values() for each in run.sound[:20] if each.refusal)
    known = {prose(line) for each in refusals for line in each.said.split("\n") if len(prose(line)) > 2}
    return any(is_complaint(line) or prose(line) in known for line in unusual)


def is_complaint(line: str) -> bool:
    unmeasured = _MEASURE.sub("", line)  # "moved the disc of size 1"
    return means(line, "refused") or (is_talk(line) and (means(unmeasured, "size") or means(line, "empty")))


def _plays_on(referee: Referee, run: Run, towers: Towers, by_board: bool) -> bool:
    """Whether, after this run, the program plays on as if its towers were these."""
    reading = referee.dialogue.readings.get(run.discs)
    if any(list(tower) != sorted(tower, reverse=True) for tower in towers) or reading is None:
        return False
    game = referee.start(run.discs)
    for step in run.steps:
        game.type(step) if isinstance(step, str) else game.move(step)
    game.towers = towers
    # A detour first, so that a lost move cannot be made up for by chance.
    away = next(m for m in PAIRS if not puzzle.refusal(towers, m) and not puzzle.is_won(puzzle.carry(towers, m)))
    matches = 0
    drawable = {
        each.after for other in referee.runs.values() for each in other.sound if each.is_legal
    } - referee.misdrawn
    for move in (away, *puzzle.solution(puzzle.carry(towers, away))):
        exchange = game.move(move)
        if exchange is None:
            return False
        right = exchange.after == reading.last(exchange.pages)
        matches += right
        if by_board and (not right or matches == 3):
            return right
        lost = run.shown is None and exchange.after in drawable and not matches  # it drew this position right before
        if exchange.phase is Phase.READY and not right and (lost or sounds_refused(referee, exchange)):
            return False
        if exchange.phase is not Phase.READY:
            return exchange.phase is Phase.ENDED and (puzzle.is_won(exchange.after) or matches > 2)
    return by_board or matches > 2 or right  # of a game that never ends, the last board must do
