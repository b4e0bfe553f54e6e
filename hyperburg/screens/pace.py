"""The slider for the bots' pace, which the settings and the game's panel share."""

from hyperburg.screens.host import Host
from hyperburg.storage.settings import SLOWEST_PACE, Settings
from hyperburg.ui import inputs
from hyperburg.ui.rect import Rect


def pace_text(settings: Settings) -> str:
    return f"{settings.bot_pace:g} s a move"


def pace_slider(host: Host, rect: Rect, caption: str = "") -> None:
    def set_pace(tenths: int) -> None:
        host.settings.bot_pace = tenths / 10

    tenths, allowed = round(host.settings.bot_pace * 10), range(SLOWEST_PACE * 10 + 1)
    inputs.slider("pace", rect, tenths, allowed, set_pace, caption, on_done=host.save_settings)
