"""The signed parts of a shared game, and the hashes that tie them together.

Saved games and messages depend on every detail here, so none may ever change. docs/format.md
describes them. Each `read` takes untrusted JSON, and raises RecordError unless it is well formed.
"""

import json
import re
from collections.abc import Callable, Collection
from hashlib import sha256
from typing import Any, NamedTuple

from hyperburg.core.engine.game import LENGTHS, PLAYERS
from hyperburg.core.errors import RecordError
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.kind_lookup import kind_if_known
from hyperburg.core.formats.values import describe, required, required_list, whole_number
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.core.school.board import SIZES
from hyperburg.core.seats import MAX_NAME_LENGTH

PROTOCOL = 1
"""The version of all that computers say to each other."""
HOST = 0
"""The number of the host's computer. The guests count from 1, in the order of their joins."""
MAX_RELAYS = 8
RELAY_URL = re.compile(r"https?://[!-~]{1,200}")
ID_DIGITS = 16
LINK_DIGITS = 32
KEY_DIGITS = 64
SIGNATURE_DIGITS = 128

WE_MUST_UPDATE = Message("Your friend has a newer Hyperburg. Update yours to play.")
THEY_MUST_UPDATE = Message("Your friend has an older Hyperburg, and must update it.")

Json = dict[str, Any]
Verify = Callable[[str, str, str], bool]
"""Returns whether a key has signed a hash. It is given the key, the hash and the signature."""

_HEX = re.compile("[0-9a-f]*")
_LEVEL = re.compile("[a-z0-9-]{1,20}")
_ENCODER = json.JSONEncoder(sort_keys=True, separators=(",", ":"))
_CARD_KEYS = ("names", "key", "anchor", "friend", "relays", "signature")


class VersionError(RecordError):
    """The other computer has a release that this one cannot play with."""


def digest(*words: object) -> str:
    """Return the SHA-256, in hex digits, of "hyperburg" and the words, joined by spaces."""
    return sha256(" ".join(["hyperburg", *map(str, words)]).encode()).hexdigest()


def unsigned_text(entry: Json) -> str:
    """Return an entry's canonical JSON, without its signature, as it is hashed."""
    return _ENCODER.encode({key: value for key, value in entry.items() if key != "signature"})


def link_before(key: str, number: int, link: str) -> str:
    """Return link `number - 1` of a key's hash chain, given link `number`."""
    return digest("link", key, number, link)[:LINK_DIGITS]


def hex_digits(fields: Json, key: str, count: int) -> str:
    """Return a JSON object's field, or raise RecordError unless it is `count` hex digits."""
    value = required(fields, key)
    if type(value) is not str or len(value) != count or not _HEX.fullmatch(value):
        raise _wrong_value_error(key, value)
    return value


def object_with_keys(value: object, keys: Collection[str]) -> Json:
    """Return a value unchanged if it is a JSON object whose keys are all among `keys`.

    Raises RecordError otherwise. Missing keys are allowed.
    """
    if not isinstance(value, dict):
        raise RecordError(Message("expected an object, not {found}", found=describe(value)))
    for key in value:
        if key not in keys:
            raise RecordError(Message("the key {key} does not belong here", key=describe(key)))
    return value


def check_protocol(theirs: int) -> None:
    """Raise VersionError, saying who should update, unless another computer has our protocol."""
    if theirs > PROTOCOL:
        raise VersionError(WE_MUST_UPDATE)
    if theirs < PROTOCOL:
        raise VersionError(THEY_MUST_UPDATE)


class ComputerCard(NamedTuple):
    """What one computer says of itself in an offer or a join: its people, key, id and relays."""

    names: tuple[str, ...]
    """The people who sit at it."""
    key: str
    anchor: str
    friend: str
    """The lasting id by which the record knows this computer again."""
    relays: tuple[str, ...]

    @classmethod
    def read(cls, fields: Json) -> "ComputerCard":
        """Read a card from an offer or a join, or raise RecordError. No signature is verified."""
        names = required_list(fields, "names")
        if not 0 < len(names) <= PLAYERS[-1] or not all(map(_is_name, names)):
            raise _wrong_value_error("names", names)
        relays = required_list(fields, "relays")
        are_urls = all(type(url) is str and RELAY_URL.fullmatch(url) for url in relays)
        if len(relays) > MAX_RELAYS or not are_urls:
            raise _wrong_value_error("relays", relays)
        hex_digits(fields, "signature", SIGNATURE_DIGITS)
        return cls(
            tuple(names),
            hex_digits(fields, "key", KEY_DIGITS),
            hex_digits(fields, "anchor", LINK_DIGITS),
            hex_digits(fields, "friend", ID_DIGITS),
            tuple(relays),
        )


class Parent(NamedTuple):
    """The position of an earlier game from which an offer continues."""

    game: str
    """The id of the first game of the line."""
    turns: int
    hash: str
    show: str | None
    """The link that showed the next tile, if that tile has been seen."""

    @classmethod
    def read(cls, value: object) -> "Parent":
        """Read an offer's "parent" object, or raise RecordError."""
        fields = object_with_keys(value, cls._fields)
        is_shown = required(fields, "show") is not None
        return cls(
            hex_digits(fields, "game", ID_DIGITS),
            whole_number(fields, "turns", range(LENGTHS.stop)),
            hex_digits(fields, "hash", KEY_DIGITS),
            hex_digits(fields, "show", LINK_DIGITS) if is_shown else None,
        )


class Offer(NamedTuple):
    """The game that a host proposes. `Setup.players` is the most seats that it may have."""

    json: Json
    hash: str
    card: ComputerCard
    setup: Setup
    allows_help: bool
    """Whether Hint, the coach and the Advisor may be used before the end."""
    parent: Parent | None

    @classmethod
    def read(cls, value: object) -> "Offer":
        """Read an offer from JSON and hash it, or raise RecordError. No signature is verified.

        Raises VersionError if it has another protocol, or a world that this release lacks.
        """
        if isinstance(value, dict):  # A later protocol may have other keys.
            check_protocol(whole_number(value, "protocol", range(10**6)))
        keys = "protocol", "rules", "size", "seats", "help", "parent", *_CARD_KEYS
        fields = object_with_keys(value, keys)
        rules = required(fields, "rules")
        kind = kind_if_known(rules) if type(rules) is str else None
        if kind is None:
            raise VersionError(Message("This game is in a world that needs a newer Hyperburg."))
        seats = whole_number(fields, "seats", PLAYERS if kind.has_length else PLAYERS[:1])
        size = whole_number(fields, "size", LENGTHS if kind.has_length else SIZES)
        if type(required(fields, "help")) is not bool:
            raise _wrong_value_error("help", fields["help"])
        parent = None if required(fields, "parent") is None else Parent.read(fields["parent"])
        card = ComputerCard.read(fields)
        if len(card.names) > seats:
            raise _wrong_value_error("names", fields["names"])
        offer_hash = digest("offer", unsigned_text(fields))
        return cls(fields, offer_hash, card, Setup(rules, seats, size), fields["help"], parent)

    @property
    def id(self) -> str:
        """The id of the game that starts from this offer."""
        return self.hash[:ID_DIGITS]

    @property
    def most_guests(self) -> int:
        """The number of seats that the host's own people leave. Bots may have some of them."""
        return self.setup.players - len(self.card.names)

    @property
    def first_id(self) -> str:
        """The id of the original game, which its continuations use for their file and result."""
        return self.parent.game if self.parent else self.id


class JoinEntry(NamedTuple):
    """A guest's acceptance of one offer."""

    json: Json
    hash: str
    card: ComputerCard

    @classmethod
    def read(cls, value: object, offer: Offer) -> "JoinEntry":
        """Read a join from JSON, and hash it with the offer that it accepts.

        Raises RecordError if it is malformed. No signature is verified.
        """
        fields = object_with_keys(value, _CARD_KEYS)
        card = ComputerCard.read(fields)
        return cls(fields, digest("join", offer.hash, unsigned_text(fields)), card)


class Place(NamedTuple):
    """One seat of a shared game: a person at one of the computers, or a bot."""

    name: str
    color: int
    computer: int | None = None
    """0 for the host, and from 1 for the guests in the order of their joins."""
    bot: str | None = None

    @classmethod
    def read(cls, value: object) -> "Place":
        """Read one entry of a start's "players", or raise RecordError."""
        is_bot = isinstance(value, dict) and "bot" in value
        fields = object_with_keys(value, ("name", "color", "bot" if is_bot else "computer"))
        name = required(fields, "name")
        if not _is_name(name):
            raise _wrong_value_error("name", name)
        color = whole_number(fields, "color", range(PLAYERS[-1]))
        if not is_bot:
            return cls(name, color, whole_number(fields, "computer", range(PLAYERS[-1])))
        if type(fields["bot"]) is not str or not _LEVEL.fullmatch(fields["bot"]):
            raise _wrong_value_error("bot", fields["bot"])
        return cls(name, color, bot=fields["bot"])

    def to_json(self) -> Json:
        """Return the seat as JSON, with a "computer" or a "bot" but never both."""
        return {key: value for key, value in self._asdict().items() if value is not None}


class Start(NamedTuple):
    """The host's entry that begins a game: the offer, the joins, the seats and its first link."""

    json: Json
    hash: str
    offer: Offer
    joins: tuple[JoinEntry, ...]
    places: tuple[Place, ...]
    link: str

    @classmethod
    def read(cls, value: object) -> "Start":
        """Read a start and check its seats and link, not its signatures. Raises RecordError."""
        fields = object_with_keys(value, ("offer", "joins", "players", "link", "signature"))
        offer = Offer.read(required(fields, "offer"))
        joins = tuple(JoinEntry.read(join, offer) for join in required_list(fields, "joins"))
        places = tuple(map(Place.read, required_list(fields, "players")))
        link = hex_digits(fields, "link", LINK_DIGITS)
        hex_digits(fields, "signature", SIGNATURE_DIGITS)
        start = cls(fields, digest("start", unsigned_text(fields)), offer, joins, places, link)
        if not start._has_valid_seats():
            raise RecordError(Message("the seats do not match the offer and the joins"))
        if link_before(offer.card.key, 1, link) != offer.card.anchor:
            raise RecordError(Message("the link is not the next of its chain"))
        return start

    @property
    def cards(self) -> tuple[ComputerCard, ...]:
        """Each computer's card, the host's first."""
        return self.offer.card, *(join.card for join in self.joins)

    def computer_of(self, player: int) -> int:
        """Return the number of the computer that makes a player's moves, which is 0 for the host.

        A bot runs at the next person's computer. Otherwise the one before it would know its tile.
        """
        in_order = self.places[player:] + self.places[:player]
        return next(place.computer for place in in_order if place.computer is not None)

    def check_signatures(self, verify: Verify) -> None:
        """Raise RecordError unless the offer, each join and the start are signed by their keys."""
        check_signature(verify, self.offer.card.key, self.offer.hash, self.offer.json)
        for join in self.joins:
            check_signature(verify, join.card.key, join.hash, join.json)
        check_signature(verify, self.offer.card.key, self.hash, self.json)

    def _has_valid_seats(self) -> bool:
        """Return whether each computer's people, and nobody else, have one seat each.

        The number of seats must also suit the offer, and the colors and the computers' keys must
        all differ.
        """
        cards = self.cards
        people = [(place.computer, place.name) for place in self.places if place.bot is None]
        expected = [(number, name) for number, card in enumerate(cards) for name in card.names]
        return (
            PLAYERS[0] <= len(self.places) <= self.offer.setup.players
            and sorted(people) == sorted(expected)
            and sorted(place.color for place in self.places) == list(range(len(self.places)))
            and len({card.key for card in cards}) == len(cards)
        )


def check_signature(verify: Verify, key: str, signed_hash: str, entry: Json) -> None:
    """Raise RecordError unless an entry's signature is this key's, for this hash."""
    if not verify(key, signed_hash, entry["signature"]):
        raise RecordError(Message("the signature is wrong"))


def _is_name(value: object) -> bool:
    """Return whether a value is printable text that is short enough for a player's name."""
    return type(value) is str and len(value) <= MAX_NAME_LENGTH and printable(value) == value


def _wrong_value_error(key: str, value: object) -> RecordError:
    """Make, but do not raise, the error that says that a key cannot have this value."""
    return RecordError(Message('"{key}" cannot be {found}', key=key, found=describe(value)))
