"""What the file format needs to know about one game."""

from collections.abc import Callable, Collection
from typing import Any, Generic, NamedTuple, TypeVar

GameT = TypeVar("GameT")
MoveT = TypeVar("MoveT")


class GameFormat(NamedTuple, Generic[GameT, MoveT]):
    game_type: type[GameT]
    levels: Collection[str]
    # The file's top-level keys to a game with no moves made, and back.
    read_setup: Callable[[dict[str, Any]], GameT]
    write_setup: Callable[[GameT], dict[str, Any]]
    read_move: Callable[[dict[str, Any]], MoveT]
    write_move: Callable[[MoveT], dict[str, Any]]
    replay: Callable[[GameT, MoveT], object]
