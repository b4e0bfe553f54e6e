"""The player's record: the results of finished games, and the puzzles solved.

The record is all the files of the results folder together. A damaged file is left as it is, and new
entries go to another file, so mending it or updating the program brings everything back.
Entries that cannot be written to that folder wait in a spare folder, and count meanwhile.
"""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import count
from operator import attrgetter
from pathlib import Path

from hyperburg.core.engine.collector import garbage_collection_paused
from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.storage.folders import (
    make_folder,
    names_in,
    results_folder,
    spare_for,
    write_failure_cause,
)
from hyperburg.storage.locks import WriteLock
from hyperburg.storage.results import CarriedMark, Entry, Result, SolvedPuzzle
from hyperburg.storage.results_file import ResultsFile
from hyperburg.storage.retried_write import RetriedWrite, Warn

LOCK_TIMEOUT_SECONDS = 3.0
_FIRST_NAME = "ledger.json"

_Stamp = tuple[int, int, int]
"""A file's two times and its size, which tell whether it has changed."""


class Results:
    """All the results and solved puzzles, whichever window wrote them.

    No file is read until something is asked for. `warn` is called whenever `save` fails.
    """

    def __init__(self, warn: Warn = lambda warning: None) -> None:
        self.saving = RetriedWrite(self._write, warn)
        self._folder = results_folder()
        self._spare_folder = spare_for(self._folder)
        self._files: dict[Path, ResultsFile] = {}
        self._stamps: dict[Path, _Stamp] = {}
        self._by_id: dict[str, Result] = {}
        self._other_entries: set[Entry] = set()
        self._unsaved: list[Entry] = []
        """The entries that the results folder does not have yet."""

    @property
    def by_id(self) -> Mapping[str, Result]:
        """The results of all finished games, by game id. Only a game's first ending counts."""
        self._reload_if_changed()
        return self._by_id

    @property
    def solved(self) -> frozenset[str]:
        """The ids of the puzzles solved."""
        self._reload_if_changed()
        return frozenset(each.id for each in self._other_entries if isinstance(each, SolvedPuzzle))

    @property
    def problems(self) -> list[Message]:
        """The messages that tell the player which of the record's files are damaged or unsaved."""
        self._reload_if_changed()
        problems = [
            Message(
                "{path} cannot be read whole: {cause}. The file is kept as it is.",
                path=printable(str(file.path)),
                cause=file.fault,
            )
            for file in self._files.values()
            if file.fault
        ]
        return [self.saving.failure, *problems] if self.saving.failure else problems

    @property
    def only_in_memory(self) -> list[Entry]:
        """The new entries that could not be written anywhere, so that quitting would lose them."""
        waiting = {entry for file in self._spare_files() for entry in file.entries}
        return [entry for entry in self._unsaved if entry not in waiting]

    def is_saved(self, result: Result) -> bool:
        """Return whether a result that was added has reached the results folder."""
        return result not in self._unsaved

    def add(self, result: Result) -> Result:
        """Add a finished game's result in memory, to be written by the next `save`.

        If the record has a result for that game already, nothing is added. Return the result that
        counts.
        """
        self._add_entries([result])
        return self._by_id[result.id]

    def solve(self, puzzle: str) -> None:
        """Record a puzzle as solved, and save."""
        self._add_entries([SolvedPuzzle(puzzle)])
        self.save()

    def carry_marks(self, game_id: str, marks: Iterable[str]) -> None:
        """Save the marks of help, such as a hint, that a new try at a daily game inherits."""
        if self._add_entries([CarriedMark(game_id, str(mark)) for mark in marks]):
            self.save()

    def carried_marks(self, game_id: str) -> list[str]:
        """Return the marks of help from earlier tries at a daily game, which a new try inherits."""
        self._reload_if_changed()
        carried = (each for each in self._other_entries if isinstance(each, CarriedMark))
        return sorted(each.mark for each in carried if each.id == game_id)

    def save(self) -> bool:
        """Write the new entries to the disk, and return whether that worked.

        If not, the player is warned, and `saving` tries again every few seconds.
        """
        return self.saving.attempt()

    def _add_entries(self, entries: Iterable[Entry]) -> bool:
        """Add entries in memory and queue the new ones for saving. Return whether any was new."""
        self._reload_if_changed()
        new = [entry for entry in entries if self._remember(entry)]
        self._unsaved += new
        return bool(new)

    def _remember(self, entry: Entry) -> bool:
        """Add an entry to those in memory and return True, or return False if it is known."""
        if isinstance(entry, Result):
            is_new = entry.id not in self._by_id
            self._by_id.setdefault(entry.id, entry)
        else:
            is_new = entry not in self._other_entries
            self._other_entries.add(entry)
        return is_new

    def _write(self) -> Message | None:
        """Write the unsaved entries to the results folder, under its lock, and delete spare files.

        Return None if that works. Otherwise write the entries to the spare folder, and return the
        warning for the player.
        """
        if not self._unsaved and not names_in(self._spare_folder):
            return None
        lock = WriteLock(self._folder / _FIRST_NAME)
        try:
            # A retry does not wait, or a hung window would stall this one every few seconds.
            if not lock.acquire(0 if self.saving.failure else LOCK_TIMEOUT_SECONDS):
                raise TimeoutError(Message("another window is holding it"))
            self._reload_if_changed()  # Another window may have written since.
            self._append(self._writable_file(), self._unsaved)
        except OSError as error:
            return self._keep_in_spare_folder(write_failure_cause(self._folder, error))
        finally:
            lock.release()
        self._unsaved = []
        for file in self._spare_files():
            if not file.fault:
                with suppress(OSError):
                    file.path.unlink()
        return None

    def _keep_in_spare_folder(self, cause: Message) -> Message:
        """After a failed save, write the unsaved entries to the fallback folder instead.

        Return the warning for the player, which says whether that has worked.
        """
        # Each file is written once, under a name of its own, so that this needs no lock.
        file = ResultsFile(self._spare_folder / f"ledger-{os.urandom(4).hex()}.json")
        try:
            self._append(file, self.only_in_memory)
        except OSError:
            return Message(
                "Your record cannot be saved: {cause}."
                " Hyperburg will keep trying for as long as it stays open.",
                cause=cause,
            )
        return Message(
            "Your record cannot be saved: {cause}."
            " What is new waits in a spare folder until that is mended.",
            cause=cause,
        )

    def _append(self, file: ResultsFile, entries: list[Entry]) -> None:
        """Write entries into one of the record's files, and remember that it need not be reread."""
        if entries:
            make_folder(file.path.parent)
            file.append(entries)
            self._files[file.path] = file
            self._stamps[file.path] = _stamp_of(file.path)

    def _writable_file(self) -> ResultsFile:
        """Return the first of ledger.json, ledger-2.json and so on that can take more entries.

        That may be a new, empty `ResultsFile` that is not on the disk yet.
        """
        path = self._folder / _FIRST_NAME
        numbers = count(2)
        while os.path.lexists(path):
            # A folder that cannot be listed may still hold the file.
            file = self._files.get(path) or ResultsFile.read(path)
            if file.can_append:
                return file
            path = self._folder / f"ledger-{next(numbers)}.json"
        return ResultsFile(path)

    def _spare_files(self) -> list[ResultsFile]:
        """Return the record's files in the fallback folder, where entries wait if saving fails."""
        return [file for path, file in self._files.items() if path.parent == self._spare_folder]

    def _reload_if_changed(self) -> None:
        """Reread any of the record's files that have changed, and rebuild the entries in memory."""
        stamps = _stamps_in(self._folder) | _stamps_in(self._spare_folder)
        if stamps == self._stamps:
            return
        known = self._files
        with garbage_collection_paused():
            self._files = {
                path: known[path] if self._stamps.get(path) == stamp else ResultsFile.read(path)
                for path, stamp in stamps.items()
            }
        self._stamps = stamps
        spare_files = self._spare_files()
        saved_files = [file for file in self._files.values() if file not in spare_files]
        saved = [entry for file in saved_files for entry in file.entries]
        results = [entry for entry in saved if isinstance(entry, Result)]
        self._other_entries = {entry for entry in saved if not isinstance(entry, Result)}
        self._by_id = {}
        for result in sorted(results, key=attrgetter("finished")):
            self._by_id.setdefault(result.id, result)
        waiting = [entry for file in spare_files for entry in file.entries]
        self._unsaved = [entry for entry in waiting + self._unsaved if self._remember(entry)]


def _stamps_in(folder: Path) -> dict[Path, _Stamp]:
    """Return the times and size of each JSON file in a folder, by path, in the order of names."""
    stamps = {}
    for name in sorted(names_in(folder)):
        if name.lower().endswith(".json") and not name.startswith("."):
            with suppress(OSError):
                stamps[folder / name] = _stamp_of(folder / name)
    return stamps


def _stamp_of(path: Path) -> _Stamp:
    """Return a file's times of change and its size, which tell whether to read it again."""
    status = path.stat()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
