"""Where the screens and the dialogs are put together, and told of each other.

Each is imported when first shown, so that the first frame waits for none that it does not use.
"""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats import SavedGame, rules_of
from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.learn.tabs import HelpTab
from hyperburg.gui.screens.screen import Dialog, Screen
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.gui.window.kinds import (
    SCHOOL_GAME,
    TILE_GAMES,
    GameWindows,
    badge_in,
    game_parts,
    windows_of,
)
from hyperburg.text.players import practice_names
from hyperburg.text.translation import tr
from hyperburg.text.worlds import world_title

if TYPE_CHECKING:
    from hyperburg.graphics.render.painter import Painter
    from hyperburg.gui.screens.album import PictureSteps
    from hyperburg.gui.screens.cubes.showpiece import Showpiece
    from hyperburg.gui.screens.menus.world_picker import Worlds
    from hyperburg.gui.screens.tile_game.mode import GameParts
    from hyperburg.play.puzzles.puzzle import Puzzle
    from hyperburg.play.retry import SecondChance
    from hyperburg.play.table import Table


class Assembly:
    """The maker of every screen, and of every dialog that one opens without knowing it."""

    def __init__(self, host: Host, thinker: BotProcess) -> None:
        self._host = host
        self._thinker = thinker
        self._help_at = HelpTab.RULES, DEFAULT_RULES
        """The tab and the world that suit the screen made last."""
        self._chosen: str | None = None
        """The world that New Game has chosen, while it is open."""

    @cached_property
    def painter(self) -> "Painter":
        from hyperburg.graphics.render.painter import Painter

        return Painter()

    def main_menu(self) -> Screen:
        from hyperburg.gui.screens.menus.main_menu import MainMenu, MainMenuLinks

        self._help_at = HelpTab.RULES, DEFAULT_RULES
        links = MainMenuLinks(
            new_game=self._setting_up(TILE_GAMES, DEFAULT_RULES),
            school_game=self._setting_up(SCHOOL_GAME, DEFAULT_RULES),
            courses=self._opening(self._courses),
            puzzles=self._opening(self._puzzles),
            open_file=self._opening(_file_to_open),
            settings=self._opening(_settings),
            daily_deal=self._opening(self._daily_deal),
            record=self._opening(self._record),
        )
        return MainMenu(self._host, links, self._showpiece, badge_in)

    def game(self, record: SavedGame) -> Screen:
        from hyperburg.play.table import Table
        from hyperburg.play.table_state import view_state_of

        windows = windows_of(record.game)
        table = Table[Any](record, self._thinker, results=self._host.results)
        self._help_at = windows.help_at(rules_of(record.game))
        open_menu = self._opening(partial(self._table_menu, table, windows))
        return windows.screen(self._host, self.painter, table, view_state_of(record), open_menu)

    def tutorial(self, lesson: int, world: str) -> Screen:
        """Make the screen of one lesson of a world's course."""
        from hyperburg.gui.screens.learn.lesson_mode import LessonMode, ask_to_leave
        from hyperburg.gui.screens.tile_game.game_screen import GameScreen
        from hyperburg.play.lessons.courses import course_for

        course = course_for(world)
        assert course
        self._help_at = TILE_GAMES.help_at(course.lessons[lesson].setting.world)
        parts = self._staged(course.lessons[lesson].record(practice_names()), {})
        return GameScreen(
            parts, partial(ask_to_leave, self._host), LessonMode(parts, course, lesson)
        )

    def puzzle(self, place: int) -> Screen:
        """Make the screen of the puzzle at a place in the book."""
        from hyperburg.gui.screens.puzzles.puzzle_mode import PuzzleMode
        from hyperburg.gui.screens.tile_game.game_screen import GameScreen
        from hyperburg.play.puzzles.attempt import Attempt
        from hyperburg.play.puzzles.book import book

        attempt = Attempt(book()[place])
        self._help_at = HelpTab.RULES, attempt.puzzle.world
        parts = self._staged(attempt.record(practice_names()), {})
        show_list = self._opening(partial(self._puzzles, playing=place))
        return GameScreen(parts, show_list, PuzzleMode(parts, attempt, show_list))

    def retry(self, chance: "SecondChance", view_state: dict[str, Any]) -> Screen:
        """Make the screen on which a move is tried again."""
        from hyperburg.gui.screens.staged.retry_mode import RetryMode
        from hyperburg.gui.screens.tile_game.game_screen import GameScreen
        from hyperburg.play.retry import Retry

        parts = self._staged(chance.record(), view_state)
        mode = RetryMode(parts, Retry(chance, self._thinker))
        return GameScreen(parts, self._host.end_retry, mode)

    def _staged(self, game: SavedGame, view_state: dict[str, Any]) -> "GameParts":
        """Seat a game at a table that saves nothing, and give it a view."""
        from hyperburg.play.table import Table

        table = Table[Any](game, self._thinker, saved=False)
        return game_parts(self._host, self.painter, table, view_state)

    def help(self) -> Dialog:
        from hyperburg.gui.screens.learn.help import Help

        tab, world = (HelpTab.RULES, self._chosen) if self._chosen else self._help_at
        return Help(self.painter, tab, self._host.settings.plain_style, _shown_worlds(), world)

    def _opening(self, make: Callable[[Host], Dialog]) -> Callback:
        return lambda: self._host.open(make(self._host))

    def _setting_up(self, windows: GameWindows, rules: str) -> Callback:
        return self._opening(lambda host: windows.setup(host, self._worlds(), rules))

    def _worlds(self) -> "Worlds":
        from hyperburg.gui.screens.menus.world_picker import Worlds
        from hyperburg.play.lessons.courses import course_for

        host = self._host
        names = _shown_worlds()
        lessons = {name: partial(host.show_tutorial, 0, name) for name in names if course_for(name)}
        chosen = partial(setattr, self, "_chosen")
        return Worlds(names, self._portrait, lessons, chosen, host.settings.plain_style)

    def _portrait(self, world: str, size: tuple[int, int]) -> "PictureSteps":
        from hyperburg.gui.screens.menus.portraits import world_portrait

        return world_portrait(self.painter, world, self._host.settings.plain_style, size)

    def _courses(self, host: Host) -> Dialog:
        from hyperburg.gui.screens.menus.course_list import CourseList
        from hyperburg.play.lessons.courses import OFFERED

        return CourseList(host, self._worlds(), OFFERED)

    def _daily_deal(self, host: Host) -> Dialog:
        from hyperburg.gui.screens.menus.daily_dialog import DailyDialog

        return DailyDialog(host, self._worlds(), date.today)

    def _record(self, host: Host) -> Dialog:
        from hyperburg.gui.screens.menus.record_dialog import RecordDialog
        from hyperburg.play.puzzles.book import book

        titles = {name: world_title(name) for name in _shown_worlds()}
        puzzles = [puzzle.id for puzzle in book()], self._opening(self._puzzles)
        return RecordDialog(host, titles | {SCHOOL_RULES: tr("School game")}, *puzzles)

    def _puzzles(self, host: Host, playing: int | None = None) -> Dialog:
        from hyperburg.gui.screens.menus.portraits import portrait
        from hyperburg.gui.screens.puzzles.puzzle_list import PuzzleList

        def picture(puzzle: "Puzzle", size: tuple[int, int]) -> "PictureSteps":
            return portrait(self.painter, [puzzle.staged()[0]], host.settings.plain_style, size)

        return PuzzleList(host, picture, playing)

    def _showpiece(self) -> "Showpiece":
        from hyperburg.gui.screens.cubes.showpiece import Showpiece

        return Showpiece(self.painter, self._host.settings)

    def _table_menu(self, table: "Table[Any]", windows: GameWindows, host: Host) -> Dialog:
        from hyperburg.gui.screens.menus.table_menu import TableMenu, TableMenuLinks
        from hyperburg.gui.screens.menus.table_options import TableOptions

        links = TableMenuLinks(
            options=self._opening(lambda host: TableOptions(host, table, windows.seats())),
            settings=self._opening(_settings),
            new_game=self._setting_up(windows, rules_of(table.game)),
        )
        return TableMenu(host, table, links)


def _shown_worlds() -> list[str]:
    return list(filter(TILE_GAMES.shows, RULE_SETS))


def _file_to_open(host: Host) -> Dialog:
    from hyperburg.gui.screens.menus.file_chooser import OpenChooser

    return OpenChooser(host)


def _settings(host: Host) -> Dialog:
    from hyperburg.gui.screens.menus.settings_dialog import SettingsDialog

    return SettingsDialog(host)
