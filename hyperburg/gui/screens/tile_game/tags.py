"""The tag of each held feature, and its place beside one of that feature's chips."""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import dist
from typing import NamedTuple

from hyperburg.core.engine.feature import Chip, Feature
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens.tile_game.field_view import Locator
from hyperburg.gui.screens.tile_game.labels import Label, draw_label, label_of
from hyperburg.gui.screens.tile_game.room import Vacancy
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.holdings import FeatureFacts

_CROWD = 10
_RICHEST = 3
"""With more tags than the first in sight, only so many of the rivals' keep their full size."""
_HUDDLE = 3
_HUDDLE_REACH = 130
"""With so many other tags' chips within so many points, only the richest keeps its full size."""
_SMALL_CELL = 50
"""In points. On a smaller cell no rival's tag does, since it would cover two cells."""

Slot = tuple[float, float, int]
"""How far right and down of a chip a tag stands, from -1 to 1, and its distance from the star."""

# Above or beside the chip first: what it stands on lies below it.
_SIDES = [(0, -1), (1, 0), (-1, 0), (0.7, -1), (-0.7, -1), (1, -0.7), (-1, -0.7)]
_SIDES += [(1, 0.7), (-1, 0.7), (0, 1), (0.7, 1), (-0.7, 1)]
_NEAR = [(x, y, far) for far in (3, 14) for x, y in _SIDES]
_FAR = [(x, y, far) for far in (25, 38, 54, 76, 110, 150, 200) for x, y in _SIDES]
_TAIL_CLEARANCE = 11


class Tag(NamedTuple):
    """A label in its place, and the point of the chip that it hangs on."""

    facts: FeatureFacts
    label: Label
    rect: Rect
    chip: Point


class _Wish(NamedTuple):
    """A tag that has no place yet. `radius` is how near to its chip it may come."""

    facts: FeatureFacts
    label: Label
    chip: Point
    radius: float

    def at(self, slots: Iterable[Slot]) -> Iterable[tuple[Slot, Rect]]:
        (x, y) = self.chip
        width = self.label.width
        height = self.label.height
        for slot in slots:
            right = slot[0]
            down = slot[1]
            far = slot[2] + self.radius
            left = x + right * (far + width / 2)
            top = y + down * (far + height / 2)
            yield slot, Rect(round(left - width / 2), round(top - height / 2), width, height)


class Tags:
    """The labels, found once a move. Each keeps its side of its chip for as long as it can.

    The viewer's choose their places first, and then the richest.
    """

    def __init__(self, held: Iterable[FeatureFacts], viewer: int, as_it_stands: bool) -> None:
        ranked = sorted(held, key=lambda facts: (viewer not in facts.holders, -_stake(facts)))
        self._labels = [
            (facts, label := label_of(facts, viewer, as_it_stands), _carriers(facts, label))
            for facts in ranked
        ]
        self._slots: dict[Feature, Slot] = {}

    def carried(self, locator: Locator) -> list[Tag]:
        """The tags in sight, each on the side that it had."""
        return [
            Tag(wish.facts, wish.label, rect, wish.chip)
            for wish in self._in_sight(locator)
            for _, rect in wish.at([self._slots.get(wish.facts.feature, _NEAR[0])])
        ]

    def placed(self, locator: Locator, vacancy: Vacancy) -> list[Tag]:
        """The tags in sight, each where it hides no sign and no other tag."""
        wishes = self._in_sight(locator)
        stars = locator.chip_points()
        tags = []
        vacancy.take_round(stars, min((wish.radius for wish in wishes), default=15))
        for wish in wishes:
            slot, rect = self._place_for(wish, locator, vacancy, stars)
            self._slots[wish.facts.feature] = slot
            vacancy.take(rect.inset(-2))
            (x, y) = wish.chip
            (far_x, far_y) = _tail_root(wish.chip, rect)
            along = ((x + (far_x - x) * n / 6, y + (far_y - y) * n / 6) for n in range(2, 6))
            vacancy.take_round(along, 2)
            tags.append(Tag(wish.facts, wish.label, rect, wish.chip))
        return tags

    def _place_for(
        self, wish: _Wish, locator: Locator, vacancy: Vacancy, stars: Sequence[Point]
    ) -> tuple[Slot, Rect]:
        """The first near place that hides nothing of the field; else the one that hides least."""
        kept = self._slots.get(wish.facts.feature)
        others = [s for s in stars if s != wish.chip]

        def free(slots: Iterable[Slot]) -> Iterable[tuple[Slot, Rect]]:
            return (place for place in wish.at(slots) if vacancy.is_free(place[1]))

        def plain(slots: Iterable[Slot]) -> Iterable[tuple[Slot, Rect]]:
            return (place for place in free(slots) if _passes_none(wish.chip, place[1], others))

        near = iter(plain([kept, *_NEAR] if kept and kept in _NEAR else _NEAR))
        if first := next(near, None):
            if not locator.hidden_by([first[1]])[0]:
                return first
            places = [first, *near]
            hidden = locator.hidden_by([rect for _, rect in places])
            return places[hidden.index(min(hidden))]
        # A short tail that brushes another chip reads better than a long one that does not.
        tries = plain(_FAR[: 2 * len(_SIDES)]), free(_NEAR + _FAR), wish.at(_NEAR)
        return next(place for places in tries for place in islice(places, 1))

    def _in_sight(self, locator: Locator) -> list[_Wish]:
        shown = locator.in_sight([chip.cell for _, _, chips in self._labels for chip in chips])
        found = []
        for facts, label, chips in self._labels:
            chip = next((each for each in chips if each.cell in shown), None)
            if chip and (point := locator.chip_point(chip)):
                found.append((facts, label, chip, point))
        full = sum(each[1].yours for each in found) + _RICHEST if len(found) > _CROWD else _CROWD
        # In a crowd no huddle counts: the viewer's must stay large, to be found among so many.
        wishes = []
        stakes = [(each[3], _stake(each[0])) for each in found if len(found) <= _CROWD]
        for number, (facts, label, chip, point) in enumerate(found):
            near = [stake for other, stake in stakes if dist(point, other) < _HUDDLE_REACH]
            huddled = len(near) > _HUDDLE and _stake(facts) < max(near)
            lesser = number >= full or locator.size_of(chip.cell) < _SMALL_CELL
            label = label._replace(small=huddled or (lesser and not label.yours))
            wishes.append(_Wish(facts, label, point, 1.15 * locator.star_radius(chip) + 2))
        return wishes


def _stake(facts: FeatureFacts) -> int:
    return facts.if_completed if facts.gaps and not facts.doomed else facts.now


def _carriers(facts: FeatureFacts, label: Label) -> list[Chip]:
    """The chips that a tag may hang on: its own player's first, and outnumbered ones last."""
    return sorted(
        facts.feature.chips,
        key=lambda chip: (chip.player != label.player, chip.player not in facts.holders),
    )


def _tail_root(chip: Point, rect: Rect) -> Point:
    x, y = chip
    return min(max(x, rect.x + 7), rect.right - 7), min(max(y, rect.y + 7), rect.bottom - 7)


def _passes_none(chip: Point, rect: Rect, others: Sequence[Point]) -> bool:
    """Whether the tail from a tag to its chip keeps clear of the other chips."""
    start = complex(*chip)
    tail = complex(*_tail_root(chip, rect)) - start
    seen = ((complex(*other) - start) / tail for other in others)
    return not any(0 < at.real < 1 and abs(at.imag * tail) < _TAIL_CLEARANCE for at in seen)


def draw_tags(tags: Sequence[Tag]) -> None:
    for _, label, rect, chip in tags:  # The tails first, so that none strikes out a number.
        root = complex(*_tail_root(chip, rect))
        tail = complex(*chip) - root
        color = PLAYER_LOOKS[label.player].color
        way = tail / abs(tail)
        width = min(max(120 / abs(tail), 2), 4)  # A long one is slim.
        width *= 0.6 if label.small else 1
        for ink, half, short in ((theme.INK, width + 2.5, 3), (color, width, 6)):
            wedge = root + way * 1j * half, root - way * 1j * half, root + tail - way * short
            draw.fill([(corner.real, corner.imag) for corner in wedge], ink)
    for tag in reversed(tags):
        draw_label(tag.rect, tag.label)
