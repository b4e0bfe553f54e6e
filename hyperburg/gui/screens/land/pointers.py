"""Pointers on the rim: each leads to a chip, a last tile or a useful place that is out of sight."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from itertools import islice
from math import tau
from typing import NamedTuple

import numpy as np

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.land.charts.chart import Way
from hyperburg.graphics.scene.land.rim import spread_round
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.effect import Bearing
from hyperburg.play.advice.history import last_tiles
from hyperburg.play.hand import Hand

RADIUS = 13

_APART = 42
_MOST_OWN = 6
_MOST_OTHERS = 1
_MOST_WEIGHED = 200
_CROWD = 8
_FEW = 6
"""Where the tile fits no more cells than this, each of them is worth a pointer."""
_ALL_ROUND = np.exp(1j * np.linspace(0, tau, 181))


class PointerTarget(Enum):
    """What a pointer leads to, in the words of its tip."""

    CHIP = "A {chip} on a {terrain}"
    FARMER = "A farmer"
    LAST_TILE = "A last tile"
    GAP = "This tile continues {whose} {terrain}"
    LAST_GAP = "This tile fits the last gap of {whose} {terrain}"
    SCORING = "A cell where this tile can score"
    FITTING = "A cell that this tile fits"


class Place(NamedTuple):
    """Something that may need a pointer. `name` is that control's."""

    name: str
    goal: PointerTarget
    cell: Cell
    player: int | None = None
    feature: Feature | None = None
    gain: int = 0
    """With full assistance, what the mover scores there."""

    def words(self, mover: int) -> str:
        kind = self.feature and self.feature.kind
        whose = "your" if self.player == mover else "a rival's"
        names = {"chip": kind.chip, "terrain": kind.terrain} if kind else {}
        words = self.goal.value.format(whose=whose, **names)
        return f"{words} (+{self.gain})" if self.gain else words


class Pointer(NamedTuple):
    place: Place
    way: Way
    point: Point


class Pointers:
    """What needs a pointer is found once a move, and they are placed again when anything moves."""

    def __init__(self, viewport: LandViewport, hand: Callable[[], Hand | None]) -> None:
        self._viewport = viewport
        self._hand = hand
        self.covers: list[Rect] = []
        """The panels over the field, which they keep clear of."""
        self._laid: list[Place] = []
        self._scarce: list[Place] = []
        self._useful: tuple[object, list[Place]] = None, []
        self._placed: tuple[object, list[Pointer]] = None, []

    def follow(self, fitted: Sequence[Cell]) -> None:
        """`fitted` are the cells where the tile in hand fits."""
        few = fitted if len(fitted) <= _FEW else ()
        self._scarce = [
            Place(self._name("place", cell), PointerTarget.FITTING, cell) for cell in few
        ]
        stage = self._viewport.stage
        self._laid = []
        for chip in stage.chips:
            feature = stage.position.features.under(chip)
            name = self._name("chip", chip.cell)
            goal = PointerTarget.FARMER if feature.kind.counts_borders else PointerTarget.CHIP
            self._laid.append(Place(name, goal, chip.cell, chip.player, feature))
        for player, cell in last_tiles(stage.position):
            self._laid.append(Place(f"last tile {player}", PointerTarget.LAST_TILE, cell))

    @property
    def placed(self) -> list[Pointer]:
        viewport = self._viewport
        hand = self._hand()
        marks = hand.advised() if hand and not hand.down else None
        if marks is not self._useful[0]:
            self._useful = marks, self._useful_to(hand) if hand and marks is not None else []
        shot = viewport.sight.stamp, viewport.rect, self._laid, self._useful[1], self.covers
        if shot != self._placed[0]:
            self._placed = shot, self._on_the_rim(self._most_telling() + self._most_useful())
        return self._placed[1]

    def _name(self, what: str, cell: Cell) -> str:
        return f"far {what} {self._viewport.stage.number_of(cell)}"

    def _useful_to(self, hand: Hand) -> list[Place]:
        """The cells where the tile adds to a held feature or scores, and those that are scarce."""
        position = hand.position
        places = []
        mover = hand.position.current
        gaps_of = cache(lambda feature: len(position.gaps.of(feature)))
        marks = dict.fromkeys(hand.marked) | dict(hand.advised())
        scoring = ((cell, c) for cell, c in marks.items() if c and c.bearing is Bearing.SCORES)
        gains = {cell: choice.change[mover] for cell, choice in scoring if choice.change[mover] > 0}
        for cell in islice({**gains, **marks}, _MOST_WEIGHED):
            place = Place(
                self._name("place", cell), PointerTarget.SCORING, cell, gain=gains.get(cell, 0)
            )
            if held := [each for each in position.gaps.held_on(cell) if each.kind.complete]:
                best = min(held, key=lambda f: (mover not in position.holders(f.chips), gaps_of(f)))
                holders = position.holders(best.chips)
                goal = PointerTarget.LAST_GAP if gaps_of(best) == 1 else PointerTarget.GAP
                player = mover if mover in holders else holders[0]
                place = place._replace(goal=goal, player=player, feature=best)
            if place.gain and place.player != mover:  # It scores on a free feature beside theirs.
                place = Place(place.name, PointerTarget.SCORING, cell, gain=place.gain)
            if place.gain or place.feature:
                places.append(place)
        found = {place.cell for place in places}
        return places + [each for each in self._scarce if each.cell not in found]

    def _most_telling(self) -> list[tuple[Place, Way]]:
        """Every far chip; and the far last tiles, or on a crowded rim only one of them."""
        far = self._far(self._laid)
        last = [each for each in far if each[0].goal is PointerTarget.LAST_TILE]
        return far[: len(far) - len(last)] + last[: 1 if len(far) > _CROWD else None]

    def _most_useful(self) -> list[tuple[Place, Way]]:
        """The mover's: what scores most, then last gaps, then the nearest; and at most one other.

        A feature gets one pointer, since from its nearest gap the others can be seen or reached.
        """
        mover = self._viewport.stage.position.current
        far = self._far(self._useful[1])
        if self._scarce:
            return far
        far.sort(key=lambda f: (-f[0].gain, f[0].goal is not PointerTarget.LAST_GAP, f[1].steps))
        firsts: dict[object, tuple[Place, Way]] = {}
        for place, way in far:
            firsts.setdefault(place.feature or place.cell, (place, way))
        own = [each for each in firsts.values() if each[0].player in (mover, None)]
        others = [each for each in firsts.values() if each[0].player not in (mover, None)]
        return own[:_MOST_OWN] + others[:_MOST_OTHERS]

    def _far(self, places: Sequence[Place]) -> list[tuple[Place, Way]]:
        chart = self._viewport.chart
        sight = self._viewport.sight
        # A star is drawn on smaller cells than other signs are.
        least = dict.fromkeys((PointerTarget.CHIP, PointerTarget.FARMER), chart.smallest)
        unseen = (
            p for p in places if not sight.shows(p.cell, least.get(p.goal, chart.signed_from))
        )
        return [(place, chart.way_to(chart.stage.tree.numbers[place.cell])) for place in unseen]

    def _on_the_rim(self, found: list[tuple[Place, Way]]) -> list[Pointer]:
        if not found:
            return []
        viewport = self._viewport
        covers = [each.inset(-RADIUS - 4) for each in self.covers]
        wanted = np.angle([way.direction for _, way in found]) % tau / tau
        blocked = [
            (viewport.in_chart((c.x, c.bottom)), viewport.in_chart((c.right, c.y))) for c in covers
        ]
        points = spread_round(viewport.chart.rim(_ALL_ROUND), wanted, _APART, blocked).tolist()
        return [
            Pointer(*each, viewport.in_window(at)) for each, at in zip(found, points, strict=True)
        ]
