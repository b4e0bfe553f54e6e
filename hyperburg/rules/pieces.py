"""Inside a tile: which zones are joined into pieces, and the ports of a sea piece."""

from functools import cache
from typing import NamedTuple

from hyperburg.rules.space import CENTER, touch
from hyperburg.rules.tables import tabulated
from hyperburg.rules.terrain import BY_LETTER, Terrain
from hyperburg.rules.tile import Tile, entering


class Piece(NamedTuple):
    terrain: Terrain
    zones: tuple[int, ...]
    faces: tuple[int, ...]
    ports: int
    takes_chip: bool


@tabulated
def pieces_of(tile: Tile) -> tuple[Piece, ...]:
    """A tile's pieces, in the order of their first zones. Plains are not pieces."""
    letters = str(tile).replace("/", "")
    found = [
        piece
        for letter in set(letters) - {"P"}
        for piece in _pieces(letter, letters.translate(_ONLY_WHAT_MATTERS_TO[letter]))
    ]
    return tuple(sorted(found, key=lambda piece: piece.zones))


@tabulated
def pieces_by_zone(tile: Tile) -> tuple[Piece | None, ...]:
    """The piece that holds each zone, or None for a plain."""
    holding = {zone: piece for piece in pieces_of(tile) for zone in piece.zones}
    return tuple(map(holding.get, range(CENTER + 1)))


# With the other terrains blanked out, the 13,900 orientations share far fewer patterns.
_ONLY_WHAT_MATTERS_TO = {
    letter: {ord(other): "P" for other in BY_LETTER if other not in kept}
    for letter, kept in {"R": "R", "V": "V", "C": "C", "M": "M", "S": "SCV"}.items()
}


@cache
def _pieces(letter: str, letters: str) -> tuple[Piece, ...]:
    """The pieces of one terrain, given the letters of the seven zones."""
    terrain, left = BY_LETTER[letter], _zones_of(letter, letters)
    # Lines that enter the center keep apart until they reach it.
    apart = letter in "RV" and bool(entering(letters[:CENTER], letter))
    pieces = []
    while left:
        zones = left[:1]
        for zone in zones:
            beside = [other for other in left if other not in zones and touch(zone, other)]
            zones += [other for other in beside if not apart or CENTER in (zone, other)]
        left = [zone for zone in left if zone not in zones]
        faces = tuple(sorted(set(zones) - {CENTER}))
        ports = _ports(zones, letters) if terrain is Terrain.SEA else 0
        takes_chip = bool(faces) or terrain is Terrain.MONASTERY
        pieces.append(Piece(terrain, tuple(sorted(zones)), faces, ports, takes_chip))
    return tuple(pieces)


def _zones_of(letter: str, letters: str) -> list[int]:
    return [zone for zone, other in enumerate(letters) if other == letter]


def _ports(zones: list[int], letters: str) -> int:
    river_mouth = CENTER in zones and bool(entering(letters[:CENTER], "V"))
    city_shore = any(touch(zone, city) for zone in zones for city in _zones_of("C", letters))
    return river_mouth + city_shore
