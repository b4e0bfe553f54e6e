"""What grows and grazes on a tile's meadows, clear of the roads and the walls."""

from cmath import rect
from math import pi, tau

import numpy as np

from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.art.plan import ROAD_WIDTH
from hyperburg.graphics.scene.land.art.props import raised
from hyperburg.graphics.scene.land.art.site import Site
from hyperburg.graphics.scene.land.polygon import Reals

_CROWN = 0.135
"""How much farther than its own radius a tree's crown reaches in the picture."""


def plant_country(site: Site) -> None:
    plan = site.plan
    clear = np.minimum(plan.to_wall - 0.07, plan.to_road - ROAD_WIDTH / 2 - 0.015)
    for plant in (_crops, _groves, _sheep, _tufts, _flowers):
        plant(site, clear)


def _crops(site: Site, clear: Reals) -> None:
    """Two plots that lie along the nearest road or wall."""
    rng = site.rng
    for radius in (0.2, 0.14):
        if rng.random() < 0.6 and (at := site.find(clear, radius, -0.2 * clear)) is not None:
            angle = site.uphill(clear, at) + rng.normal(0, 0.15)
            first = rng.integers(3)
            for side, color in zip((-1, 1), colors.CROPS[first:], strict=False):
                middle = at + rect(side * radius * 0.43, angle + pi / 2)
                site.ground.crop(
                    middle, angle, rng.uniform(0.6, 0.85) * radius, radius * 0.39, color
                )
            site.reserve(at, radius)
            return


def _groves(site: Site, clear: Reals) -> None:
    """A crown shows above its foot, and a tile may lie any way up. So trees keep their height
    away from roads, and from the edges' middles, beyond which the next tile's road may end."""
    rng = site.rng
    plan = site.plan
    clear = np.minimum(clear, plan.to_road - _CROWN)
    for middle in plan.polygon.middles:
        clear = np.minimum(clear, plan.way_to(1.12 * middle) - _CROWN)
    for _ in range(rng.integers(3, 5)):
        if (heart := site.find(clear, 0.07)) is None:
            return
        near = -0.3 * site.plan.way_to(heart)
        pines = rng.random() < 0.3
        for radius in rng.uniform(0.042, 0.066, rng.integers(1, 5)).tolist():
            if (at := site.find(clear, radius, near)) is None:
                continue
            if pines:
                site.pine(at, radius * 0.8)
            else:
                site.tree(at, radius, colors.LEAVES[rng.integers(len(colors.LEAVES))])


def _sheep(site: Site, clear: Reals) -> None:
    rng = site.rng
    if rng.random() < 0.45 and (heart := site.find(clear, 0.09)) is not None:
        for _ in range(rng.integers(2, 5)):
            if (at := site.find(clear, 0.04, -0.1 * site.plan.way_to(heart))) is not None:
                site.claim(at, 0.024)
                site.props.puff(at, (0, 0, 0.02), 0.023, colors.WOOL, 0.78)
                head = raised(rect(0.022, rng.uniform(0, tau)), 0.03)
                site.props.puff(at, head, 0.01, colors.WOOD * 0.7)


def _tufts(site: Site, clear: Reals) -> None:
    """They stand upright, so they are props and not paint."""
    for _ in range(7):
        if (at := site.find(clear + 0.015, 0.03)) is not None:
            site.reserve(at, 0.02)
            site.props.region = int(site.plan.labels[site.plan.texel(at)])
            for x, y in ((-0.015, 0.017), (0.001, 0.025), (0.016, 0.016)):
                blade = [(x * 0.4 - 0.0035, 0), (x * 0.4 + 0.0035, 0), (x, y), (x, y)]
                site.props.card(at, (0, 0, 0), blade, colors.GRASS_DEEP * 0.88, (0, 0, 0, 0))


def _flowers(site: Site, clear: Reals) -> None:
    for _ in range(4):
        if (heart := site.find(clear, 0.08)) is not None:
            color = colors.FLOWERS[site.rng.integers(len(colors.FLOWERS))]
            for x, y in site.rng.normal(0, 0.026, (7, 2)).clip(-0.045, 0.045).tolist():
                site.ground.dab(heart + complex(x, y), 0.0048, color, 0.9)
