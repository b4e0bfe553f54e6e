"""Discovery: cubes of four solid terrains, where a chip scores when its owner takes it back.

It follows Leo Colovini's *Carcassonne: The Discovery*, with the desert as a fourth terrain.
"""

from collections.abc import Iterable, Mapping
from itertools import product

from hyperburg.core.engine.design import TileDesign
from hyperburg.core.engine.feature_kind import FeatureKind, Piece, Rate
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.supply import Supply
from hyperburg.core.spaces.cubic import CUBES, FACES, connected_groups, face_patterns, touch

TERRAINS = {"G": "grass", "H": "mountain", "S": "sea", "D": "desert"}
_FACE_DIE = "GHSD"
_CENTER_DIE = "TPP"
# A draw takes two bits for each face, the first face lowest, and looks up three faces at once.
_THREE_FACES = tuple("".join(faces)[::-1] for faces in product(_FACE_DIE, repeat=3))


class DiscoveryDice(Supply):
    """Each face is any terrain, and a third of the centers are towns. `draw` must never change."""

    start = "GGHSDD/T"

    def draw(self, chance: int) -> str:
        """Turn a random number into a tile's text, as a roll of six faces and a center."""
        faces = _THREE_FACES[chance & 63] + _THREE_FACES[chance >> 6 & 63]
        return f"{faces}/{_CENTER_DIE[(chance >> 2 * len(FACES)) % 3]}"

    def weights(self) -> Mapping[str, int]:
        """Return each tile's text, up to rotation, with the number of dice rolls that give it."""
        return {
            f"{faces}/{center}": ways * _CENTER_DIE.count(center)
            for faces, ways in face_patterns(_FACE_DIE)
            for center in "PT"
        }

    def why_invalid(self, text: str, rotations: Iterable[str]) -> None:
        """Return None, since the dice can roll every tile with valid letters."""
        return


class DiscoveryDesign(TileDesign):
    """Touching faces of one terrain are a piece. The center is in none."""

    face_terrains = TERRAINS
    center_letters = "PT"

    def pieces(self, text: str, kinds: Mapping[str, FeatureKind]) -> list[Piece]:
        """Return a piece for each group of touching faces of one terrain.

        A mountain or a sea has one extra if the center is a town, and a desert if it touches a sea,
        which makes an oasis.
        """
        pieces = []
        seas = [face for face in FACES if text[face] == "S"]
        for letter, terrain in TERRAINS.items():
            for faces in connected_groups([face for face in FACES if text[face] == letter]):
                if letter == "D":  # A desert has an oasis where it touches a sea.
                    has_extra = any(touch(face, sea) for face in faces for sea in seas)
                else:  # Mountains and seas count the town in the center.
                    has_extra = letter != "G" and text[-1] == "T"
                links = tuple(CUBES.middles[face] for face in faces)
                pieces.append(Piece(kinds[terrain], tuple(faces), links, int(has_extra)))
        return pieces


def _region_kind(terrain: str, extra: str | None, early: Rate, complete: Rate) -> FeatureKind:
    """Make the `FeatureKind`, or row of the score table, for one of Discovery's terrains.

    `early` is the rate for a region that is unfinished or has at most two cells, and is capped here
    at 4 points. A finished region does not pay by itself, but waits for a recall or the end.
    """
    # With no limit, players score one large region over and over.
    early = early._replace(most=4)
    return FeatureKind(
        terrain,
        early,
        complete,
        extra=extra,
        extras_by_cell=True,
        fewest_cells=3,
        scores_itself=False,
    )


KINDS = (
    _region_kind("grass", None, Rate(cell=1), Rate(cell=2)),
    _region_kind("mountain", "town", Rate(extra=2), Rate(extra=4)),
    _region_kind("sea", "town", Rate(extra=1), Rate(cell=2, extra=1)),
    _region_kind("desert", "oasis", Rate(extra=1), Rate(extra=3)),
)

DISCOVERY = RuleSet(
    "discovery",
    "Discovery",
    CUBES,
    DiscoveryDesign(),
    DiscoveryDice(),
    KINDS,
    chips=4,
    recalls=True,
    majorities=False,
)
