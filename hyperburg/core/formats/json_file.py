"""Reading a JSON file that may have been through an editor, or may be anything at all."""

import json
import math
import os
import re
import stat
from pathlib import Path
from typing import Any

from hyperburg.core.errors import RecordError, cause_message
from hyperburg.core.formats.atomic import retry
from hyperburg.core.messages import Message

MAX_BYTES = 16 * 1024 * 1024
_MAX_DIGITS = 30
_TRAILING_COMMA = re.compile(r",\s*([\]}])")
_SIGNATURES = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): Message("this is a picture, not JSON text"),
    (b"PK\x03\x04", b"\x1f\x8b"): Message("this is a compressed archive, not JSON text"),
    (b"%PDF", b"{\\rtf"): Message("this is a formatted document, not JSON text"),
}

# The value of a key that a file gives twice, with different values. It fails every type check.
CONFLICTING = object()


def read_json(path: Path) -> Any:
    """Read and parse a JSON file. Raises RecordError with the cause, but without the path."""
    return parse_json(read_bytes(path))


def parse_json(content: bytes) -> Any:
    """Parse a file's bytes as JSON. Raises RecordError, with the place of any syntax error.

    A key that is given twice with different values gets the value `CONFLICTING`.
    """
    text = _decode(content)
    if not text.strip():
        raise RecordError(Message("the file is empty"))
    try:
        return _parse_text(text)
    except RecursionError:
        raise RecordError(Message("the JSON is nested too deeply")) from None
    except json.JSONDecodeError as error:
        message = Message(
            "broken JSON at line {line}, column {column}: {reason}",
            line=str(error.lineno),
            column=str(error.colno),
            reason=_explain_syntax_error(error),
        )
        raise RecordError(message) from None


def _explain_syntax_error(error: json.JSONDecodeError) -> Message:
    """Return a `Message` that says in plain words what is wrong where the JSON parser stopped."""
    before = error.doc[: error.pos].rstrip()
    rest = error.doc[error.pos :].strip()
    if not rest or (error.msg.startswith("Unterminated") and "\n" not in rest):
        return Message("the file is cut short")
    # Python 3.13 and later stop at the comma, and earlier ones at the bracket after it.
    if found := _TRAILING_COMMA.match(rest) or _TRAILING_COMMA.match(before[-1:] + rest):
        return Message("there is a comma before the closing {bracket}", bracket=found[1])
    if rest.startswith(("//", "/*", "#")):
        return Message("JSON has no comments")
    if error.msg.startswith(("Unterminated", "Invalid control")):
        return Message("a closing quotation mark is missing")
    if error.msg.startswith("Expecting ','"):
        return Message("a comma or a closing bracket is missing")
    return Message("{found} is not allowed here", found=repr(rest[0]))


def read_bytes(path: Path) -> bytes:
    """Read a file. Raises RecordError if it is missing, too large or not an ordinary file."""
    try:
        # Look before opening: opening a named pipe waits for a writer.
        mode = path.stat().st_mode
        if stat.S_ISREG(mode):
            with retry(lambda: path.open("rb")) as file:
                size = os.fstat(file.fileno()).st_size
                content = file.read(min(size, MAX_BYTES) + 1)
    except (OSError, ValueError) as error:
        raise RecordError(cause_message(error)) from error
    if stat.S_ISDIR(mode):
        raise RecordError(Message("this is a folder, not a file"))
    if not stat.S_ISREG(mode):
        raise RecordError(Message("this is a pipe or a device, not a file"))
    if len(content) > MAX_BYTES:
        raise RecordError(Message("the file is larger than the limit of 16 MB"))
    return content


def _decode(content: bytes) -> str:
    """Return a file's bytes as text, in whichever Unicode encoding they have.

    Line ends are unified, and any byte order mark is dropped. Raises RecordError for a picture, an
    archive or a formatted document, and for bytes that are not such text.
    """
    for signatures, refusal in _SIGNATURES.items():
        if content.startswith(signatures):
            raise RecordError(refusal)
    encoding = json.detect_encoding(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = _unify_line_ends(content[: error.start].decode(encoding, "replace")).count("\n") + 1
        message = Message("line {line} is not UTF-8 text; save the file as UTF-8", line=str(line))
        raise RecordError(message) from None
    return _unify_line_ends(text).lstrip("\ufeff")


def _unify_line_ends(text: str) -> str:
    """Return a text with each Windows or old Mac line end replaced by a line feed."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _parse_text(text: str) -> Any:
    """Parse JSON text, or raise `json.JSONDecodeError`.

    Repeated keys, and huge integers, which become infinity, are left for later checks to refuse.
    """
    try:
        return json.loads(text, object_pairs_hook=_build_object)
    except json.JSONDecodeError:
        raise
    except ValueError:
        # Python refuses integers of thousands of digits. As infinities they fail their own
        # key's check, which can name the key. The hook is slow, hence the second attempt.
        return json.loads(text, object_pairs_hook=_build_object, parse_int=_integer_or_infinity)


def _integer_or_infinity(digits: str) -> float:
    """Parse an integer's digits, or return infinity if there are too many to parse safely."""
    return int(digits) if len(digits) <= _MAX_DIGITS else math.inf


def _build_object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a JSON object's dict. A key that is repeated with another value gets `CONFLICTING`."""
    built = dict(pairs)
    if len(built) < len(pairs):
        for key, value in pairs:
            if value is not built[key] and value != built[key]:
                built[key] = CONFLICTING
    return built
