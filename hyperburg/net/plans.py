"""What a host can offer: a new game, a rematch, or a game continued with changes."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hyperburg.core.engine.game import PLAYERS
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.kind_lookup import kind_for
from hyperburg.core.formats.shared_entries import (
    PROTOCOL,
    Parent,
    digest,
    unsigned_text,
)
from hyperburg.net.keys import Keys
from hyperburg.net.membership import (
    Membership,
    RoomSeat,
    make_card,
    new_secret,
)
from hyperburg.net.shared_game import SharedGame

STAND_IN_LEVEL = "medium"
"""The level of the bot that takes over an absent friend's seat."""


class Plan(NamedTuple):
    """The game that a host wants to offer."""

    setup: Setup
    seats: list[RoomSeat]
    allows_help: bool = False
    parent: Parent | None = None


def plan_new_game(setup: Setup, names: Sequence[str], bots: Sequence[str] = ()) -> Plan:
    """Return a plan in which our people have the first seats, bots the last, friends the rest."""
    colors = kind_for(setup.rules).colors
    seats = [RoomSeat(name, color) for color, name in enumerate(names)]
    while len(seats) < setup.players - len(bots):
        seats.append(RoomSeat("", len(seats), is_for_a_friend=True))
    for level in bots:
        seats.append(RoomSeat(colors[len(seats)], len(seats), level))
    return Plan(setup, seats)


def with_seat_count(plan: Plan, count: int) -> Plan:
    """Return a copy of a plan with `count` seats, whose colors are numbered again from 0.

    Open seats are added, or the last seats of bots and friends are removed. In a new school game a
    bot's seat is opened for a friend. The plan's setup is left as it is.
    """
    seats = [replace(seat) for seat in plan.seats]
    while len(seats) > count:
        seats.remove([seat for seat in seats if seat.bot or seat.is_for_a_friend][-1])
    while len(seats) < count:  # The high color sorts an added seat last, below.
        seats.append(RoomSeat("", len(seats) + PLAYERS[-1], is_for_a_friend=True))
    is_new_school_game = not (plan.parent or kind_for(plan.setup.rules).has_length)
    for color, seat in enumerate(sorted(seats, key=lambda seat: seat.color)):
        seat.color = color
        if seat.bot and is_new_school_game:  # Its only other seat must be the friend's.
            seat.bot = None
            seat.is_for_a_friend = True
    return plan._replace(seats=seats)


def plan_rematch(game: SharedGame) -> Plan:
    """Return the plan of a new game with the same people and setup, the second player first."""
    plan = _plan_with_same_seats(game)
    seats = [*plan.seats[1:], plan.seats[0]]
    if not game.log.kind.has_length:  # In the school game Red always starts.
        seats = [replace(seat, color=color) for color, seat in enumerate(seats)]
    return plan._replace(seats=seats)


def plan_continuation(
    game: SharedGame, turns: int | None = None, without: int | None = None
) -> Plan:
    """Return a plan to continue a game from after `turns` moves, or with None from the latest.

    Bots take over the seats of the computer numbered `without`.
    """
    plan = _plan_with_same_seats(game)
    for seat, place in zip(plan.seats, game.log.start.places, strict=True):
        if without is not None and place.computer == without:
            seat.bot = STAND_IN_LEVEL
            seat.is_for_a_friend = False
    return plan._replace(parent=game.position_after(turns))


def _plan_with_same_seats(game: SharedGame) -> Plan:
    """Return a plan with a game's setup and seats, each friend's seat kept for that friend."""
    start = game.log.start
    seats = [
        RoomSeat(place.name, place.color, place.bot, bool(friend), friend)
        for place, friend in zip(start.places, game.friends, strict=True)
    ]
    return Plan(game.log.kind.setup_of(game.log.game), seats, start.offer.allows_help)


def sign_offer(plan: Plan, relays: Sequence[str]) -> Membership:
    """Sign the offer for a plan with a fresh secret, and return the host's unsaved membership."""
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
    } | make_card(keys, names, relays)
    signed = keys.signed(offer, digest("offer", unsigned_text(offer)))
    return Membership(secret, signed, is_live=False, seats=plan.seats)
