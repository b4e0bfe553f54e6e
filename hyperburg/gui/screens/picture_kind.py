"""What the rest of the program needs of a kind of picture, so that it never asks which."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell, Space
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.painter import Painter
from hyperburg.gui.screens.thumbnail_cache import PictureSteps
from hyperburg.gui.screens.tile_game.board_view import BoardView
from hyperburg.play.interaction import Interaction
from hyperburg.storage.settings import Settings

if TYPE_CHECKING:  # It imports Pillow, which a game's first frame does not need.
    from hyperburg.graphics.render.still import MakeStillCamera


class PictureKind(NamedTuple):
    """The cubes, or the land on a surface. Each `bool` below asks for the plain style."""

    view: Callable[[Painter, Settings, Interaction, dict[str, Any]], BoardView]
    """It is given the state that it saved with the game."""
    still_camera: "MakeStillCamera"
    field_portrait: Callable[[Painter, Position, bool, Size], PictureSteps]
    tile_portrait: Callable[[Painter, RuleSet, Tile, bool, Size], PictureSteps]
    sample_cells: Callable[[Space], list[Cell]]
    """Enough to show a world's shape, and so few that a small picture shows each tile."""
