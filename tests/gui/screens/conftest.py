from contextlib import closing

import pytest
from support.flat_view import flat_parts
from support.panels import RecordingHost

from hyperburg.core.formats import SavedGame
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.play.table import Table


@pytest.fixture
def host():
    return RecordingHost()


@pytest.fixture
def table_for():
    """Return a function that seats a game at a table that saves nothing."""
    with closing(BotProcess()) as bot_process:

        def seat(game, assistance=None):
            options = {"assistance": [assistance] * len(game.seats), "take_backs": "any"}
            return Table(SavedGame(game, {"table": options}), bot_process, saved=False)

        yield seat


@pytest.fixture
def flat_screen(bench, host, table_for):
    """Return a function that shows a game on the whole game screen, over a `FlatView`."""

    def show(game, assistance=None):
        screen = GameScreen(flat_parts(host, table_for(game, assistance)), lambda: None)
        host.press = screen.act
        bench.show(screen.update, screen.draw)
        return screen

    return show
