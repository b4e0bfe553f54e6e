import pytest
from support.games import WORLDS, everything_about, knotted_game, staged_game

from hyperburg import Move, Tile
from hyperburg.core.engine.feature_kind import FeatureKind
from hyperburg.core.engine.game import TileGame
from hyperburg.play.advice.effect_types import Bearing
from hyperburg.play.advice.useful_cells import Opening, Purpose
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
    hand = holding("RPPPCP/C")
    seen = []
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
    sizes = [(claim.piece.terrain, claim.extent.size) for claim in hand.claims]
    assert sizes == [("road", 2), ("city", 1)]
    hand.step(1)
    assert hand.move == game.claims(hand.down)[0]
    hand.rotate(1)
    assert hand.move == hand.down and hand.down.at == (1, 0, 0)
    hand.lift()
    assert hand.move is None and everything_about(game) == before


@pytest.mark.parametrize("assistance", Assistance)
def test_the_keys_reach_every_placement(assistance):
    game = knotted_game(40, seed=3)
    hand = Hand(game, assistance)
    reached = set()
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


def test_assistance_decides_what_is_marked_and_ranked():
    game = staged_game(("RRPPPP/R", (1, 0, 0), "+x"), None)
    unaided, normal, advised = (holding("RPPPPP/C", game, each) for each in Assistance)
    assert not (unaided.marked or unaided.free.features or unaided.choices or unaided.advised())
    assert set(normal.marked) == set(advised.marked) == {(2, 0, 0), (-1, 0, 0)}
    assert not (normal.choices or normal.advised())
    assert advised.choices and advised.advised()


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
    assert hand.advised()[choice.first_cell()] is choice


@pytest.mark.parametrize("rules", WORLDS)
def test_tab_visits_every_place_once_without_asking_what_anything_is_worth(rules, monkeypatch):
    game = knotted_game(17, rules=rules)
    cells = {move.at for move in game.placements()}
    monkeypatch.setattr(FeatureKind, "points", None)
    with pytest.raises(TypeError):
        Hand(game, Assistance.ADVISOR)
    hand = Hand(game, Assistance.NORMAL)
    visited = []
    for _ in cells:
        hand.step(1)
        visited.append(hand.selected.cell)
    assert sorted(visited) == sorted(cells)
    assert visited[: len(hand.marked)] == hand.marked


@pytest.mark.parametrize("rules", WORLDS)
def test_turning_the_tile_never_reorders_its_claims(rules):
    turned = 0
    for turns in range(20):
        game = knotted_game(turns, rules=rules)
        terrains = [kind.terrain for kind in game.position.rules.kinds]
        hand = Hand(game, Assistance.NORMAL)
        hand.select(max(game.position.field.needs, key=lambda cell: len(hand.ways_on(cell))))
        assert hand.put_down()
        recalls = [claim.recalled for claim in hand.recalls]
        for _ in hand.ways_on(hand.down.at)[1:]:
            hand.rotate(1)
            claimed = [claim.piece.terrain for claim in hand.claims if not claim.recalled]
            assert claimed == sorted(claimed, key=terrains.index)
            assert [claim.recalled for claim in hand.claims[len(claimed) :]] == recalls
            assert hand.claim is None
            turned += 1
    assert turned


def test_stepping_through_a_close_ups_spaces_leaves_the_advisors_choice():
    hand = holding("RPPPCP/C")
    on_road, on_city = (1, 0, 0), (0, 1, 0)
    hand.openings = {cell: Opening(Purpose.FILL, cell) for cell in (on_road, on_city)}
    choice = next(each for each in hand.choices.ranked if on_road in each.ways)
    assert on_city not in choice.ways
    hand.select(on_road, choice)
    hand.step(1)
    assert hand.ghost.cell == on_city and not hand.ghost.clashes
    assert hand.choice is None
