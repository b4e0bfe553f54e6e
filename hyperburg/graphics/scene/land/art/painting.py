"""One tile's picture: a sketch at once, and the whole of it in a few short steps."""

from collections.abc import Iterator
from functools import cache
from zlib import crc32

import numpy as np

from hyperburg.graphics.scene.land.art.country import plant_country
from hyperburg.graphics.scene.land.art.ground import SIZE, full_size, sketch_of
from hyperburg.graphics.scene.land.art.layout import TileLayout
from hyperburg.graphics.scene.land.art.plan import Plan
from hyperburg.graphics.scene.land.art.props import Models
from hyperburg.graphics.scene.land.art.site import Site
from hyperburg.graphics.scene.land.art.towns import build_houses, build_landmarks, build_walls


class Painting:
    """One tile's picture. It depends only on the tile's text, and lies as that is written."""

    def __init__(self, text: str) -> None:
        rng = np.random.default_rng(crc32(text.encode()))
        self.plan = plan = Plan(TileLayout(text, rng))
        self.region_of = {zone: n for n, each in enumerate(plan.regions) for zone in each.zones}
        """The number of the region that shows each zone."""
        self.labels = full_size(plan.labels)
        """The region of each texel of the ground."""
        self.ground = sketch_of(plan)
        self.models: Models | None = None
        """None while it is a sketch."""
        self._steps = self._painting(rng)

    def paint_on(self) -> None:
        """Take one step, of a few milliseconds."""
        next(self._steps, None)

    def finish(self) -> None:
        for _ in self._steps:
            pass

    def _painting(self, rng: np.random.Generator) -> Iterator[None]:
        site = Site(self.plan, rng)
        site.ground.sow_grass()
        yield
        site.ground.pave()
        for build in (build_walls, build_landmarks, build_houses, plant_country):
            yield
            build(site)
        yield
        self.labels = self.plan.labels_at(SIZE)
        self.ground = site.ground.pixels()
        self.models = site.props.finish()


painting_of = cache(Painting)
"""Worlds with the same tiles share them, and a second game paints nothing."""
