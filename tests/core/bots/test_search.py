"""`hard`'s search, against trying every move with every draw."""

from random import Random

import pytest
from support.games import knotted_game, staged_game

from hyperburg import Move, Tile
from hyperburg.core.bots import search
from hyperburg.core.bots.chances import ChanceCache
from hyperburg.core.bots.greedy import medium_move
from hyperburg.core.bots.mirror import Mirror
from hyperburg.core.bots.sample import TileSample
from hyperburg.core.bots.search import hard_move
from hyperburg.core.bots.search_node import SearchNode
from hyperburg.core.bots.tuning import TUNINGS
from hyperburg.core.rules.classic import CLASSIC

SEARCH = TUNINGS["classic"].search


def node_on(game, sample):
    """Return a search node that watches every cell, on a copy of the game's position."""
    position = game.copy().position
    mirror = Mirror(position)
    mirror.follow(position)
    node = SearchNode(
        mirror, ChanceCache(sample, position, game.moves - game.turn, TUNINGS["classic"].weights)
    )
    node.watch(sorted(position.field.needs))
    return node


def medium_choice(game):
    return medium_move(game.position, game.tile, game.moves - game.turn, Random(1))


def gain_of(game, move):
    """Return what a move adds to its player's lead, by the rules alone."""
    me = game.current
    before = game.projected[me] - game.projected[1 - me]
    game.deal(move.tile)
    game.play(move)
    after = game.projected[me] - game.projected[1 - me]
    game.undo()
    return after - before


def mean_best_gain(game, sample):
    """Return the mover's best gain with an average draw, by trying every move with each."""
    total = 0
    for tile, odds in zip(sample.tiles, sample.odds, strict=True):
        game.deal(tile)
        moves = [move for each in game.placements() for move in (each, *game.claims(each))]
        total += odds * max([0, *(gain_of(game, move) for move in moves)])
    return total


def test_a_sample_has_the_likely_tiles_at_their_odds_and_is_fair_to_the_rest():
    sample = TileSample(CLASSIC, 80, Random(1))
    odds = dict(zip(sample.tiles, sample.odds, strict=True))
    assert sum(odds.values()) == pytest.approx(1, abs=1 / 80)
    assert all(odds[tile] == true for tile, true in CLASSIC.tiles.odds.items() if true >= 1 / 80)
    for letter in "RVCS":
        true = sum(each for tile, each in CLASSIC.tiles.odds.items() if letter in str(tile)[:6])
        found = sum(each for tile, each in odds.items() if letter in str(tile)[:6])
        assert found == pytest.approx(true, abs=0.06)


@pytest.mark.parametrize("seed", range(3))
def test_before_the_last_move_the_outlook_is_what_the_rules_would_pay(seed):
    game = knotted_game(18, players=2, moves=20, seed=seed)
    sample = TileSample(CLASSIC, 6, Random(seed))
    move = medium_choice(game)
    with node_on(game, sample).after(move) as after:
        _, theirs = after.expected_gains()
        replies = after.replies()
    game.play(move)
    assert theirs == pytest.approx(mean_best_gain(game, sample))
    assert theirs == pytest.approx(
        sum(odds * gain_of(game, reply) for odds, _, reply in replies.values())
    )


@pytest.mark.parametrize("seed", range(3))
def test_after_each_reply_my_last_draw_is_worth_what_the_rules_would_pay(seed):
    game = knotted_game(17, players=2, moves=20, seed=seed)
    sample = TileSample(CLASSIC, 4, Random(seed))
    move = medium_choice(game)
    with node_on(game, sample).after(move) as after:
        game.play(move)
        assert after.replies()
        for _, _, reply in after.replies().values():
            with after.after(reply) as later:
                mine, _ = later.expected_gains()
            game.deal(reply.tile)
            game.play(reply)
            assert mine == pytest.approx(mean_best_gain(game, sample))
            game.undo()


def test_a_position_seen_before_takes_little_work():
    game = knotted_game(12)
    node = node_on(game, TileSample(CLASSIC, 40, Random(1)))
    spent = []
    for _ in range(2):
        before = node.work
        with node.after(medium_choice(game)) as after:
            after.expected_gains()
        spent.append(node.work - before)
    assert spent[1] < spent[0] / 5


def test_the_search_sees_the_gift_in_an_unclaimed_city():
    node = node_on(staged_game(), TileSample(CLASSIC, 40, Random(1)))
    with node.after(Move(Tile.parse("PPCCPP/C"), (0, 1, 0))) as grown:
        _, after_growing_it = grown.expected_gains()
    with node.after(Move(Tile.parse("PPPCPP/P"), (0, 1, 0))) as closed:
        _, after_closing_it = closed.expected_gains()
    assert after_growing_it > after_closing_it + 0.5


def test_the_search_sees_that_a_reply_can_take_the_chance_that_both_players_have():
    node = node_on(staged_game(), TileSample(CLASSIC, 40, Random(1)))
    gift = Move(Tile.parse("PPCCPP/C"), (0, 1, 0))
    assert search.effect_of_replies(node, gift, search.DrawsCounted(mine=1, theirs=1)) < -0.3


def test_of_moves_that_are_all_but_equal_one_is_a_finalist():
    values = {"far behind": -1.0, "second": 0.8, "best": 1.0, "its twin": 0.9999}
    assert search.finalists_among(values, SEARCH) == ["best", "second"]


def test_with_no_work_to_spend_hard_plays_as_medium_and_with_work_it_differs():
    turns = [
        (game.position, CLASSIC.tiles.upright(game.tile), 40)
        for game in map(knotted_game, (6, 8, 10))
    ]
    medium = [medium_move(*turn, Random(1)) for turn in turns]
    idle = SEARCH._replace(first_work=0, work=0)
    assert [hard_move(*turn, Random(1), limits=idle) for turn in turns] == medium
    assert [hard_move(*turn, Random(1)) for turn in turns] != medium
