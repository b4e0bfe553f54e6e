"""The README's gallery: a small picture of each world, as `hyperburg render` draws it."""

from contextlib import closing
from pathlib import Path

from PIL import Image

from hyperburg.graphics.picture_style import PictureStyle
from hyperburg.gui.window.game_windows import TILE_GAMES
from hyperburg.gui.window.offscreen import open_offscreen
from pictures.staging import game_between_bots, save_picture

_WIDTH = 640
_HEIGHT = 400
_GAMES = {
    "canyons": (14, 8),
    "discovery": (12, 8),
    "hyperbolic": (90, 4),
    "hyperbolic-infinite": (60, 4),
    "cube-3": (50, 12),
    "hexagons": (18, 4),
    "triangles": (40, 12),
    "squares": (22, 10),
}
"""By world: after how many moves, and the seed."""


def make(folder: Path) -> None:
    """Save a small picture of each world into a folder."""
    with closing(open_offscreen()):
        # GL needs its context first.
        from hyperburg.graphics.render.painter import Painter
        from hyperburg.graphics.render.still import paint_frames

        painter = Painter()
        style = PictureStyle((2 * _WIDTH, 2 * _HEIGHT), "normal")
        for rules, (turns, seed) in _GAMES.items():
            game = game_between_bots(turns, rules, seed)
            frames = paint_frames(TILE_GAMES.still_camera, painter, game, [game.turn], style)
            (image,) = filter(None, frames)
            small = image.convert("RGB").resize((_WIDTH, _HEIGHT), Image.Resampling.LANCZOS)
            save_picture(small, folder / f"world-{rules}.jpg")
