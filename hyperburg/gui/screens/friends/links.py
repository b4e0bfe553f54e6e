"""The ways from one of the friends' screens to another."""

from collections.abc import Sequence
from typing import Protocol

from hyperburg.net.hosting import HostRoom, Plan
from hyperburg.net.inbox import Arrival
from hyperburg.net.joining import Door, GuestRoom
from hyperburg.net.shared_table import SharedTable


class FriendsLinks(Protocol):
    """What `Navigator` does for the screens. It has the docstrings."""

    def host_game(self, plan: Plan, previous: SharedTable | None = None) -> None: ...

    def join_game(self, door: Door, names: Sequence[str]) -> None: ...

    def accept_invitation(self, previous: SharedTable) -> None: ...

    def start_as_host(self, room: HostRoom) -> None: ...

    def start_as_guest(self, room: GuestRoom) -> None: ...

    def take_in(self, arrival: Arrival) -> None: ...

    def ask_for_paste(self) -> None: ...
