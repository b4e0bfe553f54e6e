"""The slider for the bots' pace, which the settings and the game's panel share."""

from hyperburg.gui.screens.host import Host
from hyperburg.gui.widgets import inputs
from hyperburg.gui.widgets.rect import Rect
from hyperburg.storage.settings import SLOWEST_PACE, Settings
from hyperburg.text.translation import format_number, tr


def pace_text(settings: Settings) -> str:
    """Return the label that says how many seconds a bot waits before each move."""
    return tr("{seconds} s a move", seconds=format_number(settings.bot_pace, 1))


def pace_slider(host: Host, rect: Rect, caption: str = "") -> None:
    """Draw the slider for the bots' pause before a move. Letting it go saves the settings."""

    def set_pace(tenths: int) -> None:
        host.settings.bot_pace = tenths / 10

    tenths = round(host.settings.bot_pace * 10)
    allowed = range(SLOWEST_PACE * 10 + 1)
    inputs.slider("pace", rect, tenths, allowed, set_pace, caption, on_done=host.save_settings)
