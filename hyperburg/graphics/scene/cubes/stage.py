"""A position made ready to draw: its chunks, stars and pennants, and the emphasis on each piece."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.kinds import Piece
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import leaders
from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.cubic import sides
from hyperburg.graphics.scene.cubes.chunks import Chunks, Slab
from hyperburg.graphics.scene.cubes.completed import Completed
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import SLOTS_PER_TILE, Excerpt, PlacedPiece, open_faces_of
from hyperburg.graphics.scene.cubes.models.builder import Model
from hyperburg.graphics.scene.cubes.models.plans import DOWN, UP
from hyperburg.graphics.scene.cubes.models.table import model_of, spot_of, terrain_model
from hyperburg.graphics.scene.cubes.parts import anchor_of
from hyperburg.graphics.scene.cubes.tile_sets import pieces_by_zone, pieces_of
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.graphics.scene.stars import SeenStar, Star, stars_in_sight
from hyperburg.play.advice.history import last_tiles

EMPHASIS_ROW = 1024
_COMPLETED = 50
_CONTINUED = 150
_HELD = 255
_MANY = 60
_PLAYER_COLORS = np.array([look.color for look in PLAYER_LOOKS]) * 255
_ANY = Detail.ROUGH_MODELS
"""Spots are the same in every detail, and this one is the quickest to build."""


class CubeStage:
    """A position of cubes, ready to draw.

    `revision` changes whenever a picture of the stage would. `plain` is the plain style.
    """

    def __init__(self, position: Position, plain: bool = False) -> None:
        self.position = position
        self.plain = plain
        self.revision = 0
        self.packed = "plain" not in position.rules.design.face_terrains.values()
        """Whether every face is built on. Then all that is not held must recede much farther."""
        self._continued: list[Feature] = []
        self._seen: tuple[object, list[SeenStar]] = None, []
        self._start_afresh(Chunks())

    def show(self, position: Position, continued: Iterable[Feature] = ()) -> None:
        """Follow a position. `continued` is what the tile in hand could continue."""
        self.position, self._continued = position, [] if self.packed else list(continued)
        self.chunks.follow(position.field)
        self.completed.follow(position)
        self._held = position.held()
        chips = (chip for feature in self._held for chip in feature.chips)
        self.stars = [self.star_of(chip) for chip in chips if chip.cell in self.chunks.tiles]
        for name in ("front", "emphasis", "_in_front", "_held_pieces"):
            vars(self).pop(name, None)  # A held feature can be vast, so these wait to be asked for.
        self.revision += 1

    @cached_property
    def front(self) -> Excerpt:
        """What the focus view draws through the scenery: held features and last tiles."""
        return self.excerpt(sorted(self._in_front, key=lambda each: (each[0], each[1].zones)))

    @cached_property
    def _held_pieces(self) -> set[tuple[Cell, Piece]]:
        return {placed for feature in self._held for placed in feature.pieces}

    @cached_property
    def _in_front(self) -> set[tuple[Cell, Piece]]:
        if self.packed:
            return self._held_pieces
        tiles = self.position.field.tiles
        last = [(c, piece) for _, c in last_tiles(self.position) for piece in pieces_of(tiles[c])]
        return self._held_pieces.union(last, *(self._storeys_above(*placed) for placed in last))

    def _storeys_above(self, cell: Cell, piece: Piece) -> Iterator[tuple[Cell, Piece]]:
        """A city or a sea under another tile has no top of its own, and would show as a slab."""
        tiles = self.position.field.tiles
        fills = terrain_model(piece.kind).fills_zones
        while fills and UP in piece.faces and (cell := sides(cell)[UP][0]) in tiles:
            piece = next(each for each in pieces_of(tiles[cell]) if DOWN in each.faces)
            yield cell, piece

    def slice(self, slab: Slab | None) -> None:
        if slab != self.chunks.slab:
            self._start_afresh(Chunks(slab))

    def restyle(self, plain: bool) -> None:
        if plain != self.plain:
            self.plain = plain
            self._start_afresh(self.chunks)

    def point_of(self, chip: Chip) -> Floats:
        """Where a chip stands."""
        piece = pieces_by_zone(self.position.field.tiles[chip.cell])[chip.zone]
        assert piece
        spot = anchor_of(piece) if self.plain else self._model_of(chip.cell, piece).spot
        return np.array(spot + chip.cell)

    def star_of(self, chip: Chip) -> Star:
        return Star(chip, self.point_of(chip), on_a_stem=not self.plain)

    def stars_seen(self, lens: Lens) -> list[SeenStar]:
        """Where the stars are in a picture. A frame asks several times."""
        if self._seen[0] != (lens, self.revision):
            self._seen = (lens, self.revision), stars_in_sight(lens, self.stars)
        return self._seen[1]

    def spot_on(self, cell: Cell, piece: Piece) -> Floats:
        """Where a piece is best pointed at, on a cell that need not hold its tile yet."""
        return np.array((anchor_of(piece) if self.plain else spot_of(cell, piece)) + cell)

    def excerpt(self, pieces: Iterable[tuple[Cell, Piece]], sliced: bool = True) -> Excerpt:
        """With `sliced`, only the pieces that a slice keeps."""
        numbers = self.chunks.numbers
        tiles = self.position.field.tiles
        filled = self.chunks.tiles if sliced else tiles
        return Excerpt(
            PlacedPiece(
                c,
                numbers.get(c, -1),
                tiles[c],
                piece,
                open_faces_of(c, filled),
                (c, piece) in self._held_pieces,
            )
            for c, piece in pieces
            if c in filled
        )

    def is_in_front(self, cell: Cell, piece: Piece) -> bool:
        return (cell, piece) in self._in_front

    def _start_afresh(self, chunks: Chunks) -> None:
        self.chunks = chunks
        self.completed = Completed(
            lambda chip: self.point_of(chip) if chip.cell in chunks.tiles else None,
            self._slots,
            self._pole_for,
        )
        self.show(self.position, self._continued)

    def _pole_for(self, feature: Feature) -> float:
        """How high its pennant flies. In the plain style it must get clear of a whole zone."""
        kind = terrain_model(feature.kind)
        return (0.5 if kind.fills_zones else 0.1) if self.plain else kind.pole

    def _model_of(self, cell: Cell, piece: Piece) -> Model:
        tiles = self.position.field.tiles
        filled = self.chunks.tiles if cell in self.chunks.tiles else tiles
        return model_of(cell, tiles[cell], piece, open_faces_of(cell, filled), _ANY)

    @cached_property
    def emphasis(self) -> np.typing.NDArray[np.uint8]:
        """For each piece, by its first zone: its owner's color, and how vivid it is."""
        rows = len(self.position.field.tiles) * SLOTS_PER_TILE // EMPHASIS_ROW + 1
        table = np.zeros((rows * EMPHASIS_ROW, 4), np.uint8)
        slots = np.array(self.completed.slots, int)
        table[slots, :3] = _PLAYER_COLORS[self.completed.owners]
        table[slots, 3] = _COMPLETED
        # On a huge field there are thousands, and all of them vivid would be noise.
        crowd = max(len(self._continued) / _MANY, 1) ** 0.5
        table[self._slots(self._continued), 3] = _CONTINUED / crowd
        for feature in self._held:
            own = self._slots([feature])
            holders = leaders(feature.chips)
            if not self.position.rules.majorities:
                holders = tuple(sorted({chip.player for chip in feature.chips}))
            for turn, player in enumerate(holders):  # Tied holders take the pieces in turn.
                table[own[turn :: len(holders)]] = (*_PLAYER_COLORS[player], _HELD)
        return table.reshape(rows, EMPHASIS_ROW, 4)

    def _slots(self, features: Iterable[Feature]) -> list[int]:
        numbers = self.chunks.numbers
        return [
            numbers[cell] * SLOTS_PER_TILE + piece.zones[0]
            for feature in features
            for cell, piece in feature.pieces
            if cell in numbers
        ]
