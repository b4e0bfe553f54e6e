"""The lesson's card. It has a strip of its own, so it never hides what it speaks of."""

from functools import partial
from typing import TYPE_CHECKING

from hyperburg.lessons.lessons import LESSONS
from hyperburg.scene.palette import mixed
from hyperburg.ui import draw, theme, widgets
from hyperburg.ui.rect import Rect

if TYPE_CHECKING:
    from hyperburg.screens.learn.tutorial import TutorialScreen

HEIGHT = 96
FORWARD = "Next step"

_WIDEST = 1280
_BUTTONS_WIDTH = 190


def draw_card(screen: "TutorialScreen", strip: Rect) -> None:
    color = theme.GOOD if screen.done else theme.ACCENT
    card = strip.centered(min(strip.width, _WIDEST) - 16, strip.height - 12)
    draw.box(card, mixed(theme.CARD, color, 0.1), 8)
    draw.border(card, color, 1.5, 8)
    buttons, words = card.inset(10, 5).cut_right(_BUTTONS_WIDTH, 16)
    sign, words = words.cut_left(40, 10)
    _draw_sign(sign, screen, color)
    if remark := screen.remark:
        line, words = words.cut_top(22)
        draw.text_in(line, remark, theme.ACCENT, 17, bold=True)
    draw.text_in(words, screen.instruction, size=theme.LARGE)
    _draw_buttons(screen, buttons.inset(0, 4))


def _draw_sign(rect: Rect, screen: "TutorialScreen", color: theme.Color) -> None:
    x, y = rect.middle
    draw.disc((x, y), 17, color)
    if screen.done:
        draw.path([(x - 8, y), (x - 2, y + 6), (x + 8, y - 6)], theme.INK, 3.5)
    else:
        draw.text_in(rect, str(screen.number + 1), theme.INK, theme.LARGE, draw.MIDDLE, bold=True)


def _draw_buttons(screen: "TutorialScreen", rect: Rect) -> None:
    forward, others = rect.cut_top(34, 4)
    if screen.done and screen.number + 1 == len(LESSONS):
        label = "Play the easy bot"
    else:
        label = "Next (Enter)" if screen.done else "Jump ahead"
    tip = "" if screen.done else "With keys: F6, then Enter"
    widgets.button(label, forward, screen.go_on, tip, lit=screen.done, name=FORWARD)
    back, leave = others.columns(2, 4)
    go_back = partial(screen.go_to, screen.number - 1) if screen.number else None
    widgets.button("Back", back, go_back, "The step before", name="Previous step", size=15)
    widgets.button("Leave", leave, screen.app.show_menu, "To the main menu (Esc)", size=15)
