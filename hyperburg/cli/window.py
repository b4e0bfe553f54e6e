"""The way from a command into the window."""

from typing import TYPE_CHECKING

from hyperburg.cli.failure import CommandError
from hyperburg.core.formats import SavedGame

if TYPE_CHECKING:
    from hyperburg.gui.window.launch import FirstScreen


def show(start: "FirstScreen") -> int:
    """Open the window on a game, or on the menu, and return when it closes."""
    from hyperburg.storage.log import start_log

    start_log()
    from hyperburg.gui.window.launch import WindowError, open_window

    if isinstance(start, SavedGame):
        from hyperburg.gui.window.game_windows import check_shown

        check_shown(start.game)
    try:
        open_window(start)
    except WindowError as error:
        raise CommandError(str(error)) from error
    return 0
