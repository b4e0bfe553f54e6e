"""Tiles with all that stands on them: finely, in short steps, or as a draft at once."""

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.color import rgb
from hyperburg.graphics.render.canvas import Canvas, Size
from hyperburg.graphics.render.land import atlas
from hyperburg.graphics.render.land.brush import LandBrush, Placing
from hyperburg.graphics.render.refining import Steps, on_canvas
from hyperburg.graphics.scene.land.meshes import Batch, Cells, Footing, footing_of, ground_of
from hyperburg.graphics.scene.land.projection import Projection

BUILT_FROM = 24
"""On a smaller tile the roofs that are painted on its ground stand in for its props."""
_SEAMS_FROM = 16
_DRAFT_TILES = 44
"""A draft has props on so many tiles at most, the largest."""
_TILES_A_STEP = 24
_SOIL = ((0.016, rgb("#5C7538")), (0.04, rgb("#785436")), (0.06, rgb("#4A3326")))
"""The layers under the grass: how far down each ends, and its color."""
_DOT_UNDER = 7
"""In a draft, a tile under this size covers so few pixels that its shape cannot be seen."""


def in_steps(footing: Footing) -> list[list[Batch]]:
    """A footing's batches, in groups that are each a short step's work."""
    steps: list[list[Batch]] = [[]]
    for kind, tiles, anchors, first in footing.batches:
        for done in range(0, tiles, _TILES_A_STEP):
            if sum(batch.tiles for batch in steps[-1]) >= _TILES_A_STEP:
                steps.append([])
            part = min(tiles - done, _TILES_A_STEP)
            steps[-1].append(Batch(kind, part, anchors, first + done * anchors))
    return steps


class Scenery:
    """Some tiles in one picture."""

    def __init__(
        self, brush: LandBrush, projection: Projection, tiles: Cells, placing: Placing
    ) -> None:
        self._brush = brush
        self._projection = projection
        self._tiles = tiles
        self._placing = placing
        self._polygon = brush.gallery.polygon
        self._footing: Footing | None = None
        self._shadows: tuple[Canvas, Size] | None = None
        brush.atlas.load(set(tiles.kinds.tolist()))

    @property
    def footing(self) -> Footing:
        if self._footing is None:
            self._footing = self._footing_of(self._tiles.scales >= BUILT_FROM)
        return self._footing

    def casting_shadows(self, canvas: Canvas, size: Size) -> Steps:
        """Flatten the props onto a canvas, for a picture of this size. Else they cast none."""
        canvas.start((max(size[0] // 2, 1), max(size[1] // 2, 1)), (0, 0, 0))
        yield from on_canvas(canvas, self._props("shadow.frag", "SHADOW"))
        self._shadows = canvas, size

    def drawing(self, soil: bool = True) -> Steps:
        brush = self._brush
        placing = self._placing
        tiles = self._tiles
        yield from self._props("prop.frag")
        shadowing = 0.0, 0.0, 0.0, 0.0
        if self._shadows:
            canvas, (width, height) = self._shadows
            atlas.bind(atlas.SHADOWS_UNIT, canvas.texture)
            shadowing = 1 / width, 1 / height, 0.8, 1.0
        ground = ground_of(self._projection, self._polygon, tiles)
        brush.ground(ground, placing, "ground.frag", shadowing=shadowing)
        yield
        large = tiles.only(tiles.scales >= _SEAMS_FROM)
        if soil and not self._projection.is_solid:
            self._soil(large)
            yield
        seams = ground_of(self._projection, self._polygon, large, seams=True)
        brush.ground(seams, placing, "seam.frag", over=True)

    def draft(self) -> None:
        tiles = self._tiles
        scales = np.sort(self._tiles.scales)
        least = scales[-_DRAFT_TILES - 1] * 1.001 if len(scales) > _DRAFT_TILES else 0
        ground = ground_of(
            self._projection, self._polygon, tiles, coarseness=1.5, dots_under=_DOT_UNDER
        )
        self._brush.ground(ground, self._placing, "ground.frag", "DRAFT")
        footing = self._footing_of(tiles.scales >= max(least, 2 * BUILT_FROM))
        self._brush.props(footing, footing.batches, self._placing, "prop_draft.frag")

    def _footing_of(self, chosen: NDArray[np.bool_]) -> Footing:
        tiles = self._tiles.only(chosen & (not self._brush.plain))
        self._brush.atlas.load(set(tiles.kinds.tolist()))  # A sketch may be finished by now.
        return footing_of(self._projection, self._brush.gallery, tiles)

    def _props(self, files: str, define: str = "") -> Steps:
        for batches in in_steps(self.footing):
            self._brush.props(self.footing, batches, self._placing, files, define)
            yield

    def _soil(self, tiles: Cells) -> None:
        """Only a ring along each border is drawn, since the rest would be hidden."""
        sized = tiles._replace(values=tiles.scales.astype(np.intp))
        ring = ground_of(self._projection, self._polygon, sized, seams=True)
        for depth, color in _SOIL:
            self._brush.ground(ring, self._placing, "soil.frag", color=color, sink=depth)
