"""The rows for take-backs and assistance, before a game and during one."""

from collections.abc import Callable, Sequence
from functools import partial

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.gui.screens.menus.form import Form, one_line, small_print
from hyperburg.gui.screens.menus.seating import PERSON, SeatDraft
from hyperburg.gui.widgets import theme, widgets
from hyperburg.play.options import Assistance, TakeBacks
from hyperburg.text.players import player_names
from hyperburg.text.translation import tr, translate

_ASSISTANCE_LABELS = {
    Assistance.NONE: ContextMessage("assistance", "None"),
    Assistance.NORMAL: ContextMessage("assistance", "Normal"),
    Assistance.ADVISOR: ContextMessage("assistance", "Advisor"),
}
_ASSISTANCE_TIPS = {
    Assistance.NONE: Message("You find every move yourself."),
    Assistance.NORMAL: Message("You see which of your gaps the tile fits."),
    Assistance.ADVISOR: Message("You see the best moves."),
}
_TAKE_BACKS = {
    TakeBacks.ANY: ContextMessage("undo", "Always"),
    TakeBacks.LAST: ContextMessage("undo", "Last move"),
    TakeBacks.NONE: ContextMessage("undo", "Never"),
}
_PERSON_ROW = 32


def draw_take_backs(form: Form, value: TakeBacks, choose: Callable[[TakeBacks], object]) -> None:
    """Draw a form's row that chooses how far Undo may go: always, the last move, or never."""
    room = form.option(tr("Take-backs"), tr("May you undo a move?"))
    labels = {choice: translate(label) for choice, label in _TAKE_BACKS.items()}
    tips = dict.fromkeys(TakeBacks, tr("Undoing a move shows which tiles are coming."))
    widgets.segments("take-backs", room, labels, value, choose, tips=tips)


def draw_assistance(form: Form, drafts: Sequence[SeatDraft], on_change: widgets.Callback) -> None:
    """Draw a row for each person that chooses their help: none, normal, or the Advisor's moves.

    A choice is written to that person's draft, and `on_change` is called. With no people, nothing
    is drawn.
    """
    people = [player for player, draft in enumerate(drafts) if draft.level == PERSON]
    if not people:
        return
    names = player_names([draft.seat for draft in drafts])
    labels = {choice: translate(label) for choice, label in _ASSISTANCE_LABELS.items()}
    tips = {choice: translate(tip) for choice, tip in _ASSISTANCE_TIPS.items()}

    def choose(draft: SeatDraft, assistance: Assistance) -> None:
        draft.assistance = assistance
        on_change()

    if len(people) > 1:
        form.option(tr("Assistance"), height=20, gap=2)
    for player in people:
        if len(people) > 1:
            name, room = form.take(_PERSON_ROW, 3).cut_left(form.label_width)
            one_line(name.inset(10, 0), names[player], theme.MUTED)
        else:
            room = form.option(tr("Assistance"), tr("What the board shows you"), gap=3)
        draft = drafts[player]
        name_of_row = f"assistance {player + 1}"
        widgets.segments(
            name_of_row, room, labels, draft.assistance, partial(choose, draft), tips=tips
        )
    advised = any(drafts[player].assistance is Assistance.ADVISOR for player in people)
    note = tr("The Advisor shows the best moves, and marks the game in your record.")
    small_print(form.line(height=30, gap=8), note, theme.ACCENT if advised else theme.MUTED)
