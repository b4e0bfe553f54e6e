"""What the two games have in common, so that one saver, one arena and one table serve both."""

from collections.abc import Sequence
from typing import Protocol, Self, TypeVar

MoveT = TypeVar("MoveT")


class Playable(Protocol[MoveT]):
    @property
    def turn(self) -> int: ...

    @property
    def current(self) -> int: ...

    @property
    def over(self) -> bool: ...

    @property
    def names(self) -> tuple[str, ...]: ...

    @property
    def history(self) -> Sequence[MoveT | None]: ...

    def play(self, move: MoveT, /) -> object: ...

    def undo(self) -> None: ...

    def copy(self) -> Self: ...
