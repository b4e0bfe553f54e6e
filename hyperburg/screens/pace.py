"""The slider for the bots' pace, which the settings and the game's panel share."""

from typing import TYPE_CHECKING

from hyperburg.storage.settings import SLOWEST_PACE
from hyperburg.ui import inputs
from hyperburg.ui.rect import Rect

if TYPE_CHECKING:
    from hyperburg.app.application import App


def pace_text(app: "App") -> str:
    return f"{app.settings.bot_pace:g} s a move"


def pace_slider(app: "App", rect: Rect, caption: str = "") -> None:
    def set_pace(tenths: int) -> None:
        app.settings.bot_pace = tenths / 10

    tenths, allowed = round(app.settings.bot_pace * 10), range(SLOWEST_PACE * 10 + 1)
    inputs.slider("Pace", rect, tenths, allowed, set_pace, caption, on_done=app.save_settings)
