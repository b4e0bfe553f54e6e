"""Moves as one line of text, for the puzzles, the lessons and the pictures in the rules.

A script is a list of turns, separated by semicolons. Each has the tile, the address and any chip or
recall, as a saved game would: "RPPPPP/C -1,0,0 +x; GHSSDD/P 1,1,1 0,1,0", or on a surface
"RRPP/P 3,1 edge0".
"""

from collections.abc import Sequence
from typing import Any

from hyperburg.core.engine.move import Move
from hyperburg.core.formats.tile_notation import TileNotation
from hyperburg.core.rules import RULE_SETS


def moves_in(script: str, world: str) -> list[Move]:
    """Return the list of `Move`s in a script, which is a game's first turns as one line of text.

    Semicolons separate the turns. Each has a tile, an address and any chip or recall, as in
    "RPPPPP/C -1,0,0 +x". Whether the moves are legal in the named world is not checked.
    """
    rules = RULE_SETS[world]
    moves = []
    notation = TileNotation(rules)
    key = rules.space.addresses().key
    for tile, address, *rest in filter(None, map(str.split, script.split(";"))):
        turn: dict[str, Any] = {"tile": tile, key: _parse_numbers(address)}
        for word in rest:
            if "," in word:
                turn["recall"] = _parse_numbers(word)
            else:
                turn["chip"] = word
        move = notation.read(turn)
        assert move
        moves.append(move)
    return moves


def script_of(world: str, moves: Sequence[Move]) -> str:
    """Return a game's first moves in the named world, as the text that `moves_in` reads."""
    notation = TileNotation(RULE_SETS[world])
    turns = []
    for move in moves:
        values = notation.write(move).values()
        words = (",".join(map(str, each)) if isinstance(each, list) else each for each in values)
        turns.append(" ".join(word.replace(" ", "") for word in words))
    return "; ".join(turns)


def _parse_numbers(text: str) -> list[int]:
    """Parse whole numbers that are separated by commas."""
    return [int(number) for number in text.split(",")]
