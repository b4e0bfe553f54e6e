"""A copy of a long results file's entries, which is read many times faster than the file.

Checking each of 10,000 results takes a tenth of a second. The copy holds them already checked, in
columns. It counts only for a file with exactly the content from which it was made.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any

from hyperburg.core.seats import Seat
from hyperburg.storage.folders import summaries_folder
from hyperburg.storage.line_cache import SUFFIX, append_values, read_values
from hyperburg.storage.results import CarriedMark, Entry, Result, SolvedPuzzle

EDITION = 1
"""Raise this whenever an entry's fields change, or the way in which a file is read."""
FEWEST_ENTRIES = 100
"""A file with fewer entries is read quickly enough, and gets no copy."""


def cache_entries(path: Path, content: bytes, entries: Sequence[Entry]) -> None:
    """Write the checked entries of a results file with this content to the cache.

    A short file is not cached, and a failure is ignored.
    """
    if len(entries) < FEWEST_ENTRIES:
        return
    cached = {
        "source": _fingerprint(content),
        "puzzles": [entry.id for entry in entries if isinstance(entry, SolvedPuzzle)],
        "results": _to_columns([entry for entry in entries if isinstance(entry, Result)]),
        "carried_marks": [entry for entry in entries if isinstance(entry, CarriedMark)],
    }
    with suppress(OSError):
        _cache_file(path).unlink(missing_ok=True)
        append_values(_cache_file(path), [cached])


def cached_entries(path: Path, content: bytes) -> list[Entry] | None:
    """Return a results file's entries from the cache, or None if it lacks those of `content`."""
    for cached in read_values(_cache_file(path)):
        if cached["source"] == _fingerprint(content):
            return [
                *map(SolvedPuzzle, cached["puzzles"]),
                *_from_columns(cached["results"]),
                *map(CarriedMark._make, cached["carried_marks"]),
            ]
    return None


def _cache_file(path: Path) -> Path:
    """Return the path of the file that caches a results file's entries."""
    return summaries_folder() / f"{path.name}{SUFFIX}"


def _fingerprint(content: bytes) -> str:
    """Return a hash of a results file's content, joined with the cache's `EDITION`."""
    return f"{EDITION} {sha256(content).hexdigest()}"


def _to_columns(results: Sequence[Result]) -> dict[str, Any]:
    """Return results as JSON with one list for each field. Repeated setups are written once."""
    setups: dict[tuple[Any, ...], int] = {}
    setup_numbers = []
    for each in results:
        setup = each.rules, each.size, each.seats, each.winners, each.marks, each.friends
        setup_numbers.append(setups.setdefault(setup, len(setups)))
    return {
        "setups": list(setups),
        "setup": setup_numbers,
        "id": [result.id for result in results],
        "finished": [result.finished.isoformat() for result in results],
        "scores": [result.scores for result in results],
        "file": [result.file for result in results],
    }


def _from_columns(columns: dict[str, Any]) -> list[Result]:
    """Rebuild the list of results from the cache's JSON, which has one list for each field."""
    setups = [
        (rules, size, tuple(map(Seat._make, seats)), tuple(winners), tuple(marks), tuple(friends))
        for rules, size, seats, winners, marks, friends in columns["setups"]
    ]
    rows = zip(
        columns["id"],
        map(datetime.fromisoformat, columns["finished"]),
        map(tuple, columns["scores"]),
        columns["file"],
        map(setups.__getitem__, columns["setup"]),
        strict=True,
    )
    return [
        Result(game_id, finished, rules, size, seats, scores, winners, marks, file, friends)
        for game_id, finished, scores, file, (rules, size, seats, winners, marks, friends) in rows
    ]
