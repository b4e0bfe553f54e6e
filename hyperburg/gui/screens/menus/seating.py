"""The seats of a game that is being set up or is under way, and the dialog that fills one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from hyperburg.core.formats.kind_lookup import TILE_GAMES, kind_for
from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.core.seats import MAX_NAME_LENGTH, Seat
from hyperburg.graphics.color import Color, rgb
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, one_line, small_print
from hyperburg.gui.screens.screen import Dialog
from hyperburg.gui.widgets import draw, figures, inputs, slabs, theme, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.achievements import Achievements
from hyperburg.play.options import Assistance
from hyperburg.text.opponents import opponent_line, opponent_name
from hyperburg.text.players import color_name, player_names
from hyperburg.text.translation import ngettext, tr, translate

PERSON = ""
"""The level of a seat that no bot plays."""
_QUESTIONS = {
    "Red": Message("Who plays red?"),
    "Yellow": Message("Who plays yellow?"),
    "Green": Message("Who plays green?"),
    "Violet": Message("Who plays violet?"),
    "Pink": Message("Who plays pink?"),
    "Blue": Message("Who plays blue?"),
}
_BLUE_PEN = rgb("#5FA2FF")
_BLUE_INDEX = 5


@dataclass
class SeatDraft:
    """A seat as it is being set up. With no name typed, the player is saved under the color's."""

    color: str
    typed: str = ""
    level: str = PERSON
    assistance: Assistance = Assistance.NORMAL
    names_bot: bool = False
    """Whether a bot takes the typed name, as when it stands in for someone during a game."""

    @property
    def name(self) -> str:
        """The typed name, stripped of spaces and cut to the longest that a seat allows."""
        return printable(self.typed).strip()[:MAX_NAME_LENGTH].rstrip()

    @property
    def seat(self) -> Seat:
        """The `Seat` with this name and bot level.

        It is named after its color if no name is typed, and so is a bot unless `names_bot` is set.
        """
        name = self.name if self.names_bot or self.level == PERSON else ""
        return Seat(name or self.color, self.level or None)

    @property
    def color_index(self) -> int:
        """The index of the seat's color among the players' colors, for its portrait and chip."""
        return _BLUE_INDEX if self.color == "Blue" else TILE_GAMES.colors.index(self.color)

    @property
    def ring_color(self) -> Color:
        """The color of the ring around the seat's portrait."""
        return _BLUE_PEN if self.color == "Blue" else badges.player_color(self.color_index)


def count_people(drafts: Sequence[SeatDraft]) -> int:
    """Return how many of the seats are played by people and not by bots."""
    return sum(draft.level == PERSON for draft in drafts)


def draw_seats(
    rows: Sequence[Rect],
    rules: str,
    drafts: Sequence[SeatDraft],
    open_seat: Callable[[int], object],
) -> None:
    """Draw a button for each seat, with its player's portrait and name, that opens its dialog."""
    names = player_names([draft.seat for draft in drafts])
    for player, (draft, row) in enumerate(zip(drafts, rows, strict=True)):
        face = widgets.raised(f"seat {player + 1}", row, partial(open_seat, player), slabs.BLUE)
        picture, words = face.cut_left(68)
        x, y = picture.middle
        radius = min(face.height * 0.37, 23)
        if draft.level == PERSON:
            figures.person((x, y), radius, draft.color_index, draft.ring_color)
        else:
            figures.bust((x, y + 1), radius, draft.level, draft.ring_color)
        if rules != SCHOOL_RULES:
            chip = x + radius * 0.9, y + radius * 0.7
            badges.star(chip, 10, draft.color_index, theme.INK)
            badges.star(chip, 8, draft.color_index)
        arrow, words = words.cut_right(30)
        slabs.glyph("down", arrow.middle, slabs.BLUE.small_text)
        name, kind = words.centered(words.width, 37).cut_top(20)
        one_line(name, names[player], size=19, bold=True)
        small_print(kind, _player_kind_text(draft, rules), slabs.BLUE.small_text)


def _player_kind_text(draft: SeatDraft, rules: str) -> str:
    """Return the small line under a seat's name, such as "Computer, level 2 of 6"."""
    levels = list(kind_for(rules).levels)
    if draft.level != PERSON:
        rank = levels.index(draft.level) + 1
        if draft.seat.name != draft.color:  # The line above has a name, and not the character.
            bot = opponent_name(draft.level)
            return tr("{bot}, level {rank} of {count}", bot=bot, rank=rank, count=len(levels))
        return tr("Computer, level {rank} of {count}", rank=rank, count=len(levels))
    if draft.assistance is Assistance.ADVISOR and rules != SCHOOL_RULES:
        return tr("With the Advisor")
    return tr("On this computer")


class SeatDialog(Dialog):
    """The dialog that gives one seat to a person, with a name, or to one of the opponents.

    It changes `draft`, and calls `on_close` afterwards. `remove` is the callback of the button
    that removes the seat; without one there is no such button.
    """

    size = (720, 356)

    def __init__(
        self,
        host: Host,
        draft: SeatDraft,
        rules: str,
        on_close: widgets.Callback = lambda: None,
        remove: widgets.Callback | None = None,
    ) -> None:
        self.title = translate(_QUESTIONS[draft.color])
        self.first_control = f"level: {draft.level}" if draft.level else "name"
        self._host = host
        self._rules = rules
        self._levels = kind_for(rules).levels
        self._draft = draft
        self._on_close = on_close
        self._remove = remove
        self._beaten = Achievements(rules, host.results.by_id.values()).beaten

    def draw(self, area: Rect) -> None:
        """Draw the choice of a person with a name field, the row of opponents, and the buttons."""
        form = Form(area)
        person, name = form.take(68, 14).columns(2, 16)
        self._draw_person(person)
        self._draw_name(name)
        slabs.heading(form.take(24, 10), tr("Or the computer, from easy to hard"))
        cards = zip(self._levels, form.take(156, 12).columns(len(self._levels), 8), strict=True)
        described = self._draft.level
        for rank, (level, card) in enumerate(cards):
            if self._draw_opponent(card, level, rank):
                described = level
        line = opponent_line(described, self._rules == SCHOOL_RULES)
        draw.text_in(form.take(22, 0), line, theme.MUTED)
        room = form.foot(("done", tr("Done"), self._host.close_dialog))
        if self._remove:
            place = room.cut_left(230)[0]
            widgets.button("remove", tr("Remove this player"), place, self._remove)

    def closed(self) -> None:
        """Trim the typed name as the dialog closes, and call `on_close`."""
        self._draft.typed = self._draft.name
        self._on_close()

    def _draw_person(self, rect: Rect) -> None:
        """Draw the button that gives the seat to a person at this computer."""
        draft = self._draft
        chosen = draft.level == PERSON
        style = slabs.PAPER if chosen else slabs.BLUE
        picture, words = widgets.raised("person", rect, self._seat_person, style).cut_left(76)
        figures.person(picture.middle, 23, draft.color_index, draft.ring_color)
        label, small = words.inset(0, 12).cut_top(22)
        draw.text_in(label, tr("A person"), style.text, theme.LARGE, bold=True)
        small_print(small, tr("On this computer"), style.small_text)
        if chosen:
            slabs.tick((rect.right - 6, rect.y + 5))

    def _draw_name(self, rect: Rect) -> None:
        """Draw the field for the person's name."""
        draft = self._draft
        label, field = rect.cut_top(22, 4)
        if len(draft.typed.strip()) > MAX_NAME_LENGTH:
            warning = ngettext(
                "At most {n} character is kept", "At most {n} characters are kept", MAX_NAME_LENGTH
            )
            small_print(label, warning, theme.ACCENT)
        else:
            small_print(label, tr("Type a name"))
        close = self._host.close_dialog
        hint = color_name(draft.color)
        field = field._replace(height=38)
        inputs.name_field("name", field, draft.typed, self._on_typing, hint, close, close)

    def _draw_opponent(self, card: Rect, level: str, rank: int) -> bool:
        """Draw the card that gives the seat to one bot level. Return whether it is pointed at."""
        chosen = level == self._draft.level
        style = slabs.PAPER if chosen else slabs.QUIET
        state = widgets.item(f"level: {level}", card, partial(self._seat_bot, level))
        face = slabs.slab(card, style, *state)
        x = face.middle[0]
        figures.bust((x, face.y + 60), 36, level)
        name = Rect(face.x, face.y + 104, face.width, 22)
        draw.text_in(name, opponent_name(level), style.text, 18, draw.MIDDLE, bold=True)
        figures.rank_marks((x, face.y + 137), rank, len(self._levels), chosen)
        if level in self._beaten:
            slabs.tick((x + 28, face.y + 87), 8, theme.GOOD)
        if chosen:
            slabs.tick((card.right - 6, card.y + 5))
        return state.pointed

    def _on_typing(self, text: str) -> None:
        """Take the name field's new text. In a new game, typing also gives the seat to a person."""
        self._draft.typed = text
        if not self._draft.names_bot:
            self._draft.level = PERSON

    def _seat_person(self) -> None:
        """Give the seat to a person, and move the keyboard focus to the name field."""
        self._draft.level = PERSON
        frame.focus_control("name")

    def _seat_bot(self, level: str) -> None:
        """Give the seat to a bot, and close the dialog."""
        self._draft.level = level
        self._host.close_dialog()
