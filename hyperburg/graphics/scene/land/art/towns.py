"""What people have built on a tile: walls, houses, the keep, the monastery and hamlets."""

from cmath import phase, rect
from itertools import pairwise
from math import pi, tau

import numpy as np

from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.art.curves import evenly, leftward, length, middle
from hyperburg.graphics.scene.land.art.layout import Wall
from hyperburg.graphics.scene.land.art.plan import YARD_RADIUS
from hyperburg.graphics.scene.land.art.props import House, PropMaterial, Props, raised
from hyperburg.graphics.scene.land.art.site import Site

_WALL_WIDTH = 0.038
_WALL_HEIGHT = 0.068
_MERLON = 0.018
_GATEHOUSE = House(0.062, 0.036, 0.125, colors.ROOFS[1], colors.STONE, PropMaterial.GATE)
_KEEP = House(0.05, 0.05, 0.17, colors.BANNER, colors.STONE, spire=0.1)
_COTTAGE = House(0.058, 0.039, 0.058, colors.THATCH)
_NAVE = House(0.155, 0.064, 0.115, colors.VIOLET, material=PropMaterial.ARCHES)
_TRANSEPT = _NAVE._replace(length=0.135, width=0.05, height=0.1)
_STEEPLE = _NAVE._replace(length=0.046, width=0.046, height=0.25, spire=0.15)
_HEDGE_BUSHES = 26


def build_walls(site: Site) -> None:
    """Battlemented walls, with a tower at each end, and a gate or more towers between."""
    for wall in site.plan.layout.walls:
        site.props.region = wall.city
        line = wall.line
        _battlements(site.props, wall)
        for end in line[[0, -1]].tolist():  # Every tile at a corner has this, to hide the joint.
            site.claim(end, 0.05, wall.city)
            site.tower(end, 0.044, 0.125, colors.ROOFS[0])
        if wall.gated:
            site.claim(middle(line), 0.075, wall.city)
            site.house(middle(line), phase(1j * middle(leftward(line))), _GATEHOUSE)
            continue
        for at in evenly(line, 4)[1:3].tolist() if length(line) > 1.25 else [middle(line)]:
            site.claim(at, 0.04, wall.city)
            site.tower(at, 0.036, site.rng.uniform(0.105, 0.125), colors.ROOFS[2])


def _battlements(props: Props, wall: Wall) -> None:
    line = evenly(wall.line, 2 * round(length(wall.line) / 0.072) + 2)
    posts = zip(line.tolist(), (leftward(line) * _WALL_WIDTH / 2).tolist(), strict=True)
    stone = colors.STONE * 0.96
    for number, ((a, a_left), (b, b_left)) in enumerate(pairwise(posts)):
        high = number % 2
        height = _WALL_HEIGHT + _MERLON * high
        for near, far, out, far_out in ((a, b, -a_left, -b_left), (b, a, b_left, a_left)):
            face = [
                raised(out, 0),
                raised(far_out, 0),
                raised(far_out, height),
                raised(out, height),
            ]
            props.quad([near, far, far, near], face, stone, PropMaterial.MASONRY, (1, 0, 1, 0))
            if high:
                end = [raised(-out, _WALL_HEIGHT), raised(out, _WALL_HEIGHT)]
                end += [raised(out, height), raised(-out, height)]
                props.quad(near, end, stone, ink=(0, 1, 1, 1))
        top = [raised(out, height) for out in (-a_left, -b_left, b_left, a_left)]
        props.quad([a, b, b, a], top, stone * (1.09 if high else 0.96), ink=(1, high, 1, high))


def build_landmarks(site: Site) -> None:
    layout = site.plan.layout
    if site.plan.banner is not None:
        _keep(site, site.plan.banner)
    if layout.center == "M":
        _monastery(site)
    for center in layout.hamlets:
        _hamlet(site, center)


def _keep(site: Site, at: complex) -> None:
    """A blue tower with a swallowtail banner."""
    props = site.props
    top = (0, 0, 0.26)
    site.claim(at, 0.09, 0)
    site.house(at, site.rng.uniform(0, pi), _KEEP)
    props.card(at, top, [(-0.004, 0), (0.004, 0), (0.004, 0.125), (-0.004, 0.125)], colors.WOOD)
    for low, high, low_tip, high_tip in ((0.035, 0.08, 0.17, 0.125), (0.08, 0.125, 0.125, 0.17)):
        half = [(0.004, low), (low_tip, low - 0.008), (high_tip, high - 0.008), (0.004, high)]
        ink = int(low_tip > high_tip), 1, int(low_tip < high_tip), 1
        props.card(at, top, half, colors.BANNER * 1.1, ink)
    lozenge = [(0.06, 0.045), (0.088, 0.073), (0.06, 0.101), (0.032, 0.073)]
    props.card(at, (0, 0, 0.265), lozenge, colors.GOLD)


def _monastery(site: Site) -> None:
    plan = site.plan
    angle = site.rng.uniform(0, tau)
    site.ground.dab(0j, YARD_RADIUS, colors.ROAD_EDGE, 0.8)
    site.ground.dab(0j, YARD_RADIUS - 0.007, colors.ROAD)
    site.ground.dab(0j, YARD_RADIUS - 0.035, colors.PAVING, 0.5)
    site.claim(0j, 0.17)
    site.reserve(0j, YARD_RADIUS + 0.045)
    for bush in range(_HEDGE_BUSHES):
        at = rect(YARD_RADIUS + 0.015, bush * tau / _HEDGE_BUSHES)
        if plan.to_road[plan.texel(at)] > 0.055:
            site.ground.dab(at, 0.02, colors.LEAVES[2])
            site.props.puff(at, (0, 0, 0.018), 0.028, colors.LEAVES[2])
    site.house(0j, angle, _NAVE)
    site.house(0j, angle + pi / 2, _TRANSEPT, -0.06j)
    site.house(0j, angle, _STEEPLE, -0.125)
    site.props.puff(0j, raised(rect(-0.125, angle), 0.405), 0.012, colors.GOLD)


def _hamlet(site: Site, center: complex) -> None:
    """Cottages round a well."""
    plan = site.plan
    site.claim(center, 0.02)
    site.props.lathe(center, ((0.022, 0), (0.022, 0.024)), colors.STONE, PropMaterial.MASONRY)
    site.props.lathe(center, ((0.022, 0.024), (0, 0.0241)), colors.WATER)
    clear = np.minimum(plan.to_road - 0.035, plan.to_wall - 0.03)
    near = -plan.way_to(center)
    for _ in range(4):
        if (at := site.find(clear, 0.062, near)) is not None:
            site.claim(at, 0.075)
            site.house(at, phase(at - center) + pi / 2, _COTTAGE)


def build_houses(site: Site) -> None:
    """Pack the cities, large houses first, each roughly square to the nearest wall or edge."""
    plan = site.plan
    rng = site.rng
    clear = -plan.to_wall - _WALL_WIDTH / 2
    streets = np.minimum(clear, plan.to_edge)
    for radius, count in ((0.082, 2), (0.066, 40), (0.05, 20)):
        for _ in range(count):
            if (at := site.find(clear, radius, -0.5 * np.minimum(site.room, clear))) is None:
                break
            site.claim(at, radius * 1.15)
            angle = site.uphill(streets, at) + rng.integers(2) * pi / 2 + rng.normal(0, 0.12)
            roof = colors.ROOFS[rng.integers(len(colors.ROOFS))]
            walls = colors.PLASTER * (1, rng.uniform(0.94, 1), rng.uniform(0.85, 1))
            luck = rng.random() if radius < 0.07 else 1
            tall = rng.uniform(0.8, 1.3)
            if luck < 0.08:
                site.house(at, angle, House(0.034, 0.034, 0.14 * tall, roof, walls, spire=0.09))
            elif luck < 0.17:
                site.tree(at, 0.046, colors.LEAVES[1])
            else:
                site.house(
                    at, angle, House(radius * 0.92, radius * 0.62, radius * tall, roof, walls)
                )
