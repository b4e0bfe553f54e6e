"""A tile while it is built on: its ground, its props, and the room that is left."""

from cmath import rect
from math import atan2, tau

import numpy as np

from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.art.ground import Ground
from hyperburg.graphics.scene.land.art.plan import Plan
from hyperburg.graphics.scene.land.art.props import House, PropMaterial, Props, raised
from hyperburg.graphics.scene.land.polygon import Reals


class Site:
    """A tile being built on.

    Each thing that is put here also leaves its likeness on the ground, for far tiles.
    """

    def __init__(self, plan: Plan, rng: np.random.Generator) -> None:
        self.plan = plan
        self.rng = rng
        self.ground = Ground(plan, rng)
        self.props = Props()
        self.room = plan.to_edge.copy()
        """The way to the nearest obstacle."""

    def reserve(self, point: complex, radius: float) -> None:
        self.room = np.minimum(self.room, self.plan.way_to(point) - radius)

    def claim(self, point: complex, radius: float, region: int | None = None) -> None:
        """Start a prop: reserve its ground, shade that, and note whose it is."""
        texel = self.plan.texel(point)
        self.reserve(point, radius)
        self.props.region = int(self.plan.labels[texel]) if region is None else region
        if self.plan.to_edge[texel] > radius:
            self.ground.dab(point, radius * 0.7, colors.SHADE, 0.2, radius * 0.3)

    def find(self, clear: Reals, radius: float, liking: Reals | float = 0.0) -> complex | None:
        """The best-liked point where a prop of this radius fits."""
        fits = np.flatnonzero(np.minimum(self.room, clear) > radius)
        if not len(fits):
            return None
        liked = np.broadcast_to(liking, clear.shape).flat[fits] + 0.02 * self.rng.random(len(fits))
        return complex(self.plan.grid.flat[fits[liked.argmax()]])

    def uphill(self, values: Reals, point: complex) -> float:
        """The angle at which values on the grid rise fastest."""
        row, column = self.plan.texel(point)
        across = values[row, column + 1] - values[row, column - 1]
        return atan2(values[row + 1, column] - values[row - 1, column], across)

    def house(self, at: complex, angle: float, house: House, shift: complex = 0j) -> None:
        self.props.house(at, angle, house, shift)
        length = 0.92 * house.length
        width = 0.92 * house.width  # A curved ground stretches it.
        self.ground.roof(at + shift * rect(1, angle), angle, length, width, house.roof)

    def tower(self, at: complex, radius: float, height: float, roof: Reals) -> None:
        shaft = ((radius * 1.08, 0), (radius, height))
        cone = (radius * 1.25, height - 0.004)
        self.props.lathe(at, shaft, colors.STONE, PropMaterial.MASONRY)
        self.props.lathe(at, (cone, (0, height + radius * 2.7)), roof, PropMaterial.SHINGLES)
        self.ground.dab(at, radius * 0.9, roof)

    def tree(self, at: complex, radius: float, color: Reals) -> None:
        self.claim(at, radius * 0.7)
        self.ground.dab(at, radius * 0.7, color * 0.85, 0.8)
        trunk = [(-0.16, 0), (0.16, 0), (0.11, 1), (-0.11, 1)]
        self.props.card(at, (0, 0, 0), [(x * radius, y * radius) for x, y in trunk], colors.WOOD)
        first = self.rng.uniform(0, tau)
        for quarter, height in enumerate(self.rng.uniform(1.35, 1.6, 4).tolist()):
            offset = raised(rect(radius * 0.48, first + quarter * tau / 4), radius * height)
            self.props.puff(at, offset, radius * 0.62, color * 0.94)
        self.props.puff(at, (0, 0, radius * 2), radius * 0.72, color * 1.08)

    def pine(self, at: complex, radius: float) -> None:
        self.claim(at, radius * 0.8)
        self.ground.dab(at, radius * 0.8, colors.PINE, 0.85)
        for tier in range(3):
            low = radius * (1 - 0.24 * tier), radius * (0.4 + tier)
            high = 0, radius * (2.5 + 0.8 * tier)
            self.props.lathe(at, (low, high), colors.PINE * (1 + 0.1 * tier), sides=6)
