"""The levels differ as the manual says."""

from itertools import pairwise
from random import Random

import pytest
from support.games import knotted_game, staged_game

from hyperburg import Tile
from hyperburg.core.bots import inattentive
from hyperburg.core.bots.bot import LEVELS, TileBot
from hyperburg.core.bots.cell_evaluator import CellEvaluator
from hyperburg.core.bots.greedy import ranked_moves, survey_for_move
from hyperburg.core.engine.game import TileGame


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS[:-1])))
def test_a_level_outscores_the_one_below(weaker, stronger):
    lead = 0
    for seed in range(4):
        game = TileGame(2, 60, seed)
        bots = [TileBot(weaker, 1), TileBot(stronger, 1)]
        while not game.over:
            game.play(bots[game.current].choose(game))
        lead += game.scores[1] - game.scores[0]
    assert lead > 20


def test_a_higher_level_less_often_overlooks_that_it_can_complete_its_city():
    others = [("PPPPPP/P", (0, 0, -depth)) for depth in range(1, 6)]
    game = staged_game(("PPCCPP/C", (0, 1, 0), "-y"), *others, moves=60)
    game.deal(Tile.parse("CPPPPP/P"))
    casual, steady, medium = (
        sum(TileBot(level, seed).choose(game).at == (0, 2, 0) for seed in range(60))
        for level in ("casual", "steady", "medium")
    )
    assert 15 < casual < steady < medium == 60


@pytest.mark.parametrize("rules", ["classic", "cube-3"])
def test_a_bot_that_notices_nothing_still_does_itself_no_needless_harm(rules):
    blind = inattentive.Attentiveness(own=0, others=0, beside=0, random_cells=1, foresight=1)
    for turn in range(10, 30):
        game = knotted_game(turn, players=2, rules=rules)
        position = game.position
        move = inattentive.inattentive_move(position, game.tile, 30, Random(1), blind)
        survey = survey_for_move(position, 30)
        best = next(ranked_moves(survey, game.tile, Random(1))).gain
        assert CellEvaluator(survey, move.at).gain_of(move) > min(-0.25, best - 0.01)


def test_in_the_longest_game_medium_holds_features_and_keeps_a_reserve():
    game = TileGame(2, 10_000, seed=1)
    bot = TileBot("medium", 1)
    on_the_board = []
    while game.turn < 120:
        game.play(bot.choose(game))
        on_the_board.append([8 - chips for chips in game.chips])
    assert all(sum(counts) for counts in on_the_board[20:])
    assert max(map(max, on_the_board)) <= 4
