from random import Random

import pytest
from support.games import knotted_game, staged_game

from hyperburg import Move, Tile
from hyperburg.bots.appraisal import Appraisal
from hyperburg.bots.greedy import medium_move
from hyperburg.bots.mirror import mirror_of
from hyperburg.bots.outlook import Draws, Outlook
from hyperburg.bots.search import hard_move
from hyperburg.bots.weights import SEARCH, TUNED
from hyperburg.rules.draws import tile_odds
from hyperburg.rules.game import deal, position_of
from hyperburg.rules.tile import upright


def sampled(draws):
    tiles = {number: tile for entries in draws.by_group.values() for number, tile in entries}
    return {tile: draws.odds[number] for number, tile in tiles.items()}


def test_the_draws_follow_the_true_odds():
    odds = sampled(Draws(80, Random(1)))
    assert sum(odds.values()) == pytest.approx(1)
    assert all(abs(odds.get(tile, 0) - true) < 1 / 80 for tile, true in tile_odds().items())


def best_reply(game, tile):
    """The most that the second player can add to their lead, by trying every move."""
    deal(game, tile)
    leads = [game.projected[1] - game.projected[0]]
    for placement in game.placements():
        for move in (placement, *game.claims(placement)):
            game.play(move)
            leads.append(game.projected[1] - game.projected[0])
            game.undo()
    return max(leads) - leads[0]


@pytest.mark.parametrize("seed", range(3))
def test_before_the_last_move_the_outlook_is_what_the_rules_would_pay(seed):
    game = knotted_game(18, players=2, moves=20, seed=seed)
    position, draws = position_of(game), Draws(6, Random(seed))
    move = medium_move(position, game.tile, 2, Random(1))
    with mirror_of(position) as mirror:
        game.play(move)
        appraisal = Appraisal(mirror.position, 2, TUNED, 3, game.chips)
        outlook = Outlook(mirror, appraisal, draws, sorted(mirror.position.field.needs))
        _, theirs = outlook.after(move)
    expected = sum(odds * best_reply(game, tile) for tile, odds in sampled(draws).items())
    assert theirs == pytest.approx(expected)


def test_it_sees_the_gift_in_an_unclaimed_city():
    position = position_of(staged_game())
    tile = Tile.parse("PPCCPP/C")
    with mirror_of(position) as mirror:
        appraisal = Appraisal(position, 20, TUNED, depth=3)
        outlook = Outlook(mirror, appraisal, Draws(40, Random(1)), sorted(position.field.needs))
        _, after_growing_it = outlook.after(Move(tile, (0, 1, 0)))
        _, after_closing_it = outlook.after(Move(Tile.parse("PPPCPP/P"), (0, 1, 0)))
    assert after_growing_it > after_closing_it + 0.5


def test_with_no_work_to_spend_it_plays_as_medium_and_with_work_it_differs():
    turns = [(position_of(game), upright(game.tile), 40) for game in map(knotted_game, (6, 8, 10))]
    medium = [medium_move(*turn, Random(1)) for turn in turns]
    idle = SEARCH._replace(work=0)
    assert [hard_move(*turn, Random(1), search=idle) for turn in turns] == medium
    assert [hard_move(*turn, Random(1)) for turn in turns] != medium
