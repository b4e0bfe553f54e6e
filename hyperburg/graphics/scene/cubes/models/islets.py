"""What floats at a tile's center on a patch of turf: a monastery, a hamlet, a spring, a meadow."""

from collections.abc import Sequence
from math import atan2, hypot, pi

from hyperburg.core.spaces.cubic import DIRECTIONS
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors
from hyperburg.graphics.scene.cubes.models.builder import NONE, Builder
from hyperburg.graphics.scene.cubes.models.houses import house, lamp
from hyperburg.graphics.scene.cubes.models.nature import islet, ivy, pine, tree
from hyperburg.graphics.scene.cubes.models.plans import UP, Commission, circle, edges


def monastery(b: Builder, commission: Commission) -> None:
    """A church with violet roofs, which nothing else has."""
    islet(b, (0, 0, -0.003), 0.25, 0.33, colors.SLATE)
    b.floor(circle(0.175, 8), 0.002, colors.DECK, rim=[False] * 8)
    b.angle = b.lots.randrange(4) * pi / 2 + pi / 4
    stairs_from_above = any(other.faces == (UP,) for other in commission.others)
    y = 0.13 if stairs_from_above else 0
    look = colors.VIOLET, colors.PLASTER, Finish.ARCHES
    house(b, (0.02, y, 0), 0, (0.135, 0.06, 0.13), *look)
    house(b, (0.05, y * 1.2, 0), pi / 2, (0.12 - y / 3, 0.048, 0.11), *look)
    house(b, (-0.115, y, 0), 0, (0.048, 0.048, 0.27), *look, spire=0.16)
    lamp(b, (-0.115, y, 0.435), 0.017)
    pine(b, (-0.04, -0.2, 0), 0.04)
    pine(b, (0.21, 0.02, 0), 0.032)
    ivy(b, (0.1, -0.22, -0.02), 0.032)
    b.set_spot((-0.115, y, 0.43))


def hamlet(b: Builder) -> None:
    """A crossroads town takes no chip: it has thatch and turf, where a city has tiles and stone."""
    islet(b, (0, 0, -0.003), 0.185, 0.2)
    b.floor(circle(0.075, 6), 0.002, colors.DECK, rim=[False] * 6)
    places = circle(0.135, 4, start=pi / 4)
    b.lots.shuffle(places)
    for x, y in places[:2]:
        house(b, (x, y, 0), atan2(y, x) + pi / 2, (0.06, 0.042, 0.065), colors.THATCH)
    tree(b, (*places[2], 0), 0.05)


def spring(b: Builder) -> None:
    """A sea center with no sea face takes no chip: it is a pond in the turf."""
    islet(b, (0, 0, -0.008), 0.175, 0.19)
    pond = circle(0.12, 10 if b.fine else 5)
    b.floor(pond, 0.02, colors.RAPIDS, Finish.WATER_TOP)
    x, y = b.lots.choice(circle(0.15, 4, start=pi / 4))
    tree(b, (x, y, 0), 0.048)
    if b.fine:
        for ends in edges(pond):
            b.wall(ends, -0.008, 0.02, colors.RAPIDS, Finish.FALL, NONE)
        b.disc((-x, -y, 0.01), 0.03, colors.LEAVES[0])


def meadow(b: Builder, built_faces: Sequence[int]) -> None:
    """A plain center: a tuft, as far as it can get from the faces that are not plain."""
    away = [-sum(DIRECTIONS[face][axis] for face in built_faces) for axis in range(3)]
    east, up, south = (0.16 * value / (hypot(*away) or 1) for value in away)
    x = east
    y = -south
    z = up - 0.03
    radius = 0.125 if built_faces else 0.23
    islet(b, (x, y, z), radius, radius * 1.15)
    tree(b, (x - radius * 0.25, y + radius * 0.2, z), 0.035 + radius * 0.2)
    pine(b, (x + radius * 0.5, y + radius * 0.35, z), 0.035)
    if b.fine and not built_faces:
        tree(b, (x - 0.14, y - 0.06, z), 0.05)
        ivy(b, (x + 0.02, y - 0.21, z - 0.01), 0.035)
        for _ in range(7):
            at = b.whims.uniform(0, 0.14), b.whims.uniform(-0.15, 0), z + 0.012
            b.disc(at, 0.009, b.whims.choice([WHITE, *colors.BLOSSOMS]), Finish.LAMP)
