"""Drawing tiles: the seeded streams, and the exact odds that they follow.

Saved games depend on every detail of `stream`. It must never change.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import blake2b
from itertools import count, product
from math import prod

from hyperburg.rules.space import ROTATIONS
from hyperburg.rules.terrain import FACE_LETTERS
from hyperburg.rules.tile import Tile, possible_centers, turned_text

MAX_SEED = 2**53 - 1

_FACE_DIE = "PPPPPPRRVVCS"
# Three faces to a lookup: a draw is two divisions, not six.
_THREE_FACES = tuple(map("".join, product(_FACE_DIE, repeat=3)))
_CENTER_DIE_SIDES = 48  # Eighths for the monastery; the other 42 divide by 1, 2 and 3.


@cache
def _center_die(centers: str) -> str:
    others = centers.replace("M", "")
    monastery = "M" * (_CENTER_DIE_SIDES // 8) if "M" in centers else ""
    return monastery + others * ((_CENTER_DIE_SIDES - len(monastery)) // len(others))


_centers = cache(possible_centers)


def stream(seed: int, turn: int) -> Iterator[Tile]:
    """The endless draws of one turn, counted from 0.

    They come from a hash, since `random` does not promise the same numbers in every Python.
    """
    for attempt in count():
        digest = blake2b(b"hyperburg %d %d %d" % (seed, turn, attempt), digest_size=16).digest()
        rest, first = divmod(int.from_bytes(digest, "big"), len(_THREE_FACES))
        rest, second = divmod(rest, len(_THREE_FACES))
        faces = _THREE_FACES[first] + _THREE_FACES[second]
        if centers := _centers(faces):
            yield Tile.parse(f"{faces}/{_center_die(centers)[rest % _CENTER_DIE_SIDES]}")


@cache
def tile_odds() -> Mapping[Tile, float]:
    """Each of the 755 tiles, upright, with the odds of drawing it; the likeliest first."""
    weights: dict[Tile, int] = {}
    seen: set[str] = set()
    for faces in map("".join, product(sorted(FACE_LETTERS), repeat=6)):
        if faces in seen:
            continue
        ways = {turned_text(faces, rotation) for rotation in ROTATIONS}
        seen |= ways
        weight = len(ways) * prod(map(_FACE_DIE.count, faces))
        centers = possible_centers(faces)
        for center in centers:
            weights[Tile.parse(f"{faces}/{center}")] = weight * _center_die(centers).count(center)
    total = sum(weights.values())
    return {tile: weights[tile] / total for tile in sorted(weights, key=lambda t: -weights[t])}
