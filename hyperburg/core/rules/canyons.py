"""Canyons: cubes with roads, cities, monasteries, and sheets that must line up."""

from collections.abc import Mapping

from hyperburg.core.engine.feature_kind import FeatureKind, Piece, Rate
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Rotation
from hyperburg.core.rules.classic.pieces import ClassicDesign
from hyperburg.core.rules.decks import deck_named
from hyperburg.core.spaces.cubic import CENTER, CUBES

AXES = "XYZ"
"""A canyon's letter is the axis perpendicular to its sheet."""


class CanyonDesign(ClassicDesign):
    """Hyperburg's roads, cities and monasteries, and a tile's canyon zones as one more piece."""

    face_terrains = {"P": "plain", "R": "road", "C": "city"} | dict.fromkeys(AXES, "canyon")
    center_letters = "PRCM" + AXES

    def pieces(self, text: str, kinds: Mapping[str, FeatureKind]) -> list[Piece]:
        """Return the tile's classic pieces, and one more that holds all its canyon zones."""
        pieces = super().pieces(text, kinds)
        letters = text.replace("/", "")
        if zones := tuple(zone for zone, letter in enumerate(letters) if letter in AXES):
            links = tuple(CUBES.middles[zone] for zone in zones if zone != CENTER)
            pieces.append(Piece(kinds["canyon"], zones, links))
        return pieces

    def turned(self, text: str, rotation: Rotation) -> str:
        """Rotate a tile's text, and rename its canyon letters for the axes that they now lie on."""
        # A canyon's letter names an axis, so the letter changes as the tile turns.
        came_from = "".join(AXES[rotation[2 * axis] // 2] for axis in range(3))
        return super().turned(text, rotation).translate(str.maketrans(came_from, AXES))


_SMALL = Rate(cell=1)
_LARGE = Rate(cell=2)
KINDS = (
    FeatureKind("road", _LARGE, _LARGE, _SMALL),
    FeatureKind("city", _LARGE, _LARGE, _SMALL, landmark="town"),
    FeatureKind("canyon", _LARGE, _LARGE, _SMALL),
    FeatureKind("monastery", _LARGE, _LARGE, _SMALL, grows_by_neighbors=True),
)

CANYONS = RuleSet(
    "canyons", "Canyons", CUBES, CanyonDesign(), deck_named("canyons"), KINDS, chips=12
)
