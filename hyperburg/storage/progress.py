"""How far a saved game has come, by its file's text: a hundred times quicker than a replay."""

import re
from pathlib import Path
from typing import Any

from hyperburg.core.errors import RecordError
from hyperburg.core.formats.json_file import parse_json, read_bytes
from hyperburg.core.formats.kinds import kind_if_known
from hyperburg.core.formats.values import word

# The layout that we write: a first line that ends with the size, and the turns last, one to a line.
_FIRST_LINE = re.compile(
    rb'\{"format": [^\n]*?"rules": "([a-z0-9-]+)"[^\n]*?"([a-z]+)": (\d{1,9}),\r?\n'
)
_TURNS = b'\n "turns": ['
_TURN = b"\n  {"


def share_played(path: Path) -> float:
    """The share of its longest possible length that a game has had.

    At 1 it is over, or damaged. Below 1 only a replay can tell, since some games end early.
    """
    try:
        content = read_bytes(path)
        head = _FIRST_LINE.match(content)
        start = content.rfind(_TURNS)
        if head and start > 0:
            setup = {head[2].decode(): int(head[3])}
            if share := _share(head[1].decode(), setup, content.count(_TURN, start)):
                return share
        fields = parse_json(content)
    except RecordError:
        return 1.0
    match fields:
        case {"rules": str(), "turns": list(turns)}:
            return _share(word(fields, "rules"), fields, len(turns))
    return 0.0


def _share(rules: str, setup: dict[str, Any], turns: int) -> float:
    """0 if the rules or the size are not understood."""
    kind = kind_if_known(rules)
    if not kind or type(size := setup.get(kind.size_key)) is not int:
        return 0.0
    length = kind.longest(size)
    return turns / length if turns < length else 1.0
