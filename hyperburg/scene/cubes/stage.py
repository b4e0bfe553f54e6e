"""A position made ready to draw: its chunks, its stars, and the emphasis on each piece."""

from collections.abc import Iterable

import numpy as np

from hyperburg.rules.features import Chip, Feature
from hyperburg.rules.pieces import Piece, pieces_by_zone, pieces_of
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import leaders
from hyperburg.rules.space import Cell
from hyperburg.scene.cubes.chunks import Chunks, Slab
from hyperburg.scene.cubes.mesh import SLOTS_PER_TILE, Mesh, mesh_of
from hyperburg.scene.cubes.parts import anchor_of, piece_parts
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.scene.shapes import Floats
from hyperburg.scene.stars import Star
from hyperburg.wording.story import last_tiles

EMPHASIS_ROW = 1024
_CONTINUED, _HELD = 150, 255
_MANY = 60


class Stage:
    """`revision` changes whenever a picture of the stage would."""

    def __init__(self, position: Position) -> None:
        self.chunks = Chunks()
        self.revision = 0
        self._continued: list[Feature] = []
        self.show(position)

    def show(self, position: Position, continued: Iterable[Feature] = ()) -> None:
        """Follow a position. `continued` is what the tile in hand could continue."""
        self.position, self._continued = position, list(continued)
        self.chunks.follow(self.position.field)
        held = self.position.held()
        last = [(c, p) for _, c in last_tiles(position) for p in pieces_of(position.field.tiles[c])]
        self._in_front = {*last, *(placed for feature in held for placed in feature.pieces)}
        self.front_mesh = self.mesh_of(sorted(self._in_front))
        """What the focus view draws through the scenery: held features and last tiles."""
        self.stars = [
            Star(chip, self.point_of(chip))
            for feature in held
            for chip in feature.chips
            if chip.cell in self.chunks.tiles
        ]
        self.emphasis = self._emphasis(held)
        self.revision += 1

    def slice(self, slab: Slab | None) -> None:
        if slab != self.chunks.slab:
            self.chunks = Chunks(slab)
            self.show(self.position, self._continued)

    def point_of(self, chip: Chip) -> Floats:
        piece = pieces_by_zone(self.position.field.tiles[chip.cell])[chip.zone]
        assert piece
        return np.array(anchor_of(piece) + chip.cell)

    def mesh_of(self, pieces: Iterable[tuple[Cell, Piece]], sliced: bool = True) -> Mesh:
        """Some pieces by themselves, to be drawn through whatever is in front of them."""
        numbers = self.chunks.numbers
        placed = (
            (cell, numbers.get(cell, -1), piece_parts(piece))
            for cell, piece in pieces
            if cell in numbers or not sliced
        )
        return mesh_of(placed, numbers if sliced else self.position.field.tiles)

    def is_in_front(self, cell: Cell, piece: Piece) -> bool:
        return (cell, piece) in self._in_front

    def _emphasis(self, held: list[Feature]) -> np.typing.NDArray[np.uint8]:
        """For each piece, by its first zone: its holder's color, and how vivid it is."""
        rows = len(self.position.field.tiles) * SLOTS_PER_TILE // EMPHASIS_ROW + 1
        table = np.zeros((rows * EMPHASIS_ROW, 4), np.uint8)
        # On a huge field there are thousands, and all of them vivid would be noise.
        crowd = max(len(self._continued) / _MANY, 1) ** 0.5
        table[self._slots(self._continued), 3] = _CONTINUED / crowd
        for feature in held:
            slots, holders = self._slots([feature]), leaders(feature.chips)
            for turn, player in enumerate(holders):
                # Tied holders take the pieces in turn.
                color = [255 * value for value in PLAYER_LOOKS[player].color]
                table[slots[turn :: len(holders)]] = (*color, _HELD)
        return table.reshape(rows, EMPHASIS_ROW, 4)

    def _slots(self, features: Iterable[Feature]) -> list[int]:
        numbers = self.chunks.numbers
        return [
            numbers[cell] * SLOTS_PER_TILE + piece.zones[0]
            for feature in features
            for cell, piece in feature.pieces
            if cell in numbers
        ]
