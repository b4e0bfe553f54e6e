"""What floats at a tile's center on a patch of turf: a monastery, a hamlet, a spring, a meadow."""

from collections.abc import Sequence
from math import atan2, hypot, pi

from hyperburg.core.spaces.cubic import DIRECTIONS
from hyperburg.graphics.scene.cubes.materials import Finish
from hyperburg.graphics.scene.cubes.models import colors
from hyperburg.graphics.scene.cubes.models.builder import NONE, Builder
from hyperburg.graphics.scene.cubes.models.houses import house, lamp
from hyperburg.graphics.scene.cubes.models.nature import flower, islet, ivy, pine, tree
from hyperburg.graphics.scene.cubes.models.plans import UP, ModelSpec, circle, edges


def build_monastery(builder: Builder, spec: ModelSpec) -> None:
    """Add to `builder` a church with violet roofs on a floating islet, and set the chip's spot."""
    islet(builder, (0, 0, -0.003), 0.25, 0.33, colors.SLATE)
    builder.floor(circle(0.175, 8), 0.002, colors.DECK, rim=[False] * 8)
    builder.angle = builder.shared_random.randrange(4) * pi / 2 + pi / 4
    stairs_from_above = any(other.faces == (UP,) for other in spec.others)
    y = 0.13 if stairs_from_above else 0
    look = colors.VIOLET, colors.PLASTER, Finish.ARCHES
    house(builder, (0.02, y, 0), 0, (0.135, 0.06, 0.13), *look)
    house(builder, (0.05, y * 1.2, 0), pi / 2, (0.12 - y / 3, 0.048, 0.11), *look)
    house(builder, (-0.115, y, 0), 0, (0.048, 0.048, 0.27), *look, spire=0.16)
    lamp(builder, (-0.115, y, 0.435), 0.017)
    pine(builder, (-0.04, -0.2, 0), 0.04)
    pine(builder, (0.21, 0.02, 0), 0.032)
    ivy(builder, (0.1, -0.22, -0.02), 0.032)
    builder.set_spot((-0.115, y, 0.43))


def hamlet(builder: Builder) -> None:
    """Add a crossroads hamlet to `builder`: two thatched houses and a tree on an islet of turf."""
    islet(builder, (0, 0, -0.003), 0.185, 0.2)
    builder.floor(circle(0.075, 6), 0.002, colors.DECK, rim=[False] * 6)
    places = circle(0.135, 4, start=pi / 4)
    builder.shared_random.shuffle(places)
    for x, y in places[:2]:
        house(builder, (x, y, 0), atan2(y, x) + pi / 2, (0.06, 0.042, 0.065), colors.THATCH)
    tree(builder, (*places[2], 0), 0.05)


def spring(builder: Builder) -> None:
    """Add to `builder` a pond on an islet of turf, for a sea center that has no sea face."""
    islet(builder, (0, 0, -0.008), 0.175, 0.19)
    pond = circle(0.12, 10 if builder.fine else 5)
    builder.floor(pond, 0.02, colors.RAPIDS, Finish.WATER_TOP)
    x, y = builder.shared_random.choice(circle(0.15, 4, start=pi / 4))
    tree(builder, (x, y, 0), 0.048)
    if builder.fine:
        for ends in edges(pond):
            builder.wall(ends, -0.008, 0.02, colors.RAPIDS, Finish.FALL, NONE)
        builder.disc((-x, -y, 0.01), 0.03, colors.LEAVES[0])


def meadow(builder: Builder, built_faces: Sequence[int]) -> None:
    """Add to `builder` an islet of turf with trees, for a tile's plain center.

    It keeps away from the faces that are built on, and is larger if there are none.
    """
    away = [-sum(DIRECTIONS[face][axis] for face in built_faces) for axis in range(3)]
    east, up, south = (0.16 * value / (hypot(*away) or 1) for value in away)
    x = east
    y = -south
    z = up - 0.03
    radius = 0.125 if built_faces else 0.23
    islet(builder, (x, y, z), radius, radius * 1.15)
    tree(builder, (x - radius * 0.25, y + radius * 0.2, z), 0.035 + radius * 0.2)
    pine(builder, (x + radius * 0.5, y + radius * 0.35, z), 0.035)
    if builder.fine and not built_faces:
        tree(builder, (x - 0.14, y - 0.06, z), 0.05)
        ivy(builder, (x + 0.02, y - 0.21, z - 0.01), 0.035)
        uniform = builder.detail_random.uniform
        for _ in range(7):
            flower(builder, (uniform(0, 0.14), uniform(-0.15, 0), z + 0.012), 0.009)
