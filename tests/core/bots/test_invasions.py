"""`hard` values invasions by exact odds, starts them and defends against them."""

from random import Random

import pytest

from hyperburg import Tile
from hyperburg.core.bots import invasions
from hyperburg.core.bots.bot import TileBot
from hyperburg.core.bots.greedy import survey_for_move
from hyperburg.core.bots.sample import TileSample
from hyperburg.core.engine.placements import Placements
from hyperburg.play.lessons.course import game_after

A_CITY_OF_THREE = "PPPCRC/C 0,1,0 -y; YPPPYY/Y 0,0,-1 +x; CRPPCP/C 0,1,-1 -x"
INVADED = A_CITY_OF_THREE + "; PPCPRC/C 1,1,0 +y"


def game_of(script, tile=None):
    game = game_after(script, "canyons", 40)
    if tile:
        game.deal(Tile.parse(tile, "canyons"))
    return game


def odds_of_sharing_the_city(game):
    """Return the odds that a draw can join both players' knights, by trying every placement."""
    position = game.position

    def joins_them(move):
        joins = position.joins(move.tile, move.at)
        cities = [join for join in joins if join.terrain == "city"]
        return any(len({chip.player for chip in city.chips}) == 2 for city in cities)

    tiles = position.rules.tiles.odds.items()
    return sum(odds for t, odds in tiles if any(map(joins_them, Placements(position.field, t))))


def value_of_invasions(game, rounds):
    position = game.position
    sample = TileSample(position.rules, 200, Random(1))
    return invasions.Invasions(sample, rounds).value(survey_for_move(position, 30))


def test_an_invasion_is_weighed_by_the_exact_odds_of_a_joining_tile():
    game = game_of(INVADED)
    survey = survey_for_move(game.position, 30)
    cities = [survey.estimate(f) for f in survey.position.held() if f.terrain == "city"]
    stake = -survey.evaluation.merge_gain(*cities) - invasions.MOVE_COST
    odds = odds_of_sharing_the_city(game)
    assert stake > 0 < odds < 1
    assert value_of_invasions(game, rounds=1) == pytest.approx(
        -invasions.RIVAL_SKILL * stake * odds
    )


def test_an_invasion_counts_for_the_invader_and_for_more_with_more_turns_left():
    game = game_of(INVADED)
    assert (
        value_of_invasions(game, 10)
        < value_of_invasions(game, 1)
        < value_of_invasions(game, 0)
        == 0
    )
    game.pass_turn()
    assert value_of_invasions(game, 10) > 0
    assert value_of_invasions(game_of(A_CITY_OF_THREE), 10) == 0


def test_hard_sets_a_knight_where_one_tile_would_bring_it_into_a_rivals_city():
    game = game_of(A_CITY_OF_THREE, "PPCPRC/C")
    assert not odds_of_sharing_the_city(game)
    game.play(TileBot("hard", 1).choose(game))
    assert odds_of_sharing_the_city(game) > 0.25


def test_hard_meets_the_invasion_of_a_large_city_with_a_second_knight():
    game = game_of(A_CITY_OF_THREE)
    bend = Tile.parse("RCPPCP/C", "canyons")
    position = game.position
    for _ in range(5):
        game.pass_turn()
        game.deal(bend)
        (gap,) = position.gaps.of(next(f for f in position.held() if f.terrain == "city"))
        game.play([move for move in game.placements() if move.at == gap][-1])
    game.deal(bend)
    game.play(TileBot("hard", 1).choose(game))
    assert odds_of_sharing_the_city(game) > 0.25
    invaded = position.gaps.of(position.features.under(position.steps[-1].chip))
    game.deal(Tile.parse("CPCPPP/P", "canyons"))
    game.play(TileBot("hard", 1).choose(game))
    second = position.features.under(position.steps[-1].chip)
    assert second.terrain == "city" and set(position.gaps.of(second)) & set(invaded)
