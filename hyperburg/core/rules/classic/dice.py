"""Hyperburg's supply: a die for each face, and one for the center.

Saved games depend on every detail of `draw`. It must never change.
"""

from collections.abc import Iterable, Mapping
from itertools import product
from math import prod

from hyperburg.core.engine.supply import Supply
from hyperburg.core.engine.tables import memoized
from hyperburg.core.messages import Message
from hyperburg.core.rules.classic.centers import possible_centers
from hyperburg.core.rules.classic.terrain import FACE_LETTERS
from hyperburg.core.spaces.cubic import face_patterns

_FACE_DIE = "PPPPPPRRVVCS"
# Three faces are looked up at once, so that a draw takes two divisions and not six.
_THREE_FACES = tuple(map("".join, product(_FACE_DIE, repeat=3)))
_THREES = len(_THREE_FACES)
_CENTER_DIE_SIDES = 48  # An eighth for the monastery; the other 42 divide by 1, 2 and 3.
_ROLLS = _THREES * _THREES * _CENTER_DIE_SIDES


class Dice(Supply):
    """The supply of Hyperburg's 755 tiles."""

    start = "RRCVVP/R"

    def draw(self, chance: int) -> str | None:
        """Turn a random number into a tile's text. Return None if no center suits its faces."""
        roll = chance % _ROLLS
        faces = _THREE_FACES[roll % _THREES] + _THREE_FACES[roll // _THREES % _THREES]
        centers = possible_centers(faces)
        return f"{faces}/{_center_die(centers)[roll // _THREES // _THREES]}" if centers else None

    def weights(self) -> Mapping[str, int]:
        """Return each tile's text, up to rotation, with the number of dice rolls that give it."""
        weights = {}
        for faces, ways in face_patterns(FACE_LETTERS):
            weight = ways * prod(map(_FACE_DIE.count, faces))
            centers = possible_centers(faces)
            for center in centers:
                weights[f"{faces}/{center}"] = weight * _center_die(centers).count(center)
        return weights

    def why_invalid(self, text: str, rotations: Iterable[str]) -> Message | None:
        """Return a `Message` of why a tile's center does not suit its faces, or None if it does."""
        centers = possible_centers(text[:-2])
        if not centers:
            return Message("both roads and rivers would enter the center")
        if text[-1] not in centers:
            return Message(
                "these faces allow only these centers: {letters}", letters=", ".join(centers)
            )
        return None


@memoized
def _center_die(centers: str) -> str:
    """Return the letter on each side of the die that chooses among these possible centers."""
    others = centers.replace("M", "")
    monastery = "M" * (_CENTER_DIE_SIDES // 8) if "M" in centers else ""
    return monastery + others * ((_CENTER_DIE_SIDES - len(monastery)) // len(others))
