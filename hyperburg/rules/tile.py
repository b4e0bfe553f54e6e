"""Tiles: which exist, how they are written and how they turn."""

from typing import NoReturn, final

from hyperburg.rules.space import ROTATIONS, touch
from hyperburg.rules.tables import tabulated
from hyperburg.rules.terrain import BY_LETTER, FACE_LETTERS, Terrain


@final
class Tile:
    """A tile in one orientation, written as its faces, a slash and its center: ``RRCVVP/R``.

    Each orientation exists once, so tiles compare and hash by identity, which is the fastest way.
    """

    __slots__ = ("_text",)
    _text: str

    def __init__(self) -> None:
        raise TypeError("make a tile with Tile.parse")

    @staticmethod
    def parse(text: str) -> "Tile":
        """The tile with this text. Raises ValueError if it is not one of the 755."""
        if not isinstance(text, str):
            raise ValueError(f"a tile is text such as RRCVVP/R, not {type(text).__name__}")
        return _TILES.get(text) or _create("".join(text.split()).upper())

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Tile.parse({self._text!r})"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Tile.parse, (self._text,)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a tile cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a tile cannot be changed")


_TILES: dict[str, Tile] = {}


def _create(text: str) -> Tile:
    faces, _, center = text.partition("/")
    if len(faces) != 6 or faces.strip(FACE_LETTERS) or center not in BY_LETTER:
        shown = text if len(text) <= 20 else text[:20] + "..."
        raise ValueError(
            f"{shown!r} is not a tile: write six faces (P, R, V, C or S), a slash and a center,"
            " as in RRCVVP/R"
        )
    centers = possible_centers(faces)
    if not centers:
        raise ValueError(f"there is no tile {text}: both roads and rivers would enter its center")
    if center not in centers:
        allowed = " or ".join(BY_LETTER[letter] for letter in centers)
        raise ValueError(f"there is no tile {text}: with those faces the center is {allowed}")
    tile = object.__new__(Tile)
    object.__setattr__(tile, "_text", text)
    return _TILES.setdefault(text, tile)


def entering(faces: str, letter: str) -> list[int]:
    """The road or river faces that enter the center: all of them, unless they make a bend."""
    found = [face for face, other in enumerate(faces) if other == letter]
    return [] if len(found) == 2 and touch(*found) else found


@tabulated
def possible_centers(faces: str) -> str:
    """The letters that may stand at the center of these faces. Draws depend on their order."""
    roads, rivers = len(entering(faces, "R")), len(entering(faces, "V"))
    monastery = "" if "C" in faces else "M"
    if roads and rivers:
        return ""
    if roads:
        return {1: "C" + monastery, 2: "R"}.get(roads, "C")
    if rivers:
        return "S" if rivers == 1 else "VS"
    bridges = [
        letter
        for letter in "CS"
        if faces.count(letter) == 2 and not touch(faces.index(letter), faces.rindex(letter))
    ]
    return "P" + "".join(bridges) + monastery


@tabulated
def terrains(tile: Tile) -> tuple[Terrain, ...]:
    """The terrain of each of the seven zones."""
    return tuple(BY_LETTER[letter] for letter in str(tile) if letter != "/")


def turned_text(text: str, rotation: tuple[int, ...]) -> str:
    """Six face letters, and whatever follows them, after one of the rotations."""
    return "".join([text[face] for face in rotation]) + text[6:]


def turned(tile: Tile, rotation: tuple[int, ...]) -> Tile:
    return Tile.parse(turned_text(str(tile), rotation))


_ORIENTATIONS: dict[Tile, tuple[Tile, ...]] = {}


@tabulated
def orientations(tile: Tile) -> tuple[Tile, ...]:
    """Each different way that the tile can lie: the very same tuple, however it lies now."""
    if tile not in _ORIENTATIONS:
        found = tuple(sorted({turned(tile, rotation) for rotation in ROTATIONS}, key=str))
        found = _ORIENTATIONS.setdefault(found[0], found)  # Another thread may have been first.
        _ORIENTATIONS.update(dict.fromkeys(found, found))
    return _ORIENTATIONS[tile]


def nearest_first(tile: Tile) -> list[Tile]:
    """A tile's orientations, by how far it must turn to lie that way."""
    return list(dict.fromkeys(turned(tile, rotation) for rotation in ROTATIONS))


def upright(tile: Tile) -> Tile:
    """The one orientation that stands for all of a tile's orientations."""
    return orientations(tile)[0]


START_TILE = Tile.parse("RRCVVP/R")
