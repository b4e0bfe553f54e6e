"""Face matching: what an empty cell needs, and which tiles give it.

A *need* packs the letters that a cell's neighbors require into one number, three bits to a face
and 0 for a face with no neighbor, so that a match is one mask and one comparison. A *group* is a
need up to rotation: a tile fits all the cells of a group or none, in equally many orientations.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from hyperburg.core.engine.design import TileDesign
from hyperburg.core.engine.space import Space
from hyperburg.core.engine.tables import tabulated
from hyperburg.core.engine.tile import Tile, face_letters
from hyperburg.core.engine.tile_set import TileSet

BITS = 3
ONE_FACE = 0b111
_ANYTHING = "."


class Matching:
    """One world's tables of what fits where. They fill as they are used."""

    def __init__(self, space: Space, design: TileDesign, tiles: TileSet) -> None:
        self._space = space
        self._design = design
        self._tiles = tiles
        self._letters = _ANYTHING + "".join(design.face_terrains)
        self._digits = str.maketrans(self._letters, "01234567"[: len(self._letters)])
        self._lowest_bits = sum(1 << BITS * face for face in space.faces)
        self._groups: dict[int, int] = {}
        self._needs_in_group: dict[int, int] = {}
        self.asking = {
            letter: tuple(digit << BITS * back for back in space.faces)
            for digit, letter in enumerate(self._letters)
        }
        """What a face's letter asks of the next cell, by the face that this turns to it."""
        self.asked_by = tabulated(self._find_asked)
        """`asking` for each face of a tile."""
        self.code_of = tabulated(self._find_code)
        """All the faces of a tile, packed like a need."""
        self.mask_of = tabulated(self._find_mask)
        """All three bits of each face that a need speaks of."""
        self.group_of = tabulated(self._find_group)
        self.ways_by_group = tabulated(self._find_ways_by_group)
        """The groups that a tile fits, each with its number of fitting orientations."""
        self.odds_of = tabulated(self._find_odds)
        """The odds that a drawn tile meets a need; exactly 0 where no tile ever can."""
        self.ways_to_meet = tabulated(self._find_fitting)
        """For a tile, the table behind `fitting`."""
        self._showing = tabulated(self._find_showing)

    def fitting(self, tile: Tile, need: int) -> list[Tile]:
        """The orientations of a tile that meet a need."""
        return list(self.ways_to_meet(tile)(need))

    def clashes(self, tile: Tile, need: int) -> list[int]:
        """The faces on which the tile, as it is turned, differs from its neighbors."""
        difference = (self.code_of(tile) ^ need) & self.mask_of(need)
        return [face for face in self._space.faces if difference >> BITS * face & ONE_FACE]

    def needed(self, need: int, face: int) -> str | None:
        """The terrain that one face must have, if it has a neighbor."""
        return self._design.face_terrains.get(self._unpacked(need)[face])

    def _packed(self, faces: str) -> int:
        return int(faces[::-1].translate(self._digits), 2**BITS)

    def _unpacked(self, need: int) -> str:
        letters = self._letters
        return "".join([letters[need >> BITS * face & ONE_FACE] for face in self._space.faces])

    def _find_asked(self, tile: Tile) -> tuple[tuple[int, ...], ...]:
        return tuple(map(self.asking.__getitem__, face_letters(tile)))

    def _find_code(self, tile: Tile) -> int:
        return self._packed(face_letters(tile))

    def _find_mask(self, need: int) -> int:
        return ((need | need >> 1 | need >> 2) & self._lowest_bits) * ONE_FACE

    def _find_group(self, need: int) -> int:
        if need not in self._groups:  # All its rotations are entered at once.
            ways = self._rotations_of(need)
            self._needs_in_group[min(ways)] = len(ways)
            self._groups.update(dict.fromkeys(ways, min(ways)))
        return self._groups[need]

    def _rotations_of(self, need: int) -> set[int]:
        # As text, since a rotation may change letters as well as move them.
        faces = self._unpacked(need)
        turned = self._design.turned
        return {self._packed(turned(faces, rotation)) for rotation in self._space.rotations}

    def _find_fitting(self, tile: Tile) -> Callable[[int], tuple[Tile, ...]]:
        if tile is not (upright := self._tiles.upright(tile)):
            return self.ways_to_meet(upright)
        coded = [(self.code_of(way), way) for way in self._tiles.orientations(tile)]

        def ways_that_meet(need: int) -> tuple[Tile, ...]:
            mask = self.mask_of(need)
            return tuple([way for code, way in coded if code & mask == need])

        return tabulated(ways_that_meet)

    def _find_ways_by_group(self, tile: Tile) -> dict[int, int]:
        if tile is not (upright := self._tiles.upright(tile)):
            return self.ways_by_group(upright)
        # As the tile turns, a set of its faces shows each need of a group equally often.
        shown = Counter(map(self.group_of, map(self.code_of(tile).__and__, self._masks)))
        ways = len(self._tiles.orientations(tile))
        needs = self._needs_in_group
        return {group: shown[group] * ways // needs[group] for group in sorted(shown)}

    @cached_property
    def _masks(self) -> list[int]:
        """Every set of faces that can have neighbors."""
        faces = self._space.faces
        return [
            sum(ONE_FACE << BITS * face for face in faces if subset >> face & 1)
            for subset in range(1, 2 ** len(faces))
        ]

    def _find_odds(self, need: int) -> float:
        if not need:  # A cell with no neighbor yet, such as a monastery's corner.
            return 1.0
        if need != (group := self.group_of(need)):
            return self.odds_of(group)
        ways = self._rotations_of(need)
        odds = 0.0
        fit = set[int]().union(*(self._showing(self.mask_of(way)).get(way, ()) for way in ways))
        for number in sorted(fit):  # Not `sum`, whose rounding depends on Python's version.
            odds += self._supplied[number][1]
        return odds

    def _find_showing(self, mask: int) -> dict[int, list[int]]:
        """The supply's tiles, by what they show on some faces as they are written."""
        found: dict[int, list[int]] = {}
        for number, (code, _) in enumerate(self._supplied):
            found.setdefault(code & mask, []).append(number)
        return found

    @cached_property
    def _supplied(self) -> list[tuple[int, float]]:
        return [(self.code_of(tile), odds) for tile, odds in self._tiles.odds.items()]
