"""Inside one of Hyperburg's tiles: which zones are joined into pieces, and a sea piece's ports."""

from collections.abc import Mapping
from functools import cache

from hyperburg.core.engine.design import TileDesign
from hyperburg.core.engine.kinds import FeatureKind, Piece
from hyperburg.core.rules.classic.centers import entering
from hyperburg.core.rules.classic.terrain import BY_LETTER, FACE_LETTERS
from hyperburg.core.spaces.cubic import CENTER, CUBES, touch, touching_runs

# With the other terrains blanked out, the 13,900 orientations share far fewer patterns.
_ONLY_WHAT_MATTERS_TO = {
    letter: {ord(other): "P" for other in BY_LETTER if other not in kept}
    for letter, kept in {"R": "R", "V": "V", "C": "C", "M": "M", "S": "SCV"}.items()
}


class ClassicDesign(TileDesign):
    """Six faces and a center. Plains are not pieces."""

    face_terrains: Mapping[str, str] = {letter: BY_LETTER[letter] for letter in FACE_LETTERS}
    center_letters = "".join(BY_LETTER)

    def pieces(self, text: str, kinds: Mapping[str, FeatureKind]) -> list[Piece]:
        letters = text.replace("/", "")
        return [
            piece
            for letter in _ONLY_WHAT_MATTERS_TO.keys() & letters
            for piece in _pieces(
                kinds[BY_LETTER[letter]], letter, letters.translate(_ONLY_WHAT_MATTERS_TO[letter])
            )
        ]

    def bare_zone(self, text: str, zone: int) -> str:
        letter = text.replace("/", "")[zone]
        terrain = BY_LETTER[letter]
        return "a plain" if letter == "P" else f"a {terrain} center with no {terrain} face"


@cache
def _pieces(kind: FeatureKind, letter: str, letters: str) -> tuple[Piece, ...]:
    """The pieces of one terrain, given the letters of the seven zones."""
    # Lines that enter the center keep apart until they reach it.
    apart = letter in "RV" and bool(entering(letters[:CENTER], letter))
    pieces = []
    for zones in touching_runs(_zones_of(letter, letters), _at_the_center if apart else touch):
        links = tuple(CUBES.middles[zone] for zone in zones if zone != CENTER)
        ports = _ports(zones, letters) if letter == "S" else 0
        pieces.append(Piece(kind, tuple(zones), links, ports, bool(links) or letter == "M"))
    return tuple(pieces)


def _at_the_center(zone: int, other: int) -> bool:
    return CENTER in (zone, other)


def _zones_of(letter: str, letters: str) -> list[int]:
    return [zone for zone, other in enumerate(letters) if other == letter]


def _ports(zones: list[int], letters: str) -> int:
    river_mouth = CENTER in zones and bool(entering(letters[:CENTER], "V"))
    city_shore = any(touch(zone, city) for zone in zones for city in _zones_of("C", letters))
    return river_mouth + city_shore
