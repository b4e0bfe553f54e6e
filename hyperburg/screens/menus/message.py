"""A dialog that says something, or asks before something that cannot be undone."""

from typing import TYPE_CHECKING

from hyperburg.screens.screen import Dialog
from hyperburg.ui import draw, lists, theme, widgets
from hyperburg.ui.rect import Rect

if TYPE_CHECKING:
    from hyperburg.app.application import App

_WIDTH = 460


class Message(Dialog):
    """With `agree`, a label and a deed, it is a question, and Enter alone says no."""

    def __init__(
        self, app: "App", title: str, text: str, agree: tuple[str, widgets.Deed] | None = None
    ) -> None:
        super().__init__(app)
        self.title, self.text, self._agree = title, text, agree
        self.first_control = "Cancel" if agree else "OK"
        self.size = _WIDTH, 120

    def draw(self, area: Rect) -> None:
        self.size = _WIDTH, max(draw.measure(self.text, theme.BODY, _WIDTH - 10)[1] + 60, 100)
        buttons, area = area.cut_bottom(theme.BUTTON_HEIGHT + 4, 12)
        with lists.scrolling("message", area):
            lists.paragraph(self.text)
        left, right = buttons.cut_right(300)[0].columns(2)
        if self._agree:
            widgets.button("Cancel", left, self.app.close_dialog)
            widgets.button(self._agree[0], right, self._agreed, lit=True, name="Agree")
        else:
            widgets.button("OK", right, self.app.close_dialog, lit=True)

    def _agreed(self) -> None:
        assert self._agree
        self.app.close_dialog()
        self._agree[1]()
