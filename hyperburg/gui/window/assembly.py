"""Where the screens and the dialogs are put together, and told of each other.

Each is imported when first shown, so that the first frame waits for none that it does not use.
"""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats import AnyGame, SavedGame, rules_of
from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.graphics.picture_style import PictureStyle
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.learn.tabs import HelpTab
from hyperburg.gui.screens.screen import Dialog, Screen
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.gui.window.game_windows import (
    TILE_GAMES,
    badge_in,
    game_parts,
    windows_of,
)
from hyperburg.net.switch import is_switched_off
from hyperburg.text.players import player_names, practice_names
from hyperburg.text.worlds import game_title

if TYPE_CHECKING:
    from hyperburg.graphics.render.painter import Painter
    from hyperburg.gui.screens.company import Company
    from hyperburg.gui.screens.menus.record_book import RecordBook
    from hyperburg.gui.screens.menus.saved_games import SavedGames
    from hyperburg.gui.screens.thumbnail_cache import PictureSteps
    from hyperburg.gui.screens.tile_game.mode import GameParts
    from hyperburg.net.shared_table import SharedTable
    from hyperburg.play.puzzles.puzzle import Puzzle
    from hyperburg.play.retry import SecondChance
    from hyperburg.play.table import Table


class Assembly:
    """The maker of every screen, and of every dialog that one opens without knowing it."""

    def __init__(self, host: Host, bot_process: BotProcess, open_friends: Callback) -> None:
        self._host = host
        self._open_friends = open_friends
        self._bot_process = bot_process
        self._help_at = HelpTab.RULES, DEFAULT_RULES
        """The tab and the world that suit the screen made last."""

    @cached_property
    def painter(self) -> "Painter":
        """The OpenGL painter that all pictures share, made when it is first needed."""
        from hyperburg.graphics.render.painter import Painter

        return Painter()

    def main_menu(self) -> Screen:
        """Make the main menu, with the callbacks that open its pages."""
        from hyperburg.gui.screens.menus.main_menu import MainMenu, MainMenuLinks
        from hyperburg.gui.screens.menus.saved_games import SavedGames

        self._help_at = HelpTab.RULES, DEFAULT_RULES
        saved = SavedGames(self._host, badge_in, self._thumbnail)
        links = MainMenuLinks(
            new_game=self._opening(self._new_game),
            friends=None if is_switched_off() else self._open_friends,
            school_game=partial(self._set_up, SCHOOL_RULES),
            courses=self._opening(self._courses),
            puzzles=self._opening(self._puzzles),
            settings=self._opening(_settings),
            daily_deal=self._opening(partial(_daily_deal, saved)),
            games=self._opening(partial(self._games_page, saved)),
            ladder=lambda: self._open_ladder(self._host.settings.world),
        )
        return MainMenu(self._host, links, saved)

    def game(self, saved_game: SavedGame) -> Screen:
        """Start a saved or new game at a table that autosaves, and return its screen."""
        from hyperburg.play.table import Table

        return self._table_screen(
            Table(saved_game, self._bot_process, results=self._host.results), saved_game
        )

    def shared_game(self, shared: "SharedTable", company: "Company") -> Screen:
        """Make the screen of a game with friends on other computers."""
        from hyperburg.gui.screens.table_screen import TableScreen

        screen = self._table_screen(shared.table, shared.saved_game)
        assert isinstance(screen, TableScreen)
        screen.company = company
        return screen

    def _table_screen(self, table: "Table[Any]", saved_game: SavedGame) -> Screen:
        """Make the screen of a table's game, and point the help at that game's world."""
        from hyperburg.play.table_state import view_state_of

        windows = windows_of(saved_game.game)
        self._help_at = windows.help_at(rules_of(saved_game.game))
        open_menu = self._opening(partial(self._table_menu, table))
        return windows.screen(self._host, self.painter, table, view_state_of(saved_game), open_menu)

    def tutorial(self, lesson: int, world: str) -> Screen:
        """Make the screen of one lesson of a world's course."""
        from hyperburg.gui.screens.learn.lesson_mode import LessonMode, ask_to_leave
        from hyperburg.gui.screens.tile_game.game_screen import GameScreen
        from hyperburg.play.lessons.courses import course_for

        course = course_for(world)
        assert course
        self._help_at = TILE_GAMES.help_at(course.lessons[lesson].setting.world)
        parts = self._staged(course.lessons[lesson].saved_game(practice_names()), {})
        return GameScreen(
            parts, partial(ask_to_leave, self._host), LessonMode(parts, course, lesson)
        )

    def puzzle(self, place: int) -> Screen:
        """Make the screen of the puzzle with this index in the book."""
        from hyperburg.gui.screens.puzzles.puzzle_mode import PuzzleMode
        from hyperburg.gui.screens.tile_game.game_screen import GameScreen
        from hyperburg.play.puzzles.attempt import Attempt
        from hyperburg.play.puzzles.book import book

        attempt = Attempt(book()[place])
        self._help_at = HelpTab.RULES, attempt.puzzle.world
        parts = self._staged(attempt.saved_game(practice_names()), {})
        show_list = self._opening(partial(self._puzzles, playing=place))
        return GameScreen(parts, show_list, PuzzleMode(parts, attempt, show_list))

    def retry(self, chance: "SecondChance", view_state: dict[str, Any]) -> Screen:
        """Make the screen on which a move is tried again."""
        from hyperburg.gui.screens.staged.retry_mode import RetryMode
        from hyperburg.gui.screens.tile_game.game_screen import GameScreen
        from hyperburg.play.retry import Retry

        parts = self._staged(chance.saved_game(player_names(chance.game.seats)), view_state)
        mode = RetryMode(parts, Retry(chance, self._bot_process))
        return GameScreen(parts, self._host.end_retry, mode)

    def _staged(self, game: SavedGame, view_state: dict[str, Any]) -> "GameParts":
        """Make a table that is never saved, as for a lesson, and return its `GameParts`.

        Those are the host, the player's interaction, the board's view and its camera.
        """
        from hyperburg.play.table import Table

        table = Table[Any](game, self._bot_process, saved=False)
        return game_parts(self._host, self.painter, table, view_state)

    def help(self, world: str = "") -> Dialog:
        """Make the help, open at a world's rules or else at what suits the screen."""
        from hyperburg.gui.screens.learn.help import Help

        tab, world = (HelpTab.RULES, world) if world else self._help_at
        return Help(self.painter, tab, self._host.settings.plain_style, list(RULE_SETS), world)

    def _opening(self, make: Callable[[Host], Dialog]) -> Callback:
        """Return a callback that makes a dialog and opens it."""
        return lambda: self._host.open(make(self._host))

    def _set_up(self, rules: str) -> None:
        """Open the page that sets up a game with these rules."""
        from hyperburg.gui.screens.menus.new_school_game import NewSchoolGame

        host = self._host
        host.open(NewSchoolGame(host) if rules == SCHOOL_RULES else self._new_game(host, rules))

    def _new_game(self, host: Host, world: str = "") -> Dialog:
        """Make the New game page, open at a world or else at the last one chosen."""
        from hyperburg.gui.screens.menus.new_game import NewGame

        return NewGame(host, list(RULE_SETS), world)

    def _open_ladder(self, rules: str) -> None:
        """Open a world's ladder of opponents, or the default world's if there is no such world."""
        from hyperburg.gui.screens.menus.ladder import Ladder

        worlds = [*RULE_SETS, SCHOOL_RULES]
        self._host.open(Ladder(self._host, worlds, rules if rules in worlds else DEFAULT_RULES))

    def _courses(self, host: Host) -> Dialog:
        """Make the page that lists the lessons."""
        from hyperburg.gui.screens.menus.course_list import CourseList

        return CourseList(host)

    def _games_page(self, saved: "SavedGames", host: Host) -> Dialog:
        """Make the page of saved games and records."""
        from hyperburg.gui.screens.menus.games_page import GamesPage

        return GamesPage(host, saved, partial(self._record_book, saved))

    def _record_book(self, saved: "SavedGames") -> "RecordBook":
        """Make the records' tab of the page of games and records."""
        from hyperburg.gui.screens.menus.record_book import RecordBook
        from hyperburg.play.puzzles.book import book

        titles = {rules: game_title(rules) for rules in (*RULE_SETS, SCHOOL_RULES)}
        puzzles = [puzzle.id for puzzle in book()]
        open_puzzles = self._opening(self._puzzles)
        return RecordBook(
            self._host, saved.library, titles, puzzles, open_puzzles, self._open_ladder
        )

    def _thumbnail(self, game: AnyGame, size: tuple[int, int]) -> "PictureSteps":
        """Paint a small picture of a game. Yield None at each pause, and then the canvas.

        The canvas has twice the size asked for, and is released when the generator ends.
        """
        fine = 2 * size[0], 2 * size[1]  # Chips have a least size, and would hide the board.
        style = PictureStyle(fine, "normal", plain=self._host.settings.plain_style)
        camera = windows_of(game).still_camera(self.painter, game, style)
        try:
            for _ in camera.paint(game):
                self.painter.finish()  # Otherwise the driver would save all the work for the end.
                yield None
            yield camera.canvas
        finally:
            camera.release()

    def _puzzles(self, host: Host, playing: int | None = None) -> Dialog:
        """Make the list of puzzles. `playing` is the place of the one on the screen, if any."""
        from hyperburg.gui.screens.menus.portraits import portrait
        from hyperburg.gui.screens.puzzles.puzzle_list import PuzzleList

        def picture(puzzle: "Puzzle", size: tuple[int, int]) -> "PictureSteps":
            return portrait(
                self.painter, [puzzle.game_and_goal()[0]], host.settings.plain_style, size
            )

        return PuzzleList(host, picture, playing)

    def _table_menu(self, table: "Table[Any]", host: Host) -> Dialog:
        """Make the menu that opens over a game."""
        from hyperburg.gui.screens.menus.table_menu import TableMenu, TableMenuLinks
        from hyperburg.gui.screens.menus.table_options import TableOptions

        links = TableMenuLinks(
            options=self._opening(lambda host: TableOptions(host, table)),
            settings=self._opening(_settings),
            new_game=partial(self._set_up, rules_of(table.game)),
        )
        return TableMenu(host, table, links)


def _daily_deal(saved: "SavedGames", host: Host) -> Dialog:
    """Make the dialog of the daily game."""
    from hyperburg.gui.screens.menus.daily_dialog import DailyDialog

    return DailyDialog(host, saved.library, date.today)


def _settings(host: Host) -> Dialog:
    """Make the dialog of the settings."""
    from hyperburg.gui.screens.menus.settings_dialog import SettingsDialog

    return SettingsDialog(host)
