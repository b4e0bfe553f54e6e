"""The waiting room, as the host sees it."""

from functools import partial

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.kind_lookup import kind_for
from hyperburg.core.formats.shared_entries import Place
from hyperburg.graphics.color import WHITE
from hyperburg.gui.screens.friends import room_parts
from hyperburg.gui.screens.friends.links import FriendsLinks
from hyperburg.gui.screens.friends.offer_dialog import OfferDialog
from hyperburg.gui.screens.friends.room_parts import RoomLayout, try_or_explain
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.widgets import draw, slabs, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.page import draw_page
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.sound import Sound
from hyperburg.net.frames import Invitation
from hyperburg.net.hosting import Guest, HostRoom
from hyperburg.net.membership import RoomSeat, forget_membership
from hyperburg.net.plans import STAND_IN_LEVEL, Plan
from hyperburg.net.shared_table import SharedTable
from hyperburg.text.friends import names_text
from hyperburg.text.translation import ngettext, tr, translate

_SECONDS_FOR_A_RELAY = 8


class HostScreen(Screen):
    """The code, the offer and the seats.

    `previous` is the game whose players are invited. Its connections stay open to tell them.
    """

    fills_window = True
    first_control = "copy"

    def __init__(
        self, host: Host, links: FriendsLinks, room: HostRoom, previous: SharedTable | None
    ) -> None:
        self.room = room
        self._host = host
        self._links = links
        self._previous = previous
        self._is_starting = False
        self._seconds_open = 0.0
        self._advice_shown = ""
        self._requests_announced = 0
        if previous and previous.peers and room.listener:
            previous.peers.invitation = Invitation(room.code, is_rematch=not room.offer.parent)

    def advance(self, seconds: float) -> bool:
        """Add to the time that a relay has had to answer. Returns False, as nothing moves."""
        self._seconds_open += seconds
        return False

    def watch(self) -> bool:
        """Poll the room and the previous game's connections. Returns whether there is news.

        A new guest's request plays a sound, a warning becomes a note, and an error opens a dialog.
        """
        room = self.room
        try:
            has_news = room.poll()
        except RecordError as error:
            room_parts.show_refusal(self._host, error)
            has_news = True
        if len(room.asking) > self._requests_announced:
            self._host.sounds.play(Sound.TURN)
        self._requests_announced = len(room.asking)
        if room.warning:
            self._host.notes.warn(room.warning)
            room.warning = None
        before = self._advice_shown
        self._advice_shown = self._joining_advice()
        self._poll_previous_game()
        return has_news or self._advice_shown != before

    def act(self, action: Action) -> None:
        """Leave the room on Esc."""
        if action is Action.ESCAPE:
            self._go_back()

    def close(self) -> None:
        """Close the previous game, and the room too unless its game is starting."""
        if self._previous:
            self._previous.close_kept_open()
        if not self._is_starting:
            self.room.close()

    def draw(self, area: Rect) -> None:
        """Draw the page of the host's waiting room, with its title and its Back button."""
        draw_page(tr("Play with friends"), self._draw_room, self._go_back)

    def _draw_room(self, area: Rect) -> None:
        """Draw the seats, the code or the invitation, the offer, and the buttons at the foot."""
        room = self.room
        layout = RoomLayout(area, len(room.seats))
        self._draw_seats(layout)
        if room.listener:
            self._draw_code(layout.paper)
        else:
            self._draw_message(layout.paper)
        button = room_parts.draw_offer(layout.offer, room.offer, 36)
        widgets.big_button("change", tr("Change"), button, self._change, glyph="sliders")
        start, rest = layout.foot.cut_right(320)
        taken = sum(not seat.is_open for seat in room.seats)
        label = tr("Start")
        if room.can_start:
            label = ngettext("Start with {n} player", "Start with {n} players", taken)
        on_start = self._start if room.can_start else None
        widgets.big_button("start", label, start, on_start, slabs.GOLD, 23)
        other = rest.cut_left(330)[0]
        if room.listener:
            label = tr("Play by messages instead")
            small = tr("Send each move when you have time")
            switch = partial(try_or_explain, self._host, room.use_messages)
            widgets.big_button("by messages", label, other, switch, glyph="letter", small=small)
        else:
            widgets.big_button(
                "give up", tr("Delete this game"), other, self._ask_to_cancel, glyph="bin"
            )

    def _draw_code(self, rect: Rect) -> None:
        """Draw the paper with the invitation code and its Copy button."""
        form = room_parts.draw_paper(rect, self._heading())
        width = max(draw.measure(tr("Copy"), 20, bold=True)[0] + 48, 136)
        button, groups = form.take(48, 3).cut_right(width, 16)
        for group, box in zip(self.room.code.split("-"), groups.columns(4, 14), strict=True):
            draw.box(box, WHITE, 9, 0.85)
            draw.border(box, room_parts.PAPER_LINE, 1.3, 9)
            draw.text_in(box, group, slabs.PAPER.text, 31, draw.MIDDLE, bold=True)
            if box.x > groups.x:
                draw.box(Rect(box.x - 11, box.middle[1] - 1, 8, 2.5), slabs.PAPER.small_text, 1)
        widgets.big_button("copy", tr("Copy"), button, self._copy_code, slabs.BLUE, 20, "copy")
        draw.text_in(form.rest, self._joining_advice(), slabs.PAPER.small_text, 15)

    def _draw_message(self, rect: Rect) -> None:
        """Draw the paper with the buttons that copy the invitation and paste an answer."""
        form = room_parts.draw_paper(rect, self._heading())
        labels = tr("Copy invitation"), tr("Paste an answer")
        letter = self.room.letter()
        paste = self._links.ask_for_paste
        room_parts.draw_letter_buttons(form.take(48, 3), labels, self._host, letter, paste)
        draw.text_in(form.rest, self._joining_advice(), slabs.PAPER.small_text, 15)

    @property
    def _is_full(self) -> bool:
        """Whether every seat is taken and the game can start."""
        return self.room.can_start and not any(seat.is_open for seat in self.room.seats)

    def _heading(self) -> str:
        """Return the paper's heading, which says what the host should do next."""
        if self._is_full:
            return tr("Everyone has joined. You can start!")
        if self.room.listener and self._previous:
            return tr("Your friends have been asked")
        if self.room.listener:
            return tr("Send this code to your friends")
        if self.room.membership.replaces:
            return tr("Only this new invitation works. Send it.")
        return tr("Send the invitation to your friends")

    def _joining_advice(self) -> str:
        """Return the paper's small print, which says how friends join or why some cannot.

        It is empty once the room is full.
        """
        listener = self.room.listener
        if self._is_full:
            return ""
        if not listener:
            return tr(
                "They paste it into Hyperburg, and send you an answer. You can leave meanwhile."
            )
        if listener.failure:
            return translate(listener.failure)
        if self._previous:
            return tr("They need this code only if they have left the game.")
        if not listener.relays:
            return tr(
                "This computer is set to play only on its own network. There, no code is needed."
            )
        if not listener.has_relay and self._seconds_open > _SECONDS_FOR_A_RELAY:
            return tr("Other homes cannot be reached. Friends on the same network need no code.")
        return tr(
            "They choose “Play with friends” and type it in. On the same network they need no code."
        )

    def _draw_seats(self, layout: RoomLayout) -> None:
        """Draw each seat: taken, asked for by a guest, kept for a deciding guest, or open."""
        room = self.room
        asking = iter(room.asking)
        deciding = iter(room.deciding)
        places = zip(room.seats, layout.towers, layout.cards, strict=True)
        for number, (seat, tower, card) in enumerate(places, start=1):
            if not seat.is_open:
                self._draw_taken_seat(number, seat, tower, card)
            elif guest := next(asking, None):
                room_parts.draw_tower(tower, room.offer, seat.color, "dark")
                self._draw_request(number, guest, card)
            elif guest := next(deciding, None):
                self._draw_deciding_guest(guest, seat, tower, card)
            else:
                words = tr("Waiting for a friend")
                if seat.kept_for:
                    words = tr("Waiting for {name}", name=names_text([seat.name]))
                button = room_parts.draw_open_seat(tower, card, room.offer, words)
                if sum(each.is_for_a_friend for each in room.seats) > 1 or room.offer.parent:
                    seat_bot = partial(self._cycle_bot, seat)
                    widgets.big_button(
                        f"bot {number}", tr("Let the computer play"), button, seat_bot
                    )

    def _draw_taken_seat(self, number: int, seat: RoomSeat, tower: Rect, card: Rect) -> None:
        """Draw a person's seat, or a bot's with buttons to change its level or open the seat."""
        place = Place(seat.name, seat.color, bot=seat.bot)
        foot = room_parts.draw_taken_seat(tower, card, self.room.offer, place, not seat.guest)
        if not seat.bot:
            room_parts.draw_ready(foot)
            return
        other, friend = foot.columns(2)
        widgets.button(
            f"bot {number}", tr("Another"), other, partial(self._cycle_bot, seat), size=15
        )
        reopen = partial(try_or_explain, self._host, partial(self.room.set_bot, seat, None, ""))
        widgets.button(f"open {number}", tr("A friend"), friend, reopen, size=15)

    def _draw_deciding_guest(self, guest: Guest, seat: RoomSeat, tower: Rect, card: Rect) -> None:
        """Draw the seat of a guest who has not agreed to the changed game yet."""
        room_parts.draw_tower(tower, self.room.offer, seat.color, "dark")
        slabs.panel(card, 14)
        name = draw.shortened(names_text(guest.names), 18, card.width - 60)
        words = tr("{name} is looking at your change.", name=name)
        draw.text_in(card.inset(10), words, theme.TEXT, 18, draw.MIDDLE)

    def _draw_request(self, number: int, guest: Guest, card: Rect) -> None:
        """Draw a guest's request with Admit and Decline, and the digits if there was no code."""
        assert guest.join
        slabs.halo(card)
        slabs.gradient(card, slabs.PAPER.top, slabs.PAPER.bottom, 14)
        buttons, words = card.inset(10, 8).cut_bottom(40, 2)
        if digits := self.room.digits_for(guest):
            small, words = words.cut_bottom(19)
            question = tr("Do they see {digits}?", digits=digits)
            draw.text_in(small, question, slabs.PAPER.small_text, 16, draw.MIDDLE, bold=True)
        name = draw.shortened(names_text(guest.join.card.names), 19, words.width - 30, bold=True)
        request = tr("{name} wants to join", name=name)
        draw.text_in(words, request, slabs.PAPER.text, 19, draw.MIDDLE, bold=True)
        yes, no = buttons.columns(2, 8)
        admit = partial(try_or_explain, self._host, partial(self.room.admit, guest))
        widgets.big_button(f"admit {number}", tr("Admit"), yes, admit, slabs.GREEN, theme.BODY)
        widgets.big_button(
            f"decline {number}", tr("Decline"), no, partial(self.room.decline, guest)
        )

    def _cycle_bot(self, seat: RoomSeat) -> None:
        """Give an open seat to the usual bot, or a bot's seat to the next stronger bot.

        After the strongest comes the weakest.
        """
        kind = kind_for(self.room.offer.setup.rules)
        ladder = list(kind.ladder)
        level = STAND_IN_LEVEL if self.room.offer.parent else kind.first_opponent
        if seat.bot in ladder:
            level = ladder[(ladder.index(seat.bot) + 1) % len(ladder)]
        try_or_explain(self._host, partial(self.room.set_bot, seat, level, kind.colors[seat.color]))

    def _copy_code(self) -> None:
        """Copy the invitation code to the clipboard, and say so in a note."""
        keyboard.copied = self.room.code
        self._host.notes.add(tr("The code is copied."))

    def _change(self) -> None:
        """Open the dialog that changes the offer."""
        self._host.open(OfferDialog(self._host, self.room.plan(), self._ask_to_change))

    def _ask_to_change(self, plan: Plan) -> None:
        """Change the offer, but ask first if friends who answered by message would lose seats."""
        names = [
            name
            for guest in self.room.guests
            if guest.join and not guest.link
            for name in guest.join.card.names
        ]
        if not names:
            self._change_offer(plan)
            return
        text = tr(
            "Your invitation will stop working. You must send the new one to {name}, and paste"
            " the new answer.",
            name=names_text(names),
        )
        agree = tr("Change"), partial(self._change_offer, plan)
        self._host.open(MessageBox(self._host, tr("Change the game"), text, agree))

    def _change_offer(self, plan: Plan) -> None:
        """Replace the room's offer with one for this plan."""
        try_or_explain(self._host, partial(self.room.change, plan))

    def _start(self) -> None:
        """Start the game with the players who are seated."""
        self._is_starting = True
        self._links.start_as_host(self.room)

    def _ask_to_cancel(self) -> None:
        """Ask whether to delete the saved room, and do so if the player agrees."""
        text = tr("Any invitation that you have sent will stop working.")
        agree = tr("Delete"), self._cancel
        self._host.open(MessageBox(self._host, tr("Delete this game"), text, agree))

    def _cancel(self) -> None:
        """Delete the saved room, and leave it."""
        forget_membership(self.room.offer.id)
        self._go_back()

    def _go_back(self) -> None:
        """Go back to the unfinished game that led to this room, or else to the main menu."""
        self._links.go_back_to(self._previous)

    def _poll_previous_game(self) -> None:
        """Keep the previous game's connections going, so that its players get the invitation.

        If a friend has opened a room too, and ours has no guest yet, we leave for the friend's room
        when its code sorts before ours. That way only one of two hosts gives way.
        """
        previous = self._previous
        if previous and previous.peers:
            previous.peers.poll()
            invited = previous.invitation()
            if invited and invited[1].code < self.room.code and not self.room.guests:
                self._links.accept_invitation(previous)
