"""The slider for the bots' pace, which the settings and the game's panel share."""

from hyperburg.gui.screens.host import Host
from hyperburg.gui.widgets import inputs
from hyperburg.gui.widgets.rect import Rect
from hyperburg.storage.settings import SLOWEST_PACE, Settings


def pace_text(settings: Settings) -> str:
    return f"{settings.bot_pace:g} s a move"


def pace_slider(host: Host, rect: Rect, caption: str = "") -> None:
    def set_pace(tenths: int) -> None:
        host.settings.bot_pace = tenths / 10

    tenths = round(host.settings.bot_pace * 10)
    allowed = range(SLOWEST_PACE * 10 + 1)
    inputs.slider("pace", rect, tenths, allowed, set_pace, caption, on_done=host.save_settings)
