"""How a world's tiles are written, and what their letters mean."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from operator import itemgetter

from hyperburg.core.engine.feature_kind import FeatureKind, Piece
from hyperburg.core.engine.space import Rotation
from hyperburg.core.engine.tables import memoized
from hyperburg.core.messages import Message


@memoized
def _letter_picker(sources: Rotation) -> Callable[[str], tuple[str, ...]]:
    """Make a function that returns a tuple of a text's letters at these indices, in this order."""
    return itemgetter(*sources)


class TileDesign(ABC):
    """The meaning of text such as `RRCVVP/R`: a letter for each face, a slash and the center's."""

    face_terrains: Mapping[str, str]
    """Each letter that a face can have, seven at most, with its terrain. Open ground is first."""
    center_letters: str

    @abstractmethod
    def pieces(self, text: str, kinds: Mapping[str, FeatureKind]) -> list[Piece]:
        """Return a tile's pieces, in any order. `kinds` has the world's kinds by terrain."""

    def why_invalid(self, text: str) -> Message | None:
        """Return a `Message` of why no deck can have a tile with this text, or None if one can."""
        return None

    def turned(self, text: str, rotation: Rotation) -> str:
        """Return a tile's text after a rotation.

        The text that is given may lack the center, or have dots for faces.
        """
        faces, slash, center = text.partition("/")
        return "".join(_letter_picker(rotation[: len(faces)])(faces)) + slash + center
