"""Scoring as an event: each feature lights up, what it is paid for is counted, the points fly."""

from collections.abc import Mapping, Sequence
from math import pi, sin
from typing import NamedTuple

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import Award
from hyperburg.graphics.color import WHITE, Color
from hyperburg.graphics.scene.confetti import Burst
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game.board_signs import spread_in
from hyperburg.gui.screens.tile_game.board_view import Locator
from hyperburg.gui.screens.tile_game.outlines import outline_cell
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.counting import Unit, units_of
from hyperburg.text.terrains import feature_label

_LANDING = 0.35
_A_UNIT = 0.16
_LONGEST_COUNT = 1.0
_PAUSE = 0.45
_FLIGHT = 0.6
_A_BURST = 1.0
_LONGEST_FINAL = 18.0
"""In seconds, as the others are. A final scoring with many features goes faster."""
_MOST_UNITS_SHOWN = 24
_MOST_BURSTS = 8
_LONGEST_STEP = 0.15
"""A frame that took longer to make must not skip what it would have shown."""


def eased(share: float) -> float:
    """Return a share from 0 to 1 smoothed, so that a motion starts and stops gently.

    A share outside that range counts as 0 or 1.
    """
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


class _Count(NamedTuple):
    """One feature's scoring. It is counted from `start` to `counted`, and is lit until `end`."""

    award: Award
    feature: Feature
    units: list[Unit]
    start: float
    counted: float
    end: float


class Scoring:
    """Animates a position's newest move: its tile lands, then its awards and any `final` ones."""

    def __init__(self, position: Position, final: Sequence[Award] = ()) -> None:
        step = position.steps[-1]
        self._cell = step.move.at if step.move else None
        self._counts: list[_Count] = []
        self._colors = position.colors
        self._age = 0.0
        self._finals = len(final)
        self._schedule(position, step.awards)
        self._schedule(position, final)
        self._length = self._counts[-1].end + _FLIGHT if self._counts else _LANDING

    @property
    def done(self) -> bool:
        """Whether the whole animation has been shown."""
        return self._age >= self._length

    @property
    def pays(self) -> bool:
        """Whether the animation has any award to show, that is, whether anyone gets points."""
        return bool(self._counts)

    @property
    def celebrated(self) -> list[Feature]:
        """A list of the one feature that is being counted and lit now, or an empty list."""
        return [each.feature for each in self._counts if each.start <= self._age < each.end]

    @property
    def finals_counted(self) -> int:
        """How many features of the final scoring have been counted so far."""
        finals = self._counts[len(self._counts) - self._finals :]
        return sum(self._age >= each.counted for each in finals)

    def confetti(self, locator: Locator) -> list[Burst]:
        """Return the confetti bursts that are in the air now over the features just finished."""
        bursts = []
        for count in self._counts[: len(self._counts) - self._finals]:
            if not (count.feature.complete and count.start <= self._age < count.counted + _A_BURST):
                continue
            players = count.award.score.players
            units = count.units[:: len(count.units) // _MOST_BURSTS + 1]
            for number, (cell, _) in enumerate(units):
                start = count.start + (count.counted - count.start) * number / len(units)
                share = (self._age - start) / _A_BURST
                if 0 < share < 1 and (point := locator.point_of(cell)):
                    middle = point[0] - locator.rect.x, point[1] - locator.rect.y
                    radius = min(max(1.2 * locator.size_of(cell), 80), 170)
                    color = self._color_of(players[number % len(players)])
                    bursts.append(Burst(middle, radius, share, color))
        return bursts

    def scores_so_far(self, scores: Sequence[int]) -> list[int]:
        """Return the players' scores, less the points that have not yet flown to the scoreboard."""
        owed = [each.award.score for each in self._counts if self._age < each.end + _FLIGHT]
        return [
            points - sum(score.points for score in owed if player in score.players)
            for player, points in enumerate(scores)
        ]

    def advance(self, seconds: float) -> None:
        """Move the animation on by some seconds, but so few that a slow frame skips nothing."""
        self._age += min(seconds, _LONGEST_STEP)

    def draw(self, locator: Locator, scores_at: Mapping[int, Point]) -> None:
        """Draw the landing tile's outline, the count, and the points flying to the scores."""
        age = self._age
        with draw.clipped(locator.rect):
            if self._cell is not None and age < _LANDING:
                left = round(1 - eased(age / _LANDING), 2)
                outline_cell(locator, self._cell, WHITE, 2 + 3 * left, 1 - left * 0.6, 1 + left)
        for count in self._counts:
            if count.start <= age < count.end + _FLIGHT:
                points = _number_places(locator, count.units)
                caption = _caption_point(locator, count, list(points.values()))
                if age < count.end:
                    self._draw_count(count, points, caption)
                if age >= count.counted:
                    self._draw_points(count.award, caption, scores_at, (age - count.end) / _FLIGHT)

    def _schedule(self, position: Position, awards: Sequence[Award]) -> None:
        """Schedule the counting of some awards, after those that are scheduled already."""
        features = [position.features.under(award.chips[0]) for award in awards]
        counted = [units_of(position, feature) for feature in features]
        seconds = [min(_A_UNIT * (len(units) + 1), _LONGEST_COUNT) for units in counted]
        pace = min(_LONGEST_FINAL / (sum(seconds) + _PAUSE * len(seconds) or 1), 1)
        for award, feature, units, long in zip(awards, features, counted, seconds, strict=True):
            start = self._counts[-1].end if self._counts else 0.0
            times = start, start + long * pace, start + (long + _PAUSE) * pace
            self._counts.append(_Count(award, feature, units, *times))

    def _draw_count(self, count: _Count, points: Mapping[int, Point], caption: Point) -> None:
        """Draw a feature's caption, and a number on each of its units that is counted so far.

        A unit is one thing that the feature is paid for, such as a tile or a port.
        """
        reached = (self._age - count.start) / (count.counted - count.start) * (len(count.units) + 1)
        for number, point in points.items():
            if number <= reached:
                icons.numbered(point, 10 + 5 * max(1 + number - reached, 0), number)
        words = feature_label(count.award.extent, with_extras=True)
        card = Rect(*caption, 0, 0).centered(draw.measure(words)[0] + 42, 26)
        draw.card(card, self._color_of(count.award.score.players[0]))
        badges.terrain((card.x + 16, card.middle[1]), 7.5, count.feature.terrain)
        draw.text((card.x + 30, card.y + 5), words)

    def _draw_points(
        self, award: Award, start: Point, scores_at: Mapping[int, Point], share: float
    ) -> None:
        """Draw each scorer's points, a `share` of the way from the caption to their score."""
        flown = eased(share)
        words = f"+{award.score.points}"
        players = award.score.players
        size = round(40 - 18 * flown) // 2 * 2  # Each size is a set of glyphs to make.
        width, height = draw.measure(words, size, bold=True)
        with draw.on_top():
            for number, player in enumerate(players):
                begin = start[0] + (number - (len(players) - 1) / 2) * (width + 14), start[1] - 34
                end = scores_at.get(player, begin)
                x, y = (a + (b - a) * flown for a, b in zip(begin, end, strict=True))
                x, y = x - width / 2, y - height / 2 - 30 * sin(pi * flown)
                for right, down in ((-2, -1), (2, -1), (-1, 2), (2, 2)):
                    draw.text((x + right, y + down), words, theme.INK, size, bold=True)
                draw.text((x, y), words, self._color_of(player), size, bold=True)

    def _color_of(self, player: int) -> Color:
        """Return the color of a player's chips."""
        return badges.player_color(self._colors[player])


def _number_places(locator: Locator, units: Sequence[Unit]) -> dict[int, Point]:
    """Return a dict from each unit's number, counted from 1, to the point where it is drawn.

    Units out of sight are left out, and of very many units only some are numbered.
    """
    points: dict[int, Point] = {}
    for number in range(len(units), 0, -(len(units) // _MOST_UNITS_SHOWN + 1))[::-1]:
        cell, piece = units[number - 1]
        point = locator.piece_point(cell, piece) if piece else locator.point_of(cell)
        if point and locator.rect.contains(point):
            points[number] = point
    return dict(zip(points, spread_in(locator.rect, list(points.values()), 25), strict=True))


def _caption_point(locator: Locator, count: _Count, points: Sequence[Point]) -> Point:
    """Return the caption's place: above what is counted, or else below it."""
    around = [*points, *filter(None, [locator.chip_point(count.award.chips[0])])]
    xs, ys = zip(*(around or [locator.rect.middle]), strict=True)
    room = locator.rect.inset(130, 64)
    x, y = (min(xs) + max(xs)) / 2, min(ys) - 42
    y = y if y >= room.y else max(ys) + 90
    return min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)
