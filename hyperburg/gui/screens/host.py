"""What screens and dialogs may ask of the program that shows them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats import AnyGame, SavedGame
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.floating import Notes
from hyperburg.gui.widgets.sound import Sound
from hyperburg.storage.results_store import Results
from hyperburg.storage.settings import Settings

if TYPE_CHECKING:
    from hyperburg.graphics.export import FrameSteps
    from hyperburg.graphics.picture_style import PictureStyle
    from hyperburg.play.retry import SecondChance


class SoundPlayer(Protocol):
    """What plays the game's sound effects."""

    def play(self, sound: Sound) -> None:
        """Start playing a sound, without waiting for its end."""


class Host(Protocol):
    """The program around a screen: its settings, notes and sounds, and the way to other screens."""

    settings: Settings
    results: Results
    notes: Notes
    full_screen: bool
    keys_in_panels: bool
    """Whether F6 has moved the keys from the screen's shortcuts to its controls."""

    @property
    def sounds(self) -> SoundPlayer:
        """The player of the game's sounds."""

    @property
    def dialog_open(self) -> bool:
        """Whether any dialog lies over the screen."""

    def save_settings(self) -> None:
        """Write the settings. A failure is shown, and the write is tried again."""

    def press(self, action: Action) -> None:
        """Carry out a keyboard action on behalf of a button that was clicked."""

    def open(self, dialog: Dialog) -> None:
        """Show a dialog over the screen and over any other dialog."""

    def close_dialog(self) -> None:
        """Close the topmost dialog."""

    def play(self, saved_game: SavedGame) -> None:
        """Show a game, new or saved, in place of the present screen."""

    def open_file(self, path: Path) -> None:
        """Continue the game in a file, or show why it cannot be opened."""

    def show_menu(self) -> None:
        """Go to the main menu."""

    def show_tutorial(self, lesson: int = 0, world: str = DEFAULT_RULES) -> None:
        """Go to one lesson of a world's course."""

    def show_puzzle(self, place: int) -> None:
        """Go to the screen of the puzzle with this index in the book of puzzles."""

    def show_retry(self, chance: "SecondChance", view: dict[str, Any]) -> None:
        """Show the screen on which a past move is tried again, with the camera state `view`.

        The game's own screen stays open behind it, until `end_retry`.
        """

    def end_retry(self) -> None:
        """Leave the screen on which a past move is tried again, and return to the game's."""

    def paint_game(
        self, game: AnyGame, turns: Sequence[int], style: "PictureStyle"
    ) -> "FrameSteps":
        """Return a generator that paints a game as it stood after each of `turns` moves.

        It yields None wherever the work may pause, and a Pillow image for each picture.
        """

    def quit(self) -> None:
        """End the program, asking first if anything would be lost."""
