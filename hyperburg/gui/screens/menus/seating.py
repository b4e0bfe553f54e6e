"""The lines that set up the seats and the take-backs, before a game and during one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.core.printable import printable
from hyperburg.core.seats import MAX_NAME_LENGTH, Seat
from hyperburg.gui.screens.menus.form import Form, remark
from hyperburg.gui.widgets import inputs, theme, widgets
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.options import Assistance, TakeBacks
from hyperburg.text.opponents import opponent_name
from hyperburg.text.players import color_name
from hyperburg.text.translation import ngettext, tr, translate

KeyT = TypeVar("KeyT")

_PERSON = ""
_TIPS_IN_EVERY_GAME = {
    _PERSON: Message("Someone at this computer"),
    "random": Message("A bot that makes any move at all"),
}
_ASSISTANCE_LABELS = {
    Assistance.NONE: ContextMessage("assistance", "None"),
    Assistance.NORMAL: ContextMessage("assistance", "Normal"),
    Assistance.ADVISOR: ContextMessage("assistance", "Advisor"),
}
_ASSISTANCE_TIPS = {
    Assistance.NONE: Message("None: you find every move yourself."),
    Assistance.NORMAL: Message("Normal: you see which of your gaps the tile fits."),
    Assistance.ADVISOR: Message("Advisor: you see the best moves, and your record says so."),
}
_TAKE_BACKS = {
    TakeBacks.ANY: ContextMessage("undo", "Any number"),
    TakeBacks.LAST: ContextMessage("undo", "Last move"),
    TakeBacks.NONE: ContextMessage("undo", "Never"),
}


class SeatChoices(NamedTuple):
    """What a kind of game offers for its seats."""

    colors: Sequence[str]
    badge: Callable[[Point, float, int], None]
    """Draws a player's badge, given its center, its radius and the player."""
    levels: Collection[str]
    tips: Mapping[str, Message]
    """What each level of bot is like."""
    assisted: bool
    """Whether each person chooses a level of assistance."""


@dataclass
class SeatDraft:
    """A seat as it is being set up. With no name typed, the player is called after the color."""

    color: str
    typed: str = ""
    level: str = _PERSON
    assistance: Assistance = Assistance.NORMAL

    @property
    def name(self) -> str:
        """The typed name, trimmed to what a seat can hold."""
        return printable(self.typed).strip()[:MAX_NAME_LENGTH].rstrip()

    @property
    def seat(self) -> Seat:
        """The seat as a game takes it."""
        return Seat(self.name or self.color, self.level or None)


def count_people(drafts: Sequence[SeatDraft]) -> int:
    """Return how many of some seats are not bots."""
    return sum(draft.level == _PERSON for draft in drafts)


class Seating:
    """Draws a line for each seat. `on_change` is called after each choice and each typed name."""

    def __init__(
        self, choices: SeatChoices, drafts: Sequence[SeatDraft], on_change: widgets.Callback
    ) -> None:
        self._choices = choices
        self._drafts = drafts
        self._on_change = on_change

    def draw_headings(self, form: Form) -> None:
        """Draw the line of column headings over the seats."""
        _, name, level, assistance = self._columns(form.take(18, 3))
        if any(len(draft.typed.strip()) > MAX_NAME_LENGTH for draft in self._drafts):
            warning = ngettext(
                "At most {n} character is kept", "At most {n} characters are kept", MAX_NAME_LENGTH
            )
            remark(name, warning, theme.ACCENT)
        else:
            widgets.heading(name, tr("Name"))
        widgets.heading(level, tr("A person, or a bot from weak to strong"))
        if self._choices.assisted:
            widgets.heading(assistance, tr("Assistance"))

    def draw_seat(self, form: Form, player: int) -> None:
        """Draw one seat's line: its badge, its name, who plays it, and a person's assistance."""
        draft = self._drafts[player]
        badge, name, level, assistance = self._columns(form.take())
        self._choices.badge(badge.middle, 13, player)
        on_type = partial(setattr, draft, "typed")
        on_done = partial(self._trim_name, draft)
        hint = color_name(draft.color)
        inputs.text_field(f"name {player + 1}", name, draft.typed, on_type, hint, on_done)
        levels = {_PERSON: tr("Person")} | {
            each: opponent_name(each) for each in self._choices.levels
        }
        choose = partial(self._choose, draft, "level")
        tips = _translated({**_TIPS_IN_EVERY_GAME, **self._choices.tips})
        widgets.segments(f"seat {player + 1}", level, levels, draft.level, choose, tips=tips)
        if self._choices.assisted and draft.level == _PERSON:
            widgets.segments(
                f"assistance {player + 1}",
                assistance,
                _translated(_ASSISTANCE_LABELS),
                draft.assistance,
                partial(self._choose, draft, "assistance"),
                tips=_translated(_ASSISTANCE_TIPS),
            )

    def draw_legend(self, form: Form) -> None:
        """Draw the line that explains the levels of assistance, if the game has them."""
        if self._choices.assisted:
            remark(form.take(20, 0), "  ".join(map(translate, _ASSISTANCE_TIPS.values())))

    def _columns(self, line: Rect) -> tuple[Rect, Rect, Rect, Rect]:
        """Divide a line into the places of the badge, the name, the level and the assistance."""
        badge, line = line.cut_left(28, 8)
        assistance, line = line.cut_right(204, 14) if self._choices.assisted else line.cut_right(0)
        level, name = line.cut_right(74 * (len(self._choices.levels) + 1), 14)
        return badge, name, level, assistance

    def _choose(self, draft: SeatDraft, field: str, value: object) -> None:
        """Set one field of a seat, and report the change."""
        setattr(draft, field, value)
        self._on_change()

    def _trim_name(self, draft: SeatDraft) -> None:
        """Replace what was typed by the name that the seat will really have."""
        self._choose(draft, "typed", draft.name)


def draw_take_backs(
    form: Form, value: TakeBacks, on_change: Callable[[TakeBacks], object], why: bool = True
) -> None:
    """Draw the choice of how far Undo may go. With `why`, its note is beside it, not in a tip."""
    choice, rest = form.line(tr("Undo")).cut_left(330, 14)
    note = tr("Undoing a move shows which tiles are coming.")
    tips = None if why else dict.fromkeys(TakeBacks, note)
    widgets.segments("take-backs", choice, _translated(_TAKE_BACKS), value, on_change, tips=tips)
    if why:
        remark(rest, note)


def _translated(messages: Mapping[KeyT, Message]) -> dict[KeyT, str]:
    """Translate each value of a table of messages."""
    return {key: translate(message) for key, message in messages.items()}
