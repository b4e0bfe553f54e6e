"""What the menu says of a saved game, and a cache of that, so as not to replay the game."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.errors import RecordError
from hyperburg.core.formats import AnyGame, kind_of, rules_of
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.kinds import kind_if_known
from hyperburg.core.seats import Seat
from hyperburg.storage.folders import summary_file


class Summary(NamedTuple):
    """What the menu says of a saved game."""

    seats: tuple[Seat, ...]
    scores: tuple[int, ...]  # Empty for the school game.
    winners: tuple[int, ...]  # Empty until the game is over, and after a draw.
    current: int
    turn: int
    length: int  # For the school game, the squares there are to fill.
    size: int | None  # The school board's side; None for a tile game.
    over: bool
    rules: str
    id: str = ""  # This and the marks are its provenance's.
    marks: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)


class FileStamp(NamedTuple):
    """What tells one version of a file from another."""

    changed: int
    """In nanoseconds."""
    size: int


def summarize(game: AnyGame) -> Summary:
    kind = kind_of(game)
    return Summary(
        seats=game.seats,
        scores=game.scores if isinstance(game, TileGame) else (),
        winners=kind.winners(game),
        current=game.current,
        turn=game.turn,
        length=kind.most_moves(game),
        size=None if isinstance(game, TileGame) else game.size,
        over=game.over,
        rules=rules_of(game),
    )


def stamp_of(path: Path | os.DirEntry[str]) -> FileStamp:
    status = path.stat()
    return FileStamp(status.st_mtime_ns, status.st_size)


def cache_summary(game: Path, stamp: FileStamp, summary: Summary) -> None:
    """Cache a summary. If that fails, or is cut short, the game is replayed instead."""
    path = summary_file(game)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps({"stamp": stamp, "summary": summary._asdict()}), "ascii")


def cached_summary(game: Path, stamp: FileStamp) -> Summary | None:
    """The cached summary, if the file has not changed since. A later release may have made it."""
    with suppress(RecordError, LookupError, TypeError):
        cached = read_json(summary_file(game))
        if tuple(cached["stamp"]) == stamp and kind_if_known(cached["summary"]["rules"]):
            summary = Summary(**cached["summary"])
            return summary._replace(
                seats=tuple(Seat(*seat) for seat in summary.seats),
                scores=tuple(summary.scores),
                winners=tuple(summary.winners),
                marks=tuple(summary.marks),
            )
    return None
