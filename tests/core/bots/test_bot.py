"""What every level promises: legal moves, no peeking, and the same choice every time."""

import os
import subprocess
import sys
import weakref
from itertools import count

import pytest
from support.games import WORLDS, everything_about, knotted_game, staged_game

from hyperburg import Bot, IllegalMoveError
from hyperburg.core.bots import mirror
from hyperburg.core.bots.bot import LEVELS, TileBot
from hyperburg.core.engine.features import Features
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game, save_game
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.school import SchoolGame

every_level = pytest.mark.parametrize("level", LEVELS)


def test_the_levels_are_listed_weakest_first():
    assert LEVELS == ("random", "easy", "casual", "steady", "medium", "hard")
    assert [name for name in dir(Bot("easy")) if not name.startswith("_")] == ["choose"]


@pytest.mark.parametrize("level", ["Hard", "mirror", "", None, ["easy"]], ids=repr)
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="choose from random, easy, casual, steady, medium, hard"):
        TileBot(level)


@pytest.mark.parametrize("seed", ["7", 1.5, True])
def test_a_seed_is_a_whole_number(seed):
    with pytest.raises(ValueError, match="whole number"):
        TileBot("easy", seed)


def test_the_school_game_is_refused():
    with pytest.raises(TypeError, match="not a SchoolGame"):
        Bot("easy").choose(SchoolGame())


@every_level
def test_a_finished_game_is_refused(level):
    with pytest.raises(IllegalMoveError, match="over"):
        TileBot(level).choose(staged_game(*[None] * 20))


@pytest.mark.parametrize("players", [2, 5])
def test_all_levels_play_legally_to_the_end(players):
    game = knotted_game(120 - 2 * len(LEVELS), players, moves=120, seed=players)
    for level in [*LEVELS, *reversed(LEVELS)]:
        game.play(TileBot(level, 1).choose(game))
    assert game.over


@pytest.mark.parametrize("rules", WORLDS[1:])
def test_all_levels_play_legally_in_every_world(rules):
    game = knotted_game(20 - len(LEVELS), moves=20, rules=rules)
    for level in reversed(LEVELS):
        game.play(TileBot(level, 1).choose(game))
    assert game.over


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_level_plays_until_the_small_cube_has_no_room(level):
    game = knotted_game(42, rules="cube-3")
    while not game.over:
        game.play(TileBot(level, 1).choose(game))
    assert game.turn < 54
    with pytest.raises(IllegalMoveError, match="no tile fits"):
        TileBot(level).choose(game)


@every_level
def test_the_game_is_left_as_it_was(level):
    game = knotted_game(12)
    placements = game.placements()
    before = everything_about(game)
    newest = game.position.field.last
    TileBot(level, 1).choose(game)
    assert everything_about(game) == before
    assert game.position.field.last is newest
    assert list(placements) == list(game.placements())


@pytest.mark.parametrize("strikes_at", [0, 5, 12, 40])
def test_an_interruption_in_mid_move_harms_nothing(strikes_at, monkeypatch):
    expected = TileBot("hard", 1).choose(knotted_game(10, moves=60))
    game = knotted_game(10, moves=60)
    before = everything_about(game)
    calls = count()
    merge = Features.merge

    def interrupted(*args):
        """Raise once, when the tile is on the board but its features are not yet merged."""
        if next(calls) == strikes_at:
            raise KeyboardInterrupt
        merge(*args)

    monkeypatch.setattr(Features, "merge", interrupted)
    with pytest.raises(KeyboardInterrupt):
        TileBot("hard", 1).choose(game)
    assert everything_about(game) == before
    assert TileBot("hard", 1).choose(game) == expected


@every_level
def test_the_games_seed_and_the_tiles_to_come_are_not_seen(level, monkeypatch):
    game = knotted_game(14)
    other_future = game.copy(seed=999)
    expected = TileBot(level, 1).choose(game)
    other_future.dealer = None
    monkeypatch.delattr(TileGame, "seed")
    assert TileBot(level, 1).choose(other_future) == expected


@every_level
def test_undoing_reloading_and_turning_the_tile_never_reroll(level, tmp_path):
    game = knotted_game(10)
    bot = TileBot(level, 5)
    first = bot.choose(game)
    game.play(game.placements()[-1])
    bot.choose(game)
    game.undo()
    assert bot.choose(game) == first

    game.play(first)
    save_game(game, tmp_path / "game.hyperburg")
    loaded = load_game(tmp_path / "game.hyperburg")
    loaded.undo()
    loaded.deal(CLASSIC.tiles.orientations(loaded.tile)[-1])
    assert TileBot(level, 5).choose(loaded) == first


def test_choices_are_the_same_in_any_process():
    script = (
        "from hyperburg import Bot, Game\n"
        "game = Game(3, 60, 4)\n"
        "for level in ['medium', 'easy', 'random'] * 4 + ['hard']:\n"
        "    game.play(Bot(level, 2).choose(game))\n"
        "print(game.history)"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            env=os.environ | {"PYTHONHASHSEED": hashing, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        for hashing in "12"
    )
    assert first == second


def test_the_seed_varies_the_play_and_an_unseeded_bot_keeps_its_own():
    game = knotted_game(10)
    assert len({TileBot("random", seed).choose(game) for seed in range(5)}) > 1
    bot = TileBot("random")
    assert len({bot.choose(game) for _ in range(5)}) == 1


def test_a_dropped_game_takes_its_mirror_with_it():
    game = knotted_game(4)
    with mirror.mirror_of(game.position) as copy:
        assert copy.position.field.tiles == game.field
    kept = weakref.ref(copy)
    del copy
    assert kept()
    del game
    assert kept() is None
