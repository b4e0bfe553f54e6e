"""Draws tiles with everything that stands on them: finely in short steps, or at once as a draft."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hyperburg.graphics.color import rgb
from hyperburg.graphics.render.canvas import Canvas, Size, bind_texture
from hyperburg.graphics.render.land import atlas
from hyperburg.graphics.render.land.renderer import ClipTransform, LandRenderer
from hyperburg.graphics.render.refining import Steps, drawn_on
from hyperburg.graphics.scene.geometry import Geometry
from hyperburg.graphics.scene.land.art.props import MIN_SIZE_FOR_PROPS
from hyperburg.graphics.scene.land.meshes import (
    AnchorTable,
    PlacedCells,
    PropBatch,
    anchor_table,
    ground_mesh,
)
from hyperburg.graphics.scene.land.projection import Projection

_MIN_SIZE_FOR_SEAMS = 16
_MAX_DRAFT_TILES_WITH_PROPS = 44
_ONE_TRIANGLE_BELOW = 7
"""In a draft, a smaller tile covers so few pixels that its shape cannot be seen."""
_TILES_OF_PROPS_PER_STEP = 24
_TILES_OF_GROUND_PER_STEP = 1500
_SOIL_LAYERS = ((0.016, rgb("#5C7538")), (0.04, rgb("#785436")), (0.06, rgb("#4A3326")))
"""The layers under the grass: how far down each ends, and its color."""


def _split_into_steps(batches: list[PropBatch]) -> list[list[PropBatch]]:
    """Regroup batches of tiles' houses and trees, so that each group is quick to draw."""
    steps: list[list[PropBatch]] = [[]]
    for kind, tiles, anchors_per_tile, first_row in batches:
        for done in range(0, tiles, _TILES_OF_PROPS_PER_STEP):
            if sum(batch.tiles for batch in steps[-1]) >= _TILES_OF_PROPS_PER_STEP:
                steps.append([])
            count = min(tiles - done, _TILES_OF_PROPS_PER_STEP)
            row = first_row + done * anchors_per_tile
            steps[-1].append(PropBatch(kind, count, anchors_per_tile, row))
    return steps


class TileDrawer:
    """Draws some tiles into one picture. Their meshes are kept, for the picture's later moments."""

    def __init__(
        self,
        renderer: LandRenderer,
        projection: Projection,
        tiles: PlacedCells,
        transform: ClipTransform,
    ) -> None:
        self._renderer = renderer
        self._projection = projection
        self._tiles = tiles
        self._transform = transform
        self._polygon = renderer.paintings.polygon
        self._anchors: AnchorTable | None = None
        self._grounds: dict[int, Geometry] = {}
        self._shadows: tuple[Canvas, Size] | None = None
        renderer.atlas.upload(set(tiles.kinds.tolist()))

    def cast_shadows(self, canvas: Canvas, size: Size) -> Steps:
        """Yield steps that draw the shadows of houses and trees on a spare canvas, at half `size`.

        Once the steps have ended, `draw` lays those shadows on the ground.
        """
        canvas.start((max(size[0] // 2, 1), max(size[1] // 2, 1)), (0, 0, 0))
        yield from drawn_on(canvas, self._draw_props("shadow.frag", "SHADOW"))
        self._shadows = canvas, size

    def draw(self, with_soil: bool = True, seconds: float = 0, rise: float = 1) -> Steps:
        """Yield steps that draw the tiles: houses and trees, ground, soil, and the seams between.

        `rise` is the share of their height that the houses have, as they grow on a new tile.
        """
        cloud_scale = 0.0, 0.0
        if self._shadows:
            _, (width, height) = self._shadows
            cloud_scale = width / height, 1.0
        weather = {"seconds": seconds, "cloud_scale": cloud_scale}
        yield from self._draw_props("clouds.glsl prop.frag", "WIND", rise=rise, **weather)
        for first in range(0, len(self._tiles.kinds), _TILES_OF_GROUND_PER_STEP):
            self._draw_ground(first, **weather)
            yield
        rings = self._rings
        if with_soil and not self._projection.is_solid:
            for depth, color in _SOIL_LAYERS:
                self._renderer.draw_ground(
                    rings, self._transform, "soil.frag", color=color, sink=depth
                )
            yield
        self._renderer.draw_ground(rings, self._transform, "seam.frag", blended=True)

    def draw_draft(self) -> None:
        """Draw the tiles quickly and coarsely, with houses and trees on only the largest."""
        tiles = self._tiles
        ground = ground_mesh(
            self._projection,
            self._polygon,
            tiles,
            coarseness=1.5,
            one_triangle_below=_ONE_TRIANGLE_BELOW,
        )
        self._renderer.draw_ground(ground, self._transform, "ground.frag", "DRAFT")
        min_size = 2.0 * MIN_SIZE_FOR_PROPS
        if len(tiles.scales) > _MAX_DRAFT_TILES_WITH_PROPS:
            first_left_out = np.sort(tiles.scales)[-_MAX_DRAFT_TILES_WITH_PROPS - 1]
            min_size = max(min_size, 1.001 * first_left_out)
        anchors = self._anchors_of(tiles.scales >= min_size)
        self._renderer.draw_props(anchors, anchors.batches, self._transform, "prop_draft.frag")

    @cached_property
    def _rings(self) -> Geometry:
        """The mesh of a band along the border of each tile that is large enough to have seams."""
        large = self._tiles.select(self._tiles.scales >= _MIN_SIZE_FOR_SEAMS)
        # The soil's shader needs each tile's size, to know how far down to shift it.
        large = large._replace(values=large.scales.astype(np.intp))
        return ground_mesh(self._projection, self._polygon, large, ring_only=True)

    def _draw_ground(self, first: int, **uniforms: Any) -> None:
        """Draw the ground of one step's tiles, from number `first`, with any shadows cast on it."""
        if first not in self._grounds:
            rows = np.arange(first, min(first + _TILES_OF_GROUND_PER_STEP, len(self._tiles.kinds)))
            tiles = self._tiles.select(rows)
            self._grounds[first] = ground_mesh(self._projection, self._polygon, tiles)
        shadowing = 0.0, 0.0, 0.0, 0.0
        if self._shadows:
            canvas, (width, height) = self._shadows
            bind_texture(atlas.SHADOWS_UNIT, canvas.texture)
            shadowing = 1 / width, 1 / height, 0.8, 1.0
        ground = self._grounds[first]
        shader = "clouds.glsl ground.frag"
        self._renderer.draw_ground(ground, self._transform, shader, shadowing=shadowing, **uniforms)

    def _anchors_of(self, chosen: NDArray[np.bool_]) -> AnchorTable:
        """Return the `AnchorTable` of where the chosen tiles' houses and trees stand.

        The table is empty in the plain style. The tiles' paintings are uploaded if they are new.
        """
        tiles = self._tiles.select(chosen & (not self._renderer.plain))
        self._renderer.atlas.upload(set(tiles.kinds.tolist()))  # A sketch may be finished by now.
        return anchor_table(self._projection, self._renderer.paintings, tiles)

    def _draw_props(self, shader: str, define: str, **uniforms: Any) -> Steps:
        """Yield steps that draw the houses and trees of all the tiles that are large enough."""
        if self._anchors is None:
            self._anchors = self._anchors_of(self._tiles.scales >= MIN_SIZE_FOR_PROPS)
        for batches in _split_into_steps(self._anchors.batches):
            self._renderer.draw_props(
                self._anchors, batches, self._transform, shader, define, **uniforms
            )
            yield
