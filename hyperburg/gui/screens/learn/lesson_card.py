"""The lesson's card: the step's number, what to do, and the buttons that lead to other steps."""

from hyperburg.graphics.color import Color
from hyperburg.gui.screens.staged.card import BUTTONS_WIDTH, draw_ground
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.lessons.progress import LessonProgress
from hyperburg.text.translation import tr, translate

FORWARD = "next step"
JUMP = "jump ahead"


def draw_card(
    strip: Rect,
    learner: LessonProgress,
    go_on: widgets.Callback,
    go_back: widgets.Callback,
    leave: widgets.Callback,
) -> None:
    """Draw the card with the lesson's instruction, any objection to the last try, and buttons."""
    color = theme.GOOD if learner.done else theme.ACCENT
    card = draw_ground(strip, color)
    buttons, words = card.inset(10, 5).cut_right(BUTTONS_WIDTH, 16)
    number, words = words.cut_left(40, 10)
    _draw_step_number(number, learner, color)
    if objection := learner.remark:
        line, words = words.cut_top(24)
        draw.text_in(line, translate(objection.value), theme.ACCENT, 17, bold=True)
    draw.text_in(words, translate(learner.instruction), size=theme.BODY if objection else 18)
    forward, others = buttons.inset(0, 2).cut_top(34, 4)
    # Next keeps its place while it is disabled, so that a click too many skips nothing.
    label = tr("Play the easy bot") if learner.is_last else tr("Next (Enter)")
    widgets.button(FORWARD, label, forward, go_on if learner.done else None, lit=True)
    left, others = others.cut_left(54, 3)
    right, middle = others.cut_right(58, 3)
    back = go_back if learner.number else None
    jump = None if learner.done else go_on
    widgets.button("previous step", tr("Back"), left, back, tr("The step before"), size=14)
    widgets.button(JUMP, tr("Jump ahead"), middle, jump, tr("With keys: F6, then Enter"), size=14)
    widgets.button("leave", tr("Leave"), right, leave, tr("To the main menu (Esc)"), size=14)


def _draw_step_number(rect: Rect, learner: LessonProgress, color: Color) -> None:
    """Draw the step's number in a disc, or a tick once the step is done."""
    if learner.done:
        icons.tick(rect.middle, 17)
    else:
        draw.disc(rect.middle, 17, color)
        draw.text_in(rect, str(learner.number + 1), theme.INK, theme.LARGE, draw.MIDDLE, bold=True)
