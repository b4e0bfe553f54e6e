"""What one computer keeps to itself about a shared game. Only the user can read it."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.json_file import read_bytes
from hyperburg.core.formats.shared_entries import ID_DIGITS, MAX_RELAYS, Json, Offer
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.storage.folders import (
    GAME_SUFFIX,
    SHARED_PREFIX,
    friends_folder,
    games_folder,
    make_folder,
    names_in,
    write_failure_cause,
)

if TYPE_CHECKING:  # The main menu reads memberships, and should not wait for iroh.
    from hyperburg.net.keys import Keys

_ID = re.compile(f"[0-9a-f]{{{ID_DIGITS}}}")


class RoomSeat(msgspec.Struct):
    """A seat in the host's waiting room: one of its own people, a bot, or a seat for a friend."""

    name: str
    color: int
    bot: str | None = None
    is_for_a_friend: bool = False
    kept_for: str = ""
    """The id of the friend who had this seat in the game before."""
    guest: str = ""
    """The key of the guest who has been admitted to it."""

    @property
    def is_open(self) -> bool:
        """Whether the seat is for a friend, and no guest has been admitted to it yet."""
        return self.is_for_a_friend and not self.guest


class Membership(msgspec.Struct):
    """This computer's secret for one offer, and what it must remember beside the saved game."""

    secret: str
    offer: Json
    is_live: bool
    """Whether the game connects by itself. If not, it is played by messages."""
    join: Json | None = None
    """A guest's own join."""
    seats: list[RoomSeat] = []
    joins: list[Json] = []
    """The seats and the admitted joins of a host who is still waiting for messages."""
    replaces: list[str] = []
    """The ids of the offers that a host made in this room before the present one."""
    has_started: bool = False
    confirmed: dict[int, int] = {}
    """For each computer that is known to have the start, how many turns it is known to have."""
    copied_turns: int | None = None
    """The number of turns that the game had when its message was last copied."""
    is_dismissed: bool = False
    fork: int | None = None
    """The number of turns before the first one that was signed twice, if any was."""

    @property
    def game_id(self) -> str:
        """The id of the offer, which also names the membership's file."""
        return Offer.read(self.offer).id

    def save(self) -> None:
        """Write the membership to its file in the friends folder, or raise RecordError."""
        _write_privately(_file_of(self.game_id), msgspec.json.encode(self))


def new_secret() -> str:
    """Return 32 random bytes in hexadecimal, from which one game's `Keys` are made."""
    return os.urandom(32).hex()


def find_membership(game_id: str) -> Membership | None:
    """Return this computer's membership of a game, or None if it has none that can be read."""
    with suppress(ValueError):
        membership = msgspec.json.decode(read_bytes(_file_of(game_id)), type=Membership)
        if membership.game_id == game_id:
            return membership
    return None


def waiting_memberships() -> list[Membership]:
    """Return the saved memberships, as host or as guest, of the games that have not started."""
    stems = sorted(Path(name).stem for name in names_in(friends_folder()))
    memberships = map(find_membership, filter(_ID.fullmatch, stems))
    return [each for each in memberships if each and not each.has_started]


def forget_membership(game_id: str) -> None:
    """Delete this computer's membership of a game, and with it the secret."""
    with suppress(OSError):
        _file_of(game_id).unlink()


def game_file(offer: Offer) -> Path:
    """Return where a shared game is saved. A game that goes on from it takes over the file."""
    return games_folder() / f"{SHARED_PREFIX}{offer.first_id}{GAME_SUFFIX}"


def make_card(keys: "Keys", names: Sequence[str], relays: Sequence[str]) -> Json:
    """Return the JSON of this computer's `ComputerCard`, for an offer or a join, still unsigned."""
    return {
        "names": list(map(printable, names)),
        "key": keys.key,
        "anchor": keys.link(0),
        "friend": _own_friend_id(),
        "relays": list(relays[:MAX_RELAYS]),
    }


def _own_friend_id() -> str:
    """Return the random id by which friends' records know this computer, making it if need be."""
    path = friends_folder() / "id"
    with suppress(ValueError):
        if _ID.fullmatch(stored := read_bytes(path).decode().strip()):
            return stored
    fresh = os.urandom(ID_DIGITS // 2).hex()
    _write_privately(path, fresh.encode())
    return fresh


def _file_of(game_id: str) -> Path:
    """Return the path of the membership file for a game."""
    return friends_folder() / f"{game_id}.json"


def _write_privately(path: Path, content: bytes) -> None:
    """Write a file in the friends folder, which only the user may enter. Raises RecordError."""
    try:
        make_folder(path.parent)
        path.parent.chmod(0o700)
        write_atomically(path, content)
        path.chmod(0o600)
    except OSError as error:
        cause = write_failure_cause(path.parent, error)
        raise RecordError(Message("The game cannot be saved: {cause}.", cause=cause)) from error
