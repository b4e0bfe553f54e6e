"""The host's side of the waiting room, from the offer to the start."""

import hmac
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from hyperburg.core.engine.game import PLAYERS
from hyperburg.core.errors import RecordError
from hyperburg.core.formats.shared_entries import (
    PROTOCOL,
    JoinEntry,
    Offer,
    Place,
    Start,
    check_protocol,
    check_signature,
    digest,
    unsigned_text,
)
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.net import codes, frames
from hyperburg.net.frames import Frame
from hyperburg.net.keys import Keys, verify
from hyperburg.net.letters import Letter
from hyperburg.net.membership import (
    Membership,
    RoomSeat,
    forget_membership,
)
from hyperburg.net.node import MOST_STRANGERS, Node
from hyperburg.net.peer_link import Change, PeerLink
from hyperburg.net.plans import Plan, sign_offer
from hyperburg.net.shared_game import SharedGame, Steps, open_game

_TOO_FEW_SEATS = Message(
    "More people want to join than there are free seats. Press Change to add seats, and invite"
    " them again."
)


@dataclass
class Guest:
    """A computer that has connected to the waiting room, or whose join came by message."""

    has_code: bool
    link: PeerLink | None = None
    join: JoinEntry | None = None
    told: frames.Seating | None = field(default=None, repr=False)
    names: Sequence[str] = ()
    """The people in the guest's latest join, which may have been for an earlier offer."""


class HostRoom:
    """The host's waiting room: an offer with its seats, and the guests who ask for them.

    It opens no socket until `listen`. Joins may also come by message, through `take_join`. A method
    that changes the room saves it, and raises RecordError if that fails.
    """

    def __init__(self, membership: Membership, relays: Sequence[str]) -> None:
        self.code = codes.new_code()
        self.listener: Node | None = None
        self.guests: list[Guest] = []
        self.warning: Message | None = None
        """Why the last guest who knocked could not be let in, if the host should know."""
        self._relays = relays
        self._code_secret = ""
        self._ticket = os.urandom(16).hex()
        self._welcome = {seat.kept_for for seat in membership.seats if seat.kept_for}
        """The ids of the friends who get in with the code and no click, as they did before."""
        self._adopt(membership)

    @property
    def seats(self) -> list[RoomSeat]:
        """The room's seats in the order of play, open ones included. The list is not a copy."""
        return self.membership.seats

    @property
    def asking(self) -> list[Guest]:
        """The guests who wait to be admitted or declined."""
        return [each for each in self.guests if each.join and not self._is_seated(each)]

    @property
    def deciding(self) -> list[Guest]:
        """The guests who asked to join an earlier offer, and have not answered the present one."""
        return [each for each in self.guests if each.names and not each.join]

    @property
    def can_start(self) -> bool:
        """Whether the game can start, which needs two seats taken, one of them by a guest.

        A continued game needs every seat taken instead, if only by bots.
        """
        taken = sum(not seat.is_open for seat in self.seats)
        if self.offer.parent:
            return taken == len(self.seats)
        return taken >= PLAYERS[0] and any(seat.guest for seat in self.seats)

    def listen(self, is_listed: bool) -> None:
        """Save the room as a live one, and start waiting for guests on the network.

        With `is_listed`, computers on the local network see the game, and can ask without the code.
        """
        self.membership.is_live = True
        self._save()
        self._code_secret = codes.secret_of_code(self.code)
        listing = {"name": self.offer.card.names[0], "ticket": self._ticket} if is_listed else {}
        self.listener = Node(Keys(self._code_secret), self._relays, None, listing)

    def use_messages(self) -> None:
        """Stop listening, drop the connected guests, and save the room for play by messages."""
        self.membership.is_live = False
        self._stop_listening()
        for guest in [each for each in self.guests if each.link]:
            self._remove(guest)
        self._save()

    def letter(self) -> Letter:
        """Return a `Letter` that holds the offer, which is the invitation to play by messages."""
        return Letter(self.offer.id, offer=self.offer.json, replaces=self.membership.replaces)

    def plan(self) -> Plan:
        """Return the plan of the present offer, with the seats as they are now."""
        return Plan(self.offer.setup, self.seats, self.offer.allows_help, self.offer.parent)

    def change(self, plan: Plan) -> None:
        """Sign and save an offer for a new plan, in place of the present one.

        Every guest loses their seat. The connected ones are sent the new offer to agree to, and
        those who joined by message must be sent the new `letter`.
        """
        is_live = self.membership.is_live
        changed = sign_offer(plan, self._relays)
        changed.is_live = is_live
        if not is_live:
            changed.replaces = [*self.membership.replaces, self.offer.id]
        forget_membership(self.offer.id)
        connected = [
            Guest(each.has_code, each.link, names=each.names) for each in self.guests if each.link
        ]
        self._adopt(changed)
        self.guests = connected
        for guest in connected:
            self._send(guest, frames.Offered(self.offer.json))
        self._save()

    def take_join(self, fields: object) -> None:
        """Seat a guest whose join came by message, unless the room has that guest already.

        Raises RecordError if the join is not valid for this offer, or too few seats are open.
        """
        join = self._checked_join(fields)
        if not any(each.join and each.join.card.key == join.card.key for each in self.guests):
            if not self._seats_for(join):
                raise RecordError(_TOO_FEW_SEATS)
            self.guests.append(Guest(has_code=True, join=join))
            self.admit(self.guests[-1])

    def admit(self, guest: Guest) -> None:
        """Give a guest's people their seats, and save the room.

        If too few seats are open, refuse and disconnect the guest instead, and set `warning`.
        """
        assert guest.join
        card = guest.join.card
        seats = self._seats_for(guest.join)
        if not seats:
            self.warning = _TOO_FEW_SEATS
            self._refuse(guest, frames.Refusal(PROTOCOL, "full"))
            return
        for seat, name in zip(seats, card.names, strict=True):
            seat.name = name
            seat.guest = card.key
        self._welcome.add(card.friend)
        self._save()

    def decline(self, guest: Guest) -> None:
        """Tell a guest that the host has said no, and disconnect that guest."""
        self._refuse(guest, frames.Refusal(PROTOCOL, "declined"))

    def set_bot(self, seat: RoomSeat, level: str | None, name: str) -> None:
        """Give a seat to a bot of this level, or with None open it to a friend; save the room.

        The seat also gets the `name`, except in a continued game.
        """
        seat.bot = level
        seat.is_for_a_friend = level is None
        if not self.offer.parent:
            seat.name = name
        self._save()

    def digits_for(self, guest: Guest) -> str | None:
        """Return the four digits to compare with a guest, or None if the guest has the code."""
        if guest.has_code or not guest.join:
            return None
        return codes.four_digits(self.offer.card.key, guest.join.card.key)

    def poll(self) -> bool:
        """Answer the guests' frames, forget those who have left, and send any change of seating.

        Returns whether anything has arrived.
        """
        events = list(self.listener.events()) if self.listener else []
        for link, event in events:
            guest = next((each for each in self.guests if each.link is link), None)
            if event is Change.CLOSED and guest:
                self._remove(guest)
            elif not isinstance(event, Change):
                self._receive(link, guest, event)
        self._send_seating()
        return bool(events)

    def start(self) -> Steps[SharedGame]:
        """Sign the start, save the new game and send the start to the seated guests, in steps.

        Open seats are left out, other guests are turned away, and the room stops listening. The
        steps return the `SharedGame`.
        """
        keys = Keys(self.membership.secret)
        taken = [place for place in self._places() if place]
        colors = sorted(place.color for place in taken)
        fields = {
            "offer": self.offer.json,
            "joins": [join.json for join in self._seated_joins()],
            "players": [each._replace(color=colors.index(each.color)).to_json() for each in taken],
            "link": keys.link(1),
        }
        start = Start.read(keys.signed(fields, digest("start", unsigned_text(fields))))
        self._save()
        game = yield from open_game(self.membership, start)
        for guest in list(filter(self._is_seated, self.guests)):
            self._send(guest, frames.Started(game.log.start.json))
            self.guests.remove(guest)
        self._stop_listening()
        return game

    def close(self) -> None:
        """Disconnect the guests. Delete the saved room, unless it has started or uses messages."""
        self._stop_listening()
        if self.membership.is_live and not self.membership.has_started:
            forget_membership(self.offer.id)

    def _adopt(self, membership: Membership) -> None:
        """Make a membership the room's own, and take the offer and the guests from it.

        The seats of guests whose joins are not saved in the membership are opened again.
        """
        self.membership = membership
        self.offer = Offer.read(membership.offer)
        self.guests = [
            Guest(True, join=JoinEntry.read(each, self.offer)) for each in membership.joins
        ]
        keys = [each["key"] for each in membership.joins]
        for seat in membership.seats:
            seat.guest = seat.guest if seat.guest in keys else ""

    def _save(self) -> None:
        """Save the room. Connected guests are left out, since they would ask again."""
        by_message = [each for each in self.guests if not each.link and self._is_seated(each)]
        self.membership.joins = [each.join.json for each in by_message if each.join]
        self.membership.save()

    def _stop_listening(self) -> None:
        """Tell the connected guests that the room is closed, and close the sockets."""
        if self.listener:
            for guest in self.guests:
                self._send(guest, frames.Refusal(PROTOCOL, "closed"))
            self.listener.close()
            self.listener = None

    def _receive(self, link: PeerLink, guest: Guest | None, frame: Frame) -> None:
        """Answer a knock or a join. A stranger who sends anything else is disconnected."""
        assert self.listener
        if isinstance(frame, frames.Knock) and not link.is_trusted:
            self._answer_knock(link, frame)
        elif isinstance(frame, frames.Joining) and guest and not guest.join:
            # A join that does not fit may be for the offer before, so the guest can try again.
            with suppress(RecordError):
                self._answer_join(guest, self._checked_join(frame.join))
        elif not guest:
            self.listener.drop(link)

    def _answer_knock(self, link: PeerLink, knock: frames.Knock) -> None:
        """Add a guest whose knock proves the code or the local listing's ticket; send the offer.

        The link is dropped if the proof is wrong or too many guests wait. A guest with another
        protocol is refused, which sets `warning`. An earlier link from the same key is closed.
        """
        assert self.listener
        has_code = hmac.compare_digest(knock.proof, codes.proof_of(self._code_secret, link.key))
        has_ticket = hmac.compare_digest(knock.proof, codes.proof_of(self._ticket, link.key))
        waiting = sum(not self._is_seated(each) for each in self.guests)
        if not (has_code or has_ticket) or waiting >= MOST_STRANGERS:
            self.listener.drop(link)
            return
        link.is_trusted = True
        for earlier in [each for each in self.guests if each.link and each.link.key == link.key]:
            self._refuse(earlier, None)
        guest = Guest(has_code, link)
        self.guests.append(guest)
        try:
            check_protocol(knock.protocol)
        except RecordError as error:
            self.warning = error.args[0]
            self._refuse(guest, frames.Refusal(PROTOCOL, "version"))
        else:
            self._send(guest, frames.Offered(self.offer.json))

    def _answer_join(self, guest: Guest, join: JoinEntry) -> None:
        """Keep a connected guest's join, so that the host can admit or decline the guest.

        A friend who has the code and was admitted before is seated at once, in place of any earlier
        connection. A guest for whom too few seats are open is refused at once. A join that has
        another key than the guest's link is ignored.
        """
        if not guest.link or join.card.key != guest.link.key:
            return
        guest.join = join
        guest.names = join.card.names
        is_welcome = guest.has_code and join.card.friend in self._welcome
        if is_welcome:  # A friend who has started again replaces the seat's silent link.
            for other in list(filter(self._is_seated, self.guests)):
                card = other.join.card if other.join else None
                if card and card.friend == join.card.friend and card.names == join.card.names:
                    self._refuse(other, None)
        if is_welcome or not self._seats_for(join):
            self.admit(guest)

    def _checked_join(self, fields: object) -> JoinEntry:
        """Read a join for the present offer and verify its signature, or raise RecordError."""
        join = JoinEntry.read(fields, self.offer)
        check_signature(verify, join.card.key, join.hash, join.json)
        if join.card.key == self.offer.card.key:
            raise RecordError(Message("the signature is wrong"))
        return join

    def _seats_for(self, join: JoinEntry) -> list[RoomSeat]:
        """Return an open seat for each of a guest's people, or an empty list if one has none.

        Seats that are kept for this friend come first. In a continued game, a person can have only
        a seat with the same name. Nobody is seated yet.
        """
        free = [seat for seat in self.seats if seat.is_open]
        chosen = []
        for name in join.card.names:
            fitting = [seat for seat in free if seat.name == name or not self.offer.parent]
            if not fitting:
                return []
            seat = max(
                fitting, key=lambda seat: (seat.kept_for == join.card.friend, seat.name == name)
            )
            free = [each for each in free if each is not seat]
            chosen.append(seat)
        return chosen

    def _is_seated(self, guest: Guest) -> bool:
        """Return whether a guest has been admitted to a seat."""
        return bool(guest.join and any(seat.guest == guest.join.card.key for seat in self.seats))

    def _seated_joins(self) -> list[JoinEntry]:
        """Return the joins of the admitted guests, in the order of their computers' numbers."""
        return [each.join for each in self.guests if each.join and self._is_seated(each)]

    def _places(self) -> list[Place | None]:
        """Return each seat's `Place`, with its computer's number, or None for one that is open."""
        keys = ["", *(join.card.key for join in self._seated_joins())]
        places: list[Place | None] = []
        for seat in self.seats:
            computer = None if seat.bot else keys.index(seat.guest)
            place = Place(printable(seat.name), seat.color, computer, seat.bot)
            places.append(None if seat.is_open else place)
        return places

    def _send_seating(self) -> None:
        """Tell each admitted guest who sits where, if that has changed since the last time."""
        places = [place.to_json() if place else None for place in self._places()]
        for computer, guest in enumerate(filter(self._is_seated, self.guests), start=1):
            seating = frames.Seating(places, computer)
            if seating != guest.told:
                guest.told = seating
                self._send(guest, seating)

    def _send(self, guest: Guest, frame: Frame) -> None:
        """Send a frame to a guest, unless the guest joined by message."""
        if self.listener and guest.link:
            self.listener.send(guest.link, frame)

    def _refuse(self, guest: Guest, refusal: frames.Refusal | None) -> None:
        """Disconnect and forget a guest, after sending the `refusal` if there is one."""
        if refusal:
            self._send(guest, refusal)
        if self.listener and guest.link:
            self.listener.drop(guest.link)
        self._remove(guest)

    def _remove(self, guest: Guest) -> None:
        """Forget a guest, and open the guest's seats again."""
        self.guests = [each for each in self.guests if each is not guest]
        for seat in self.seats:
            if guest.join and seat.guest == guest.join.card.key:
                seat.guest = ""
