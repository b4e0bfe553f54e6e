"""Reading a file that may be an ordinary game, a shared game or a friend's message.

An ordinary game, even a damaged one, never loads iroh.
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
    """Read a file that holds a saved game, a shared game or a friend's message.

    Return the ordinary game, or else the arrival that says which shared game or waiting room the
    file is for. Raises RecordError.
    """
    try:
        with garbage_collection_paused():
            return _parse_content(read_bytes(path), path)
    except RecordError as error:
        raise error_in_file(path, error) from error.__cause__


def _parse_content(content: bytes, path: Path) -> "SavedGame | Arrival":
    """Return the `SavedGame` or the `Arrival` in a file's bytes. Raises RecordError.

    Bytes that are not JSON are searched for letters.
    """
    try:
        fields = parse_json(content)
    except RecordError:
        from hyperburg.net.letters import find_letters

        if letters := find_letters(_text_of(content, path)):
            from hyperburg.net.inbox import route_letters

            return route_letters(letters)
        raise
    if not is_shared(fields):
        return saved_game_from(fields, path)
    from hyperburg.net.inbox import route_shared_file

    return route_shared_file(fields)


def _text_of(content: bytes, path: Path) -> str:
    """Return the text of a text file, or of all the parts of a saved mail."""
    if path.suffix.lower() == ".eml":
        from email import message_from_bytes

        parts = (part.get_payload(decode=True) for part in message_from_bytes(content).walk())
        content = b"\n".join(part for part in parts if isinstance(part, bytes))
    return content.decode(json.detect_encoding(content), "replace")
