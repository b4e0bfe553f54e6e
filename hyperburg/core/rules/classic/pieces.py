"""Inside one of Hyperburg's tiles: which zones are joined into pieces, and a sea piece's ports."""

from collections.abc import Mapping
from functools import cache

from hyperburg.core.engine.design import TileDesign
from hyperburg.core.engine.feature_kind import FeatureKind, Piece
from hyperburg.core.rules.classic.centers import faces_into_center
from hyperburg.core.rules.classic.terrain import BY_LETTER, FACE_LETTERS
from hyperburg.core.spaces.cubic import CENTER, CUBES, connected_groups, touch

# For each terrain, a translation that turns the letters that do not affect its pieces into plains.
# The 13,900 orientations then share far fewer patterns, so the cache below stays small.
_ONLY_WHAT_MATTERS_TO = {
    letter: {ord(other): "P" for other in BY_LETTER if other not in kept}
    for letter, kept in {"R": "R", "V": "V", "C": "C", "M": "M", "S": "SCV"}.items()
}


class ClassicDesign(TileDesign):
    """A cube's six faces and its center. Plains are not pieces."""

    face_terrains: Mapping[str, str] = {letter: BY_LETTER[letter] for letter in FACE_LETTERS}
    center_letters = "".join(BY_LETTER)

    def pieces(self, text: str, kinds: Mapping[str, FeatureKind]) -> list[Piece]:
        """Return a tile's roads, rivers, cities, seas and monastery, in no fixed order."""
        letters = text.replace("/", "")
        return [
            piece
            for letter in _ONLY_WHAT_MATTERS_TO.keys() & letters
            for piece in _pieces_of_terrain(
                kinds[BY_LETTER[letter]], letter, letters.translate(_ONLY_WHAT_MATTERS_TO[letter])
            )
        ]


@cache
def _pieces_of_terrain(kind: FeatureKind, letter: str, letters: str) -> tuple[Piece, ...]:
    """Return a tile's pieces of one terrain, given the letters of its seven zones."""
    # Roads or rivers that run into the center meet only there.
    apart = letter in "RV" and bool(faces_into_center(letters[:CENTER], letter))
    pieces = []
    for zones in connected_groups(
        _zones_of(letter, letters), _either_is_center if apart else touch
    ):
        links = tuple(CUBES.middles[zone] for zone in zones if zone != CENTER)
        ports = _count_ports(zones, letters) if letter == "S" else 0
        pieces.append(Piece(kind, tuple(zones), links, ports, bool(links) or letter == "M"))
    return tuple(pieces)


def _either_is_center(zone: int, other: int) -> bool:
    """Return whether one of two zones of a cube is its center."""
    return CENTER in (zone, other)


def _zones_of(letter: str, letters: str) -> list[int]:
    """Return the zones that have a letter, given the letters of all seven zones."""
    return [zone for zone, other in enumerate(letters) if other == letter]


def _count_ports(zones: list[int], letters: str) -> int:
    """Return the number of ports, which score, on one sea piece of a tile: 0, 1 or 2.

    It has one if a river flows into it, and one if it touches any city.
    """
    river_mouth = CENTER in zones and bool(faces_into_center(letters[:CENTER], "V"))
    city_shore = any(touch(zone, city) for zone in zones for city in _zones_of("C", letters))
    return river_mouth + city_shore
