"""Inside a tile: which zones are joined into pieces, and the ports of a sea piece."""

from typing import NamedTuple

from hyperburg.rules.space import CENTER, FACES, touch
from hyperburg.rules.tables import tabulated
from hyperburg.rules.terrain import Terrain
from hyperburg.rules.tile import Tile, entering, terrains

_LINE_LETTERS = {Terrain.ROAD: "R", Terrain.RIVER: "V"}


class Piece(NamedTuple):
    terrain: Terrain
    zones: tuple[int, ...]
    faces: tuple[int, ...]
    ports: int
    takes_chip: bool


_PIECES: dict[Piece, Piece] = {}
"""All orientations share a few hundred pieces, which then stay in the processor's cache."""


@tabulated
def pieces_of(tile: Tile) -> tuple[Piece, ...]:
    """A tile's pieces, in the order of their first zones. Plains are not pieces."""
    pieces: list[Piece] = []
    for first, terrain in enumerate(terrains(tile)):
        if terrain is Terrain.PLAIN or any(first in piece.zones for piece in pieces):
            continue
        alike = [zone for zone, other in enumerate(terrains(tile)) if other is terrain]
        apart = terrain in _LINE_LETTERS and _enters(tile, terrain)
        zones = [first]
        for zone in zones:
            zones += [z for z in alike if z not in zones and _joined(zone, z, apart)]
        faces = tuple(face for face in FACES if face in zones)
        ports = _ports(tile, zones) if terrain is Terrain.SEA else 0
        takes_chip = bool(faces) or terrain is Terrain.MONASTERY
        piece = Piece(terrain, tuple(sorted(zones)), faces, ports, takes_chip)
        pieces.append(_PIECES.setdefault(piece, piece))
    return tuple(pieces)


def piece_at(tile: Tile, zone: int) -> Piece | None:
    """The piece that holds a zone, or None for a plain."""
    return next((piece for piece in pieces_of(tile) if zone in piece.zones), None)


def _joined(zone: int, other: int, apart: bool) -> bool:
    """For zones of one terrain. Lines that enter the center keep `apart` until they reach it."""
    return touch(zone, other) and (not apart or CENTER in (zone, other))


def _enters(tile: Tile, line: Terrain) -> bool:
    return bool(entering(str(tile)[:6], _LINE_LETTERS[line]))


def _ports(tile: Tile, zones: list[int]) -> int:
    cities = [zone for zone, terrain in enumerate(terrains(tile)) if terrain is Terrain.CITY]
    river_mouth = CENTER in zones and _enters(tile, Terrain.RIVER)
    city_shore = any(touch(zone, city) for zone in zones for city in cities)
    return river_mouth + city_shore
