"""A cache file of JSON values, one to a line. Whatever is damaged or missing is just left out."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.json_file import read_bytes

SUFFIX = ".cache"
MOST_FILES = 30
"""A folder keeps this many cache files: those that were written last."""


def read_values(path: Path) -> Iterator[Any]:
    """Yield the value on each line of a cache file that still has the right checksum."""
    try:
        content = read_bytes(path)
    except RecordError:
        return
    for line in content.splitlines():
        checksum, _, text = line.partition(b" ")
        if text and checksum == _checksum(text):
            yield json.loads(text)


def append_values(path: Path, values: Iterable[object]) -> None:
    """Append JSON values to a cache file, one to a line. A failure is ignored.

    Creating the file deletes the folder's oldest cache files, so that at most `MOST_FILES` are
    left.
    """
    texts = [json.dumps(value, separators=(",", ":")).encode() for value in values]
    if not texts:
        return
    with suppress(OSError):
        if not path.is_file():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)  # Opening a named pipe would wait for ever.
            _delete_oldest_files(path.parent)
        with path.open("ab") as file:
            # The line break comes first, so that a line that was cut short spoils no other.
            file.write(b"".join(b"\n%s %s" % (_checksum(text), text) for text in texts))


def _checksum(text: bytes) -> bytes:
    """Return the CRC-32 of a line's text, as the eight hexadecimal digits that start the line."""
    return b"%08x" % crc32(text)


def _delete_oldest_files(folder: Path) -> None:
    """Delete a folder's oldest cache files, until there is room for one more."""
    with suppress(OSError):
        files = sorted(folder.glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime_ns)
        for path in files[MOST_FILES - 1 :]:
            path.unlink()
