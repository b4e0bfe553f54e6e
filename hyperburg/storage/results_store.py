"""The ledger: the results of finished games, and the puzzles solved. Players see it as the Record.

It is all the files of its folder together. One that cannot be read is left as it is, and entries
go to another meanwhile, so mending it, or updating the program, brings everything back.
"""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import chain, count

from hyperburg.core.errors import cause_of
from hyperburg.core.printable import printable
from hyperburg.storage.folders import make_folder, results_folder
from hyperburg.storage.locks import FileLock
from hyperburg.storage.results import Result
from hyperburg.storage.results_file import ResultsFile

PATIENCE_SECONDS = 3.0
"""How long a save waits for another window's."""
_FIRST_NAME = "ledger.json"

_Stamp = tuple[int, ...]


class Results:
    """All results and solved puzzles, whichever window has written them.

    Nothing is read until it is asked for. `warn` gets a sentence for the player if saving fails.
    """

    def __init__(self, warn: Callable[[str], object] = lambda warning: None) -> None:
        self._warn = warn
        self._files: dict[str, ResultsFile] = {}
        self._stamps: dict[str, _Stamp] = {}
        self._results: dict[str, Result] = {}
        self._by_file: dict[str, Result] = {}
        self._solved: frozenset[str] = frozenset()
        self._unsaved_results: list[Result] = []
        self._unsaved_puzzles: list[str] = []

    @property
    def by_id(self) -> Mapping[str, Result]:
        """Each game's first result, by its id."""
        self._refresh()
        return self._results

    @property
    def solved(self) -> frozenset[str]:
        """The ids of the puzzles solved."""
        self._refresh()
        return self._solved

    @property
    def problems(self) -> list[str]:
        """A sentence for each file that cannot be read whole."""
        self._refresh()
        return [
            printable(
                f"{'Nothing' if file.refused else 'Not all'} in {file.path} can be read:"
                f" {file.fault}. It is kept, and new results are still recorded."
            )
            for file in self._files.values()
            if file.fault
        ]

    def solve(self, puzzle: str) -> None:
        """Keep a puzzle as solved, for good."""
        if puzzle not in self.solved:
            self._solved |= {puzzle}
            self._unsaved_puzzles.append(puzzle)
        self.save()

    def add(self, result: Result) -> Result:
        """Take a result for the next `save`, unless its game has one. Returns the first."""
        if first := self.by_id.get(result.id):
            return first
        # Release 1.0 drops a game's id when it saves the game.
        first = self._by_file.get(result.file)
        if first and first.ended_like(result):
            return first
        self._take(result)
        self._unsaved_results.append(result)
        return result

    def save(self) -> bool:
        """Write what is new. If that fails, it is kept for the next time."""
        if not (self._unsaved_results or self._unsaved_puzzles):
            return True
        lock = FileLock(results_folder() / _FIRST_NAME)
        try:
            _wait_for(lock)
            self._write()
        except OSError as error:
            place = printable(f"{results_folder()}: {cause_of(error)}")
            self._warn(f"Your record cannot be saved to {place}. It will be tried again.")
            return False
        finally:
            lock.release()
        return True

    def _take(self, result: Result) -> bool:
        """Count a result if it is its game's first. Returns whether it is."""
        if result.id in self._results:
            return False
        self._results[result.id] = result
        if result.file:
            self._by_file[result.file] = result
        return True

    def _write(self) -> None:
        make_folder(results_folder())
        self._refresh()  # Another window may have written since.
        names = chain([_FIRST_NAME], (f"ledger-{number}.json" for number in count(2)))
        folder = results_folder()
        files = (self._files.get(name) or ResultsFile.unlisted(folder / name) for name in names)
        file = next(file for file in files if not file.refused)
        file.append(self._unsaved_results, self._unsaved_puzzles)
        self._unsaved_results = []
        self._unsaved_puzzles = []
        name = file.path.name
        self._files[name] = file
        self._stamps[name] = _stamp(file.path.stat())

    def _refresh(self) -> None:
        stamps = _stamps()
        if stamps == self._stamps:
            return
        self._files = {
            name: self._files[name]
            if self._stamps.get(name) == stamps[name]
            else ResultsFile.read(results_folder() / name)
            for name in sorted(stamps)
        }
        self._stamps = stamps
        files = self._files.values()
        stored = sorted((r for file in files for r in file.results), key=lambda r: r.finished)
        self._results = {}
        self._by_file = {}
        for result in stored:
            self._take(result)
        self._unsaved_results = list(filter(self._take, self._unsaved_results))
        solved = frozenset(puzzle for file in files for puzzle in file.puzzles)
        self._unsaved_puzzles = [each for each in self._unsaved_puzzles if each not in solved]
        self._solved = solved.union(self._unsaved_puzzles)


def _wait_for(lock: FileLock) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not lock.acquire():
        if time.monotonic() > deadline:
            raise TimeoutError("another window is holding it")
        time.sleep(0.002)


def _stamps() -> dict[str, _Stamp]:
    stamps = {}
    with suppress(OSError):
        for path in results_folder().iterdir():
            if path.suffix.lower() == ".json" and not path.name.startswith("."):
                with suppress(OSError):
                    stamps[path.name] = _stamp(path.stat())
    return stamps


def _stamp(status: os.stat_result) -> _Stamp:
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size
