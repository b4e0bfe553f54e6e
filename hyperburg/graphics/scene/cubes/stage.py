"""A position made ready to draw: its chunks, stars and pennants, and the emphasis on each piece."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.spaces.cubic import FACES
from hyperburg.graphics.scene.cubes.chunks import Chunk, Chunks, Slab
from hyperburg.graphics.scene.cubes.completed import CompletedFeatures, Pennant
from hyperburg.graphics.scene.cubes.detail import DetailRules, chunks_in_sight
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import (
    SLOTS_PER_TILE,
    Mesh,
    PieceGroup,
    PlacedPiece,
    open_faces_of,
    slots_of,
)
from hyperburg.graphics.scene.cubes.models.table import model_of, terrain_model
from hyperburg.graphics.scene.cubes.parts import anchor_of
from hyperburg.graphics.scene.cubes.stars import SeenStar, Star, stars_in_sight
from hyperburg.graphics.scene.cubes.tile_sets import pieces_by_zone, pieces_of
from hyperburg.graphics.scene.cubes.views import CLAIMING, Look, look_of
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens

EmphasisTable = NDArray[np.uint8]
"""A row for each slot, with the four columns below. A color there is 1 more than its place in
`PLAYER_LOOKS`, or 0 for none."""
OWNER, VIVID, RIM, CUT_AWAY = range(4)
"""The color of a piece's landmarks; how little it fades, from 0 to 255; the color of its
rim, if it is held; and 1 if it is not drawn."""
EMPHASIS_ROW = 1024
"""How many slots make one row of the texture."""

_RIVALS_REGION = 175
"""How vivid a rival's region is on a packed board, where the viewer's are 255."""
_THINNED_SCALES = {24: 0.56, 14: 0.66, 7: 0.8, 0: 1.0}
"""From so many tiles on, what nobody holds has this size. Each step builds every mesh again."""
_CUT_MARGIN = 0.45
"""A tile must be this much nearer than the one in question to be cut away, in cells."""


class Cutaway(NamedTuple):
    """Removes the tiles that are nearer to the eye than a cell is."""

    cell: Cell
    toward_eye: tuple[float, ...]

    def cuts(self, points: Floats) -> NDArray[np.bool_]:
        """Return a mask of which of the tiles with these middles are cut away.

        Those are the tiles that lie some way nearer to the eye than `cell`, however far to
        its side.
        """
        return np.array((points - self.cell) @ self.toward_eye > _CUT_MARGIN)


class Attention(NamedTuple):
    """What the player's current action changes about how the tiles are drawn."""

    last_tile: Cell | None = None
    """A tile that keeps its color while the others fade."""
    arriving: Cell | None = None
    """A tile that is left out, because it is still flying to its place."""
    cutaway: Cutaway | None = None
    full_color: bool = False
    lit_chips: tuple[Chip, ...] = ()
    """The chips of the features that are lit through a cutaway, which must not seem free."""


class BaseStage(ABC):
    """Some tiles of a position, ready to draw. `plain` asks for the plain style.

    `revision` changes whenever a picture of the stage would.
    """

    def __init__(self, position: Position, plain: bool, chunks: Chunks) -> None:
        self.position = position
        self.plain = plain
        self.chunks = chunks
        self.viewer: int | None = None
        """The player whose features and chips stand out."""
        self.attention = Attention()
        self.stars: list[Star] = []
        self.revision = 0
        self._seen_stars: tuple[object, list[SeenStar]] = None, []
        self._seen_chunks: dict[DetailRules, tuple[object, list[tuple[Chunk, Detail]]]] = {}

    @abstractmethod
    def look(self, view: str) -> Look:
        """Return the opacities and fading with which the stage is drawn in a named view."""

    @property
    @abstractmethod
    def rimmed(self) -> PieceGroup:
        """The pieces that get a colored outline."""

    @abstractmethod
    def points_to_frame(self) -> Floats:
        """Return the middles of the cells that the camera should show."""

    @abstractmethod
    def _emphasize(self, table: EmphasisTable) -> None:
        """Fill the shader's empty emphasis table with each piece's owner, outline and fading."""

    @property
    def pennants(self) -> Mesh | None:
        """The mesh of the pennants on completed features, if the stage has any."""
        return None

    def set_attention(self, attention: Attention) -> None:
        """Set which tile keeps its color, which tiles are left out, and whether any fade."""
        if attention != self.attention:
            self.attention = attention
            self._changed("emphasis")

    def is_cut_away(self, cell: Cell) -> bool:
        """Whether the tile on a cell is left out of the picture for now."""
        cutaway = self.attention.cutaway
        return cell == self.attention.arriving or bool(cutaway and cutaway.cuts(np.array(cell)))

    @cached_property
    def emphasis(self) -> EmphasisTable:
        """The array, for a texture, that tells the shaders each piece's colors and fading.

        It also marks the pieces that are not drawn. It is cached until the stage changes.
        """
        table = self.lasting_emphasis.copy()
        by_tile = table.reshape(-1, SLOTS_PER_TILE, 4)
        numbers = self.chunks.numbers
        last_tile, arriving, cutaway, *_ = self.attention
        if last_tile in numbers:
            by_tile[numbers[last_tile], :, VIVID] = 255
        if arriving in numbers:
            by_tile[numbers[arriving], :, CUT_AWAY] = 1
        if cutaway:
            by_tile[np.flatnonzero(cutaway.cuts(self.chunks.points)), :, CUT_AWAY] = 1
        return table

    @cached_property
    def lasting_emphasis(self) -> EmphasisTable:
        """The emphasis table as the position alone fills it, before `attention` is applied."""
        rows = len(self.chunks.points) * SLOTS_PER_TILE // EMPHASIS_ROW + 1
        table = np.zeros((rows * EMPHASIS_ROW, 4), np.uint8)
        self._emphasize(table)
        return table.reshape(-1, EMPHASIS_ROW, 4)

    def point_of(self, chip: Chip) -> Floats:
        """Return the point in space where a chip stands."""
        tiles = self.position.field.tiles
        piece = pieces_by_zone(tiles[chip.cell])[chip.zone]
        assert piece
        if self.plain:
            return np.array(anchor_of(piece) + chip.cell)
        filled = self.chunks.tiles if chip.cell in self.chunks.tiles else tiles
        open_faces = open_faces_of(chip.cell, filled)
        # A spot is the same in every detail, and rough models are the quickest to build.
        model = model_of(chip.cell, tiles[chip.cell], piece, open_faces, Detail.ROUGH_MODELS)
        return np.array(model.spot + chip.cell)

    def star_of(self, chip: Chip) -> Star:
        """Return the star that shows a chip. The viewer's is large; with no viewer, all are."""
        is_large = self.viewer in (None, chip.player)
        return Star(chip, self.point_of(chip), self.position.colors[chip.player], is_large)

    def chunks_seen(self, lens: Lens, rules: DetailRules) -> list[tuple[Chunk, Detail]]:
        """Return the chunks in a camera's view, each paired with its level of detail.

        They are in drawing order, which is roughly nearest first. The list is cached, and shared.
        """
        key = lens, self.revision
        known_for, seen = self._seen_chunks.get(rules, (None, []))
        if known_for != key:  # A frame asks several times.
            seen = chunks_in_sight(self.chunks, lens, rules)
            self._seen_chunks[rules] = key, seen
        return seen

    def stars_seen(self, lens: Lens, scale: float) -> list[SeenStar]:
        """Return a `SeenStar` for each chip, in a picture that has `scale` pixels to a point.

        They are in drawing order. Chips on tiles that are cut away, or too near the eye, are left
        out, and during a cutaway the stars are small. Those of lit features are shown, and large.
        """
        key = lens, scale, self.revision
        if self._seen_stars[0] != key:  # A frame asks several times.
            stars = [
                star
                for star in self.stars
                if star.chip in self.attention.lit_chips or not self.is_cut_away(star.chip.cell)
            ]
            if self.attention.cutaway:  # The balls on the tile put down are what matters then.
                stars = [
                    star._replace(large=star.chip in self.attention.lit_chips) for star in stars
                ]
            self._seen_stars = key, stars_in_sight(lens, stars, scale)
        return self._seen_stars[1]

    def pieces_to_highlight(
        self, features: Sequence[Feature], joining: tuple[Tile, Cell] | None = None
    ) -> PieceGroup:
        """Return a `PieceGroup` of all the pieces of some features, on shown tiles or not.

        `joining` is a tile on an empty cell, whose pieces are added if they would join the
        features.
        """
        tiles = self.position.field.tiles
        pieces = self._placed_pieces(features, tiles)
        if joining and joining[1] not in tiles:
            tile, cell = joining
            met = self.position.gaps.met_on(cell)
            for piece in pieces_of(tile):
                if any(met.get(link) in features for link in piece.links):
                    pieces.append(PlacedPiece(cell, -1, tile, piece, FACES))
        return PieceGroup(pieces)

    def _placed_pieces(
        self, features: Iterable[Feature], tiles: Mapping[Cell, Tile]
    ) -> list[PlacedPiece]:
        """Return a `PlacedPiece` for each piece of some features whose cell is among `tiles`."""
        numbers = self.chunks.numbers
        return [
            PlacedPiece(cell, numbers.get(cell, -1), tiles[cell], piece, open_faces_of(cell, tiles))
            for feature in features
            for cell, piece in feature.pieces
            if cell in tiles
        ]

    def _slots_of(self, feature: Feature) -> list[int]:
        """Return the rows of the emphasis table that color a feature's pieces on shown tiles."""
        numbers = self.chunks.numbers
        shown = ((cell, piece) for cell, piece in feature.pieces if cell in numbers)
        return [slot for cell, piece in shown for slot in slots_of(numbers[cell], piece)]

    def _has_viewers_chip(self, feature: Feature) -> bool:
        """Return whether the viewer has a chip on a feature, even if others have more."""
        return feature.has_chip_of(self.viewer)

    def _color_holders(self, table: EmphasisTable, feature: Feature, slots: list[int]) -> None:
        """Write the colors of a feature's holders into some rows of the emphasis table.

        Tied holders take the rows in turn. The outline is the viewer's if they have a chip there.
        """
        colors = self.position.colors
        holders = self.position.holders(feature.chips)
        for turn, player in enumerate(holders):
            own = slots[turn :: len(holders)]
            table[own, OWNER] = table[own, RIM] = colors[player] + 1
        if self.viewer is not None and self._has_viewers_chip(feature):
            table[slots, RIM] = colors[self.viewer] + 1

    def _changed(self, *cached: str) -> None:
        """Increase `revision`, and forget the cached properties with these names."""
        self.revision += 1
        for name in cached:
            vars(self).pop(name, None)


class CubeStage(BaseStage):
    """The whole board, or a slice of it."""

    def __init__(self, position: Position, plain: bool = False, viewer: int | None = None) -> None:
        super().__init__(position, plain, Chunks())
        self.viewer = viewer
        self.packed = "plain" not in position.rules.design.face_terrains.values()
        """Whether every face is built on, so that little can be seen through a tile."""
        self._rebuild(self.chunks)

    def show(self, position: Position, viewer: int | None = None) -> None:
        """Update the stage to a position, in which the features and chips of `viewer` stand out."""
        self.position = position
        self.viewer = viewer
        self.chunks.follow(position.field)
        self.completed.follow(position)
        self._held = position.held()
        chips = (chip for feature in self._held for chip in feature.chips)
        self.stars = [self.star_of(chip) for chip in chips if chip.cell in self.chunks.tiles]
        self._shrink_free_pieces()
        self._changed("rimmed", "emphasis", "lasting_emphasis")

    def set_attention(self, attention: Attention) -> None:
        """Set the `Attention`, and resize a packed board's pieces if full color was switched."""
        was_full_color = self.attention.full_color
        super().set_attention(attention)
        if attention.full_color != was_full_color:
            self._shrink_free_pieces()

    def slice(self, slab: Slab | None) -> None:
        """Make the stage hold only the tiles in some layers of the board, or with None all."""
        if slab != self.chunks.slab:
            self._rebuild(Chunks(slab))

    def restyle(self, plain: bool) -> None:
        """Set the style to plain or to storybook, and place the stars and pennants to suit it."""
        if plain != self.plain:
            self.plain = plain
            self._rebuild(self.chunks)

    def look(self, view: str) -> Look:
        """Return a view's opacities and fading for this board, or those for choosing a chip."""
        if self.attention.cutaway:
            return CLAIMING
        return look_of(view, len(self.chunks.tiles), self.packed, self._has_full_color)

    def useful_layer(self, axis: int, focus: Cell) -> int:
        """Return the coordinate on an axis of the best layer to slice: the one with most tiles.

        The viewer's pieces count extra. The layer of `focus` is preferred, unless it is far
        emptier.
        """
        interest = Counter(self.chunks.points[:, axis].astype(int).tolist())
        for feature in self._viewers_features():
            for cell, _ in feature.pieces:
                interest[cell[axis]] += 2
        best, most = interest.most_common(1)[0]
        return focus[axis] if interest[focus[axis]] >= 0.7 * most else best

    @cached_property
    def rimmed(self) -> PieceGroup:
        """The shown pieces of the features on which the viewer has a chip."""
        return PieceGroup(self._placed_pieces(self._viewers_features(), self.chunks.tiles))

    @property
    def pennants(self) -> Mesh:
        """The mesh of the pennants on all the finished features."""
        return self.completed.mesh

    def points_to_frame(self) -> Floats:
        """Return the middles of the slice's tiles, or of all tiles if it has none or is off."""
        chunks = self.chunks
        is_sliced = chunks.slab and chunks.tiles
        return np.array(list(chunks.tiles), float) if is_sliced else chunks.points

    def _emphasize(self, table: EmphasisTable) -> None:
        """Fill the emphasis table with the owners' colors, and keep the viewer's from fading."""
        table[self.completed.slots, OWNER] = np.add(self.completed.colors, 1)
        # The viewer's come last, because regions of several players can count one town.
        for feature in sorted(self._held, key=self._has_viewers_chip):
            slots = self._slots_of(feature)
            self._color_holders(table, feature, slots)
            rivals = _RIVALS_REGION if self.packed else 0
            table[slots, VIVID] = 255 if self._has_viewers_chip(feature) else rivals

    def _viewers_features(self) -> list[Feature]:
        """Return the features on which the viewer has a chip."""
        return [feature for feature in self._held if self._has_viewers_chip(feature)]

    @property
    def _has_full_color(self) -> bool:
        """Whether nothing fades or shrinks."""
        return self.attention.full_color or self.viewer is None

    def _shrink_free_pieces(self) -> None:
        """On a packed board, set how small the pieces that nobody holds are drawn.

        They shrink as the board grows, so that held ones show. In full color they have full size.
        """
        if self.packed:
            tiles = 0 if self._has_full_color else len(self.chunks.tiles)
            scale = next(scale for least, scale in _THINNED_SCALES.items() if tiles >= least)
            held = {placed for feature in self._held for placed in feature.pieces}
            self.chunks.shrink(scale, but=held)

    def _rebuild(self, chunks: Chunks) -> None:
        """Switch to some chunks, and rebuild the pennants and chips from the game's first move."""
        self.chunks = chunks
        self.completed = CompletedFeatures(self._pennant_for, self._slots_of)
        self.show(self.position, self.viewer)

    def _pennant_for(self, chip: Chip, colors: tuple[int, ...]) -> Pennant | None:
        """Return the pennant that flies where a chip scored, or None if its tile is not shown."""
        if chip.cell not in self.chunks.tiles:
            return None
        piece = pieces_by_zone(self.chunks.tiles[chip.cell])[chip.zone]
        assert piece
        model = terrain_model(piece.kind)
        # In the plain style a pennant must get clear of a whole zone.
        plain_pole = 0.5 if model.fills_zones else 0.1
        slot = slots_of(self.chunks.numbers[chip.cell], piece)[0]
        return Pennant(colors, self.point_of(chip), plain_pole if self.plain else model.pole, slot)
