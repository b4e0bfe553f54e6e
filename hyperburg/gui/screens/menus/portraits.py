"""A game of any world as a small picture, painted in short steps for a `ThumbnailCache`."""

from collections.abc import Iterable

from hyperburg.core.engine.game import TileGame
from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens.thumbnail_cache import PictureSteps
from hyperburg.gui.screens.world_pictures import picture_kind_of
from hyperburg.play.lessons.samples import sample_game


def portrait(
    painter: Painter, moments: Iterable[TileGame], plain: bool, size: Size
) -> PictureSteps:
    """Paint a thumbnail of a game's board. Yield None between short steps, and then the canvas.

    `moments` gives the game after each move, so that playing it is spread over steps too. Only the
    last is painted.
    """
    for game in moments:
        position = game.position
        yield None
    yield from picture_kind_of(position.rules).field_portrait(painter, position, plain, size)


def world_portrait(painter: Painter, world: str, plain: bool, size: Size) -> PictureSteps:
    """Return the steps that paint a world's thumbnail, from a sample game that never varies."""
    rules = RULE_SETS[world]
    cells = picture_kind_of(rules).sample_cells(rules.space)
    return portrait(painter, sample_game(world, cells), plain, size)
