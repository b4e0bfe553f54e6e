"""The guest's side of the waiting room, from the knock to the start."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hyperburg.core.errors import RecordError, message_of
from hyperburg.core.formats.shared_entries import (
    HOST,
    PROTOCOL,
    Offer,
    Place,
    Start,
    check_protocol,
    check_signature,
    digest,
    unsigned_text,
)
from hyperburg.core.formats.shared_log import starts_in
from hyperburg.core.formats.values import required_list
from hyperburg.core.messages import Message
from hyperburg.net import codes, frames
from hyperburg.net.frames import Frame
from hyperburg.net.keys import Keys, verify
from hyperburg.net.letters import Letter
from hyperburg.net.membership import (
    Membership,
    find_membership,
    forget_membership,
    make_card,
    new_secret,
)
from hyperburg.net.node import Node
from hyperburg.net.peer_link import Change, PeerLink
from hyperburg.net.shared_game import SharedGame, Steps, open_game, stored_fields

SEARCH_SECONDS = 25
REFUSALS = {
    "full": Message("This game has too few free seats for you. The host can add some."),
    "declined": Message("The host has not let you in."),
    "closed": Message("The host has closed this game. Ask for a new code."),
    "version": Message("Your friend's Hyperburg cannot play with yours. Both should update."),
}
"""What a guest is told for each reason that a `Refusal` can give."""
BLOCKED_BY_FIREWALL = Message(
    "The game is on your network, but does not answer. A firewall may be in the way:"
    " allow Hyperburg on both computers, or play by messages."
)
NO_RELAY_IS_SET = Message(
    "No such game is open on your network. This computer is set to use no relay, so it"
    " cannot reach other homes."
)
NO_RELAY_ANSWERS = Message(
    "No relay answers, so other homes cannot be reached. Check your internet"
    " connection, or play by messages."
)


class RoomAddress(NamedTuple):
    """The key at which a host's waiting room listens, and the secret that gets an answer there."""

    key: str
    secret: str
    has_code: bool

    @classmethod
    def of_code(cls, code: str) -> "RoomAddress":
        """Work out a waiting room's address from its invitation code."""
        secret = codes.secret_of_code(code)
        return cls(Keys(secret).key, secret, has_code=True)


class GuestStage(Enum):
    """How far a guest has come on the way from searching for a host to the game's start."""

    SEARCHING = auto()
    CHOOSING = auto()
    """An offer waits for the guest's click: one that has changed, or that came by message."""
    ASKING = auto()
    SEATED = auto()
    STARTED = auto()
    FAILED = auto()


class GuestRoom:
    """The guest's waiting room. Call `connect_to`, `receive_offer` or `resume`, then `poll`."""

    def __init__(self, names: Sequence[str], relays: Sequence[str]) -> None:
        self.names = names
        """The people at this computer."""
        self.has_earlier_seats = False
        """Whether `names` cannot be chosen, since they sat in the game that the offer continues."""
        self.stage = GuestStage.SEARCHING
        self.failure: Message | None = None
        self.address: RoomAddress | None = None
        self.offer: Offer | None = None
        self.membership: Membership | None = None
        self.places: list[Place | None] = []
        """Who sits where, once the host has admitted us."""
        self.computer = HOST + 1
        """The number that our computer has in `places`."""
        self.moves_taken_back = 0
        """How many of our moves come after the position that the offer goes on from."""
        self.node: Node | None = None
        """Our node, while we look for the host or are connected."""
        self._relays = relays
        self._secret = new_secret()
        self._links: set[PeerLink] = set()
        self._start: Start | None = None
        self._seconds_alone = 0.0

    @property
    def is_live(self) -> bool:
        """Whether the guest reaches the host over the network, and not by messages."""
        return bool(self.address or (self.membership and self.membership.is_live))

    @property
    def digits(self) -> str | None:
        """The four digits to compare with the host's, or None unless we ask with no code."""
        if self.address and not self.address.has_code and self.offer:
            return codes.four_digits(self.offer.card.key, Keys(self._secret).key)
        return None

    def connect_to(self, address: RoomAddress) -> None:
        """Start looking for a waiting room on the network.

        `poll` joins its first offer without asking the player, unless that continues a game.
        """
        self.address = address
        self._connect()

    def receive_offer(self, fields: object) -> None:
        """Check an offer, and keep it for the guest to `accept`. The stage becomes CHOOSING.

        An offer that continues a game also sets `names` to the people who played it here. Raises
        RecordError if the offer is not valid, is our own, or continues from moves that we lack.
        """
        offer = Offer.read(fields)
        check_signature(verify, offer.card.key, offer.hash, offer.json)
        known = find_membership(offer.id)
        if known and not known.join:
            raise RecordError(Message("This is your own game. Its code is for your friends."))
        if offer.parent:
            self._use_earlier_seats(offer, offer.parent.turns)
        self.offer = offer
        self.places = []
        self.stage = GuestStage.CHOOSING

    def resume(self, membership: Membership) -> None:
        """Go on waiting for the start of a game that we joined earlier. If live, dial its host."""
        self.membership = membership
        self.offer = Offer.read(membership.offer)
        self._secret = membership.secret
        self.stage = GuestStage.ASKING
        if membership.is_live:
            self._connect()

    def accept(self) -> None:
        """Sign and save a join for the offer. Raises RecordError if it cannot be saved.

        If live, connect to the host anew, and `poll` then sends the join.
        """
        self._sign_join()
        if self.is_live:
            self._connect()

    def _sign_join(self) -> None:
        """Sign a join for the present offer, and save it in a new membership.

        The membership for any earlier offer is deleted. The stage becomes ASKING.
        """
        assert self.offer
        if self.membership:  # An anchor is never used for two offers.
            forget_membership(self.membership.game_id)
            self._secret = new_secret()
        keys = Keys(self._secret)
        card = make_card(keys, self.names, self._relays)
        join = keys.signed(card, digest("join", self.offer.hash, unsigned_text(card)))
        membership = Membership(self._secret, self.offer.json, self.is_live, join)
        membership.save()
        self.membership = membership
        self.stage = GuestStage.ASKING

    def _use_earlier_seats(self, offer: Offer, turns: int) -> None:
        """Set `names` and `moves_taken_back` from our file of the game that an offer continues.

        The offer continues after `turns` moves. Raises RecordError if we lack those moves.
        """
        fields = stored_fields(offer)
        if not fields or len(required_list(fields, "turns")) < turns:
            raise RecordError(Message("This goes on from moves that are not on this computer."))
        self.moves_taken_back = len(fields["turns"]) - turns
        start = starts_in(fields)[-1]
        if earlier := find_membership(start.offer.id):
            key = Keys(earlier.secret).key
            self.names = next(card.names for card in start.cards if card.key == key)
            self.has_earlier_seats = True

    def letter(self) -> Letter:
        """Return a `Letter` with our join, which answers an invitation by message.

        The offer must have been accepted first.
        """
        assert self.offer and self.membership
        return Letter(self.offer.id, join=self.membership.join)

    def poll(self, seconds: float) -> bool:
        """Answer the frames that the host has sent, and return whether anything has happened.

        `seconds` is the time since the last call. A refusal, a bad frame or a long silence from the
        host raises nothing: it sets `failure` and the stage FAILED, and closes the sockets.
        """
        node = self.node
        if not node:
            return False
        events = list(node.events())
        try:
            for link, event in events:
                if self.node is node:
                    self._handle_event(node, link, event)
            self._seconds_alone = 0 if self._links else self._seconds_alone + seconds
            if self.node and (node.failure or self._seconds_alone > SEARCH_SECONDS):
                raise RecordError(node.failure or self._why_not_found(node))
        except RecordError as error:
            self.failure = message_of(error)
            self.stage = GuestStage.FAILED
            self.close()
            return True
        return bool(events)

    def try_again(self) -> None:
        """Look for the host again after a failure."""
        self.failure = None
        self.stage = GuestStage.ASKING if self.membership else GuestStage.SEARCHING
        self._connect()

    def open(self) -> Steps[SharedGame]:
        """Return the steps that open the game, once the stage is STARTED."""
        assert self.membership
        return open_game(self.membership, self._start)

    def leave(self) -> None:
        """Give up our seats, delete the saved join, and close the sockets."""
        if self.membership:
            forget_membership(self.membership.game_id)
            self.membership = None
            self._secret = new_secret()
        self.offer = None
        self.places = []
        self.close()

    def close(self) -> None:
        """Close the sockets. A join stays saved, so that its start can still be taken in."""
        if self.node:
            self.node.close()
            self.node = None
        self._links = set()

    def _connect(self) -> None:
        """Open a fresh node, and dial the waiting room and the host of any game we have joined."""
        self.close()
        self._seconds_alone = 0
        self.node = Node(Keys(self._secret), self._relays, allowed=())
        if self.address:
            self.node.dial(self.address.key)
        self._dial_the_started_game(self.node)

    def _dial_the_started_game(self, node: Node) -> None:
        """Dial the host's key for the game, in case the room has closed before the start came."""
        if self.membership:
            host = Offer.read(self.membership.offer).card
            node.allowed = {host.key}
            node.dial(host.key, host.relays)

    def _handle_event(self, node: Node, link: PeerLink, event: Frame | Change) -> None:
        """Act on one event from the node: a link that opens or closes, or a frame from the host.

        A new link gets our knock, or a request for the start. An offer is answered, a seating is
        kept, and the start is kept and closes the sockets. A refusal gives up our seats and raises
        RecordError, which a frame that is not valid raises too.
        """
        if event is Change.OPENED:
            self._links.add(link)
            if self.address and link.key == self.address.key:
                proof = codes.proof_of(self.address.secret, Keys(self._secret).key)
                node.send(link, frames.Knock(PROTOCOL, proof))
            else:
                node.send(link, frames.AskForStart())
        elif event is Change.CLOSED:
            self._links.discard(link)
            self._dial_the_started_game(node)
        elif isinstance(event, frames.Refusal):
            self.leave()
            check_protocol(event.protocol)
            raise RecordError(REFUSALS[event.reason])
        elif isinstance(event, frames.Offered):
            self._answer_offer(node, link, event)
        elif isinstance(event, frames.Seating) and self.stage is not GuestStage.CHOOSING:
            self.places = [Place.read(each) if each else None for each in event.places]
            self.computer = event.computer
            self.stage = GuestStage.SEATED
        elif isinstance(event, frames.Started) and self.membership:
            self._start = Start.read(event.start)
            self.stage = GuestStage.STARTED
            self.close()

    def _answer_offer(self, node: Node, link: PeerLink, offered: frames.Offered) -> None:
        """Send a join for a new game's first offer, or for one that we have joined already.

        A changed offer, or one that continues a game, waits for the guest's click.
        """
        if not (self.membership and self.membership.offer == offered.offer):
            self.receive_offer(offered.offer)
            if self.membership or (self.offer and self.offer.parent):
                return
            self._sign_join()
        assert self.membership and self.membership.join
        self.offer = Offer.read(self.membership.offer)
        self.stage = GuestStage.ASKING
        node.send(link, frames.Joining(self.membership.join))

    def _why_not_found(self, node: Node) -> Message:
        """Return the likeliest reason why the host cannot be reached, and what to do about it."""
        if self.address and node.addresses_of(self.address.key) and not self.offer:
            return BLOCKED_BY_FIREWALL
        if self.offer:
            return Message("The host's computer has stopped answering.")
        if not node.relays:
            return NO_RELAY_IS_SET
        if not node.has_relay:
            return NO_RELAY_ANSWERS
        return Message("No game is open under this code. Ask whether the host is still waiting.")
