"""Inside a tile: which zones are joined into pieces, and the ports of a sea piece."""

from functools import cache
from typing import NamedTuple

from hyperburg.rules.space import CENTER, FACES, touch
from hyperburg.rules.terrain import Terrain
from hyperburg.rules.tile import Tile, entering, terrains

_LINE_LETTERS = {Terrain.ROAD: "R", Terrain.RIVER: "V"}


class Piece(NamedTuple):
    terrain: Terrain
    zones: tuple[int, ...]
    faces: tuple[int, ...]
    ports: int
    takes_chip: bool


@cache
def pieces_of(tile: Tile) -> tuple[Piece, ...]:
    """A tile's pieces, in the order of their first zones. Plains are not pieces."""
    pieces: list[Piece] = []
    for first, terrain in enumerate(terrains(tile)):
        if terrain is Terrain.PLAIN or any(first in piece.zones for piece in pieces):
            continue
        zones = [first]
        for zone in zones:
            zones += [z for z in range(7) if z not in zones and _joined(tile, zone, z)]
        faces = tuple(face for face in FACES if face in zones)
        ports = _ports(tile, zones) if terrain is Terrain.SEA else 0
        takes_chip = bool(faces) or terrain is Terrain.MONASTERY
        pieces.append(Piece(terrain, tuple(sorted(zones)), faces, ports, takes_chip))
    return tuple(pieces)


def piece_at(tile: Tile, zone: int) -> Piece | None:
    """The piece that holds a zone, or None for a plain."""
    return next((piece for piece in pieces_of(tile) if zone in piece.zones), None)


def _joined(tile: Tile, zone: int, other: int) -> bool:
    terrain = terrains(tile)[zone]
    if terrains(tile)[other] is not terrain or not touch(zone, other):
        return False
    if terrain in _LINE_LETTERS and CENTER not in (zone, other):
        return not _enters(tile, terrain)  # Two faces meet directly only in a bend.
    return True


def _enters(tile: Tile, line: Terrain) -> bool:
    return bool(entering(str(tile)[:6], _LINE_LETTERS[line]))


def _ports(tile: Tile, zones: list[int]) -> int:
    cities = [zone for zone, terrain in enumerate(terrains(tile)) if terrain is Terrain.CITY]
    river_mouth = CENTER in zones and _enters(tile, Terrain.RIVER)
    city_shore = any(touch(zone, city) for zone in zones for city in cities)
    return river_mouth + city_shore
