import pytest
from support.games import everything_about, knotted_game, staged_game

from hyperburg import Move, Tile
from hyperburg.bots.reason import reason_for

KNIGHT = ("PPCCPP/C", (0, 1, 0), "-y")
THIEF = ("RRPPPP/R", (1, 0, 0), "+x")
BESIDE_THE_THIEF = ("PPPPPP/P", (1, 1, 0))
RIVAL_THIEF = ("PPPRPP/C", (2, 1, 0), "-y")


@pytest.mark.parametrize(
    ("turns", "move", "reason"),
    [
        ([], THIEF, "Claims a road worth 2 points so far."),
        ([], ("PPPCPP/P", (0, 1, 0), "-y"), "Claims a finished city for 4 points."),
        ([], ("PPPPPP/P", (0, 0, -1)), "Puts the tile where it gives nobody a point."),
        ([KNIGHT, None], ("PPPCPP/P", (0, 2, 0)), "Completes your city for 6 points."),
        ([KNIGHT], ("PPPCPP/P", (0, 2, 0)), "Closes Player 1's city."),
        ([THIEF, None], ("RRPPPP/R", (2, 0, 0)), "Brings your road to 3 points."),
        (
            [THIEF, None, BESIDE_THE_THIEF],
            RIVAL_THIEF,
            "Claims a road worth 1 point so far and prepares to join Player 1's road.",
        ),
        (
            [THIEF, None, BESIDE_THE_THIEF, RIVAL_THIEF, None],
            ("PRRPPP/P", (2, 0, 0)),
            "Shares in Player 1's road for 4 points.",
        ),
        (
            [THIEF, None, BESIDE_THE_THIEF],
            ("PPPSPP/P", (2, 1, 0)),
            "Makes Player 1's road harder to complete.",
        ),
    ],
)
def test_reasons(turns, move, reason):
    assert reason_for(staged_game(*turns), Move(Tile.parse(move[0]), *move[1:])) == reason


def test_every_move_has_a_reason_and_asking_changes_nothing():
    game = knotted_game(60)
    before = everything_about(game)
    for placement in game.placements():
        for move in (placement, *game.claims(placement)):
            reason = reason_for(game, move)
            assert reason[0].isupper() and reason.endswith(".")
            assert ("claims" in reason.lower()) == (move.chip is not None)
    assert everything_about(game) == before
