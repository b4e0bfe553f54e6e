"""Files that release 1.0 wrote. Every later release must read them; never change them."""

import hashlib
import shutil

from support.saved import FROZEN

from hyperburg import Tile
from hyperburg.core.formats import load_game, read_saved_game
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.seats import Seat
from hyperburg.storage.settings import Settings, load_settings


def test_the_files_are_unchanged():
    digests = {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        for path in FROZEN.glob("v1-*")
        if not path.name.startswith("v1-world-")
    }
    assert digests == {
        "v1-classic-finished.hyperburg": "6a3c4115788475f5",
        "v1-classic-unfinished.hyperburg": "8a9d5b3a41419c56",
        "v1-program-window.txt": "23b2daffa3efd41e",
        "v1-program.py": "f89f91f8d0247152",
        "v1-program.txt": "f3619c78a8009d70",
        "v1-puzzle-ids.txt": "080b9964cc012491",
        "v1-school.hyperburg": "63d8c0ffe3532021",
        "v1-settings.json": "8ac888afcfa061b4",
    }


def test_an_unfinished_game_goes_on_with_the_same_tile():
    record = read_saved_game(FROZEN / "v1-classic-unfinished.hyperburg")
    game = record.game
    assert (game.turn, game.moves, game.history[7]) == (30, 60, None)
    assert (game.scores, game.projected, game.chips) == ((2, 0, 0), (9, 8, 13), (2, 2, 0))
    assert game.seats == (Seat("Андрей"), Seat('Zoë "Z"'), Seat("Player 3", "hard"))
    assert game.tile in CLASSIC.tiles.orientations(Tile.parse("VVVCCP/S"))
    assert record.window == {"view": "focus"}


def test_a_finished_game():
    game = load_game(FROZEN / "v1-classic-finished.hyperburg")
    assert (game.over, game.scores) == (True, (11, 8))


def test_a_school_game():
    game = load_game(FROZEN / "v1-school.hyperburg")
    assert (game.size, game.turn, game.winner) == (5, 22, 1)
    assert game.seats == (Seat("Red"), Seat("Blue", "mirror"))


def test_settings(home):
    home.mkdir()
    shutil.copy(FROZEN / "v1-settings.json", home / "settings.json")
    expected = Settings(
        animations=False,
        sound=False,
        volume=0.25,
        ui_scale=1.5,
        bot_pace=2.5,
        tutorial_offered=True,
        window_size=(1600, 900),
        players=3,
        lengths={"classic": 200},
        equal_turns=False,
        names=["Андрей", "Zoë", "", "", ""],
        bots=["", "", "hard", "", ""],
        school_size=13,
        school_bot="mirror",
    )
    assert load_settings() == (expected, [])
