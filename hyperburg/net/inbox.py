"""Finding the game that a pasted message or an opened file belongs to."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.errors import RecordError, message_of
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.shared_entries import Json, Offer, Start
from hyperburg.core.formats.shared_log import build_log, starts_in
from hyperburg.core.formats.values import required_list
from hyperburg.core.messages import Message
from hyperburg.net.keys import verify
from hyperburg.net.letters import Letter
from hyperburg.net.membership import Membership, find_membership, waiting_memberships
from hyperburg.net.shared_game import SharedGame, Steps, open_game, stored_fields


class ForGame(NamedTuple):
    """A letter for a game that has started here, or that the letter starts."""

    membership: Membership
    letter: Letter

    def open(self) -> Steps[SharedGame]:
        """Return the steps that open the game as it is saved here, without the letter's turns.

        If the game has no file here yet, the steps create one from the letter's start.
        """
        start = self.letter.start
        return open_game(self.membership, Start.read(start) if start else None)

    def merge_into(self, game: SharedGame) -> None:
        """Add the letter's turns to the open game, and save it.

        Raises RecordError if earlier turns are missing, or if a turn is not valid.
        """
        letter = self.letter
        if letter.first > len(game.log.turns):
            raise RecordError(
                Message("Earlier moves are missing. Paste the message before this one first.")
            )
        try:
            game.merge(letter.first, letter.turns)
        except RecordError as error:
            reason = message_of(error)
            message = Message("These moves do not fit your game: {reason}.", reason=reason)
            raise RecordError(message) from None


class ForRoom(NamedTuple):
    """A letter for a waiting room that this computer is in: a guest's join, or nothing new."""

    membership: Membership
    join: Json | None


class NewOffer(NamedTuple):
    """An offer that this computer has not answered."""

    offer: Json
    replaced: Membership | None = None
    """Our membership of the offer that the host has changed into this one, if we had joined it."""


Arrival = ForGame | ForRoom | NewOffer


def route_letters(letters: Sequence[Letter]) -> Arrival:
    """Choose the letter that brings the most news, and return its `Arrival`.

    A reply may quote the letters of earlier games, so there can be several. Letters that belong to
    no game, room or new offer are skipped, and RecordError is raised if all of them are.
    """
    arrivals = []
    errors = []
    for letter in letters:
        try:
            arrivals.append(_route_letter(letter))
        except RecordError as error:
            errors.append(error)
    if not arrivals:
        raise errors[0]
    return max(arrivals, key=_urgency) if len(arrivals) > 1 else arrivals[0]  # Ranking reads files.


def _urgency(arrival: Arrival) -> int:
    """Return an arrival's rank: 3 for new moves, 2 for a join, 1 for an offer, 0 for old news."""
    match arrival:
        case ForGame(membership, letter):
            stored = stored_fields(Offer.read(membership.offer))
            stored_turns = required_list(stored, "turns") if stored else []
            has_new_turns = letter.first + len(letter.turns) > len(stored_turns)
            return 3 if has_new_turns or not membership.has_started else 0
        case ForRoom(membership, join):
            return 2 if join and not membership.join else 0
        case NewOffer():
            return 1


def _route_letter(letter: Letter) -> Arrival:
    """Return the `Arrival` for a letter: news for a game here, for a waiting room, or a new offer.

    Raises RecordError if the letter is none of these, or if it has turns whose start is missing.
    """
    membership = find_membership(letter.game)
    if membership and (membership.has_started or letter.start):
        return ForGame(membership, letter)
    if membership and letter.turns:
        raise RecordError(Message("The start is missing. Paste the message before this one first."))
    if membership:
        return ForRoom(membership, letter.join)
    if letter.offer:
        return NewOffer(letter.offer, _membership_replaced_by(letter))
    if any(letter.game in room.replaces for room in waiting_memberships()):
        raise RecordError(
            Message("This is for your old invitation. Send your friend the new one to answer.")
        )
    raise RecordError(Message("This message is for a game that is not being played here."))


def _membership_replaced_by(letter: Letter) -> Membership | None:
    """Return our waiting join for an earlier offer that a letter's host has replaced, or None."""
    host = Offer.read(letter.offer).card.friend
    for membership in waiting_memberships():
        earlier = Offer.read(membership.offer)
        if membership.join and earlier.id in letter.replaces and earlier.card.friend == host:
            return membership
    return None


def route_shared_file(fields: Json) -> ForGame | SavedGame:
    """Return a shared game's file as a `ForGame`, whose letter has the file's start and turns.

    The letter is empty if we have since continued that game under a new offer. If this computer has
    no seat in the game, return an ordinary `SavedGame` instead. Raises RecordError if the file is
    damaged.
    """
    starts = starts_in(fields)
    turns = required_list(fields, "turns")
    offer = starts[-1].offer
    if membership := find_membership(offer.id):
        return ForGame(membership, Letter(offer.id, start=starts[-1].json, turns=turns))
    if stored := stored_fields(offer):
        ids = [start.offer.id for start in starts_in(stored)]
        if offer.id in ids and (membership := find_membership(ids[-1])):
            return ForGame(membership, Letter(ids[-1]))  # We have since continued that game.
    log = build_log(starts, turns, verify)
    log.check_summary(fields)
    return SavedGame(log.ordinary_game(), {})
