"""How far a saved game has come, by its file's text: a hundred times quicker than a replay."""

import re
from pathlib import Path

from hyperburg.errors import RecordError
from hyperburg.records.json_file import parse_json, read_bytes

# The layout that we write: the setup on the first line, and the turns last, one to a line.
_FIRST_LINE = re.compile(rb'\{"format": [^\n]*?"(moves|school", "size)": (\d{1,9}),')
_TURNS, _TURN = b'\n "turns": [', b"\n  {"


def share_played(path: Path) -> float:
    """The share of its longest possible length that a game has had.

    At 1 it is over, or damaged. Below 1 only a replay can tell, since some games end early.
    """
    try:
        content = read_bytes(path)
        head, start = _FIRST_LINE.match(content), content.rfind(_TURNS)
        if head and start > 0:
            return _share(content.count(_TURN, start), head[1] != b"moves", int(head[2]))
        fields = parse_json(content)
    except RecordError:
        return 1.0
    if isinstance(fields, dict) and isinstance(fields.get("turns"), list):
        school = fields.get("rules") == "school"
        if type(number := fields.get("size" if school else "moves")) is int:
            return _share(len(fields["turns"]), school, number)
    return 0.0


def _share(turns: int, school: bool, size_or_moves: int) -> float:
    length = size_or_moves**2 - 1 if school else size_or_moves
    return turns / length if turns < length else 1.0
