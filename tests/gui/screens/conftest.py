from contextlib import closing

import pytest
from support.flat_view import FlatView
from support.panels import RecordingHost

from hyperburg.core.formats import SavedGame
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.play.interaction import Interaction
from hyperburg.play.table import Table


@pytest.fixture
def host():
    return RecordingHost()


@pytest.fixture
def table_for():
    """Seats a game at a table that saves nothing."""
    with closing(BotProcess()) as thinker:
        yield lambda game: Table(SavedGame(game, {}), thinker, saved=False)


@pytest.fixture
def flat_screen(bench, host, table_for):
    """Shows a game on the whole game screen, over a `FlatView`."""

    def show(game):
        screen = GameScreen(host, Interaction(table_for(game)), FlatView(), lambda: None)
        host.press = screen.act
        bench.show(screen.update, screen.draw)
        return screen

    return show
