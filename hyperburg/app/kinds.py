"""The one table from a kind of game to its screen, its set-up dialog and its help.

Each is imported when first wanted, so that the first frame waits for none that it does not use.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from hyperburg.engine.registry import DEFAULT_RULES
from hyperburg.errors import RecordError
from hyperburg.records import AnyGame, kinds, rules_of
from hyperburg.rules import RULE_SETS
from hyperburg.screens.host import Host
from hyperburg.screens.learn.tabs import HelpTab
from hyperburg.screens.screen import Dialog, Screen
from hyperburg.ui.widgets import Deed

if TYPE_CHECKING:
    from hyperburg.render.painter import Painter
    from hyperburg.screens.menus.seating import SeatChoices
    from hyperburg.screens.menus.world_picker import Worlds
    from hyperburg.screens.tile_game.field_view import FieldView
    from hyperburg.storage.settings import Settings
    from hyperburg.table.interaction import Interaction
    from hyperburg.table.table import Table

    MakeView = Callable[[Painter, Settings, Interaction, dict[str, Any]], FieldView]

Saved = dict[str, Any]
"""What a screen saved with its game."""


class GameWindows(NamedTuple):
    """How the window shows one kind of game."""

    screen: Callable[[Host, "Painter", "Table[Any]", Saved, Deed], Screen]
    setup: Callable[[Host, "Worlds", str], Dialog]
    """It is given the worlds, and the rules to begin with."""
    seats: Callable[[], "SeatChoices"]
    help_at: Callable[[str], tuple[HelpTab, str]]
    """The tab and the world on which the help opens, in a game with the rules of this name."""
    shows: Callable[[str], bool]
    """Whether the screen can show the rules of this name."""


def _cube_view(
    painter: "Painter", settings: "Settings", interaction: "Interaction", saved: Saved
) -> "FieldView":
    from hyperburg.screens.cubes.cube_view import CubeView

    return CubeView(painter, settings, interaction.position, saved)


def _land_view(
    painter: "Painter", settings: "Settings", interaction: "Interaction", saved: Saved
) -> "FieldView":
    from hyperburg.screens.land.land_view import LandView

    return LandView(painter, settings, interaction.position, saved, lambda: interaction.placing)


_FIELD_VIEWS = {"classic": _cube_view, "canyons": _cube_view, "discovery": _cube_view}
"""The picture of each cubic world that has one. A surface's depends only on its space."""


def _has_view(world: str) -> bool:
    if world in _FIELD_VIEWS:
        return True
    from hyperburg.scene.land.charts import has_charts

    return has_charts(RULE_SETS[world].space)


def view_of(world: str) -> "MakeView":
    return _FIELD_VIEWS.get(world, _land_view)


def _tile_screen(
    host: Host, painter: "Painter", table: "Table[Any]", saved: Saved, open_menu: Deed
) -> Screen:
    from hyperburg.screens.tile_game.game_screen import GameScreen
    from hyperburg.table.interaction import Interaction

    interaction = Interaction(table)
    view = view_of(table.game.rules)(painter, host.settings, interaction, saved)
    return GameScreen(host, interaction, view, open_menu, coached=True)


def _tile_setup(host: Host, worlds: "Worlds", rules: str) -> Dialog:
    from hyperburg.screens.menus.new_game import NewGame

    return NewGame(host, worlds, rules)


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


def _school_setup(host: Host, worlds: "Worlds", rules: str) -> Dialog:
    from hyperburg.screens.menus.new_school_game import NewSchoolGame

    return NewSchoolGame(host)


def _school_seats() -> "SeatChoices":
    from hyperburg.screens.menus.new_school_game import SEATS

    return SEATS


def _tile_help(world: str) -> tuple[HelpTab, str]:
    """Whoever tries another world mostly knows the controls, and not yet its rules."""
    return HelpTab.CONTROLS if world == DEFAULT_RULES else HelpTab.RULES, world


def _school_help(rules: str) -> tuple[HelpTab, str]:
    return HelpTab.SCHOOL, DEFAULT_RULES


TILE_GAMES = GameWindows(_tile_screen, _tile_setup, _tile_seats, _tile_help, _has_view)
SCHOOL_GAME = GameWindows(
    _school_screen, _school_setup, _school_seats, _school_help, lambda rules: True
)

_BY_KIND = {kinds.TILE_GAMES: TILE_GAMES, kinds.SCHOOL_GAMES: SCHOOL_GAME}


def windows_of(game: AnyGame) -> GameWindows:
    return _BY_KIND[kinds.kind_of(game)]


def check_shown(game: AnyGame) -> None:
    """Raise RecordError if the window has no picture of this game's world."""
    if not windows_of(game).shows(rules_of(game)):
        raise RecordError(
            f"the window cannot show the world {rules_of(game)} yet; 'hyperburg score',"
            " 'hyperburg match' and the Python API play it"
        )
