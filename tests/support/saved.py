"""Saved games to test on."""

import json
from pathlib import Path

CASES = Path(__file__).parent.parent / "cases"
FROZEN = CASES.parent / "frozen"
EXPECTED = {
    str(answers.parent.relative_to(CASES) / name): answer
    for answers in sorted(CASES.rglob("expected.json"))
    for name, answer in json.loads(answers.read_text()).items()
}


def classic_fields(**changes):
    """The JSON value of a small, legal game."""
    return {
        "format": "hyperburg",
        "version": 1,
        "rules": "classic",
        "seed": 7,
        "moves": 200,
        "players": [{"name": "Zoë"}, {"name": "Player 2", "bot": "medium"}],
        "turns": [
            {"tile": "PRPPPP/C", "at": [1, 0, 0], "chip": "-x"},
            {"pass": True},
            {"tile": "RPPPPP/C", "at": [-1, 0, 0]},
        ],
    } | changes


def surface_fields(**changes):
    turns = [
        {"tile": "CPPP/P", "beside": [0, 0], "chip": "corner 1"},
        {"pass": True},
        {"tile": "RRPP/P", "beside": [0, 1], "chip": "edge 0"},
        {"tile": "PPPP/M", "beside": [2, 2], "chip": "center"},
    ]
    return classic_fields(rules="hyperbolic", turns=turns) | changes


def discovery_fields(**changes):
    turns = [
        {"tile": "GGHHHH/P", "at": [1, 0, 0], "chip": "-x"},
        {"pass": True},
        {"tile": "DDDDDD/P", "at": [0, 0, 1], "recall": [1, 0, 0]},
    ]
    return classic_fields(rules="discovery", turns=turns) | changes


def school_fields(**changes):
    fields = {"format": "hyperburg", "version": 1, "rules": "school", "size": 9}
    return fields | {"turns": [{"at": [3, 4]}, {"at": [5, 4]}]} | changes


def write(folder, content, name="game.hyperburg"):
    """Write bytes, text or a JSON value, and return the path."""
    if not isinstance(content, bytes | str):
        content = json.dumps(content)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


# What editors make of a JSON text.
EDITORS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "two byte-order marks": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "UTF-16 LE": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "reformatted": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
}
