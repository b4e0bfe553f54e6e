"""The host's side of the waiting room, from the offer to the start."""

import hmac
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from hyperburg.core.engine.game import PLAYERS
from hyperburg.core.errors import RecordError
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.kind_lookup import kind_for
from hyperburg.core.formats.shared_entries import (
    PROTOCOL,
    Join,
    Offer,
    Parent,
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
    card_fields,
    forget_membership,
    new_secret,
)
from hyperburg.net.node import MOST_STRANGERS, Change, Link, Node
from hyperburg.net.shared_game import SharedGame, Steps, open_game

STAND_IN_LEVEL = "medium"
_TOO_FEW_SEATS = Message(
    "More people want to join than there are free seats. Press Change to add seats, and invite"
    " them again."
)


class Plan(NamedTuple):
    """The game that a host wants to offer."""

    setup: Setup
    seats: list[RoomSeat]
    allows_help: bool = False
    parent: Parent | None = None


@dataclass
class Guest:
    """A computer that has knocked, or whose join came by message."""

    has_code: bool
    link: Link | None = None
    join: Join | None = None
    told: frames.Seating | None = field(default=None, repr=False)
    names: Sequence[str] = ()
    """The people in the guest's latest join, which may have been for an earlier offer."""


def new_plan(setup: Setup, names: Sequence[str], bots: Sequence[str] = ()) -> Plan:
    """Plan a game in which our people have the first seats, bots the last, and friends the rest."""
    colors = kind_for(setup.rules).colors
    seats = [RoomSeat(name, color) for color, name in enumerate(names)]
    while len(seats) < setup.players - len(bots):
        seats.append(RoomSeat("", len(seats), is_for_a_friend=True))
    for level in bots:
        seats.append(RoomSeat(colors[len(seats)], len(seats), level))
    return Plan(setup, seats)


def with_seats(plan: Plan, count: int) -> Plan:
    """Return a plan with open seats added, or with the last seats that are not our own removed."""
    seats = [replace(seat) for seat in plan.seats]
    while len(seats) > count:
        seats.remove([seat for seat in seats if seat.bot or seat.is_for_a_friend][-1])
    while len(seats) < count:
        seats.append(RoomSeat("", len(seats) + PLAYERS[-1], is_for_a_friend=True))
    for color, seat in enumerate(sorted(seats, key=lambda seat: seat.color)):
        seat.color = color
        if seat.bot and not kind_for(plan.setup.rules).has_length:  # Its level may not exist there.
            seat.bot = seat.bot if plan.parent else None
            seat.is_for_a_friend = not seat.bot
    return plan._replace(seats=seats)


def plan_of_rematch(game: SharedGame) -> Plan:
    """Plan the same game again, in which the second player moves first."""
    plan = _plan_like(game)
    seats = [*plan.seats[1:], plan.seats[0]]
    if not game.log.kind.has_length:  # In the school game Red always starts.
        seats = [replace(seat, color=color) for color, seat in enumerate(seats)]
    return plan._replace(seats=seats)


def plan_to_go_on(game: SharedGame, turns: int | None = None, without: int | None = None) -> Plan:
    """Plan to go on after some turns, by default all. Bots take the seats of computer `without`."""
    plan = _plan_like(game)
    for seat, place in zip(plan.seats, game.log.start.places, strict=True):
        if without is not None and place.computer == without:
            seat.bot = STAND_IN_LEVEL
            seat.is_for_a_friend = False
    return plan._replace(parent=game.position_after(turns))


def _plan_like(game: SharedGame) -> Plan:
    """Plan a game with the same setup, in which each friend's seat is kept for that friend."""
    start = game.log.start
    seats = [
        RoomSeat(place.name, place.color, place.bot, bool(friend), friend)
        for place, friend in zip(start.places, game.friends, strict=True)
    ]
    return Plan(game.log.kind.setup_of(game.log.game), seats, start.offer.allows_help)


def membership_for(plan: Plan, relays: Sequence[str]) -> Membership:
    """Sign an offer for a plan, with a fresh secret."""
    secret = new_secret()
    keys = Keys(secret)
    names = [seat.name for seat in plan.seats if not (seat.bot or seat.is_for_a_friend)]
    offer = {
        "protocol": PROTOCOL,
        "rules": plan.setup.rules,
        "size": plan.setup.size,
        "seats": len(plan.seats),
        "help": plan.allows_help,
        "parent": plan.parent._asdict() if plan.parent else None,
    } | card_fields(keys, names, relays)
    signed = keys.signed(offer, digest("offer", unsigned_text(offer)))
    return Membership(secret, signed, is_live=False, seats=plan.seats)


class HostRoom:
    """An offer with its seats, and the guests who ask for them.

    It opens no socket until `open_door`. Joins may also come by message, through `take_join`.
    """

    def __init__(self, membership: Membership, relays: Sequence[str]) -> None:
        self.code = codes.new_code()
        self.door: Node | None = None
        self.guests: list[Guest] = []
        self.complaint: Message | None = None
        """Why the last guest who knocked could not be let in, if the host should know."""
        self._relays = relays
        self._door_secret = ""
        self._ticket = os.urandom(16).hex()
        self._welcome = {seat.kept_for for seat in membership.seats if seat.kept_for}
        """The ids of the friends who get in with the code and no click, as they did before."""
        self._adopt(membership)

    @property
    def seats(self) -> list[RoomSeat]:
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
        """Whether enough seats are taken. A game that goes on from another needs them all."""
        taken = sum(not seat.is_open for seat in self.seats)
        if self.offer.parent:
            return taken == len(self.seats)
        return taken >= PLAYERS[0] and any(seat.guest for seat in self.seats)

    def open_door(self, is_listed: bool) -> None:
        """Wait for guests on the network. A listed game can be found nearby with no code.

        Raises RecordError if the room cannot be saved, as do all the methods that change it.
        """
        self.membership.is_live = True
        self._save()
        self._door_secret = codes.door_secret(self.code)
        listing = {"name": self.offer.card.names[0], "ticket": self._ticket} if is_listed else {}
        self.door = Node(Keys(self._door_secret), self._relays, None, listing)

    def use_messages(self) -> None:
        """Play by messages from now on. The room is saved, since the joins may take days."""
        self.membership.is_live = False
        self._close_door()
        for guest in [each for each in self.guests if each.link]:
            self._remove(guest)
        self._save()

    def letter(self) -> Letter:
        """Return the offer, to be sent as a message."""
        return Letter(self.offer.id, offer=self.offer.json)

    def plan(self) -> Plan:
        """Return the plan of the present offer, with the seats as they are now."""
        return Plan(self.offer.setup, self.seats, self.offer.allows_help, self.offer.parent)

    def change(self, plan: Plan) -> None:
        """Make another offer. Every guest must agree to it, with a fresh anchor."""
        is_live = self.membership.is_live
        changed = membership_for(plan, self._relays)
        changed.is_live = is_live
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
        """Take in a join that came by message. Raises RecordError if it is not valid."""
        join = self._checked_join(fields)
        if not any(each.join and each.join.card.key == join.card.key for each in self.guests):
            if not self._seats_for(join):
                raise RecordError(_TOO_FEW_SEATS)
            self.guests.append(Guest(has_code=True, join=join))
            self.admit(self.guests[-1])

    def admit(self, guest: Guest) -> None:
        """Give a guest's people their seats, or tell the guest that there are too few."""
        assert guest.join
        card = guest.join.card
        seats = self._seats_for(guest.join)
        if not seats:
            self.complaint = _TOO_FEW_SEATS
            self._refuse(guest, frames.Refusal(PROTOCOL, "full"))
            return
        for seat, name in zip(seats, card.names, strict=True):
            seat.name = name
            seat.guest = card.key
        self._welcome.add(card.friend)
        self._save()

    def decline(self, guest: Guest) -> None:
        self._refuse(guest, frames.Refusal(PROTOCOL, "declined"))

    def set_bot(self, seat: RoomSeat, level: str | None, name: str) -> None:
        """Let a bot play in an open seat, or with None open a bot's seat to a friend."""
        seat.bot = level
        seat.is_for_a_friend = level is None
        if not self.offer.parent:
            seat.name = name
        self._save()

    def digits_for(self, guest: Guest) -> str | None:
        """Return the digits to compare with a guest who has no code."""
        if guest.has_code or not guest.join:
            return None
        return codes.four_digits(self.offer.card.key, guest.join.card.key)

    def poll(self) -> bool:
        """Answer the guests. Returns whether anything has arrived."""
        events = list(self.door.events()) if self.door else []
        for link, event in events:
            guest = next((each for each in self.guests if each.link is link), None)
            if event is Change.CLOSED and guest:
                self._remove(guest)
            elif not isinstance(event, Change):
                self._receive(link, guest, event)
        self._tell_seating()
        return bool(events)

    def start(self) -> Steps[SharedGame]:
        """Sign the start, save the game, and tell the guests. Raises RecordError."""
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
        self._close_door()
        return game

    def close(self) -> None:
        """Send the guests away. A room that waits for messages stays saved."""
        self._close_door()
        if self.membership.is_live and not self.membership.has_started:
            forget_membership(self.offer.id)

    def _adopt(self, membership: Membership) -> None:
        self.membership = membership
        self.offer = Offer.read(membership.offer)
        self.guests = [Guest(True, join=Join.read(each, self.offer)) for each in membership.joins]
        keys = [each["key"] for each in membership.joins]
        for seat in membership.seats:
            seat.guest = seat.guest if seat.guest in keys else ""

    def _save(self) -> None:
        """Save the room. Guests who are connected are left out, since they would knock again."""
        by_message = [each for each in self.guests if not each.link and self._is_seated(each)]
        self.membership.joins = [each.join.json for each in by_message if each.join]
        self.membership.save()

    def _close_door(self) -> None:
        if self.door:
            for guest in self.guests:
                self._send(guest, frames.Refusal(PROTOCOL, "closed"))
            self.door.close()
            self.door = None

    def _receive(self, link: Link, guest: Guest | None, frame: Frame) -> None:
        assert self.door
        if isinstance(frame, frames.Knock) and not link.is_trusted:
            self._answer_knock(link, frame)
        elif isinstance(frame, frames.Joining) and guest and not guest.join:
            # A join that does not fit may be for the offer before, so the guest can try again.
            with suppress(RecordError):
                self._answer_join(guest, self._checked_join(frame.join))
        elif not guest:
            self.door.drop(link)

    def _answer_knock(self, link: Link, knock: frames.Knock) -> None:
        """Send the offer to a guest who knows the code or the ticket. Others learn nothing."""
        assert self.door
        has_code = hmac.compare_digest(knock.proof, codes.proof_of(self._door_secret, link.key))
        has_ticket = hmac.compare_digest(knock.proof, codes.proof_of(self._ticket, link.key))
        waiting = sum(not self._is_seated(each) for each in self.guests)
        if not (has_code or has_ticket) or waiting >= MOST_STRANGERS:
            self.door.drop(link)
            return
        link.is_trusted = True
        for earlier in [each for each in self.guests if each.link and each.link.key == link.key]:
            self._refuse(earlier, None)
        guest = Guest(has_code, link)
        self.guests.append(guest)
        try:
            check_protocol(knock.protocol)
        except RecordError as error:
            self.complaint = error.args[0]
            self._refuse(guest, frames.Refusal(PROTOCOL, "version"))
        else:
            self._send(guest, frames.Offered(self.offer.json))

    def _answer_join(self, guest: Guest, join: Join) -> None:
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

    def _checked_join(self, fields: object) -> Join:
        join = Join.read(fields, self.offer)
        check_signature(verify, join.card.key, join.hash, join.json)
        if join.card.key == self.offer.card.key:
            raise RecordError(Message("the signature is wrong"))
        return join

    def _seats_for(self, join: Join) -> list[RoomSeat]:
        """Choose an open seat for each of a guest's people, or none at all if there are too few."""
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
        return bool(guest.join and any(seat.guest == guest.join.card.key for seat in self.seats))

    def _seated_joins(self) -> list[Join]:
        return [each.join for each in self.guests if each.join and self._is_seated(each)]

    def _places(self) -> list[Place | None]:
        """Return each seat as the start would have it, or None for one that is open."""
        keys = ["", *(join.card.key for join in self._seated_joins())]
        places: list[Place | None] = []
        for seat in self.seats:
            computer = None if seat.bot else keys.index(seat.guest)
            place = Place(printable(seat.name), seat.color, computer, seat.bot)
            places.append(None if seat.is_open else place)
        return places

    def _tell_seating(self) -> None:
        places = [place.to_json() if place else None for place in self._places()]
        for computer, guest in enumerate(filter(self._is_seated, self.guests), start=1):
            seating = frames.Seating(places, computer)
            if seating != guest.told:
                guest.told = seating
                self._send(guest, seating)

    def _send(self, guest: Guest, frame: Frame) -> None:
        if self.door and guest.link:
            self.door.send(guest.link, frame)

    def _refuse(self, guest: Guest, refusal: frames.Refusal | None) -> None:
        """Close a guest's link, after saying why if there is a `refusal`."""
        if refusal:
            self._send(guest, refusal)
        if self.door and guest.link:
            self.door.drop(guest.link)
        self._remove(guest)

    def _remove(self, guest: Guest) -> None:
        """Forget a guest, and open its seats again."""
        self.guests = [each for each in self.guests if each is not guest]
        for seat in self.seats:
            if guest.join and seat.guest == guest.join.card.key:
                seat.guest = ""
