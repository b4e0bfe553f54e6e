"""The painter's colors."""

import numpy as np

from hyperburg.graphics.color import rgb
from hyperburg.graphics.scene.land.polygon import Reals


def _paint(code: str) -> Reals:
    return np.array(rgb(code), np.float32)


GRASS, GRASS_SUN, GRASS_DEEP = map(_paint, ("#9DB955", "#CFD372", "#679A50"))
ROAD, ROAD_EDGE, PAVING = map(_paint, ("#F7E8BE", "#9C7B48", "#E3BF86"))
STONE, PLASTER, WOOD, SHADE = map(_paint, ("#F1DFBB", "#FFF3D8", "#6E4A30", "#4A4030"))
THATCH, VIOLET, BANNER, GOLD = map(_paint, ("#D9A94E", "#7C68C4", "#2E6FD8", "#FFD35C"))
PINE, WOOL, WATER = map(_paint, ("#35734F", "#FFFDF2", "#5FA8D0"))
ROOFS = tuple(map(_paint, ("#CE5236", "#BC4733", "#DE7443", "#A94A3A", "#D5603A", "#E08A4E")))
LEAVES = tuple(map(_paint, ("#4F8F45", "#5E9C44", "#3F8049", "#74A843", "#4F8F45", "#DCA63C")))
CROPS = tuple(map(_paint, ("#EFD06A", "#C5CF68", "#E7BC58", "#EEDC8A")))
FLOWERS = tuple(map(_paint, ("#FFFBEA", "#FFE27A", "#F08A6C")))
