"""The engine's shortcuts give what the long way would."""

import sys
from itertools import count

import pytest
from measures import WORLDS, random_game

from hyperburg import IllegalMoveError, Tile
from hyperburg.core.engine import features
from hyperburg.core.engine.field import Field
from hyperburg.core.engine.game import TileGame
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.spaces.cubic import ORIGIN


@pytest.mark.parametrize("world", WORLDS)
def test_groups_made_late_equal_those_kept_move_by_move(world):
    field = random_game(45, world).position.field
    late = Field.as_of(field.rules, field.last)
    for each in (field, late):
        each.lift()
    assert late.groups == field.groups != {}


@pytest.mark.parametrize("world", ["canyons", "triangles"])
def test_the_odds_of_a_need_are_those_of_the_tiles_that_meet_it(world):
    matching = RULE_SETS[world].matching
    odds = RULE_SETS[world].tiles.odds
    for need in set(random_game(60, world).position.field.needs.values()):
        meeting = [tile for tile in odds if matching.fitting(tile, need)]
        assert matching.odds_of(need) == pytest.approx(sum(map(odds.get, meeting)))


@pytest.mark.parametrize("world", ["classic", "canyons", "discovery", "hexagons", "triangles"])
def test_the_ways_to_fit_a_group_are_counted_as_they_would_be_listed(world):
    matching = RULE_SETS[world].matching
    tiles = list(RULE_SETS[world].tiles.odds)
    for tile in tiles[:: len(tiles) // 40 + 1]:
        for group, ways in matching.ways_by_group(tile).items():
            assert ways == len(matching.fitting(tile, group)) > 0


def test_a_placement_is_not_trusted_once_another_tile_is_in_hand():
    game = TileGame(seed=1)
    game.deal(Tile.parse("PPPPPP/M"))
    move = game.placements()[0]
    game.deal(Tile.parse("PPPPPP/P"))
    with pytest.raises(IllegalMoveError, match="not the tile in hand"):
        game.claims(move)


def test_nothing_is_trusted_as_a_placement_before_one_is_picked():
    game = TileGame(seed=1)
    game.placements()
    with pytest.raises(IllegalMoveError, match="a move is a Move"):
        game.claims(None)


def interrupting_tracer(wanted):
    """Make a tracer that raises KeyboardInterrupt at the `wanted`th line run in `features`."""
    lines = count()

    def trace(frame, event, _):
        if event == "line" and next(lines) == wanted:
            raise KeyboardInterrupt
        return trace if frame.f_code.co_filename == features.__file__ else None

    return trace


def test_an_interruption_never_splits_a_feature_that_is_being_made():
    """A bot's search is cancelled in this way, and its game is then used again."""
    for line in count():
        position = TileGame(seed=1).position
        tracer = sys.gettrace()
        sys.settrace(interrupting_tracer(line))
        try:
            position.features.at(ORIGIN, 0)
            break
        except KeyboardInterrupt:
            pass
        finally:
            sys.settrace(tracer)
        one_end = position.features.at(ORIGIN, 0)
        assert position.features.at(ORIGIN, 1) is one_end
    assert line > 5
