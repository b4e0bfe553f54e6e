"""One file of the record. Entries are only ever added, and what is not understood is kept."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from hyperburg.core.errors import RecordError, message_of
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.json_file import parse_json, read_bytes
from hyperburg.core.formats.values import format_version, to_json
from hyperburg.core.messages import Message
from hyperburg.storage.results import CarriedMark, Entry, Result, SolvedPuzzle
from hyperburg.storage.results_cache import cache_entries, cached_entries

FORMAT_NAME = "hyperburg-ledger"
VERSION = 1

_LISTS: dict[str, type[Entry]] = {
    "puzzles": SolvedPuzzle,
    "results": Result,
    "carried_marks": CarriedMark,
}
_EMPTY_FILE = to_json({"format": FORMAT_NAME, "version": VERSION, "puzzles": [], "results": []})
_LONGEST_ENTRY = 5000  # Characters. The limit keeps the search of a broken file quick.
_THIS_VERSION = re.compile(rf'"version"\s*:\s*{VERSION}\b')
_OBJECT_START = re.compile(r'\{\s*"')
_PUZZLE_LIST = re.compile(r'"puzzles"\s*:\s*\[(.*?)(?:"results"|"carried_marks"|$)', re.DOTALL)
_PUZZLE_ID = re.compile(r'"([\w-]+)"')


class ResultsFile:
    """The entries that one file held when it was read. The constructor makes an empty file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.entries: list[Entry] = []
        self.fault: Message | None = None
        """The first reason why some or all of the file cannot be read."""
        self._is_understood = True
        self._content = _EMPTY_FILE

    @cached_property
    def _stored(self) -> dict[str, Any]:
        """The file's top-level object. Raises RecordError if it is not a record of our version."""
        return _check_layout(parse_json(self._content))

    @cached_property
    def can_append(self) -> bool:
        """Whether the file can be written again without losing or changing anything in it."""
        return self._is_understood and _can_be_written(self._stored)

    @classmethod
    def read(cls, path: Path) -> "ResultsFile":
        """Read a file of the record, keeping every entry that is whole.

        This never raises: `fault` says what could not be read.
        """
        file = cls(path)
        try:
            file._content = read_bytes(path)
            if cached := cached_entries(path, file._content):
                file.entries = cached
            else:
                file._add_entries(file._stored)
        except RecordError as error:
            file.fault = message_of(error)
            file._is_understood = False
            file.entries = list(_salvage(file._content))
        return file

    def append(self, entries: Collection[Entry]) -> None:
        """Add entries to the file and to `entries`, by writing all of the file again.

        The caller must check `can_append` first. Raises OSError if the write fails.
        """
        assert self.can_append
        added = {
            key: [entry.to_json() for entry in entries if isinstance(entry, kind)]
            for key, kind in _LISTS.items()
        }
        old = self._stored
        stored = old | {key: old.get(key, []) + new for key, new in added.items() if new}
        content = _encode(stored)
        write_atomically(self.path, content)
        self._content = content
        self._stored = stored
        self._add_entries(added)

    def _add_entries(self, lists: dict[str, Any]) -> None:
        """Add the entries of some JSON lists to `entries`, and cache them all if none is bad.

        A bad entry is skipped, and noted in `fault`.
        """
        for key, kind in _LISTS.items():
            for number, stored in enumerate(lists.get(key, []), start=1):
                try:
                    self.entries.append(kind.from_json(stored))
                except RecordError as error:
                    self.fault = self.fault or Message(
                        'entry {number} of "{key}": {cause}',
                        number=number,
                        key=key,
                        cause=message_of(error),
                    )
        if not self.fault:
            cache_entries(self.path, self._content, self.entries)


def _encode(stored: dict[str, Any]) -> bytes:
    """Return the content of a file with this top-level object, with one entry to a line."""
    header = {key: value for key, value in stored.items() if key not in _LISTS}
    parts = [to_json(header).removesuffix(b"}")]
    for key in filter(stored.__contains__, _LISTS):
        lines = b",".join(b"\n  " + to_json(entry) for entry in stored[key])
        parts.append(b"%s: [%s\n ]" % (to_json(key), lines))
    return b",\n ".join(parts) + b"}\n"


def _check_layout(stored: Any) -> dict[str, Any]:
    """Return a file's parsed JSON if it is a record of our version, or else raise RecordError."""
    version = format_version(stored, FORMAT_NAME)
    if version is None:
        raise RecordError(Message('it lacks "format": "{name}"', name=FORMAT_NAME))
    if version > VERSION:
        raise RecordError(Message("a newer release wrote it, so update Hyperburg"))
    lists = {"carried_marks": []} | stored  # That list is optional.
    for key in _LISTS:
        if not isinstance(lists.get(key), list):
            raise RecordError(Message('it lacks the list "{key}"', key=key))
    return dict(stored)


def _can_be_written(stored: dict[str, Any]) -> bool:
    """Return whether parsed JSON can be written back: no NaN, huge number or doubled key."""
    try:
        to_json(stored)
    except (TypeError, ValueError, RecursionError):
        return False
    return True


def _salvage(content: bytes) -> Iterator[Entry]:
    """Yield the entries that are still whole in a file of our version whose JSON is broken."""
    text = content.decode(json.detect_encoding(content), "replace")
    if FORMAT_NAME not in text or not _THIS_VERSION.search(text):
        return
    if puzzles := _PUZZLE_LIST.search(text):
        yield from map(SolvedPuzzle, _PUZZLE_ID.findall(puzzles[1]))
    for start in _OBJECT_START.finditer(text):
        rest = text[start.start() : start.start() + _LONGEST_ENTRY]
        with suppress(ValueError, RecursionError):  # A RecordError is a ValueError.
            _, end = json.JSONDecoder().raw_decode(rest)
            stored = parse_json(rest[:end].encode())
            yield CarriedMark.from_json(stored) if "mark" in stored else Result.from_json(stored)
