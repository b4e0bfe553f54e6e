"""The one table from a kind of game to its screen, its help and its exported picture.

Each is imported when first wanted, so that the first frame waits for none that it does not use.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats import AnyGame, kind_lookup
from hyperburg.core.rules import RULE_SETS
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.learn.tabs import HelpTab
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.screens.world_pictures import picture_kind_of
from hyperburg.gui.widgets.rect import Point
from hyperburg.gui.widgets.widgets import Callback

if TYPE_CHECKING:
    from hyperburg.core.engine.game import TileGame
    from hyperburg.core.school.game import PaperGame
    from hyperburg.graphics.picture_style import PictureStyle
    from hyperburg.graphics.render.painter import Painter
    from hyperburg.graphics.render.still import MakeStillCamera, StillCamera
    from hyperburg.gui.screens.tile_game.mode import GameParts
    from hyperburg.play.table import Table

Saved = dict[str, Any]
"""What a screen saved with its game."""


class GameWindows(NamedTuple):
    """How the window shows one kind of game."""

    screen: Callable[[Host, "Painter", "Table[Any]", Saved, Callback], Screen]
    help_at: Callable[[str], tuple[HelpTab, str]]
    """The tab and the world on which the help opens, in a game with the rules of this name."""
    still_camera: "MakeStillCamera"
    badge: Callable[[Point, float, int], None]
    """Draws a player's sign, given its middle and its radius."""


def game_parts(host: Host, painter: "Painter", table: "Table[Any]", saved: Saved) -> "GameParts":
    """Make a tile game's `GameParts`: the host, the player's interaction, a view and a camera."""
    from hyperburg.gui.screens.tile_game.camera_director import CameraDirector
    from hyperburg.gui.screens.tile_game.mode import GameParts
    from hyperburg.play.interaction import Interaction

    interaction = Interaction(table)
    make_view = picture_kind_of(interaction.position.rules).view
    view = make_view(painter, host.settings, interaction, saved)
    return GameParts(host, interaction, view, CameraDirector(view.camera, saved))


def _tile_screen(
    host: Host, painter: "Painter", table: "Table[Any]", saved: Saved, open_menu: Callback
) -> Screen:
    """Make the screen of an ordinary tile game."""
    from hyperburg.gui.screens.tile_game.game_screen import GameScreen

    return GameScreen(game_parts(host, painter, table, saved), open_menu)


def _tile_still_camera(
    painter: "Painter", game: "TileGame", style: "PictureStyle"
) -> "StillCamera[TileGame]":
    """Make the camera that paints a tile game with no window, as cubes or as land."""
    return picture_kind_of(RULE_SETS[game.rules]).still_camera(painter, game, style)


def _school_screen(
    host: Host, painter: "Painter", table: "Table[Any]", saved: Saved, open_menu: Callback
) -> Screen:
    """Make the screen of a school game."""
    from hyperburg.gui.screens.school.page_view import PageView
    from hyperburg.gui.screens.school.school_screen import SchoolScreen
    from hyperburg.play.school_interaction import SchoolInteraction

    view = PageView(painter, table.game.size)
    return SchoolScreen(host, SchoolInteraction(table, saved), view, open_menu)


def _school_still_camera(
    painter: "Painter", game: "PaperGame", style: "PictureStyle"
) -> "StillCamera[PaperGame]":
    """Make the camera that paints a school game's page with no window."""
    from hyperburg.graphics.render.page_picture import PageStillCamera

    return PageStillCamera(painter, game, style)


def _school_badge(center: Point, radius: float, player: int) -> None:
    """Draw a school player's pen."""
    from hyperburg.gui.screens.school.pen_badge import pen_badge

    pen_badge(center, radius, player)


def _tile_help(world: str) -> tuple[HelpTab, str]:
    """Return the tab and the world on which the help opens in a tile game.

    The tab is the controls in the default world, and the rules in any other.
    """
    return HelpTab.CONTROLS if world == DEFAULT_RULES else HelpTab.RULES, world


def _school_help(rules: str) -> tuple[HelpTab, str]:
    """Return the help's school tab and the default world, on which it opens in a school game."""
    return HelpTab.SCHOOL, DEFAULT_RULES


TILE_GAMES = GameWindows(
    screen=_tile_screen,
    help_at=_tile_help,
    still_camera=_tile_still_camera,
    badge=badges.star,
)
SCHOOL_GAME = GameWindows(
    screen=_school_screen,
    help_at=_school_help,
    still_camera=_school_still_camera,
    badge=_school_badge,
)

_BY_KIND = {kind_lookup.TILE_GAMES: TILE_GAMES, kind_lookup.SCHOOL_GAMES: SCHOOL_GAME}


def windows_of(game: AnyGame) -> GameWindows:
    """Return the `GameWindows` of a game's kind, tiles or school: the functions that show it."""
    return _BY_KIND[kind_lookup.kind_of(game)]


def badge_in(rules: str) -> Callable[[Point, float, int], None]:
    """Return the function that draws a player's chip or pen in games with these rules."""
    return _BY_KIND[kind_lookup.kind_for(rules)].badge
