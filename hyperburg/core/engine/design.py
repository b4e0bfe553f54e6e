"""How a world's tiles are written, and what their letters mean."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from operator import itemgetter

from hyperburg.core.engine.kinds import FeatureKind, Piece
from hyperburg.core.engine.space import Rotation
from hyperburg.core.engine.tables import tabulated


@tabulated
def _picker(sources: Rotation) -> Callable[[str], tuple[str, ...]]:
    return itemgetter(*sources)


class TileDesign(ABC):
    """The meaning of text such as `RRCVVP/R`: a letter for each face, a slash and the center's."""

    face_terrains: Mapping[str, str]
    """Each letter that a face can have, seven at most, with its terrain. Open ground is first."""
    center_letters: str

    @abstractmethod
    def pieces(self, text: str, kinds: Mapping[str, FeatureKind]) -> list[Piece]:
        """A tile's pieces, in any order, given the world's kinds by terrain."""

    @abstractmethod
    def bare_zone(self, text: str, zone: int) -> str:
        """What a zone that takes no chip is, as in "a plain"."""

    def fault(self, text: str) -> str | None:
        """Why there can be no such tile in any deck, if there cannot."""
        return None

    def turned(self, text: str, rotation: Rotation) -> str:
        """Faces after a rotation, with whatever follows the slash. Any letter may be a dot."""
        faces, slash, center = text.partition("/")
        return "".join(_picker(rotation[: len(faces)])(faces)) + slash + center
