"""Reading a file that may be an ordinary game, a shared game or a friend's message.

An ordinary game loads none of the network's libraries.
"""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from hyperburg.core.engine.collector import garbage_collection_paused
from hyperburg.core.errors import RecordError
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.json_file import parse_json, read_bytes
from hyperburg.core.formats.reading import error_in_file, saved_game_from
from hyperburg.core.formats.writing import is_shared

if TYPE_CHECKING:
    from hyperburg.net.inbox import Arrival


def read_any_file(path: Path) -> "SavedGame | Arrival":
    """Return an ordinary game, or where a shared game or a message belongs. Raises RecordError."""
    try:
        with garbage_collection_paused():
            return _sort_content(read_bytes(path), path)
    except RecordError as error:
        raise error_in_file(path, error) from error.__cause__


def _sort_content(content: bytes, path: Path) -> "SavedGame | Arrival":
    try:
        fields = parse_json(content)
    except RecordError:
        from hyperburg.net.letters import find_letter

        if letter := find_letter(content.decode(json.detect_encoding(content), "replace")):
            from hyperburg.net.inbox import sort_letter

            return sort_letter(letter)
        raise
    if not is_shared(fields):
        return saved_game_from(fields, path)
    from hyperburg.net.inbox import sort_shared_file

    return sort_shared_file(fields)
