"""A saved game and the draws of each world beside classic. Never change those files."""

import hashlib
import json
from itertools import islice

import pytest
from support.games import WORLDS
from support.saved import FROZEN

from hyperburg.core.formats import load_game, save_game
from hyperburg.core.rules import RULE_SETS

ANSWERS = json.loads((FROZEN / "v1-world-answers.json").read_text())
every_frozen_world = pytest.mark.parametrize("rules", ANSWERS)


def test_the_files_are_unchanged():
    content = b"".join(path.read_bytes() for path in sorted(FROZEN.glob("v1-world-*"), key=str))
    assert hashlib.sha256(content).hexdigest()[:16] == "a82eefcccaeafadf"
    assert set(ANSWERS) < set(WORLDS)


@every_frozen_world
def test_a_saved_game_goes_on_with_the_same_tile_and_is_saved_the_same(rules, tmp_path):
    path = FROZEN / f"v1-world-{rules}.hyperburg"
    answers = ANSWERS[rules]
    game = load_game(path)
    assert (game.rules, game.turn, game.history[7], str(game.tile)) == (
        rules,
        30,
        None,
        answers["tile"],
    )
    for key in ("scores", "projected", "chips"):
        assert list(getattr(game, key)) == answers[key]
    save_game(game, tmp_path / "again")
    assert json.loads((tmp_path / "again").read_bytes()) == json.loads(path.read_bytes())


@every_frozen_world
def test_the_streams_never_change(rules):
    tiles = RULE_SETS[rules].tiles
    streams = (tiles.stream(seed, turn) for seed, turn in ((0, 0), (7, 199), (2**53 - 1, 9999)))
    first = " ".join(str(tile) for stream in streams for tile in islice(stream, 3))
    many = " ".join(str(tiles.draw(5, turn, 0)) for turn in range(2000))
    assert first == ANSWERS[rules]["draws"]
    assert hashlib.sha256(many.encode()).hexdigest()[:16] == ANSWERS[rules]["digest"]
