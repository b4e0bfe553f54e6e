"""Asks for the player's name, when an invitation arrives before any was typed."""

from collections.abc import Callable
from functools import partial

from hyperburg.core.printable import printable
from hyperburg.core.seats import MAX_NAME_LENGTH
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import inputs
from hyperburg.gui.widgets.rect import Rect
from hyperburg.text.translation import tr


class NameDialog(Dialog):
    """One field. When it closes, the name is kept in the settings and given to `on_name`."""

    size = (420, 104)
    first_control = "name"

    def __init__(self, host: Host, on_name: Callable[[str], object]) -> None:
        self.title = tr("What is your name?")
        self._host = host
        self._on_name = on_name
        self._typed = ""

    def draw(self, area: Rect) -> None:
        form = Form(area)
        close = self._host.close_dialog
        change = partial(setattr, self, "_typed")
        inputs.name_field("name", form.take(40), self._typed, change, tr("Your name"), close)
        form.foot(("done", tr("Done"), close))

    def closed(self) -> None:
        name = printable(self._typed).strip()[:MAX_NAME_LENGTH]
        self._host.settings.names[0] = name
        self._host.save_settings()
        self._on_name(name)
