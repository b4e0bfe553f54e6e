"""Drawing tiles: the seeded streams, and the exact odds that they follow.

Saved games depend on every detail of `draw`. It must never change.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import blake2b
from itertools import count, product
from math import prod

from hyperburg.rules.space import ROTATIONS
from hyperburg.rules.tables import tabulated
from hyperburg.rules.terrain import FACE_LETTERS
from hyperburg.rules.tile import Tile, possible_centers, turned_text

MAX_SEED = 2**53 - 1

_FACE_DIE = "PPPPPPRRVVCS"
# Three faces to a lookup: a draw is two divisions, not six.
_THREE_FACES = tuple(map("".join, product(_FACE_DIE, repeat=3)))
_THREES = len(_THREE_FACES)
_CENTER_DIE_SIDES = 48  # Eighths for the monastery; the other 42 divide by 1, 2 and 3.
_ROLLS = _THREES * _THREES * _CENTER_DIE_SIDES


@cache
def _center_die(centers: str) -> str:
    others = centers.replace("M", "")
    monastery = "M" * (_CENTER_DIE_SIDES // 8) if "M" in centers else ""
    return monastery + others * ((_CENTER_DIE_SIDES - len(monastery)) // len(others))


@tabulated
def _die_for(faces: str) -> tuple[Tile | None, ...]:
    """The tile for each side of the center's die; only one side where they would all be alike."""
    tiles = {center: Tile.parse(f"{faces}/{center}") for center in possible_centers(faces)}
    if len(tiles) < 2:
        return tuple(tiles.values()) or (None,)
    return tuple([tiles[center] for center in _center_die("".join(tiles))])


def draw(seed: int, turn: int, attempt: int) -> Tile | None:
    """One attempt in the stream of a turn, both counted from 0; None if no center is possible.

    It comes from a hash, since `random` does not promise the same numbers in every Python.
    """
    digest = blake2b(b"hyperburg %d %d %d" % (seed, turn, attempt), digest_size=16).digest()
    roll = int.from_bytes(digest, "big") % _ROLLS
    die = _die_for(_THREE_FACES[roll % _THREES] + _THREE_FACES[roll // _THREES % _THREES])
    return die[roll // _THREES // _THREES % len(die)]


def stream(seed: int, turn: int) -> Iterator[Tile]:
    """The endless draws of one turn."""
    return filter(None, (draw(seed, turn, attempt) for attempt in count()))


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
