"""The puzzle's card: the goal, and under it the verdict on the last try, or the help asked for."""

from typing import NamedTuple

from hyperburg.gui.screens.staged.card import BUTTONS_WIDTH, draw_ground
from hyperburg.gui.widgets import draw, icons, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.widgets import Callback
from hyperburg.play.lessons.attempt import Attempt, PuzzleHelp, Remark

NUDGE = "nudge"
NEXT = "next puzzle"
NUDGE_TIP = "What to think of; again, where the tile goes. It still counts as solved (H)"

_COLORS = {Remark.FAULT: theme.BAD, Remark.NUDGE: theme.ACCENT, Remark.ANSWER: theme.TEXT}


class CardLinks(NamedTuple):
    """What the card's buttons do."""

    nudge: Callback
    show_answer: Callback
    again: Callback
    go_on: Callback
    show_list: Callback


def draw_card(strip: Rect, attempt: Attempt, links: CardLinks) -> None:
    faulted = bool(attempt.remark and attempt.remark[0] is Remark.FAULT)
    color = theme.GOOD if attempt.solved else theme.BAD if faulted else theme.ACCENT
    card = draw_ground(strip, color)
    buttons, words = card.inset(10, 4).cut_right(BUTTONS_WIDTH, 14)
    sign, words = words.cut_left(40, 10)
    if attempt.solved:
        icons.tick(sign.middle, 17)
    else:
        draw.disc(sign.middle, 17, color)
        if faulted:
            icons.cross(sign.middle, 6.5, theme.INK, 3.5)
        else:
            mark = "!" if attempt.help is PuzzleHelp.ANSWER else "?"
            draw.text_in(sign, mark, theme.INK, 24, draw.MIDDLE, bold=True)
    _draw_words(words, attempt)
    _draw_buttons(buttons.inset(0, 3), attempt, links)


def _draw_words(rect: Rect, attempt: Attempt) -> None:
    if not attempt.remark:
        draw.text_in(rect, attempt.task, size=19)
        return
    kind, remark = attempt.remark
    if kind is Remark.ANSWER:
        seen = "That is the answer. It does not count as solved."
        heading = seen if attempt.done else "The answer, on the green cell. Enter plays it."
        top, rest = rect.cut_top(30)
        if attempt.solved:
            draw.text_in(top, "Solved!", theme.GOOD, 22, bold=True)
        else:
            draw.text_in(top, heading, theme.ACCENT, 18, bold=True)
    else:
        top, rest = rect.cut_top(max(draw.measure(attempt.task, 15, rect.width)[1] + 4, 28))
        draw.text_in(top, attempt.task, size=15)
    draw.text_in(rest, remark, _COLORS[kind], 18)


def _draw_buttons(rect: Rect, attempt: Attempt, links: CardLinks) -> None:
    top, bottom = rect.cut_top(34, 4)
    left, right = bottom.columns(2, 3)
    if attempt.done:
        widgets.button(NEXT, "Next (Enter)", top, links.go_on, lit=True)
        widgets.button("again", "Try it again", left, links.again, size=14)
    else:
        first, second = top.cut_left(78, 3)
        nudge = links.nudge if attempt.help < PuzzleHelp.ANSWER else None
        widgets.button(NUDGE, "Nudge", first, nudge, NUDGE_TIP, size=15)
        tip = "It will not count as solved. With keys: F6"
        widgets.button("answer", "Show the answer", second, links.show_answer, tip, size=15)
        widgets.button("another", "Another one", left, links.go_on, "The next unsolved", size=14)
    widgets.button("all puzzles", "All puzzles", right, links.show_list, "The list (Esc)", size=14)
