"""A tile in one orientation. Its world's `TileSet` knows what is on it."""

from typing import NoReturn, final

from hyperburg.core.engine.registry import DEFAULT_RULES, rules_named


@final
class Tile:
    """A tile in one orientation, written as its faces, a slash and its center: ``RRCVVP/R``.

    Each orientation exists once in its world, so tiles compare and hash by identity, which is the
    fastest way.
    """

    __slots__ = ("_rules", "_text")
    _rules: str
    _text: str

    def __init__(self) -> None:
        raise TypeError("make a tile with Tile.parse")

    @staticmethod
    def parse(text: str, rules: str = DEFAULT_RULES) -> "Tile":
        """Return the tile with this text. Raises ValueError if that world has no such tile."""
        tile: Tile = rules_named(rules).tiles.parse(text)
        return tile

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        world = "" if self._rules == DEFAULT_RULES else f", rules={self._rules!r}"
        return f"Tile.parse({self._text!r}{world})"

    def __reduce__(self) -> tuple[object, tuple[str, str]]:
        """Pickle the tile as its text, so that unpickling gives the world's own object."""
        return Tile.parse, (self._text, self._rules)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a tile cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a tile cannot be changed")


def new_tile(text: str, rules: str) -> Tile:
    """Create a tile object. Only a `TileSet` may call this, and only once for each text."""
    tile = object.__new__(Tile)
    object.__setattr__(tile, "_text", text)
    object.__setattr__(tile, "_rules", rules)
    return tile


def face_letters(tile: Tile) -> str:
    """Return a tile's text without the slash and the center."""
    return tile._text[:-2]


def world_of(tile: Tile) -> str:
    """Return the name of the rules that a tile belongs to."""
    return tile._rules
