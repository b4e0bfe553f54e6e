"""The way from a command into the window."""

from hyperburg.cli.failure import CommandError
from hyperburg.core.formats import SavedGame


def show(start: SavedGame | None) -> int:
    """Open the window on a game, or on the menu, and return when it closes."""
    from hyperburg.storage.log import start_log

    start_log()
    from hyperburg.gui.window.launch import WindowError, open_window

    if start:
        from hyperburg.gui.window.kinds import check_shown

        check_shown(start.game)
    try:
        open_window(start)
    except WindowError as error:
        raise CommandError(str(error)) from error
    return 0
