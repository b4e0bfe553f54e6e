"""The frame of a menu that fills the window: the sky, a title and a button that goes back."""

from collections.abc import Callable

from hyperburg.gui.widgets import slabs, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.text.translation import tr

HEADER = 52
"""How much of the top of a page is taken by its title, which stays left of the middle."""
_LARGEST = 1140, 680


def page_area() -> Rect:
    """Return the part of the window in which a menu is laid out: at least 976 by 604 points."""
    area = frame.area
    return area.centered(min(area.width, _LARGEST[0]), min(area.height, _LARGEST[1])).inset(24, 18)


def draw_page(heading: str, draw_body: Callable[[Rect], object], back: widgets.Callback) -> None:
    """Draw a menu that fills the window: the sky, a title, a Back button, and then its body.

    `draw_body` is called with the whole of `page_area`, the title's strip included.
    """
    slabs.sky(frame.area)
    area = page_area()
    button, title = area.cut_top(40)[0].cut_left(40, 14)
    widgets.icon_button("close", "back", button, back, tr("Back (Esc)"))
    slabs.title(title.cut_left(area.width / 2 - 54)[0], heading, 31)
    draw_body(area)
