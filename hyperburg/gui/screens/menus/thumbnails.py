"""Small pictures of saved games. A game is replayed on a thread, and painted in short steps."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from hyperburg.core.errors import RecordError
from hyperburg.core.formats import AnyGame
from hyperburg.core.formats.colors import restore_colors
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.reading import parse_saved_game
from hyperburg.gui.screens.menus.world_cards import world_tile
from hyperburg.gui.screens.thumbnail_cache import PictureSteps, ThumbnailCache
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.rect import Rect
from hyperburg.storage.library import LibraryEntry
from hyperburg.storage.settings import Settings

MOST_MOVES = 150
"""A longer game's picture shows this many moves, since more would be slow and too small to see."""
_DELAY_SECONDS = 0.4
"""Whoever presses Continue at once never waits for a picture."""
_WAIT_SECONDS = 0.005
_SLOW_IMPORTS = "numpy", "hyperburg.graphics.scene.lens", "hyperburg.graphics.render.painter"
"""What painting needs first. Importing one in each step keeps every pause short."""

PaintGame = Callable[[AnyGame, tuple[int, int]], PictureSteps]


class GameThumbnails(ThumbnailCache):
    """The small pictures of the saved games that are in sight."""

    def __init__(self, settings: Settings, paint_game: PaintGame) -> None:
        super().__init__(_DELAY_SECONDS)
        self._settings = settings
        self._paint_game = paint_game
        self._unreadable: set[LibraryEntry] = set()

    def show_game(self, rect: Rect, game: LibraryEntry, rules: str) -> None:
        """Draw a saved game's thumbnail. Until that is painted, its world's picture stands in."""
        name = "saved game", game, self._settings.plain_style
        paint = partial(self._painting_steps, game)
        if game not in self._unreadable and (texture := self.texture_for(rect, name, paint)):
            draw.picture(rect, texture)
        else:
            world_tile(rect, rules)

    def _painting_steps(self, saved: LibraryEntry, size: tuple[int, int]) -> PictureSteps:
        """Replay a saved game on a thread, and then paint its thumbnail.

        This yields None between steps, and at last the canvas. A game that cannot be read gives no
        canvas, and is not tried again.
        """
        games: list[AnyGame] = []
        reader = threading.Thread(target=_replay_first_moves, args=(saved.path, games), daemon=True)
        reader.start()
        while reader.is_alive():
            reader.join(_WAIT_SECONDS)
            yield None
        for module in _SLOW_IMPORTS:
            import_module(module)
            yield None
        if games:
            yield from self._paint_game(games[0], size)
        else:  # The file has changed or gone since it was listed.
            self._unreadable.add(saved)


def _replay_first_moves(path: Path, games: list[AnyGame]) -> None:
    """Replay a saved game's first moves, and append the game to `games` unless that fails."""
    with suppress(RecordError):
        fields = read_json(path)
        if isinstance(fields, dict) and isinstance(fields.get("turns"), list):
            del fields["turns"][MOST_MOVES:]
        # Sleeping hands the interpreter to the window's thread.
        game, window = parse_saved_game(fields, lambda _: time.sleep(0))
        restore_colors(game, window)
        games.append(game)
