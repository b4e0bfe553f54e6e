"""The ways from one of the friends' screens to another."""

from collections.abc import Sequence
from typing import Protocol

from hyperburg.net.hosting import HostRoom
from hyperburg.net.inbox import Arrival
from hyperburg.net.joining import GuestRoom, RoomAddress
from hyperburg.net.plans import Plan
from hyperburg.net.shared_table import SharedTable


class FriendsLinks(Protocol):
    """What `Navigator` does for the screens."""

    def host_game(
        self, plan: Plan, previous: SharedTable | None = None, by_messages: bool = False
    ) -> None:
        """Sign an offer for a plan and show its waiting room, or start if it needs no friend.

        The players of `previous` are invited to it with no code. With `by_messages` the room opens
        no socket.
        """

    def join_game(self, address: RoomAddress, names: Sequence[str]) -> None:
        """Ask to join the waiting room at an address, for the people with these names."""

    def accept_invitation(self, previous: SharedTable) -> None:
        """Go to the waiting room that a friend at this table has opened."""

    def go_back_to(self, previous: SharedTable | None) -> None:
        """Leave a waiting room, for the unfinished game that led to it or else for the menu."""

    def start_as_host(self, room: HostRoom) -> None:
        """Sign the start of the room's game, and show the game."""

    def start_as_guest(self, room: GuestRoom) -> None:
        """Open the game whose start has arrived in the room, and show it."""

    def take_in(self, arrival: Arrival) -> None:
        """Show the game or the waiting room that a letter or file is for, and add its news."""

    def ask_for_paste(self) -> None:
        """Have the window read the clipboard, and open the message or the code that is on it."""
