"""The waiting room, as a guest sees it."""

from functools import partial
from time import monotonic

from hyperburg.core.formats.shared_entries import Offer, Place
from hyperburg.gui.screens.friends import room_parts
from hyperburg.gui.screens.friends.links import FriendsLinks
from hyperburg.gui.screens.friends.room_parts import RoomLayout, attempt
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.screen import Screen
from hyperburg.gui.widgets import art, draw, slabs, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.page import draw_page
from hyperburg.gui.widgets.rect import Rect
from hyperburg.net.joining import GuestRoom, GuestStage
from hyperburg.net.shared_table import SharedTable
from hyperburg.text.friends import guest_name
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

    def watch(self) -> bool:
        seconds = monotonic() - self._last_poll
        self._last_poll += seconds
        has_news = self.room.poll(seconds)
        if self.room.stage is GuestStage.STARTED:
            self._links.start_as_guest(self.room)
        return has_news

    def act(self, action: Action) -> None:
        if action is Action.ESCAPE:
            self._go_back()

    def close(self) -> None:
        self.room.close()

    def draw(self, area: Rect) -> None:
        draw_page(tr("Play with friends"), self._draw_room, self._go_back)

    def _draw_room(self, area: Rect) -> None:
        room = self.room
        places = self._places(room.offer) if room.offer else []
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
        if room.stage is GuestStage.ASKING and not room.is_live:
            self._draw_message_buttons(form.take(48, 3))
        draw.text_in(form.rest, words, slabs.PAPER.small_text, 15 if form.rest.height < 40 else 18)
        self._draw_foot(layout.foot)

    def _texts(self) -> tuple[str, str]:
        """Return the heading and the explanation for the stage that the guest has reached."""
        room = self.room
        if room.failure:
            return tr("You could not join"), translate(room.failure)
        if not room.offer:
            return tr("Looking for the game…"), tr("This can take a few seconds.")
        name = guest_name(room.offer.card.names[:1])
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
            return heading, tr("The game is shown on the right. Press Join if you agree.")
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

    def _places(self, offer: Offer) -> list[Place | None]:
        """Return the seats as the host has told us, or else only the host's own."""
        hosts = [Place(name, color, 0) for color, name in enumerate(offer.card.names)]
        return self.room.places or [*hosts, *[None] * (offer.setup.players - len(hosts))][:5]

    def _draw_seats(self, layout: RoomLayout, offer: Offer, places: list[Place | None]) -> None:
        for place, tower, card in zip(places, layout.towers, layout.cards, strict=True):
            if place:
                is_ours = bool(self.room.places) and place.computer == self.room.computer
                room_parts.draw_ready(
                    room_parts.draw_taken_seat(tower, card, offer, place, is_ours)
                )
            else:
                room_parts.draw_open_seat(tower, card, offer, tr("An open seat"))

    def _draw_message_buttons(self, line: Rect) -> None:
        copy_place, paste_place = line.columns(2, 14)
        copy = partial(room_parts.copy_letter, self._host, self.room.letter())
        widgets.big_button("copy", tr("Copy answer"), copy_place, copy, slabs.BLUE, 19, "copy")
        paste = self._links.ask_for_paste
        label = tr("Paste a message")
        widgets.big_button("paste", label, paste_place, paste, slabs.BLUE, 19, "letter")

    def _draw_foot(self, foot: Rect) -> None:
        room = self.room
        main, rest = foot.cut_right(320)
        if room.stage is GuestStage.CHOOSING:
            accept = partial(attempt, self._host, room.accept)
            widgets.big_button("join", tr("Join"), main, accept, slabs.GOLD, 23)
        elif room.failure and room.is_live:
            widgets.big_button("try again", tr("Try again"), main, room.try_again, slabs.GOLD, 23)
        if room.membership and (room.failure or not room.is_live):
            place = rest.cut_left(330)[0]
            widgets.big_button("give up", tr("Give up my seat"), place, self._leave, glyph="bin")

    def _leave(self) -> None:
        self.room.leave()
        self._host.show_menu()

    def _go_back(self) -> None:
        """Leave the room. The seat is kept if the game may start, or have started, without us."""
        if self.room.is_live and not self.room.failure:
            self.room.leave()
        self._links.go_back_to(self._previous)
