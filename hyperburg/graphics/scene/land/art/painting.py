"""One tile's picture: a sketch at once, and the finished picture after a few short steps."""

from collections.abc import Iterator
from functools import cache
from zlib import crc32

import numpy as np

from hyperburg.graphics.scene.land.art.builder import TileBuilder
from hyperburg.graphics.scene.land.art.country import decorate_meadows
from hyperburg.graphics.scene.land.art.curves import upscale_nearest
from hyperburg.graphics.scene.land.art.ground import SIZE, sketch_ground
from hyperburg.graphics.scene.land.art.layout import TileLayout
from hyperburg.graphics.scene.land.art.props import PropModels
from hyperburg.graphics.scene.land.art.tile_map import TileMap
from hyperburg.graphics.scene.land.art.towns import build_houses, build_landmarks, build_walls


class TilePainting:
    """One tile's ground texture and props, in the orientation in which its text is written.

    The picture depends only on that text, so it is the same in every game.
    """

    def __init__(self, text: str) -> None:
        rng = np.random.default_rng(crc32(text.encode()))
        self.tile_map = TileMap(TileLayout(text, rng))
        regions = enumerate(self.tile_map.regions)
        self.region_of = {zone: n for n, region in regions for zone in region.zones}
        """The number of the region that shows each zone."""
        self.labels = upscale_nearest(self.tile_map.labels, SIZE)
        """The region of each texel of the ground."""
        self.ground = sketch_ground(self.tile_map)
        self.models: PropModels | None = None
        """The props, or None while the painting is still a sketch."""
        self._steps = self._paint_in_steps(rng)

    def paint_one_step(self) -> None:
        """Do a few milliseconds of the painting, if any work is left."""
        next(self._steps, None)

    def finish(self) -> None:
        """Complete the tile's painting at once, doing all the steps that are left."""
        for _ in self._steps:
            pass

    def _paint_in_steps(self, rng: np.random.Generator) -> Iterator[None]:
        """Paint the tile, yielding wherever the work may pause."""
        builder = TileBuilder(self.tile_map, rng)
        builder.ground.paint_grass()
        yield
        builder.ground.paint_roads_and_streets()
        for build in (build_walls, build_landmarks, build_houses, decorate_meadows):
            yield
            build(builder)
        yield
        self.labels = self.tile_map.labels_at(SIZE)
        self.ground = builder.ground.pixels()
        self.models = builder.props.finish()


painting_of = cache(TilePainting)
"""Cached, so that worlds with the same tiles share paintings, and a second game paints nothing."""
