"""The ways from one of the friends' screens to another."""

from collections.abc import Sequence
from typing import Protocol

from hyperburg.net.hosting import HostRoom, Plan
from hyperburg.net.inbox import Arrival
from hyperburg.net.joining import Door, GuestRoom
from hyperburg.net.shared_table import SharedTable


class FriendsLinks(Protocol):
    """What `Navigator` does for the screens."""

    def host_game(self, plan: Plan, previous: SharedTable | None = None) -> None:
        """Open a waiting room. The players of `previous` are invited to it with no code."""

    def join_game(self, door: Door, names: Sequence[str]) -> None:
        """Knock at a host's door, for the people with these names."""

    def accept_invitation(self, previous: SharedTable) -> None:
        """Go to the waiting room that a friend at this table has opened."""

    def go_back_to(self, previous: SharedTable | None) -> None:
        """Leave a waiting room, for the unfinished game that led to it or else for the menu."""

    def start_as_host(self, room: HostRoom) -> None:
        """Sign the start, and go to the table."""

    def start_as_guest(self, room: GuestRoom) -> None:
        """Take in the start that has arrived, and go to the table."""

    def take_in(self, arrival: Arrival) -> None:
        """Go to the game or the waiting room that something belongs to, and add it there."""

    def ask_for_paste(self) -> None:
        """Take in the message or the code that is on the clipboard."""
