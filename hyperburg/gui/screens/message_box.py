"""A dialog that says something, or asks before something that cannot be undone."""

from functools import partial

from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, lists, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.text.translation import tr

_WIDTH = 460


class MessageBox(Dialog):
    """A dialog with a text and an OK button.

    Given `agree`, a button's label and its callback, the dialog asks a question instead. Cancel
    then has the focus, so that Enter alone does no harm.
    """

    def __init__(
        self, host: Host, title: str, text: str, agree: tuple[str, widgets.Callback] | None = None
    ) -> None:
        self._host = host
        self.title = title
        self.text = text
        self._agree = agree
        self.first_control = "cancel" if agree else "ok"
        self.size = _WIDTH, 120

    def draw(self, area: Rect) -> None:
        """Draw the text and the buttons, and set `size` so that the next pass fits the text."""
        self.size = _WIDTH, max(draw.measure(self.text, theme.BODY, _WIDTH - 10)[1] + 60, 100)
        buttons, area = area.cut_bottom(theme.BUTTON_HEIGHT + 4, 12)
        with lists.scrolling("message", area):
            lists.paragraph(self.text)
        left, right = buttons.cut_right(300)[0].columns(2)
        if self._agree:
            widgets.button("cancel", tr("Cancel"), left, self._host.close_dialog)
            label, callback = self._agree
            widgets.button("agree", label, right, partial(self._close_and_call, callback), lit=True)
        else:
            widgets.button("ok", tr("OK"), right, self._host.close_dialog, lit=True)

    def _close_and_call(self, callback: widgets.Callback) -> None:
        """Close the dialog, and then call the callback that the player agreed to."""
        self._host.close_dialog()
        callback()
