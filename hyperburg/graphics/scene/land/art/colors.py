"""The colors that tiles are painted in, as arrays, so that they can be scaled and mixed."""

import numpy as np

from hyperburg.graphics.color import rgb
from hyperburg.graphics.scene.land.polygon import Reals


def _from_hex(code: str) -> Reals:
    """Return a code such as "#FF5468" as an array of red, green and blue from 0 to 1."""
    return np.array(rgb(code), np.float32)


GRASS = _from_hex("#9DB955")
GRASS_SUN = _from_hex("#CFD372")
GRASS_DEEP = _from_hex("#679A50")
ROAD = _from_hex("#F7E8BE")
ROAD_EDGE = _from_hex("#9C7B48")
PAVING = _from_hex("#E3BF86")
STONE = _from_hex("#F1DFBB")
PLASTER = _from_hex("#FFF3D8")
WOOD = _from_hex("#6E4A30")
SHADE = _from_hex("#4A4030")
THATCH = _from_hex("#D9A94E")
VIOLET = _from_hex("#7C68C4")
BANNER = _from_hex("#2E6FD8")
GOLD = _from_hex("#FFD35C")
PINE = _from_hex("#35734F")
WOOL = _from_hex("#FFFDF2")
WATER = _from_hex("#5FA8D0")
ROOFS = tuple(map(_from_hex, ("#CE5236", "#BC4733", "#DE7443", "#A94A3A", "#D5603A", "#E08A4E")))
LEAVES = tuple(map(_from_hex, ("#4F8F45", "#5E9C44", "#3F8049", "#74A843", "#4F8F45", "#DCA63C")))
CROPS = tuple(map(_from_hex, ("#EFD06A", "#C5CF68", "#E7BC58", "#EEDC8A")))
FLOWERS = tuple(map(_from_hex, ("#FFFBEA", "#FFE27A", "#F08A6C")))
