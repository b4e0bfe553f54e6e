"""All that computers say to each other over a connection. Each frame is one JSON object."""

from typing import Annotated, Any, Literal

import msgspec

from hyperburg.core.engine.game import LENGTHS, PLAYERS
from hyperburg.core.formats.shared_entries import Json

MAX_BYTES = 1 << 16
MAX_TURNS = 100

_Count = Annotated[int, msgspec.Meta(ge=0, le=LENGTHS[-1])]
_Word = Annotated[str, msgspec.Meta(pattern=r"\A[0-9A-Za-z-]{0,64}\Z")]


class _Frame(msgspec.Struct, tag=True, omit_defaults=True):
    """The base of the frames. In JSON, "type" has the class's name, so those never change."""


class Knock(_Frame):
    """A guest's first frame, with proof of the code. No protocol may change it or `Refusal`."""

    protocol: int
    proof: _Word


class Refusal(_Frame):
    """The host's last frame to a guest who will not play."""

    protocol: int
    reason: Literal["version", "full", "declined", "closed"]


class Offered(_Frame):
    """The host's answer to a knock. It is sent again if the offer changes."""

    offer: Json


class Joining(_Frame):
    """A guest's answer to an offer."""

    join: Json


class Seating(_Frame):
    """Tells an admitted guest who sits where so far. None is a seat that is still open."""

    places: Annotated[list[Json | None], msgspec.Meta(max_length=PLAYERS[-1])]
    computer: int
    """The number that this guest has in `places`."""


class AskForStart(_Frame):
    """A request for the start, from a guest who joined but lost the host before it came."""


class Started(_Frame):
    """The start of the game."""

    start: Json


class Invitation(msgspec.Struct, frozen=True):
    """The code of a next game with the same people: a rematch, or this game with changes."""

    code: _Word
    is_rematch: bool


class Sync(_Frame):
    """How many turns the sender has, with those that the receiver lacks.

    One frame serves as the greeting, the move and the receipt.
    """

    count: _Count
    hash: _Word
    first: _Count = 0
    turns: Annotated[list[Any], msgspec.Meta(max_length=MAX_TURNS)] = []
    show: _Word | None = None
    """The link that shows the tile of turn `count`."""
    is_settled: bool = False
    """Whether the sender knows that everyone has the game's last move."""
    invitation: Invitation | None = None


Frame = Knock | Refusal | Offered | Joining | Seating | AskForStart | Started | Sync

_DECODER = msgspec.json.Decoder(Frame)


def encode_frame(frame: Frame) -> bytes:
    """Return a frame as JSON."""
    return msgspec.json.encode(frame)


def decode_frame(content: bytes) -> Frame:
    """Parse a frame, or raise ValueError. Offers, joins, starts and turns are checked later."""
    try:
        frame: Frame = _DECODER.decode(content)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    return frame
