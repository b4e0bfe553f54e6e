"""Reading a saved game's world and progress from its text, which is far quicker than a replay."""

import re
from pathlib import Path
from typing import Any

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.json_file import parse_json, read_bytes
from hyperburg.core.formats.kind_lookup import kind_if_known
from hyperburg.core.formats.values import word

# The layout that we write: a first line that ends with the size, and the turns last, one to a line.
_FIRST_LINE = re.compile(
    rb'\{"format": [^\n]*?"rules": "([a-z0-9-]+)"[^\n]*?"([a-z]+)": (\d{1,9}),\r?\n'
)
_RULES = re.compile(rb'"rules"\s*:\s*"([a-z0-9-]+)"')
_TURNS = b'\n "turns": ['
_TURN = b"\n  {"


def world_played(path: Path) -> str:
    """Return the name of the rules in a saved or shared game's file, or "" if none is found."""
    try:
        found = _RULES.search(read_bytes(path))
    except RecordError:
        return ""
    return found[1].decode() if found else ""


def share_played(path: Path) -> float:
    """Estimate, with no replay, the moves made in a saved game as a share of its length.

    At 1 the game is over or unreadable. Below 1 only a replay can tell, since some games end early.
    The share is 0 if the file's setup is not understood.
    """
    try:
        content = read_bytes(path)
        head = _FIRST_LINE.match(content)
        start = content.rfind(_TURNS)
        if head and start > 0:
            setup = {head[2].decode(): int(head[3])}
            if share := _share_of_length(head[1].decode(), setup, content.count(_TURN, start)):
                return share
        fields = parse_json(content)
    except RecordError:
        return 1.0
    match fields:
        case {"rules": str(), "turns": list(turns)}:
            return _share_of_length(word(fields, "rules"), fields, len(turns))
    return 0.0


def _share_of_length(rules: str, setup: dict[str, Any], turns: int) -> float:
    """Return `turns` divided by the game's length, at most 1; 0 if the setup is not understood."""
    kind = kind_if_known(rules)
    if not kind or type(size := setup.get(kind.size_key)) is not int:
        return 0.0
    length = kind.longest(size)
    return turns / length if turns < length else 1.0
