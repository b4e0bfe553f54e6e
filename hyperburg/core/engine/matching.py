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
from hyperburg.core.engine.tables import memoized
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
        """For a face's letter: the need that it gives the next cell, by that cell's own face."""
        self.asked_by = memoized(self._find_asked)
        """`asking` for each face of a tile."""
        self.code_of = memoized(self._find_code)
        """All the faces of a tile, packed like a need."""
        self.mask_of = memoized(self._find_mask)
        """For a need: a mask with all three bits set for each face that has a neighbor."""
        self.group_of = memoized(self._find_group)
        """The group of a need, which is the least of its rotations."""
        self.ways_by_group = memoized(self._find_ways_by_group)
        """The groups that a tile fits, in ascending order, each with how many ways it fits."""
        self.odds_of = memoized(self._find_odds)
        """The odds that a drawn tile meets a need; exactly 0 where no tile ever can."""
        self.ways_to_meet = memoized(self._find_fitting)
        """For a tile, the table behind `fitting`."""
        self._tiles_by_code = memoized(self._find_tiles_by_code)

    def fitting(self, tile: Tile, need: int) -> list[Tile]:
        """Return each orientation of a tile, as a `Tile`, that fits a cell with this need.

        A need is the terrains that an empty cell's neighbors require, packed into one number. The
        list is a new one, and is empty if the tile does not fit.
        """
        return list(self.ways_to_meet(tile)(need))

    def clashes(self, tile: Tile, need: int) -> list[int]:
        """Return the numbers of the faces on which a tile, as it is turned, differs from a need."""
        difference = (self.code_of(tile) ^ need) & self.mask_of(need)
        return [face for face in self._space.faces if difference >> BITS * face & ONE_FACE]

    def needed(self, need: int, face: int) -> str | None:
        """Return the terrain, such as "road", that a need requires on a face, or None for any."""
        return self._design.face_terrains.get(self.needed_letter(need, face))

    def needed_letter(self, need: int, face: int) -> str:
        """Return the letter of the terrain that a need requires on one face, or a dot for any."""
        return self._unpack(need)[face]

    def _pack(self, faces: str) -> int:
        """Pack a terrain's letter for each face into one number. A dot stands for any terrain."""
        return int(faces[::-1].translate(self._digits), 2**BITS)

    def _unpack(self, need: int) -> str:
        """Undo `_pack`: return a terrain's letter for each face, or a dot where any will do."""
        letters = self._letters
        return "".join([letters[need >> BITS * face & ONE_FACE] for face in self._space.faces])

    def _find_asked(self, tile: Tile) -> tuple[tuple[int, ...], ...]:
        """Return, for each face of a tile, the need that the face gives the cell beyond it.

        Each entry is a tuple, indexed by which of that cell's own faces touches the tile.
        """
        return tuple(map(self.asking.__getitem__, face_letters(tile)))

    def _find_code(self, tile: Tile) -> int:
        """Pack all of a tile's faces into one number, for `code_of`."""
        return self._pack(face_letters(tile))

    def _find_mask(self, need: int) -> int:
        """Return a bit mask that covers the faces on which a need requires some terrain."""
        return ((need | need >> 1 | need >> 2) & self._lowest_bits) * ONE_FACE

    def _find_group(self, need: int) -> int:
        """Return the least of a need's rotations, which is the key of all needs alike but turned.

        A need is the terrains that an empty cell's neighbors require, packed into one number.
        """
        if need not in self._groups:  # All the need's rotations are entered at once.
            ways = self._rotations_of(need)
            self._needs_in_group[min(ways)] = len(ways)
            self._groups.update(dict.fromkeys(ways, min(ways)))
        return self._groups[need]

    def _rotations_of(self, need: int) -> set[int]:
        """Return the set of needs that a need turns into under the space's rotations."""
        # This is done on text, since a rotation may change letters as well as move them.
        faces = self._unpack(need)
        turned = self._design.turned
        return {self._pack(turned(faces, rotation)) for rotation in self._space.rotations}

    def _find_fitting(self, tile: Tile) -> Callable[[int], tuple[Tile, ...]]:
        """Return a cached function from a cell's need to the ways in which this tile fits there."""
        if tile is not (upright := self._tiles.upright(tile)):
            return self.ways_to_meet(upright)
        coded = [(self.code_of(way), way) for way in self._tiles.orientations(tile)]

        def ways_that_meet(need: int) -> tuple[Tile, ...]:
            mask = self.mask_of(need)
            return tuple([way for code, way in coded if code & mask == need])

        return memoized(ways_that_meet)

    def _find_ways_by_group(self, tile: Tile) -> dict[int, int]:
        """Return the groups of cells that a tile fits, each with how many ways it fits one cell.

        A group is all the empty cells whose neighbors require the same terrains, up to rotation.
        """
        if tile is not (upright := self._tiles.upright(tile)):
            return self.ways_by_group(upright)
        # As the tile turns, a set of its faces shows each need of a group equally often.
        shown = Counter(map(self.group_of, map(self.code_of(tile).__and__, self._masks)))
        ways = len(self._tiles.orientations(tile))
        needs = self._needs_in_group
        return {group: shown[group] * ways // needs[group] for group in sorted(shown)}

    @cached_property
    def _masks(self) -> list[int]:
        """A bit mask over a packed tile for every non-empty set of its faces."""
        faces = self._space.faces
        return [
            sum(ONE_FACE << BITS * face for face in faces if subset >> face & 1)
            for subset in range(1, 2 ** len(faces))
        ]

    def _find_odds(self, need: int) -> float:
        """Return the odds that a drawn tile, in some rotation, fits a cell with this need."""
        if not need:  # A cell with no neighbor yet, such as a monastery's corner.
            return 1.0
        if need != (group := self.group_of(need)):
            return self.odds_of(group)
        ways = self._rotations_of(need)
        odds = 0.0
        fit = set[int]().union(
            *(self._tiles_by_code(self.mask_of(way)).get(way, ()) for way in ways)
        )
        for number in sorted(fit):  # Not `sum`, whose rounding depends on Python's version.
            odds += self._drawn_codes[number][1]
        return odds

    def _find_tiles_by_code(self, mask: int) -> dict[int, list[int]]:
        """Return lists of indices into `_drawn_codes`, keyed by the code under a mask."""
        found: dict[int, list[int]] = {}
        for number, (code, _) in enumerate(self._drawn_codes):
            found.setdefault(code & mask, []).append(number)
        return found

    @cached_property
    def _drawn_codes(self) -> list[tuple[int, float]]:
        """The code of each tile that can be drawn, with the probability of drawing it."""
        return [(self.code_of(tile), odds) for tile, odds in self._tiles.odds.items()]
