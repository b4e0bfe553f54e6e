"""What a try is told."""

import pytest

from hyperburg.core.rules import RULE_SETS
from hyperburg.play.lessons.attempt import Attempt
from hyperburg.play.puzzles.book import book
from hyperburg.play.puzzles.goals import Aim, legal_moves
from hyperburg.play.puzzles.outcome import lacking, try_move

TOLD = {
    "classic-781fdd": [
        "It completes a city of 3 cells for 6.",
        "That scores 2, not 6: it completes a river of 2 cells for 2.",
        "That scores nothing for you. It completes Rival's city, for 6.",
        "That scores nothing for you. It closes a river with no chip of yours on it.",
    ],
    "triangles-e9166b": [
        "That pays you for 1 feature, not 2: a road of 4 cells for 4. It leaves a city of yours"
        " open.",
    ],
    "discovery-5c2498": [
        "That recalls no chip, and here nothing scores by itself.",
        "That recall pays 0, not 9: your sea is too small, with 1 cell. The sea that the tile"
        " completes holds another chip.",
    ],
    "squares-4272f0": [
        "The tile does not join that city, so nothing changes hands.",
        "You would have 1 chip in it against Rival's 1, so you would only share it.",
    ],
    "squares-ac4de8": [
        "28% of tiles still fit the gap beside your tile, which asks for a city and a meadow.",
        "The gap now asks for a meadow, a road and 2 cities. No tile has that, so the chip is"
        " stuck.",
    ],
    "hexagons-4c1e3d": [
        "After that you hold no meadow, so none pays you.",
        "That makes 3, not 6: your meadow borders 1 complete city.",
    ],
    "classic-218028": [
        "That only ties, 5 to 5. You gain 1 on the river and 2 on the monastery.",
        "You would lose, 2 to 6. Rival gains 1 on the monastery.",
    ],
}


@pytest.mark.parametrize("name", TOLD)
def test_each_way_to_fail_has_its_own_sentence(name):
    puzzle = next(puzzle for puzzle in book() if puzzle.id == name)
    attempt, (game, _), told = Attempt(puzzle), puzzle.staged(), set()
    for move in legal_moves(game.position, game.tile):
        attempt.judge(move)
        told.add(attempt.remark[1])
    assert told >= set(TOLD[name])


def test_the_gains_that_a_last_move_is_told_add_up_to_its_result():
    for game, goal in (puzzle.staged() for puzzle in book() if puzzle.aim is Aim.WIN):
        position, before = game.position, game.projected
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
    assert lacking(RULE_SETS[world], tuple(faces.split())) == (lacked and tuple(lacked.split()))
