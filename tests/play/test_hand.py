import pytest
from hyperburg.text.features import claim_text
from support.games import everything_about, knotted_game, staged_game

from hyperburg import Move, Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.play.advice.effect import Bearing
from hyperburg.play.hand import Hand
from hyperburg.play.options import Assistance


def holding(tile, game=None, assistance=Assistance.ADVISOR):
    game = game or TileGame(seed=1)
    game.deal(Tile.parse(tile))
    return Hand(game, assistance)


def test_the_ghost_takes_the_nearest_orientation_that_fits():
    hand = holding("RPPPCP/C")
    hand.point((-1, 0, 0))
    assert str(hand.ghost.tile) == "RPPPCP/C"
    hand.point((0, 0, -1))  # Its +z face must be plain: a quarter turn is enough.
    assert str(hand.ghost.tile) in ("RPCPPP/C", "RPPCPP/C", "PRPPPP/C", "CPPPPR/C")
    assert str(hand.tile) == "RPPPCP/C"


def test_rotating_steps_through_the_ways_that_fit_and_back():
    hand, seen = holding("RPPPCP/C"), []
    hand.point((1, 0, 0))
    for _ in range(4):
        hand.rotate(1)
        hand.point((1, 0, 0))
        seen.append(hand.ghost.tile)
    assert sorted(seen, key=str) == hand.ways_on((1, 0, 0))
    hand.rotate(-1)
    assert hand.ghost.tile is seen[-2]


def test_a_tile_that_cannot_fit_shows_its_clash_and_stays_in_hand():
    hand = holding("PPPPPP/P")
    hand.point((0, 1, 0))
    assert hand.ghost.clashes == (3,)
    assert not hand.put_down() and hand.down is None


def test_no_ball_is_chosen_at_first_and_turning_the_tile_forgets_one():
    game = TileGame(seed=1)
    hand = holding("RPPPCP/C", game)
    before = everything_about(game)
    hand.point((1, 0, 0))
    assert hand.put_down() and hand.move == hand.down
    assert [claim_text(claim.extent) for claim in hand.claims] == [
        "Thief: road, 2 cells",
        "Knight: city, 1 cell",
    ]
    hand.step(1)
    assert hand.move == game.claims(hand.down)[0]
    hand.rotate(1)
    assert hand.move == hand.down and hand.down.at == (1, 0, 0)
    hand.lift()
    assert hand.move is None and everything_about(game) == before


@pytest.mark.parametrize("assistance", Assistance)
def test_the_keys_reach_every_placement(assistance):
    game = knotted_game(40, seed=3)
    hand, reached = Hand(game, assistance), set()
    cells = {move.at for move in game.placements()}
    for _ in range(len(hand.choices.ranked) if hand.choices else len(cells)):
        hand.step(1)
        for _ in range(len(hand.choice.ways) if hand.choice else 1):
            for _ in hand.ways_on(hand.ghost.cell):
                hand.rotate(1)
                reached.add(Move(hand.ghost.tile, hand.ghost.cell))
            if hand.choice:
                hand.step_cell(1)
    assert reached == set(game.placements())


def test_assistance_decides_what_is_marked_and_worded():
    game = staged_game(("RRPPPP/R", (1, 0, 0), "+x"))
    hands = {each: holding("RPPPPP/C", game, each) for each in Assistance}
    assert set(hands["full"].marks()) == {(2, 0, 0), (-1, 0, 0)} and hands["full"].choices
    assert hands["marks"].marks() == {(2, 0, 0): None, (-1, 0, 0): None}
    assert not (hands["marks"].choices or hands["none"].choices or hands["none"].marks())


def test_the_next_cell_keeps_the_effect_of_a_placement_made_without_the_list():
    hand = holding("RPPPCP/C", knotted_game(12, seed=3))
    roomy = [choice for choice in hand.choices.ranked if len(choice.ways) > 1]
    assert len(roomy) > 2
    for choice in roomy:
        cell = choice.first_cell()
        hand.show(Move(choice.ways[cell][0], cell))
        hand.step_cell(1)
        assert hand.ghost.cell != cell and hand.ghost.tile in choice.ways[hand.ghost.cell]


def test_the_best_place_to_hurt_someone_is_marked():
    hands = (Hand(knotted_game(60, seed=seed), Assistance.ADVISOR) for seed in range(20))
    hurts = (
        (hand, c) for hand in hands for c in hand.choices.ranked if c.bearing is Bearing.HURTS_OTHER
    )
    hand, choice = next((hand, c) for hand, c in hurts if c.first_cell() not in hand.marked)
    assert hand.marks()[choice.first_cell()] is choice
