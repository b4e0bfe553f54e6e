"""The verdicts on tries at a puzzle."""

import pytest

from hyperburg.core.rules import RULE_SETS
from hyperburg.play.puzzles.attempt import Attempt, PuzzleRemark
from hyperburg.play.puzzles.book import book
from hyperburg.play.puzzles.goals import Aim, legal_moves
from hyperburg.play.puzzles.outcome import (
    TargetOutcome,
    Verdict,
    impossible_sides,
    try_move,
    verdict_on,
)
from hyperburg.text.puzzles import puzzle_remark_text, verdict_text

# The ways to fail that some legal move of each puzzle takes.
VERDICTS = {
    "classic-781fdd": {Verdict.NOTHING, Verdict.TOO_LITTLE},
    "triangles-e9166b": {Verdict.NOTHING, Verdict.TOO_LITTLE},
    "discovery-5c2498": {Verdict.NO_RECALL, Verdict.TOO_LITTLE},
    "squares-4272f0": {Verdict.NOT_JOINED, Verdict.ONLY_SHARED},
    "squares-ac4de8": {Verdict.GAPS_UNCHANGED, Verdict.GAP_STILL_FITS},
    "hexagons-4c1e3d": {Verdict.NOTHING, Verdict.TOO_LITTLE},
    "classic-218028": {Verdict.TIED, Verdict.BEHIND},
}


@pytest.mark.parametrize("name", VERDICTS)
def test_each_way_to_fail_has_its_own_verdict_and_its_own_words(name):
    puzzle = next(puzzle for puzzle in book() if puzzle.id == name)
    attempt = Attempt(puzzle)
    game, _ = puzzle.game_and_goal()
    verdict_by_text = {}
    for move in [None, *legal_moves(game.position, game.tile)]:
        attempt.judge(move)
        assert (
            verdict_by_text.setdefault(puzzle_remark_text(attempt), attempt.verdict)
            is attempt.verdict
        )
    assert set(verdict_by_text.values()) >= {Verdict.SOLVED, Verdict.DISCARDED, *VERDICTS[name]}


@pytest.mark.parametrize(
    ("aim", "your_chips", "rivals_chips", "gaps", "verdict"),
    [
        (Aim.STEAL, 0, 1, ("a gap",), Verdict.NO_CHIP_JOINED),
        (Aim.STEAL, 0, 1, (), Verdict.FINISHED_FOR_RIVAL),
        (Aim.SHARE, 1, 2, (), Verdict.OUTNUMBERED),
        (Aim.BLOCK, 0, 1, (), Verdict.FINISHED_FOR_RIVAL),
    ],
)
def test_a_tile_that_joins_the_target_in_vain_is_told_why(
    aim, your_chips, rivals_chips, gaps, verdict
):
    attempt = Attempt(next(puzzle for puzzle in book() if puzzle.id == "squares-4272f0"))
    target = TargetOutcome(attempt.answer.target.extent, your_chips, rivals_chips, True, gaps, ())
    outcome = attempt.answer._replace(reached=0, target=target)
    goal = attempt.goal._replace(aim=aim)
    assert verdict_on(goal, outcome) is verdict
    assert verdict_text(goal, verdict, outcome)


def test_a_hint_comes_back_once_the_verdict_is_put_away():
    attempt = Attempt(book()[0])
    attempt.give_hint()
    hint = puzzle_remark_text(attempt)
    attempt.judge(None)
    assert attempt.remark is PuzzleRemark.FAULT and puzzle_remark_text(attempt) != hint
    attempt.clear_verdict()
    assert (attempt.remark, puzzle_remark_text(attempt)) == (PuzzleRemark.HINT, hint)


def test_the_gains_that_a_last_move_is_told_add_up_to_its_result():
    for game, goal in (puzzle.game_and_goal() for puzzle in book() if puzzle.aim is Aim.WIN):
        position = game.position
        before = game.projected
        for move in list(legal_moves(position, game.tile))[::7]:
            outcome = try_move(position, goal, move)
            changes = [change for _, change in outcome.gains]
            assert tuple(map(sum, zip(before, *changes, strict=True))) == outcome.totals


@pytest.mark.parametrize(
    ("world", "faces", "lacked"),
    [
        ("squares", "meadow road meadow city", "city meadow meadow road"),
        ("squares", "city road city road", None),  # A tile has them, in another order.
        ("hexagons", "city city road city city meadow", "city city city city road"),
    ],
)
def test_a_block_rests_on_the_fewest_sides_that_no_tile_has(world, faces, lacked):
    assert impossible_sides(RULE_SETS[world], tuple(faces.split())) == (
        lacked and tuple(lacked.split())
    )
