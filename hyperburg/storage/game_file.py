"""One window's file in the games folder. It never replaces what someone else wrote."""

import os
import time
from pathlib import Path

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.atomic import write_atomically
from hyperburg.core.formats.json_file import parse_json, read_bytes
from hyperburg.core.formats.reading import parse_snapshot
from hyperburg.core.formats.writing import Snapshot
from hyperburg.core.messages import Message
from hyperburg.storage.folders import GAME_SUFFIX, games_folder, make_folder
from hyperburg.storage.leftovers import remove_temporaries_of
from hyperburg.storage.locks import WriteLock

OPEN_ELSEWHERE = Message("This game is open in another window, so this one continues in a copy.")
CHANGED_ELSEWHERE = Message(
    "This game's file was changed from outside, so play continues in a copy."
)
FROM_ELSEWHERE = Message(
    "Play continues in a copy, under Saved games. The opened file stays as it was."
)
READ_ONLY = Message("This game's file is read-only, so play continues in a copy.")


class GameFile:
    """The file that one game is saved in. It starts as a new one, not yet on the disk."""

    def __init__(self) -> None:
        self.note: Message | None = None
        """Why the game continues in a copy, if it does."""
        self._start_new()

    def take_over(self, source: Path, snapshot: Snapshot) -> bool:
        """Lock the file from which a game was opened, to save the game in it, and return True.

        Return False instead if `source` is outside the games folder, locked or read-only, or no
        longer holds the game in `snapshot`. The game is then saved under a new name, and for a file
        in the games folder `note` says why.
        """
        source = Path(os.path.realpath(source))
        if not in_games_folder(source):
            return False
        lock = WriteLock(source)
        if not lock.acquire():
            self.note = OPEN_ELSEWHERE
            return False
        content = _content_if_it_holds(source, snapshot)
        if content is None or not os.access(source, os.W_OK):
            self.note = CHANGED_ELSEWHERE if content is None else READ_ONLY
            lock.release()
            return False
        self.path = games_folder() / source.name
        self._lock = lock
        self._content = content
        remove_temporaries_of(self.path)
        return True

    def write(self, content: bytes) -> None:
        """Write the game's bytes to its file, or to a new file if another program changed that.

        Raises OSError or RecordError on failure.
        """
        found = read_bytes(self.path) if self.path.exists() else None
        if found is not None and found != self._content:
            self.release()
            self._start_new()
            self.note = CHANGED_ELSEWHERE
        elif found == content:
            return
        make_folder(self.path.parent)
        self._lock.acquire()
        write_atomically(self.path, content)
        self._content = content

    def release(self) -> None:
        """Unlock the file, so that another window can continue its game."""
        self._lock.release()

    def _start_new(self) -> None:
        """Choose a new, unused file name in the games folder for the next write."""
        name = f"game-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}{GAME_SUFFIX}"
        self.path = games_folder() / name
        self._lock = WriteLock(self.path)
        self._content = b""


def in_games_folder(path: Path) -> bool:
    """Return whether a path names a saved game directly inside the games folder."""
    try:
        return path.suffix.lower() == GAME_SUFFIX and path.parent.samefile(games_folder())
    except OSError:
        return False


def _content_if_it_holds(path: Path, snapshot: Snapshot) -> bytes | None:
    """Return a file's bytes if it holds exactly this game, and None otherwise."""
    # Another window may have played on, and closed, since this game was read from the file.
    try:
        content = read_bytes(path)
        return content if parse_snapshot(parse_json(content)) == snapshot else None
    except RecordError:
        return None
