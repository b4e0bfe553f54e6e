"""Reading a JSON file that may have been through an editor, or may be anything at all."""

import json
import math
import os
import stat
from pathlib import Path
from typing import Any

from hyperburg.core.errors import RecordError, cause_of
from hyperburg.core.formats.atomic import retry

MAX_BYTES = 16 * 1024 * 1024
_MAX_DIGITS = 30
_SIGNATURES = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture",
    (b"PK\x03\x04", b"\x1f\x8b"): "a compressed archive",
    (b"%PDF", b"{\\rtf"): "a formatted document",
}

# Stands for the value of a key that is given twice, differently. It passes no check of type.
CONFLICTING = object()


def read_json(path: Path) -> Any:
    """The file's value. Raises RecordError with the cause, without the path."""
    return parse_json(read_bytes(path))


def parse_json(content: bytes) -> Any:
    text = _decode(content)
    if not text.strip():
        raise RecordError("the file is empty")
    try:
        return _parse(text)
    except RecursionError:
        raise RecordError("the JSON is nested too deeply") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(f"broken JSON at {place}: {_explain(error)}") from None


def _explain(error: json.JSONDecodeError) -> str:
    before = error.doc[: error.pos].rstrip()
    rest = error.doc[error.pos :].strip()
    if not rest or (error.msg.startswith("Unterminated") and "\n" not in rest):
        return "the file is cut short"
    if before.endswith(",") and rest.startswith(("]", "}")):
        return f"a comma before the closing {rest[0]}"
    if rest.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return cause[0].lower() + cause[1:]


def read_bytes(path: Path) -> bytes:
    try:
        # Look before opening: opening a named pipe waits for a writer.
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with retry(lambda: path.open("rb")) as file:
                size = os.fstat(file.fileno()).st_size
                content = file.read(min(size, MAX_BYTES) + 1)
    except (OSError, ValueError) as error:
        raise RecordError(cause_of(error)) from error
    if stat.S_ISDIR(mode):
        raise RecordError("this is a folder, not a file")
    if not stat.S_ISREG(mode):
        raise RecordError("this is a pipe or a device, not a file")
    if len(content) > MAX_BYTES:
        raise RecordError("the file is larger than the limit of 16 MB")
    return content


def _decode(content: bytes) -> str:
    for signatures, kind in _SIGNATURES.items():
        if content.startswith(signatures):
            raise RecordError(f"this is {kind}, not JSON text")
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = _unify_line_ends(content[: error.start].decode(encoding, "replace")).count("\n") + 1
        raise RecordError(f"line {line} is not UTF-8 text; save the file as UTF-8") from None
    return _unify_line_ends(text).lstrip("\ufeff")


def _unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _parse(text: str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_build_object)
    except json.JSONDecodeError:
        raise
    except ValueError:
        # Python refuses integers of thousands of digits. As infinities they fail their own
        # key's check, which can name the key. The hook is slow, hence the second attempt.
        return json.loads(text, object_pairs_hook=_build_object, parse_int=_bounded_integer)


def _bounded_integer(digits: str) -> float:
    return int(digits) if len(digits) <= _MAX_DIGITS else math.inf


def _build_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    built = dict(pairs)
    if len(built) < len(pairs):
        for key, value in pairs:
            if value is not built[key] and value != built[key]:
                built[key] = CONFLICTING
    return built
