import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.school import RED_WINS, play_out, played, random_positions, result_of

import hyperburg
from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.school import search
from hyperburg.core.school.bot import LEVELS, PaperBot
from hyperburg.core.school.estimate import estimate
from hyperburg.core.school.game import PaperGame
from hyperburg.school import SchoolBot


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(
        ValueError, match="'expert': choose from random, easy, medium, hard, mirror"
    ):
        PaperBot("expert")


@pytest.mark.parametrize("seed", [1.5, "7", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="seed must be a whole number"):
        PaperBot("easy", seed)


@pytest.mark.parametrize("level", LEVELS)
def test_there_is_no_choice_after_the_end(level):
    with pytest.raises(IllegalMoveError, match="the game is over"):
        PaperBot(level).choose(played(5, RED_WINS))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("size", "every"), [(3, 1), (5, 1), (19, 71)])
def test_a_choice_is_legal_and_depends_only_on_seed_and_moves(level, size, every):
    veteran = PaperBot(level, seed=5)
    for game in list(random_positions(size, seed=2))[:-1:every]:
        history = game.history
        square = veteran.choose(game)
        assert game.history == history
        assert square in game.legal_moves()
        assert square == PaperBot(level, seed=5).choose(played(size, history))


def test_another_process_plays_the_same_game():
    script = (
        "from hyperburg.school import *\n"
        "game, bot = SchoolGame(5), SchoolBot('hard', 3)\n"
        "while not game.over: game.play(bot.choose(game))\n"
        "print(game.history)"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(hyperburg.__file__).parents[1],
        env={**os.environ, "PYTHONHASHSEED": "12"},
        text=True,
    )
    bot = PaperBot("hard", 3)
    assert printed.strip() == str(play_out(PaperGame(5), bot, bot).history)


@pytest.mark.parametrize("level", LEVELS)
def test_seeds_vary_the_opening(level):
    assert len({PaperBot(level, seed).choose(PaperGame()) for seed in range(8)}) > 1


@pytest.mark.parametrize(
    ("stronger", "weaker", "games", "share"),
    [("easy", "random", 40, 0.7), ("medium", "easy", 20, 0.7), ("hard", "medium", 6, 0.55)],
)
def test_each_level_beats_the_one_below(stronger, weaker, games, share):
    points = 0
    for seed in range(games):
        color = seed % 2
        bots = [PaperBot(weaker, seed)]
        bots.insert(color, PaperBot(stronger, games + seed))
        winner = play_out(PaperGame(), *bots).winner
        points += 0.5 if winner is None else winner == color
    assert points >= share * games


def test_hard_plays_endgames_perfectly():
    mattered = 0
    for seed in range(12):
        solved = {}
        for game in list(random_positions(5, seed))[15:-1]:
            results = {square: result_of(game, square, solved) for square in game.legal_moves()}
            assert results[PaperBot("hard", seed).choose(game)] == max(results.values())
            mattered += len(set(results.values())) > 1
    assert mattered >= 10


@pytest.mark.parametrize(("size", "turn"), [(19, 100), (5, 12)])
def test_the_search_stops_at_its_budget_with_a_legal_move(monkeypatch, size, turn):
    game = list(random_positions(size, seed=2))[turn]
    estimated = set()
    monkeypatch.setattr(search, "estimate", lambda at: estimated.add(at) or estimate(at))
    monkeypatch.setattr(search, "WORK_BUDGET", 0)
    assert PaperBot("hard", 1).choose(game) in game.legal_moves()
    assert 1 < len(estimated) <= 1 + len(game.legal_moves())


def test_a_school_bot_refuses_a_tile_game():
    with pytest.raises(TypeError, match="a SchoolBot plays a SchoolGame, not a Game"):
        SchoolBot("easy").choose(hyperburg.Game())
