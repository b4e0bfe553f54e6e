"""The puzzle's card: the goal, and under it the verdict on the last try, or the help asked for."""

from typing import NamedTuple

from hyperburg.core.messages import Message
from hyperburg.graphics.color import Color
from hyperburg.gui.screens.staged.card import BUTTONS_WIDTH, Paragraph, draw_empty_card
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.play.puzzles.attempt import Attempt, PuzzleHelp, PuzzleRemark
from hyperburg.text.puzzles import explanation_text, goal_text, puzzle_remark_text
from hyperburg.text.translation import tr, translate

NUDGE = "nudge"
NEXT = "next puzzle"
HINT_TIP = Message("Get a clue. Press again to see where the tile goes. It still counts (H)")

_COLORS = {
    PuzzleRemark.FAULT: theme.BAD,
    PuzzleRemark.HINT: theme.ACCENT,
    PuzzleRemark.ANSWER: theme.TEXT,
}


class CardLinks(NamedTuple):
    """What the card's buttons do."""

    give_hint: Callback
    show_answer: Callback
    again: Callback
    go_on: Callback
    show_list: Callback


def draw_card(strip: Rect, attempt: Attempt, links: CardLinks) -> Rect:
    """Draw the card in the color of the last try's verdict, and return the room for its words."""
    color = theme.ACCENT
    if attempt.solved:
        color = theme.GOOD
    elif attempt.remark is PuzzleRemark.FAULT:
        color = theme.BAD
    card = draw_empty_card(strip, color)
    buttons, words = card.cut_right(BUTTONS_WIDTH, 14)
    icon, words = words.cut_left(40, 10)
    _draw_icon(icon, attempt, color)
    _draw_buttons(buttons.centered(buttons.width, 80), attempt, links)
    return words


def _draw_icon(rect: Rect, attempt: Attempt, color: Color) -> None:
    """Draw a tick for a solved puzzle, a cross for a failed try, and otherwise ? or !."""
    if attempt.solved:
        icons.tick(rect.middle, 17)
        return
    draw.disc(rect.middle, 17, color)
    if attempt.remark is PuzzleRemark.FAULT:
        icons.cross(rect.middle, 6.5, theme.INK, 3.5)
    else:
        mark = "!" if attempt.help is PuzzleHelp.ANSWER else "?"
        draw.text_in(rect, mark, theme.INK, 24, draw.MIDDLE, bold=True)


def paragraphs_for(attempt: Attempt) -> list[Paragraph]:
    """Return the card's paragraphs: the goal or result, then a verdict, hint or explanation."""
    if attempt.solved:
        heading = Paragraph(tr("Solved!"), theme.GOOD, 22)
    elif attempt.done:
        heading = Paragraph(tr("That is the answer. It does not count as solved."), theme.ACCENT)
    elif attempt.remark is PuzzleRemark.ANSWER:
        words = tr("The answer is on the green space. Press Enter to play it.")
        heading = Paragraph(words, theme.ACCENT)
    else:
        heading = Paragraph(goal_text(attempt.position, attempt.goal))
    if attempt.remark:
        below = Paragraph(puzzle_remark_text(attempt), _COLORS[attempt.remark], 17)
    else:
        below = Paragraph(explanation_text(attempt), size=17)
    return [heading._replace(bold=True), below]


def _draw_buttons(rect: Rect, attempt: Attempt, links: CardLinks) -> None:
    """Draw Hint, Show the answer and Another one; or once done, Next and Try it again.

    The All puzzles button is always there.
    """
    top, bottom = rect.cut_top(38, 4)
    left, right = bottom.columns(2, 3)
    if attempt.done:
        widgets.button(NEXT, tr("Next (Enter)"), top, links.go_on, lit=True)
        widgets.button("again", tr("Try it again"), left, links.again, size=14)
    else:
        first, second = top.cut_left(84, 3)
        give_hint = links.give_hint if attempt.help < PuzzleHelp.ANSWER else None
        widgets.button(NUDGE, tr("Hint"), first, give_hint, translate(HINT_TIP), size=15)
        tip = tr("It will not count as solved. With keys: F6")
        widgets.button("answer", tr("Show the answer"), second, links.show_answer, tip, size=15)
        tip = tr("Go to the next unsolved puzzle")
        widgets.button("another", tr("Another one"), left, links.go_on, tip, size=14)
    tip = tr("Show the list (Esc)")
    widgets.button("all puzzles", tr("All puzzles"), right, links.show_list, tip, size=14)
