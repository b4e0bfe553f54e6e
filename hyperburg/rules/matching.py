"""Face matching: what an empty cell needs, and which tiles give it.

A *need* packs the terrains that a cell's neighbors require into one number, three bits to a face
and 0 for a face with no neighbor, so that a match is one mask and one comparison. A *group* is a
need up to rotation: a tile fits all the cells of a group or none, in equally many orientations.
"""

from collections.abc import Callable
from functools import cache

from hyperburg.rules.draws import tile_odds
from hyperburg.rules.space import CENTER, FACES, ORIGIN, ROTATIONS, around
from hyperburg.rules.tables import tabulated
from hyperburg.rules.terrain import BY_LETTER, FACE_LETTERS, Terrain
from hyperburg.rules.tile import Tile, orientations, upright

BITS = 3
ONE_FACE = 0b111
_DIGITS = str.maketrans(FACE_LETTERS, "12345")
_LOWEST_BITS = sum(1 << BITS * face for face in FACES)
_MASKS = tuple(
    sum(ONE_FACE << BITS * face for face in FACES if subset >> face & 1) for subset in range(1, 64)
)
_ASKED = tuple(
    {letter: digit << BITS * back for digit, letter in enumerate(FACE_LETTERS, 1)}
    for _, back in around(ORIGIN)
)


@tabulated
def code_of(tile: Tile) -> int:
    """All six faces of a tile, packed like a need."""
    return int(str(tile)[5::-1].translate(_DIGITS), 2**BITS)


@tabulated
def mask_of(need: int) -> int:
    """All three bits of each face that the need speaks of."""
    return ((need | need >> 1 | need >> 2) & _LOWEST_BITS) * ONE_FACE


def needed(need: int, face: int) -> Terrain | None:
    """The terrain that one face must have, if it has a neighbor."""
    digit = need >> BITS * face & ONE_FACE
    return BY_LETTER[FACE_LETTERS[digit - 1]] if digit else None


@tabulated
def built_faces(need: int) -> tuple[int, ...]:
    """The faces on which a need asks for something other than a plain."""
    return tuple(face for face in FACES if needed(need, face) not in (None, Terrain.PLAIN))


@tabulated
def needs_beside(tile: Tile) -> tuple[int, ...]:
    """What a tile asks of the cell across each of its faces."""
    return tuple([_ASKED[face][letter] for face, letter in enumerate(str(tile)[:CENTER])])


def fits(tile: Tile, need: int) -> bool:
    return code_of(tile) & mask_of(need) == need


def clashes(tile: Tile, need: int) -> list[int]:
    """The faces on which the tile, as it is turned, differs from its neighbors."""
    difference = (code_of(tile) ^ need) & mask_of(need)
    return [face for face in FACES if difference >> BITS * face & ONE_FACE]


def fitting(tile: Tile, need: int) -> list[Tile]:
    """The orientations of a tile that meet a need."""
    return list(_fitting_table(tile)(need))


@tabulated
def _fitting_table(tile: Tile) -> Callable[[int], tuple[Tile, ...]]:
    if tile is not upright(tile):
        return _fitting_table(upright(tile))
    coded = [(code_of(way), way) for way in orientations(tile)]

    def ways_that_meet(need: int) -> tuple[Tile, ...]:
        mask = mask_of(need)
        return tuple([way for code, way in coded if code & mask == need])

    return tabulated(ways_that_meet)


class _Groups(dict[int, int]):
    """From each need to its group. A miss fills in all 24 rotations at once."""

    def __missing__(self, need: int) -> int:
        digits = [need >> BITS * face & ONE_FACE for face in FACES]
        ways = [
            sum([digits[source] << BITS * face for face, source in enumerate(rotation)])
            for rotation in ROTATIONS
        ]
        self.update(dict.fromkeys(ways, min(ways)))
        return self[need]


GROUP_OF = _Groups()


@tabulated
def ways_by_group(tile: Tile) -> dict[int, int]:
    """The groups, 63 at most, that a tile fits, each with its number of fitting orientations."""
    if tile is not upright(tile):
        return ways_by_group(upright(tile))
    return {group: len(fitting(tile, group)) for group in sorted(_groups_of(tile))}


def _groups_of(tile: Tile) -> set[int]:
    code = code_of(tile)
    return {GROUP_OF[code & mask] for mask in _MASKS}


def fit_odds(need: int) -> float:
    """The odds that a drawn tile meets a need; exactly 0 where no tile ever can."""
    return _odds_by_group().get(GROUP_OF[need], 0.0)


@cache
def _odds_by_group() -> dict[int, float]:
    odds: dict[int, float] = {}
    for tile, chance in tile_odds().items():
        for group in _groups_of(tile):
            odds[group] = odds.get(group, 0.0) + chance
    return odds
