"""The parts of the waiting room that the host and the guests both see."""

from collections.abc import Callable
from functools import partial

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.school import SCHOOL_RULES
from hyperburg.core.formats.shared_entries import Offer, Place
from hyperburg.core.seats import Seat
from hyperburg.graphics.color import rgb
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, one_line
from hyperburg.gui.screens.menus.world_cards import world_tile
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.widgets import art, draw, figures, slabs, theme, widgets
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.page import HEADER
from hyperburg.gui.widgets.rect import Rect
from hyperburg.net.letters import Letter, write_letter
from hyperburg.net.shared_game import SharedGame
from hyperburg.text.errors import error_text
from hyperburg.text.friends import offer_lines
from hyperburg.text.players import player_names
from hyperburg.text.translation import tr
from hyperburg.text.worlds import game_title

PAPER_LINE = rgb("#C9A468")
_BLUE_PEN = 5
_CARD_HEIGHT = 102
_WIDEST_SEAT = 300
_TOWER_HEIGHT = 280
_SHIELD_Y = 142
"""How far down a tower's picture its shield is, out of `_TOWER_HEIGHT`."""


class RoomLayout:
    """The places of a waiting room's parts on its page."""

    def __init__(self, area: Rect, seats: int) -> None:
        top, rest = area.cut_top(HEADER)[1].cut_top(146, 8)
        self.offer, self.paper = top.cut_right(300, 14)
        self.foot, rest = rest.cut_bottom(52, 16)
        row = rest.centered(min(rest.width, seats * _WIDEST_SEAT), rest.height)
        columns = [column.cut_bottom(_CARD_HEIGHT) for column in row.columns(seats, 12)]
        self.cards = [card for card, _ in columns]
        self.towers = [tower for _, tower in columns]


def draw_paper(rect: Rect, heading: str) -> Form:
    """Draw a sealed paper with a heading, and return a `Form` for the space under the heading."""
    slabs.gradient(rect, slabs.PAPER.top, slabs.PAPER.bottom, 16)
    draw.border(rect.inset(8), PAPER_LINE, 1.3, 10, 0.8)
    art.show("seal", Rect(rect.right - 68, rect.y - 22, 52, 64))
    form = Form(rect.inset(26, 16))
    one_line(form.take(28, 4).cut_right(44)[1], heading, slabs.PAPER.text, 21, bold=True)
    return form


def draw_offer(rect: Rect, offer: Offer, button_height: float = 0) -> Rect:
    """Draw a panel with an offer's world and terms, and return the room for a button under them.

    That rectangle is `button_height` high. The caller draws the button.
    """
    slabs.panel(rect)
    picture, rest = rect.inset(10).cut_left(104, 12)
    world_tile(picture, offer.setup.rules)
    button, rest = rest.cut_bottom(button_height)
    form = Form(rest)
    title = game_title(offer.setup.rules)
    line = form.take(36, 0)
    draw.text_in(line, title, size=19 if draw.fits(title, 19, line, bold=True) else 15, bold=True)
    for words in offer_lines(offer):
        draw.text_in(form.take(18, 0), words, theme.MUTED, 15)
    return button


def draw_tower(rect: Rect, offer: Offer, color: int, state: str) -> None:
    """Draw the tower that stands for a seat in a waiting room, in the seat's color.

    `state` is "lit" for a taken seat, "dark" for one that a guest asks for or is deciding on,
    and "empty" for an open one.
    """
    is_school = offer.setup.rules == SCHOOL_RULES
    if state == "dark":
        art.show_at("rays", rect.middle, rect.height * 1.2, alpha=0.5)
    if state == "empty":
        art.show("tower-empty", rect, alpha=0.6)
        return
    art.show_at("glow", rect.middle, rect.height, alpha=0.3)
    art.show(f"tower-{_BLUE_PEN if is_school and color else color}-{state}", rect)
    if not is_school:
        height = min(rect.height, rect.width * _TOWER_HEIGHT / 190)
        scale = height / _TOWER_HEIGHT
        top = rect.middle[1] - height / 2
        badges.star((rect.middle[0], top + _SHIELD_Y * scale), 13 * scale, color)


def draw_taken_seat(tower: Rect, card: Rect, offer: Offer, place: Place, is_ours: bool) -> Rect:
    """Draw a person's or a bot's seat, and return the space for a button at the card's foot."""
    if place.bot:
        figures.figure(tower.inset(0, 6), place.bot, island=True)
        about = tr("The computer")
    else:
        draw_tower(tower, offer, place.color, "lit")
        about = tr("On this computer") if is_ours else tr("On another computer")
    slabs.panel(card, 14)
    form = Form(card.inset(10, 9))
    name = player_names([Seat(place.name, place.bot)])[0] if place.name else tr("A friend")
    name = draw.shortened(name, 22, form.rest.width, bold=True)
    draw.text_in(form.take(27, 0), name, size=22, align=draw.MIDDLE, bold=True)
    draw.text_in(form.take(19, 5), about, theme.MUTED, 15, draw.MIDDLE)
    return form.rest


def draw_ready(rect: Rect) -> None:
    """Draw the green label "Ready" in the middle of a rectangle."""
    slabs.pill(rect.middle, tr("Ready"), theme.GOOD)


def draw_open_seat(tower: Rect, card: Rect, offer: Offer, words: str) -> Rect:
    """Draw a seat that nobody has yet, and return the space for its buttons."""
    draw_tower(tower, offer, 0, "empty")
    slabs.panel(card, 14)
    buttons, label = card.inset(10).cut_bottom(40, 2)
    draw.text_in(label, words, theme.MUTED, 18, draw.MIDDLE, bold=True)
    return buttons


def draw_letter_buttons(
    line: Rect, labels: tuple[str, str], host: Host, letter: Letter, on_paste: widgets.Callback
) -> None:
    """Draw a button that copies a letter, and beside it one that pastes the reply."""
    copy_place, paste_place = line.columns(2, 14)
    copy = partial(copy_letter, host, letter)
    widgets.big_button("copy", labels[0], copy_place, copy, slabs.BLUE, 19, "copy")
    widgets.big_button("paste", labels[1], paste_place, on_paste, slabs.BLUE, 19, "letter")


def copy_letter(host: Host, letter: Letter) -> bool:
    """Put a letter on the clipboard, under a line of advice, and say so in a note.

    Returns whether it was copied. If the letter is too long, a dialog says so instead.
    """
    try:
        text = write_letter(letter)
    except RecordError as error:
        show_refusal(host, error)
        return False
    advice = tr("To play, copy this whole message and paste it into Hyperburg.")
    keyboard.copied = f"{advice}\n{text}"
    host.notes.add(tr("The message is copied. Send it by chat, mail or any other way."))
    return True


def copy_moves(host: Host, game: SharedGame) -> None:
    """Put a game's letter on the clipboard, and remember that it was copied."""
    if copy_letter(host, game.letter()):
        game.note_letter_copied()


def try_or_explain(host: Host, action: Callable[[], object]) -> None:
    """Call an action, and if it raises RecordError show the reason in a dialog."""
    try:
        action()
    except RecordError as error:
        show_refusal(host, error)


def show_refusal(host: Host, error: RecordError) -> None:
    """Open a dialog that says why something did not work."""
    host.open(MessageBox(host, tr("That did not work"), error_text(error)))
