"""An excerpt of the board made ready to draw: a close-up, a picture on the shelf, or an inset."""

from collections import defaultdict
from functools import cache, cached_property

import numpy as np

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.cubic import FACES, ORIGIN, sides
from hyperburg.graphics.scene.cubes.chunks import Chunks
from hyperburg.graphics.scene.cubes.forms import AXES
from hyperburg.graphics.scene.cubes.layers import GLASS_SLOT, Layer
from hyperburg.graphics.scene.cubes.materials import Material
from hyperburg.graphics.scene.cubes.mesh import SLOTS_PER_TILE, Mesh, PieceGroup, merged, one_layer
from hyperburg.graphics.scene.cubes.models.table import terrain_model
from hyperburg.graphics.scene.cubes.parts import CORNERS, square
from hyperburg.graphics.scene.cubes.stage import OWNER, RIM, VIVID, BaseStage, EmphasisTable
from hyperburg.graphics.scene.cubes.views import CLAIMING, CLOSE_UP, Look
from hyperburg.graphics.scene.geometry import Floats, combined, polygon
from hyperburg.play.advice.excerpt import Excerpt

_MOST_FAINT_TILES = 14
"""More tiles beside the gaps than this would wall a feature in, so none is shown."""
_MOST_MARKERS = 14
_MOST_PIECES_MEASURED = 40
"""A larger feature is framed by its cells, which is near enough."""
_FEATURE_GLASS = 150
"""How vivid the edges of a feature's cubes are, where a last tile's are 255."""


class ExcerptStage(BaseStage):
    """Some features without the rest of their tiles, and a few whole tiles in the dusk."""

    def __init__(
        self, position: Position, plain: bool, viewer: int | None, excerpt: Excerpt
    ) -> None:
        laid = position.field.tiles
        pieces: defaultdict[Cell, list[Piece]] = defaultdict(list)
        for feature in excerpt.features:
            for cell, piece in feature.pieces:
                if cell in laid and cell != excerpt.last_tile:  # An undo can outdate an excerpt.
                    pieces[cell].append(piece)
        whole = [cell for cell in excerpt.tiles if cell not in pieces]
        if excerpt.last_tile is not None:
            whole.append(excerpt.last_tile)
        elif len(whole) > _MOST_FAINT_TILES:
            whole = []
        tiles = {cell: laid[cell] for cell in (*pieces, *whole) if cell in laid}
        super().__init__(position, plain, Chunks.of_tiles(tiles, dict(pieces)))
        self.viewer = viewer
        self.excerpt = excerpt
        chips = [chip for feature in excerpt.features for chip in feature.chips]
        chips += [chip for chip in position.placed() if chip.cell == excerpt.last_tile]
        self.stars = [self.star_of(chip)._replace(large=True) for chip in dict.fromkeys(chips)]

    def look(self, view: str) -> Look:
        """Return the opacities and fading for a close-up, or for choosing a chip in one.

        `view` is ignored.
        """
        if self.attention.cutaway:
            return CLAIMING
        if not self.excerpt.features:  # The tiles around a gap are all that there is to see.
            return CLOSE_UP._replace(dusk=0.2, veiled=False)
        return CLOSE_UP

    @cached_property
    def rimmed(self) -> PieceGroup:
        """The pieces that get a colored outline: all the shown ones of the excerpt's features."""
        return PieceGroup(self._placed_pieces(self.excerpt.features, self.chunks.tiles))

    def points_to_frame(self) -> Floats:
        """Return the middles of the cells that the camera should show, as rows of an array.

        They are the features' cells, their gaps and the excerpt's spaces. With no features, the
        tiles that are shown count too.
        """
        excerpt = self.excerpt
        cells = [*self.chunks.only, *excerpt.gaps, *excerpt.spaces]
        if not excerpt.features:  # A gap is framed with the tiles around it.
            cells += self.chunks.tiles
        return np.array(cells or [ORIGIN], float)

    def markers(self, fitting: bool) -> Mesh:
        """Return a mesh of small cubes that mark the excerpt's gaps.

        With `fitting`, they are the gaps where the tile in hand fits, and otherwise all the others.
        An excerpt with features has a limited number of markers in all, and fitting gaps
        come first.
        """
        size, places = self._markers
        chosen = [at for cell, at in places.items() if (cell in self.excerpt.spaces) == fitting]
        cube = combined(
            polygon(square(face, size / 2), AXES[face], Material.GLASS) for face in FACES
        )
        offsets = [value for at in chosen for value in (*at.tolist(), -1)]
        return one_layer(Layer.GLASS, merged([cube] * len(chosen), offsets))

    def marked_points(self) -> Floats:
        """Return the middles of the features' cells, and of the markers of their gaps."""
        return np.array([*self.chunks.only, *self._markers[1].values()], float)

    def outline_points(self) -> Floats:
        """Return points that enclose the features' models and the markers of their gaps."""
        size, places = self._markers
        points = [CORNERS * size + at for at in places.values()]
        if len(self.chunks.only) > _MOST_PIECES_MEASURED:
            points.append((np.array(list(self.chunks.only))[:, None] + CORNERS).reshape(-1, 3))
        else:
            only = self.chunks.only
            points += [_extent_of(piece) + cell for cell in only for piece in only[cell]]
        return np.vstack(points)

    @cached_property
    def _markers(self) -> tuple[float, dict[Cell, Floats]]:
        """The size of the small cubes that mark gaps, and each one's middle, by its cell."""
        excerpt = self.excerpt
        if not excerpt.features:
            return 0.5, {gap: np.array(gap, float) for gap in excerpt.gaps}
        piece = excerpt.features[0].pieces[0][1]
        if not piece.faces:  # A building is small, and can have gaps on all sides.
            size = 0.26
            pull = 0.48
        else:
            size = 0.44
            pull = 0.1 if terrain_model(piece.kind).fills_zones else 0.22
        places = {}
        for cell in list(dict.fromkeys([*excerpt.spaces, *excerpt.gaps]))[:_MOST_MARKERS]:
            touching = [face for face in FACES if sides(cell)[face][0] in self.chunks.only]
            places[cell] = cell + pull * AXES[touching].sum(axis=0)
        return size, places

    def _emphasize(self, table: EmphasisTable) -> None:
        """Fill the shader's table so that the features and the last tile keep their colors."""
        numbers = self.chunks.numbers
        for feature in reversed(self.excerpt.features):  # The subject has the last word.
            slots = self._slots_of(feature)
            self._color_holders(table, feature, slots)
            table[slots, VIVID] = 255
            shown = (numbers[cell] for cell, _ in feature.pieces if cell in numbers)
            glass = [number * SLOTS_PER_TILE + GLASS_SLOT for number in shown]
            self._color_holders(table, feature, glass)
            table[glass, VIVID] = _FEATURE_GLASS
        last_tile = self.excerpt.last_tile
        if last_tile in numbers:
            slots_of_tile = table.reshape(-1, SLOTS_PER_TILE, 4)[numbers[last_tile]]
            slots_of_tile[:, VIVID] = 255
            if self.excerpt.player is not None:
                color = self.position.colors[self.excerpt.player] + 1
                slots_of_tile[GLASS_SLOT, [OWNER, RIM]] = color


@cache
def _extent_of(piece: Piece) -> Floats:
    """Return points that roughly enclose a piece at the origin, in either style."""
    half = terrain_model(piece.kind).frame.half
    ends = [
        (square(face, 0.5) - AXES[face] / 2) * 2 * half + AXES[face] / 2 for face in piece.faces
    ]
    middle = AXES * 0.16 if piece.faces else np.vstack([AXES * 0.3, (0, 0.45, 0)])
    return np.vstack([middle, *ends])
