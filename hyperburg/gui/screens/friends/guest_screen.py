"""The waiting room, as a guest sees it."""

from functools import partial
from time import monotonic

from hyperburg.core.engine.game import PLAYERS
from hyperburg.core.formats.shared_entries import HOST, Offer, Place
from hyperburg.gui.screens.friends import room_parts
from hyperburg.gui.screens.friends.links import FriendsLinks
from hyperburg.gui.screens.friends.name_fields import NameFields
from hyperburg.gui.screens.friends.room_parts import RoomLayout, try_or_explain
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.widgets import art, draw, slabs, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.page import draw_page
from hyperburg.gui.widgets.rect import Rect
from hyperburg.net.joining import GuestRoom, GuestStage
from hyperburg.net.shared_table import SharedTable
from hyperburg.text.friends import names_text
from hyperburg.text.translation import ngettext, tr, translate


class GuestScreen(Screen):
    """What the guest is waiting for, the offer, and who sits where.

    `previous` is the game at whose table the invitation came.
    """

    fills_window = True

    def __init__(
        self, host: Host, links: FriendsLinks, room: GuestRoom, previous: SharedTable | None = None
    ) -> None:
        self._previous = previous
        self.room = room
        self._host = host
        self._links = links
        self._last_poll = monotonic()
        self._fields = NameFields(room.names or [""])
        if self._is_choosing_names:
            self.first_control = "join" if self._fields.names else "name 1"

    @property
    def new_names(self) -> list[str]:
        """The people for whom the shown invitation has too few seats, or else an empty list."""
        return self._fields.names if self._lacks_seats else []

    def watch(self) -> bool:
        """Poll the room, and open the game once it has started. Returns whether there is news."""
        seconds = monotonic() - self._last_poll
        self._last_poll += seconds
        has_news = self.room.poll(seconds)
        if self.room.stage is GuestStage.STARTED:
            self._links.start_as_guest(self.room)
        return has_news

    def act(self, action: Action) -> None:
        """Leave the room on Esc."""
        if action is Action.ESCAPE:
            self._go_back()

    def close(self) -> None:
        """Close the room's sockets. A join that was sent stays saved."""
        self.room.close()

    def draw(self, area: Rect) -> None:
        """Draw the page of the guest's waiting room, with its title and its Back button."""
        draw_page(tr("Play with friends"), self._draw_room, self._go_back)

    @property
    def _is_choosing_names(self) -> bool:
        """Whether an invitation came by message, and waits to hear who here will play."""
        room = self.room
        return room.stage is GuestStage.CHOOSING and not (room.is_live or room.has_earlier_seats)

    @property
    def _lacks_seats(self) -> bool:
        """Whether more people here have typed their names than the invitation has seats for."""
        offer = self.room.offer
        is_too_many = offer is not None and len(self._fields.names) > offer.most_guests
        return self._is_choosing_names and is_too_many

    def _draw_room(self, area: Rect) -> None:
        """Draw the offer and the seats once they are known, the explanation, and the buttons."""
        room = self.room
        places = self._known_places(room.offer) if room.offer else []
        layout = RoomLayout(area, max(len(places), 1))
        paper = layout.paper
        if room.offer:
            room_parts.draw_offer(layout.offer, room.offer)
            self._draw_seats(layout, room.offer, places)
        else:
            paper = paper._replace(x=area.middle[0] - paper.width / 2)
            art.show("tower-empty", layout.towers[0]._replace(y=layout.towers[0].y + 40), alpha=0.7)
        heading, words = self._texts()
        form = room_parts.draw_paper(paper, heading)
        paste = self._links.ask_for_paste
        if self._lacks_seats:
            place = form.take(48, 3).columns(2, 14)[0]
            widgets.big_button(
                "paste", tr("Paste a message"), place, paste, slabs.BLUE, 19, "letter"
            )
        elif room.stage is GuestStage.ASKING and not room.is_live:
            labels = tr("Copy answer"), tr("Paste a message")
            room_parts.draw_letter_buttons(
                form.take(48, 3), labels, self._host, room.letter(), paste
            )
        draw.text_in(form.rest, words, slabs.PAPER.small_text, 15 if form.rest.height < 40 else 18)
        self._draw_foot(layout.foot)

    def _texts(self) -> tuple[str, str]:
        """Return the heading and the explanation for the stage that the guest has reached."""
        room = self.room
        if room.failure:
            return tr("You could not join"), translate(room.failure)
        if not room.offer:
            return tr("Looking for the game…"), tr("This can take a few seconds.")
        name = names_text(room.offer.card.names[:1])
        if self._lacks_seats:
            words = tr(
                "Ask {name} for an invitation with more seats, or remove a person.", name=name
            )
            return tr("This game has too few seats for all of you"), words
        if room.stage is GuestStage.CHOOSING:
            heading = tr("{name} invites you to a game", name=name)
            if room.membership or room.offer.parent:
                heading = tr("{name} has changed the game", name=name)
            if room.moves_taken_back:
                return heading, ngettext(
                    "{n} move will be taken back. Press Join if you agree.",
                    "{n} moves will be taken back. Press Join if you agree.",
                    room.moves_taken_back,
                )
            words = tr("The game is shown on the right. Press Join if you agree.")
            return heading, self._fields.reminder or words
        if not room.is_live:
            heading = tr("Send your answer to {name}", name=name)
            return heading, tr(
                "You get a message back when the game starts. You can leave meanwhile."
            )
        if room.stage is not GuestStage.ASKING:
            return tr("You are in!"), tr("{name} will start the game.", name=name)
        if digits := room.digits:
            words = tr("Tell {name} these digits. Both screens must show the same.", name=name)
            return tr("Your digits are {digits}", digits=digits), words
        return tr("Knock, knock!"), tr("Waiting for {name} to let you in.", name=name)

    def _known_places(self, offer: Offer) -> list[Place | None]:
        """Return a `Place` for each seat, or None for an open one, as the host has told us.

        Until the host has, they are the host's people, then all of our own, and then None for
        each other seat, since an offer does not say who has those.
        """
        if self.room.places:
            return self.room.places
        ours = self._fields.typed if self._is_choosing_names else self.room.names
        people = [(name, HOST) for name in offer.card.names]
        people += [(name, self.room.computer) for name in ours]
        places = [
            Place(name, seat % PLAYERS[-1], computer)
            for seat, (name, computer) in enumerate(people)
        ]
        return [*places, *[None] * (offer.setup.players - len(places))]

    def _draw_seats(self, layout: RoomLayout, offer: Offer, places: list[Place | None]) -> None:
        """Draw each seat. While names are chosen, ours have fields, and the next can be added."""
        seats = zip(places, layout.towers, layout.cards, strict=True)
        for index, (place, tower, card) in enumerate(seats, start=-len(offer.card.names)):
            is_ours = bool(place and place.computer == self.room.computer)
            if not place:
                words = tr("An open seat") if self.room.places else tr("A friend or the computer")
                button = room_parts.draw_open_seat(tower, card, offer, words)
                if self._is_choosing_names and index == len(self._fields.typed):
                    self._fields.draw_add_button(button)
            elif is_ours and self._is_choosing_names:
                state = "lit" if index < offer.most_guests else "empty"
                room_parts.draw_tower(tower, offer, place.color, state)
                self._draw_name_card(index, card)
            else:
                foot = room_parts.draw_taken_seat(tower, card, offer, place, is_ours)
                if self.room.stage is GuestStage.SEATED or not is_ours:
                    room_parts.draw_ready(foot)

    def _draw_name_card(self, index: int, card: Rect) -> None:
        """Draw the card in which one of our people, counted from 0, types a name."""
        slabs.panel(card, 14)
        field, foot = card.inset(10).cut_top(40, 6)
        self._fields.draw_field(index, field)
        if index:
            remove = partial(self._fields.typed.pop, index)
            widgets.button(f"remove {index + 1}", tr("Remove"), foot, remove, size=15)
        else:
            draw.text_in(foot, tr("On this computer"), theme.MUTED, 15, draw.MIDDLE)

    def _draw_foot(self, foot: Rect) -> None:
        """Draw whichever of Join, Try again and Give up my seat apply now."""
        room = self.room
        main, rest = foot.cut_right(320)
        if room.stage is GuestStage.CHOOSING:
            join = None if self._lacks_seats else self._join
            widgets.big_button("join", tr("Join"), main, join, slabs.GOLD, 23)
        elif room.failure and room.is_live:
            widgets.big_button("try again", tr("Try again"), main, room.try_again, slabs.GOLD, 23)
        if room.membership and (room.failure or not room.is_live):
            place = rest.cut_left(330)[0]
            widgets.big_button("give up", tr("Give up my seat"), place, self._leave, glyph="bin")

    def _join(self) -> None:
        """Accept the offer, or explain in a dialog why that failed.

        If names are being chosen, the typed ones join, and the first is saved in the settings. If
        none has been typed, a name is asked for instead.
        """
        if self._is_choosing_names:
            if not self._fields.require_a_name():
                return
            self.room.names = self._fields.names
            self._fields.save_first_name(self._host)
        try_or_explain(self._host, self.room.accept)

    def _leave(self) -> None:
        """Give up our seats, and go to the main menu."""
        self.room.leave()
        self._host.show_menu()

    def _go_back(self) -> None:
        """Go back to the unfinished game that led here, or else to the main menu.

        Our seats are given up if we are connected or still connecting. They are kept if we play by
        messages or the connection has failed, since the game may then start without our knowing.
        """
        if self.room.is_live and not self.room.failure:
            self.room.leave()
        self._links.go_back_to(self._previous)
