"""The one table from a kind of game to its screen, its set-up dialog and its help.

Each is imported when first wanted, so that the first frame waits for none that it does not use.
"""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, NamedTuple

from hyperburg.errors import RecordError
from hyperburg.records import AnyGame, kinds, rules_of
from hyperburg.screens.host import Host
from hyperburg.screens.learn.tabs import HelpTab
from hyperburg.screens.screen import Dialog, Screen
from hyperburg.ui.widgets import Deed

if TYPE_CHECKING:
    from hyperburg.engine.position import Position
    from hyperburg.render.painter import Painter
    from hyperburg.screens.menus.seating import SeatChoices
    from hyperburg.screens.tile_game.field_view import FieldView
    from hyperburg.storage.settings import Settings
    from hyperburg.table.table import Table

    MakeView = Callable[[Painter, Settings, Position, dict[str, Any]], FieldView]

Saved = dict[str, Any]
"""What a screen saved with its game."""


class GameWindows(NamedTuple):
    """How the window shows one kind of game."""

    screen: Callable[[Host, "Painter", "Table[Any]", Saved, Deed], Screen]
    setup: Callable[[Host], Dialog]
    seats: Callable[[], "SeatChoices"]
    help_tab: HelpTab
    worlds: Collection[str]
    """The rules that the screen can show."""


def _cube_view() -> "MakeView":
    from hyperburg.screens.cubes.cube_view import CubeView

    return CubeView


_FIELD_VIEWS = {"classic": _cube_view}
"""The picture of each world that has one."""


def view_of(world: str) -> "MakeView":
    return _FIELD_VIEWS[world]()


def _tile_screen(
    host: Host, painter: "Painter", table: "Table[Any]", saved: Saved, open_menu: Deed
) -> Screen:
    from hyperburg.screens.tile_game.game_screen import GameScreen
    from hyperburg.table.interaction import Interaction

    interaction = Interaction(table)
    view = view_of(table.game.rules)(painter, host.settings, interaction.position, saved)
    return GameScreen(host, interaction, view, open_menu)


def _tile_setup(host: Host) -> Dialog:
    from hyperburg.screens.menus.new_game import NewGame

    return NewGame(host)


def _tile_seats() -> "SeatChoices":
    from hyperburg.screens.menus.new_game import SEATS

    return SEATS


def _school_screen(
    host: Host, painter: "Painter", table: "Table[Any]", saved: Saved, open_menu: Deed
) -> Screen:
    from hyperburg.screens.school.page_view import PageView
    from hyperburg.screens.school.school_screen import SchoolScreen
    from hyperburg.table.school_interaction import SchoolInteraction

    view = PageView(painter, table.game.size)
    return SchoolScreen(host, SchoolInteraction(table, saved), view, open_menu)


def _school_setup(host: Host) -> Dialog:
    from hyperburg.screens.menus.new_school_game import NewSchoolGame

    return NewSchoolGame(host)


def _school_seats() -> "SeatChoices":
    from hyperburg.screens.menus.new_school_game import SEATS

    return SEATS


TILE_GAMES = GameWindows(_tile_screen, _tile_setup, _tile_seats, HelpTab.CONTROLS, _FIELD_VIEWS)
SCHOOL_GAME = GameWindows(
    _school_screen, _school_setup, _school_seats, HelpTab.SCHOOL, kinds.SCHOOL_GAMES.rules_names
)

_BY_KIND = {kinds.TILE_GAMES: TILE_GAMES, kinds.SCHOOL_GAMES: SCHOOL_GAME}


def windows_of(game: AnyGame) -> GameWindows:
    return _BY_KIND[kinds.kind_of(game)]


def check_shown(game: AnyGame) -> None:
    """Raise RecordError if the window has no picture of this game's world."""
    if rules_of(game) not in windows_of(game).worlds:
        raise RecordError(
            f"the window cannot show the world {rules_of(game)} yet; 'hyperburg score',"
            " 'hyperburg match' and the Python API play it"
        )
