"""What screens and dialogs may ask of the program that shows them."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats import SavedGame
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.floating import Notes
from hyperburg.gui.widgets.sound import Sound
from hyperburg.storage.results_store import Results
from hyperburg.storage.settings import Settings

if TYPE_CHECKING:
    from hyperburg.play.retry import SecondChance


class SoundPlayer(Protocol):
    def play(self, sound: Sound) -> None: ...


class Host(Protocol):
    """The program around a screen: its settings, notes and sounds, and the ways to elsewhere."""

    settings: Settings
    results: Results
    notes: Notes
    full_screen: bool
    keys_in_panels: bool
    """Whether F6 has moved the keys from the screen's shortcuts to its controls."""

    @property
    def sounds(self) -> SoundPlayer: ...

    @property
    def dialog_open(self) -> bool: ...

    def save_settings(self) -> None: ...

    def press(self, action: Action) -> None:
        """Do what a key does, from a button."""

    def open(self, dialog: Dialog) -> None: ...

    def close_dialog(self) -> None: ...

    def play(self, record: SavedGame) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def show_menu(self) -> None: ...

    def show_tutorial(self, lesson: int = 0, world: str = DEFAULT_RULES) -> None: ...

    def show_puzzle(self, place: int) -> None: ...

    def show_retry(self, chance: "SecondChance", view: dict[str, Any]) -> None:
        """Try a move again, in a view with this state. The game's screen waits meanwhile."""

    def end_retry(self) -> None: ...

    def quit(self) -> None: ...
