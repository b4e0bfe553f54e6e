"""The seats' lines and the take-backs, the same before a game and during one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from hyperburg.core.printable import printable
from hyperburg.core.seats import MAX_NAME_LENGTH, Seat
from hyperburg.gui.screens.menus.form import Form, remark
from hyperburg.gui.widgets import inputs, theme, widgets
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.options import Assistance, TakeBacks

_IN_EVERY_GAME = {"": "Someone at this computer", "random": "A bot that makes any legal move"}
_ASSISTANCE = {
    Assistance.FULL: "a ranked list of moves and what each does",
    Assistance.MARKS: "only marks where the tile continues a held feature",
    Assistance.NONE: "you find every move yourself",
}
_TAKE_BACKS = {TakeBacks.ANY: "Any number", TakeBacks.LAST: "Last move", TakeBacks.NONE: "None"}


class SeatChoices(NamedTuple):
    """What a kind of game offers for its seats."""

    colors: Sequence[str]
    badge: Callable[[Point, float, int], None]
    levels: Collection[str]
    tips: Mapping[str, str]
    """What each level of bot is like."""
    assisted: bool


@dataclass
class Sitter:
    """A seat as it is being set up. With no name typed, it has its color's."""

    color: str
    typed: str = ""
    level: str = ""
    """Empty for a person."""
    assistance: Assistance = Assistance.FULL

    @property
    def name(self) -> str:
        return printable(self.typed).strip()[:MAX_NAME_LENGTH].rstrip()

    @property
    def seat(self) -> Seat:
        return Seat(self.name or self.color, self.level or None)


class Seating:
    """The lines of the seats. `on_change` follows each choice, and each name typed to its end."""

    def __init__(
        self, choices: SeatChoices, sitters: Sequence[Sitter], on_change: widgets.Callback
    ) -> None:
        self.sitters = sitters
        self._badge = choices.badge
        self._on_change = on_change
        self._levels = {"": "Person"} | {each: each.capitalize() for each in choices.levels}
        self._tips = {**_IN_EVERY_GAME, **choices.tips}
        self._assisted = choices.assisted

    def draw_headings(self, form: Form) -> None:
        _, name, level, assistance = self._columns(form.take(18, 3))
        too_long = any(len(each.typed.strip()) > MAX_NAME_LENGTH for each in self.sitters)
        if too_long:
            remark(name, f"A name keeps its first {MAX_NAME_LENGTH} characters", theme.ACCENT)
        else:
            widgets.heading(name, "Name")
        widgets.heading(level, "A person, or a bot: the weakest first")
        if self._assisted:
            widgets.heading(assistance, "Assistance")

    def draw_seat(self, form: Form, player: int) -> None:
        sitter = self.sitters[player]
        badge, name, level, assistance = self._columns(form.take())
        self._badge(badge.middle, 13, player)
        typing = partial(setattr, sitter, "typed")
        done = partial(self._end_name, sitter)
        inputs.text_field(f"name {player + 1}", name, sitter.typed, typing, sitter.color, done)
        choose = partial(self._choose, sitter, "level")
        title = f"seat {player + 1}"
        widgets.segments(title, level, self._levels, sitter.level, choose, tips=self._tips)
        if self._assisted and not sitter.level:
            labels = {each: each.capitalize() for each in Assistance}
            tips = {each: words.capitalize() for each, words in _ASSISTANCE.items()}
            choose = partial(self._choose, sitter, "assistance")
            title = f"assistance {player + 1}"
            widgets.segments(title, assistance, labels, sitter.assistance, choose, tips=tips)

    def draw_legend(self, form: Form) -> None:
        if self._assisted:
            legend = [f"{each.capitalize()}: {words}." for each, words in _ASSISTANCE.items()]
            remark(form.take(20, 0).cut_left(36)[1], "   ".join(legend))

    def _columns(self, line: Rect) -> tuple[Rect, Rect, Rect, Rect]:
        badge, line = line.cut_left(28, 8)
        assistance, line = line.cut_right(186, 14) if self._assisted else line.cut_right(0)
        level, name = line.cut_right(71 * len(self._levels), 14)
        return badge, name, level, assistance

    def _choose(self, sitter: Sitter, what: str, value: object) -> None:
        setattr(sitter, what, value)
        self._on_change()

    def _end_name(self, sitter: Sitter) -> None:
        self._choose(sitter, "typed", sitter.name)


def draw_take_backs(
    form: Form, value: TakeBacks, on_change: Callable[[TakeBacks], object], why: bool = True
) -> None:
    choice, rest = form.line("Take-backs").cut_left(330, 14)
    words = "Taking a move back shows which tiles are coming."
    tips = None if why else dict.fromkeys(TakeBacks, words)
    widgets.segments("take-backs", choice, _TAKE_BACKS, value, on_change, tips=tips)
    if why:
        remark(rest, words)
