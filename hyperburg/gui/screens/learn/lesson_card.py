"""The lesson's card: the step's number, what to do, and the way on."""

from collections.abc import Callable
from functools import partial

from hyperburg.graphics.color import Color
from hyperburg.gui.screens.staged.card import BUTTONS_WIDTH, Paragraph, draw_empty_card
from hyperburg.gui.widgets import draw, icons, slabs, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.lessons.goals import AngleQuestion
from hyperburg.play.lessons.progress import LessonProgress
from hyperburg.text.translation import tr, translate

FORWARD = "next step"


def draw_card(strip: Rect, learner: LessonProgress) -> tuple[Rect, Rect]:
    """Draw the card with the step's number. Return two rectangles, for its words and buttons."""
    color = theme.GOOD if learner.done else theme.ACCENT
    buttons, words = draw_empty_card(strip, color).cut_right(BUTTONS_WIDTH - 30, 16)
    number, words = words.cut_left(40, 10)
    _draw_step_number(number, learner, color)
    return words, buttons.centered(buttons.width, 62)


def paragraphs_for(learner: LessonProgress) -> list[Paragraph]:
    """Return the paragraphs of the lesson's card: any objection, and then the instruction."""
    instruction = translate(learner.instruction)
    if objection := learner.remark:
        remark = Paragraph(translate(objection.value), theme.ACCENT, 17, bold=True)
        return [remark, Paragraph(instruction, size=17)]
    return [Paragraph(instruction, size=20)]


def draw_next_button(rect: Rect, label: str, go_on: widgets.Callback | None) -> None:
    """Draw the button that leads to the next step or a game. With no `go_on` it is disabled."""
    widgets.big_button(FORWARD, label, rect, go_on, slabs.GOLD, 20, small=tr("or press Enter"))


def draw_answers(rect: Rect, question: AngleQuestion, answer: Callable[[int], object]) -> None:
    """Draw a button for each angle that a question offers. A click passes it to `answer`."""
    for angle, place in zip(question.choices, rect.columns(len(question.choices)), strict=True):
        choose = partial(answer, angle)
        widgets.big_button(f"angle {angle}", f"{angle}°", place, choose, slabs.BLUE, 20)


def _draw_step_number(rect: Rect, learner: LessonProgress, color: Color) -> None:
    """Draw the step's number in a disc, or a tick once the step is done."""
    if learner.done:
        icons.tick(rect.middle, 17)
    else:
        draw.disc(rect.middle, 17, color)
        draw.text_in(rect, str(learner.number + 1), theme.INK, theme.LARGE, draw.MIDDLE, bold=True)
