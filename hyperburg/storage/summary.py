"""A saved game's summary for the menu, and a cache that spares replaying the game for it."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.errors import RecordError
from hyperburg.core.formats import AnyGame, kind_of, rules_of
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.kind_lookup import kind_if_known
from hyperburg.core.seats import Seat
from hyperburg.storage.folders import summary_file


class Summary(NamedTuple):
    """A saved game's players, scores and progress, which the menus show without opening it."""

    seats: tuple[Seat, ...]
    """Each bot has the level that the file names, even if this release lacks that level."""
    colors: tuple[int, ...]
    """The index of each player's color, which after a rematch is not the player's own index."""
    scores: tuple[int, ...]
    """Empty for the school game."""
    winners: tuple[int, ...]
    """Empty until the game is over, and after a draw."""
    current: int
    turn: int
    length: int
    """The most moves that the game can have."""
    size: int | None
    """The side of the school game's board, or None for a tile game."""
    over: bool
    rules: str
    id: str = ""
    """The id and the marks come from the game's `Provenance`."""
    marks: tuple[str, ...] = ()
    friends: tuple[str, ...] = ()
    """In a shared game, for each seat the id of the friend there, or "" for ours and for bots."""
    is_undelivered: bool = False
    """Whether a shared game is over, and a friend may lack its last move."""

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, in the order of play."""
        return tuple(seat.name for seat in self.seats)

    @property
    def is_our_move(self) -> bool:
        """Whether a person at this computer is to move."""
        is_a_friends = bool(self.friends and self.friends[self.current])
        return not (self.over or self.seats[self.current].bot or is_a_friends)


class FileStamp(NamedTuple):
    """A file's time and size, which tell one version of it from another."""

    changed: int
    """In nanoseconds."""
    size: int


def summarize(game: AnyGame) -> Summary:
    """Return a game's `Summary`: its players, scores and progress, as the menus list them.

    The id, the marks and the friends are left empty, for `with_provenance` to fill in.
    """
    kind = kind_of(game)
    summary = Summary(
        seats=tuple(Seat(seat.name, seat.unknown_level or seat.bot) for seat in game.seats),
        colors=(0, 1),
        scores=(),
        winners=kind.winners(game),
        current=game.current,
        turn=game.turn,
        length=kind.most_moves(game),
        size=None,
        over=game.over,
        rules=rules_of(game),
    )
    if isinstance(game, TileGame):
        return summary._replace(colors=game.position.colors, scores=game.scores)
    return summary._replace(size=game.size)


def stamp_of(path: Path | os.DirEntry[str]) -> FileStamp:
    """Return a file's time of change and its size. Raises OSError."""
    status = path.stat()
    return FileStamp(status.st_mtime_ns, status.st_size)


def cache_summary(game: Path, stamp: FileStamp, summary: Summary) -> None:
    """Write a saved game's summary to the cache, to be used while the file has this `stamp`.

    A failure is ignored, since the game can be replayed instead.
    """
    path = summary_file(game)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"stamp": stamp, "summary": summary._asdict()}), "ascii")


def cached_summary(game: Path, stamp: FileStamp) -> Summary | None:
    """Read a saved game's summary from the cache. Return None if it is missing or out of date."""
    with suppress(RecordError, LookupError, TypeError):
        cached = read_json(summary_file(game))
        if tuple(cached["stamp"]) == stamp and kind_if_known(cached["summary"]["rules"]):
            summary = Summary(**cached["summary"])
            return summary._replace(
                seats=tuple(Seat(*seat) for seat in summary.seats),
                colors=tuple(summary.colors),
                scores=tuple(summary.scores),
                winners=tuple(summary.winners),
                marks=tuple(summary.marks),
                friends=tuple(summary.friends),
            )
    return None
