"""The program behind the window: the screen, the dialogs over it, and what they all share."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hyperburg.core.engine.collector import collect_frozen_garbage
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.errors import RecordError
from hyperburg.core.formats import AnyGame, SavedGame, rules_of
from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.gui.screens.menus.language_list import apply_language_setting
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.screen import Dialog, Screen
from hyperburg.gui.widgets.actions import ANYWHERE, Action
from hyperburg.gui.widgets.floating import Notes, Tips, draw_dialog
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.page import draw_page
from hyperburg.gui.window.assembly import Assembly
from hyperburg.gui.window.bridge import layer
from hyperburg.gui.window.game_windows import windows_of
from hyperburg.gui.window.sounds import Sounds
from hyperburg.net.received import read_any_file
from hyperburg.storage.results_store import Results
from hyperburg.storage.retried_write import RetriedWrite
from hyperburg.storage.settings import load_settings, save_settings
from hyperburg.storage.stray_files import gather_stray_files
from hyperburg.text.errors import error_text
from hyperburg.text.translation import tr

if TYPE_CHECKING:
    from hyperburg.graphics.export import FrameSteps
    from hyperburg.graphics.picture_style import PictureStyle
    from hyperburg.graphics.render.painter import Painter
    from hyperburg.gui.screens.friends.navigator import Navigator
    from hyperburg.play.retry import SecondChance


class App:
    """The `Host` of the screens, and what the window hands its input to."""

    screen: Screen

    def __init__(self) -> None:
        stray_problems = gather_stray_files()
        self.settings, problems = load_settings()
        self._start_problems = stray_problems + problems
        self.bot_process = BotProcess()
        self.sounds = Sounds(self.settings)
        self.notes = Notes()
        self.results = Results(self.notes.warn)
        self._settings_write = RetriedWrite(lambda: save_settings(self.settings), self.notes.warn)
        self.dialogs: list[Dialog] = []
        self.keys_in_panels = False
        """Whether F6 has moved the keys from the screen's shortcuts to its controls."""
        self.requests: list[Action] = []
        """What only the window can do: full screen, screenshots and reading the clipboard."""
        self.full_screen = False
        self.quitting = False
        self._assembly = Assembly(self, self.bot_process, lambda: self.friends.open_page())
        self._waiting: Screen | None = None
        """A game's screen, while one of its moves is tried again."""
        self._has_left_a_game = False
        self._help: Dialog | None = None
        self._tips = Tips()
        self._on_top: object = None
        self._left_at: dict[object, str | None] = {}
        """Where the keys were in what a dialog covers, so that they return there."""

    def apply_language(self) -> None:
        """Switch to the player's language, and show in it the warnings about the stored files."""
        for problem in self._start_problems + apply_language_setting(self.settings):
            self.notes.warn(problem)

    @property
    def painter(self) -> "Painter":
        """The OpenGL painter that all screens share, which is created on first use."""
        return self._assembly.painter

    @cached_property
    def friends(self) -> "Navigator":
        """The way into play with friends. Its libraries are loaded only when this is first used."""
        from hyperburg.gui.screens.friends.navigator import Navigator

        return Navigator(self, self._assembly.shared_game)

    @property
    def dialog_open(self) -> bool:
        return bool(self.dialogs)

    @property
    def top(self) -> Screen | Dialog:
        """The dialog or the screen that gets the input."""
        return self.dialogs[-1] if self.dialogs else self.screen

    @property
    def page(self) -> Dialog | None:
        """The topmost dialog that fills the window, and so hides the screen."""
        return next((dialog for dialog in reversed(self.dialogs) if dialog.fills_window), None)

    @property
    def shows_a_menu(self) -> bool:
        """Whether a menu fills the window, and so should grow with it."""
        return bool(self.page) or (hasattr(self, "screen") and self.screen.fills_window)

    @property
    def navigating(self) -> bool:
        """Whether the keys move among controls, rather than act as a screen's shortcuts."""
        return bool(self.dialogs) or self.keys_in_panels or not self.screen.own_keys

    @property
    def draws_signs_apart(self) -> bool:
        """Whether `draw` leaves out the signs on the board, for `draw_signs` to lay out."""
        return not self.page and self.screen.draws_signs_apart

    def show(self, make_screen: Callable[[], Screen]) -> None:
        """Close the present screen and show a new one, asking first if moves would be lost.

        The old screen is closed before the new one is made, since both may open the same file.
        """

        def change_screens() -> None:
            self._close_screen()
            self.screen = make_screen()

        self._leave_screen(change_screens)

    def free_closed_games(self) -> None:
        """Collect the garbage that closed games have left, if any. That can take a while.

        Call this once the next screen is drawn. Until then the old controls refer to the old game.
        """
        if self._has_left_a_game:
            self._has_left_a_game = False
            collect_frozen_garbage()

    def show_menu(self) -> None:
        """Go to the main menu, asking first if moves would be lost."""
        self.show(self._assembly.main_menu)

    def show_tutorial(self, lesson: int = 0, world: str = DEFAULT_RULES) -> None:
        """Go to a lesson, and note in the settings that its world has been introduced."""
        self.show(partial(self._assembly.tutorial, lesson, world))

    def show_puzzle(self, place: int) -> None:
        """Go to the puzzle with this index in the book, asking first if moves would be lost."""
        self.show(partial(self._assembly.puzzle, place))

    def show_retry(self, chance: "SecondChance", view: dict[str, Any]) -> None:
        """Show the screen on which a move is tried again, and close any dialogs.

        The game's own screen stays open behind it, until `end_retry`.
        """
        retry = self._assembly.retry(chance, view)
        if self._waiting:
            self.screen.close()
        self._waiting = self._waiting or self.screen
        self._close_dialogs_and_notes()
        self.screen = retry

    def end_retry(self) -> None:
        """Close the screen of a second try, if there is one, and go back to the game's."""
        if self._waiting:
            self._close_dialogs_and_notes()
            self.screen.close()
            self.screen = self._waiting
            self._waiting = None

    def play(self, saved_game: SavedGame) -> None:
        """Go to a game's screen, asking first if moves would be lost."""
        self.show(partial(self._assembly.game, saved_game))

    def offer_lesson(self, saved_game: SavedGame) -> None:
        """Offer a lesson over a game that the command line has begun, if its world is new."""
        from hyperburg.gui.screens.menus.lesson_offer import LessonOffer, is_lesson_due

        if is_lesson_due(self, saved_game.game):
            self.open(LessonOffer(self, rules_of(saved_game.game), self.close_dialog))

    def open_file(self, path: Path) -> None:
        """Continue the saved game in a file, or take in the shared game or friend's message in it.

        If that fails, a dialog says why, and the screen stays.
        """
        try:
            found = read_any_file(path)
            if isinstance(found, SavedGame):
                self.play(found)
            else:
                self.friends.take_in(found)
        except RecordError as error:
            self.open(MessageBox(self, tr("This game cannot be opened"), error_text(error)))

    def open(self, dialog: Dialog) -> None:
        """Put a dialog on top, hide the notes, and remember where the keyboard focus was."""
        self._left_at[self._on_top] = keyboard.control
        self.notes.hide()
        self.dialogs.append(dialog)

    def close_dialog(self) -> None:
        """Close the topmost dialog and call its `closed`. After the last, hidden notes return."""
        self.dialogs.pop().closed()
        if not self.dialogs:
            self.notes.unhide()

    def save_settings(self) -> None:
        """Write the settings. A failure is shown as a warning, and the write is tried again."""
        self._settings_write.attempt()

    def paint_game(
        self, game: AnyGame, turns: Sequence[int], style: "PictureStyle"
    ) -> "FrameSteps":
        """Return a generator that paints a game after each of some numbers of moves, off screen.

        It yields a PIL image for each number, and None wherever the work can pause.
        """
        from hyperburg.graphics.render.still import paint_frames

        return paint_frames(windows_of(game).still_camera, self.painter, game, turns, style)

    def quit(self) -> None:
        """End the program, but ask first if that would lose moves or a part of the record."""
        leave = partial(self._leave_screen, partial(setattr, self, "quitting", True))
        title = tr("Quit without saving your record?")
        if not self.results.only_in_memory or self.results.save():
            leave()
        elif not any(dialog.title == title for dialog in self.dialogs):
            text = tr("Your latest results and solved puzzles could not be saved, and may be lost.")
            self.open(MessageBox(self, title, text, (tr("Quit"), leave)))

    def _leave_screen(self, leave: Callable[[], None]) -> None:
        """Save the screen's game, and call `leave`, which ends the screen.

        If saving fails, a dialog asks first, and `leave` is called only if the player agrees.
        """
        title = tr("Leave without saving?")
        if not hasattr(self, "screen") or (self._waiting or self.screen).save():
            leave()
        elif not any(dialog.title == title for dialog in self.dialogs):
            text = tr(
                "The latest moves could not be saved, and may be lost. To keep them, cancel, and"
                " choose Save a copy in the menu."
            )
            self.open(MessageBox(self, title, text, (tr("Leave"), leave)))

    def act(self, action: Action) -> None:
        """Carry out a shortcut's action, or pass it on to the window or the screen.

        Full screen, screenshots and pasting are queued in `requests`, and Help opens or closes the
        help. Over a dialog, Esc closes it and the rest are ignored. F6 moves the keys between the
        board and the panels, where the screen's shortcuts are off.
        """
        if action in (Action.FULL_SCREEN, Action.SCREENSHOT, Action.PASTE):
            self.requests.append(action)
        elif action is Action.HELP:
            self._toggle_help()
        elif self.dialogs:
            if action is Action.ESCAPE:
                self.close_dialog()
        elif self.keys_in_panels and action in (Action.ESCAPE, Action.PANELS):
            self.keys_in_panels = False
        elif action is Action.PANELS and self.screen.own_keys:
            self.keys_in_panels = True
            frame.focus = self.screen.first_control
        elif not self.navigating or action is Action.ESCAPE:
            self.screen.act(action)

    def press(self, action: Action) -> None:
        """Carry out a shortcut's action for a button, even while the keyboard is in the panels."""
        if action in ANYWHERE:
            self.act(action)
        else:
            self.screen.act(action)

    def advance(self, seconds: float) -> bool:
        """Advance the game, its bots, the top screen or dialog, the notes and any failed writes.

        The screen also checks for outside events. Return whether a frame is needed.
        """
        games = [screen for screen in (self.screen, self._waiting) if screen and screen.table]
        news = [self._advance_game(screen, seconds) for screen in games]
        news += [part.advance(seconds) for part in (self.notes, self._tips, self.top)]
        news += [write.advance(seconds) for write in (self.results.saving, self._settings_write)]
        screen_news = bool(self.dialogs and self.screen.table and self.screen.advance(seconds))
        screen_news = self.screen.watch() or screen_news
        return (screen_news and not self.page) or any(news)

    def _advance_game(self, screen: Screen, seconds: float) -> bool:
        """Advance a screen's game and its bots, even under a dialog. Return whether it changed."""
        assert screen.table
        pace = self.settings.bot_pace
        # With no pace at all, the bots are to play as fast as they can.
        held = pace and screen.holds_bots and screen is self.screen
        return screen.table.advance(seconds, inf if held else pace)

    def draw(self) -> None:
        """Lay out the screen, the top dialog, the notes and the tip, for one pass."""
        top = self.top
        fresh = top is not self._on_top
        self._on_top = top
        if fresh:
            control = self._left_at.pop(top, None) or top.first_control
            frame.focus = control if self.navigating else None
        with layer("screen", not self.dialogs, fresh and not self.dialogs):
            focus = frame.focus
            frame.focus = None if self.dialogs else frame.focus
            if not self.page:
                self.screen.update(frame.area)
                self.screen.draw(frame.area)
            elif self.page is not top:
                self._draw_dialog(self.page)
        if self.dialogs:
            frame.controls = {}
            frame.tip = None
            frame.focus = focus
            with layer("dialog", True, fresh):
                self._draw_dialog(self.dialogs[-1])
        area = frame.area
        self.notes.draw(area.inset(6) if self.dialogs else self.screen.room_for_notes(area))
        self._tips.draw()

    def draw_signs(self) -> None:
        """Lay out only the signs on the screen's board, for one pass."""
        with layer("screen", not self.dialogs, False):
            self.screen.update(frame.area)
            self.screen.draw_signs()

    def _draw_dialog(self, dialog: Dialog) -> None:
        """Draw a dialog as a whole page or as a card, whichever it asks for."""
        if dialog.fills_window:
            draw_page(dialog.title, dialog.draw, self.close_dialog)
        else:
            draw_dialog(dialog.title, dialog.size, dialog.draw, self.close_dialog)

    def paint(self) -> None:
        """Paint what the screen and the top dialog show with OpenGL."""
        if not self.page:
            self.screen.paint()
        if self.dialogs:
            self.dialogs[-1].paint()

    def close(self) -> None:
        """Close the screen, which saves its game, write what is unsaved, and end the bots' process.

        The results are saved. The settings are written only if their last write failed.
        """
        try:
            self._close_screen()
            self.results.save()
            if self._settings_write.failure:
                self.save_settings()
        finally:
            self.bot_process.close()

    def _close_dialogs_and_notes(self) -> None:
        """Close every dialog and drop the passing notes. Warnings stay."""
        self.keys_in_panels = False
        if hasattr(self, "screen"):
            self.notes.unhide()
            self.notes.clear_passing()  # They speak of the screen that is going.
        while self.dialogs:
            self.close_dialog()
        self._left_at.clear()

    def _close_screen(self) -> None:
        """Close the screen, its dialogs and any second try, and delete the `screen` attribute."""
        self.end_retry()
        self._close_dialogs_and_notes()
        if screen := getattr(self, "screen", None):
            del self.screen  # So that it is closed only once, even if the next cannot be made.
            screen.close()
            self._has_left_a_game |= not screen.fills_window

    def _toggle_help(self) -> None:
        """Open the help, or close it if it is on top."""
        if self.top is self._help:
            self.close_dialog()
        else:
            self._help = self._assembly.help(self.page.help_world if self.page else "")
            self.open(self._help)
