"""What the rest of the program needs of a kind of picture, so that it never asks which."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hyperburg.engine.game import Game
from hyperburg.engine.position import Position
from hyperburg.engine.rule_set import RuleSet
from hyperburg.engine.space import Cell, Space
from hyperburg.engine.tile import Tile
from hyperburg.render.canvas import Size
from hyperburg.render.painter import Painter
from hyperburg.render.still import Picture
from hyperburg.screens.album import PictureSteps
from hyperburg.screens.tile_game.field_view import FieldView
from hyperburg.screens.view_help import ViewHelp
from hyperburg.storage.settings import Settings
from hyperburg.table.interaction import Interaction


class PictureKind(NamedTuple):
    """The cubes, or the land on a surface. Each `bool` below asks for the plain style."""

    view: Callable[[Painter, Settings, Interaction, dict[str, Any]], FieldView]
    """It is given the state that it saved with the game."""
    still: Callable[[Game, Size, str], Picture]
    """It is given the name of a view."""
    field_portrait: Callable[[Painter, Position, bool, Size], PictureSteps]
    tile_portrait: Callable[[Painter, RuleSet, Tile, bool, Size], PictureSteps]
    sample_cells: Callable[[Space], list[Cell]]
    """Enough to show a world's shape, and so few that a small picture shows each tile."""
    help: Callable[[RuleSet], ViewHelp]
