"""One file of the ledger. Entries are only ever added, and what is not understood is kept."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.json_file import read_json
from hyperburg.core.formats.values import describe, format_version, required, to_json, wrong
from hyperburg.storage.results import Result

FORMAT_NAME = "hyperburg-ledger"
VERSION = 1
_LISTS = "puzzles", "results"


class ResultsFile:
    """What a file held when it was read. A new one holds nothing."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.results: list[Result] = []
        self.puzzles: list[str] = []
        self.fault: str | None = None
        """Why all of it, or some entry, cannot be read."""
        self.refused = False
        """Whether none of it can be read. It is then never written."""
        self._stored: dict[str, Any] = {"format": FORMAT_NAME, "version": VERSION}

    @classmethod
    def unlisted(cls, path: Path) -> "ResultsFile":
        """The file under a name that the folder did not show: a new one, unless it is there."""
        return cls.read(path) if os.path.lexists(path) else cls(path)

    @classmethod
    def read(cls, path: Path) -> "ResultsFile":
        file = cls(path)
        try:
            file._stored = _checked(read_json(path))
        except RecordError as error:
            file.fault = str(error)
            file.refused = True
            return file
        for number, entry in enumerate(file._stored["results"], start=1):
            try:
                file.results.append(Result.from_json(entry))
            except RecordError as error:
                file.fault = file.fault or f"result {number}: {error}"
        for number, puzzle in enumerate(file._stored["puzzles"], start=1):
            if isinstance(puzzle, str):
                file.puzzles.append(puzzle.strip())
            else:
                file.fault = file.fault or str(wrong(f"puzzle {number}", "text", puzzle))
        return file

    def append(self, results: Collection[Result], puzzles: Collection[str]) -> None:
        """Write the file again with more entries, one to a line. Raises OSError."""
        assert not self.refused
        stored = dict(self._stored)
        stored["puzzles"] = [*stored.get("puzzles", ()), *puzzles]
        stored["results"] = [*stored.get("results", ()), *map(Result.to_json, results)]
        parts = [to_json({k: v for k, v in stored.items() if k not in _LISTS}).removesuffix(b"}")]
        for key in _LISTS:
            lines = b",".join(b"\n  " + to_json(entry) for entry in stored[key])
            parts.append(b"%s: [%s\n ]" % (to_json(key), lines))
        write_atomically(self.path, b",\n ".join(parts) + b"}\n")
        self._stored = stored
        self.results += results
        self.puzzles += puzzles


def _checked(stored: Any) -> dict[str, Any]:
    version = format_version(stored, FORMAT_NAME)
    if version is None:
        raise RecordError(f'it lacks "format": "{FORMAT_NAME}"')
    if version > VERSION:
        raise RecordError(f"it has a newer format version ({describe(version)}); update Hyperburg")
    for key in _LISTS:
        if not isinstance(required(stored, key), list):
            raise wrong(f'"{key}"', "a list", stored[key])
    try:
        to_json(stored)  # What could not be written back would be lost.
    except (TypeError, ValueError, RecursionError):
        raise RecordError("it has a key twice with different values, or a broken number") from None
    return dict(stored)
