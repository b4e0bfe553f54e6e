"""The tag beside each chip: the terrain, the size and the worth of the feature that it is on."""

from collections.abc import Iterable, Sequence
from itertools import chain, tee
from typing import NamedTuple

from hyperburg.advice.holdings import FeatureFacts
from hyperburg.color import WHITE, mixed
from hyperburg.engine.feature import Chip
from hyperburg.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.screens import badges
from hyperburg.screens.tile_game.field_view import Locator
from hyperburg.screens.tile_game.room import Vacancy
from hyperburg.ui import draw, theme
from hyperburg.ui.rect import Point, Rect
from hyperburg.wording.standing import CHIPS, aside_text, size_text, worth_text

HEIGHT = 18
CHIP_RADIUS = 19
"""No tag comes nearer to a chip, so only its tail says which chip it is about."""

_SIZE_TEXT, _WORTH_TEXT, _SIGN_WIDTH, _ASIDE_SIGN = 15, 13, 20, 15
# Above or beside the chip first: what it stands on lies below it.
_SIDES = [(0, -1), (1, 0), (-1, 0), (0.7, -1), (-0.7, -1), (1, -0.7), (-1, -0.7)]
_SIDES += [(1, 0.7), (-1, 0.7), (0, 1)]
_SLOTS = [
    (x, y, CHIP_RADIUS + far) for far in (3, 16, 32, 52, 76, 110, 150, 200) for x, y in _SIDES
]
_TAIL_CLEARANCE = 13


class Label(NamedTuple):
    """What a tag says."""

    terrain: str
    size: str
    worth: str
    player: int
    yours: bool
    """Whether it is the viewer's, which stand out from the rest."""
    doomed: bool = False
    aside: tuple[str, str] | None = None
    """A second count after the size, and what it counts."""

    @property
    def widths(self) -> Point:
        """Of the part with the terrain and the size, and of the part with the worth."""
        size, worth = draw.measure(self.size, _SIZE_TEXT), draw.measure(self.worth, _WORTH_TEXT)
        return _SIGN_WIDTH + size[0] + 3 + self.aside_width, worth[0] + 6

    @property
    def aside_width(self) -> float:
        return _ASIDE_SIGN + draw.measure(self.aside[1], _WORTH_TEXT)[0] + 2 if self.aside else 0


class Tag(NamedTuple):
    """A label in its place."""

    facts: FeatureFacts
    label: Label
    rect: Rect
    chip: Point


class Tags:
    """The labels, found once a move. Each keeps its side of its chip for as long as it can."""

    def __init__(self, held: Iterable[FeatureFacts], viewer: int, as_it_stands: bool) -> None:
        self._labels = {
            chip: (facts, _label_of(facts, chip.player, viewer, as_it_stands))
            for facts in held
            for chip in facts.feature.chips
        }
        self._slots: dict[Chip, tuple[float, float, int]] = {}

    def carried(self, locator: Locator) -> list[Tag]:
        """The tags of the chips in sight, each on the side that it had."""
        tags = []
        for chip, point in self._in_sight(locator).items():
            facts, label = self._labels[chip]
            slot, more = self._slots.get(chip, _SLOTS[0]), _growth(locator, chip)
            rect = _beside(point, sum(label.widths), slot, more)
            tags.append(Tag(facts, label, rect, point))
        return tags

    def placed(self, locator: Locator, vacancy: Vacancy) -> list[Tag]:
        """The tags of the chips in sight, each where it hides no sign and no other tag."""
        points, stars, tags = self._in_sight(locator), locator.chip_points(), []
        vacancy.take_round(stars, CHIP_RADIUS)
        vacancy.take_round(locator.in_sight([c.cell for c in points]).values(), _TAIL_CLEARANCE)
        for chip, point in points.items():
            (facts, label), kept = self._labels[chip], self._slots.get(chip)
            width, others = sum(label.widths), [star for star in stars if star != point]
            slots = [kept, *_SLOTS] if kept and kept in _SLOTS[: 2 * len(_SIDES)] else _SLOTS
            more = _growth(locator, chip)
            places = ((slot, _beside(point, width, slot, more)) for slot in slots)
            free, spare = tee(place for place in places if vacancy.is_free(place[1]))
            plain = (each for each in free if _passes_none(point, each[1], others))
            last_resort = _SLOTS[0], _beside(point, width, _SLOTS[0], more)
            self._slots[chip], rect = next(chain(plain, spare), last_resort)
            vacancy.take(rect.inset(-2))
            (x, y), (far_x, far_y) = point, _tail_root(point, rect)
            along = ((x + (far_x - x) * n / 6, y + (far_y - y) * n / 6) for n in range(2, 6))
            vacancy.take_round(along, 2)
            tags.append(Tag(facts, label, rect, point))
        return tags

    def _in_sight(self, locator: Locator) -> dict[Chip, Point]:
        shown = locator.in_sight([chip.cell for chip in self._labels])
        chips = (chip for chip in self._labels if chip.cell in shown)
        return {chip: point for chip in chips if (point := locator.chip_point(chip))}


def _label_of(facts: FeatureFacts, player: int, viewer: int, as_it_stands: bool) -> Label:
    size, worth = size_text(facts), worth_text(facts, player, as_it_stands)
    aside, doomed = aside_text(facts, player), facts.doomed and not as_it_stands
    return Label(facts.terrain, size, worth, player, player == viewer, doomed, aside)


def _tail_root(chip: Point, rect: Rect) -> Point:
    x, y = chip
    return min(max(x, rect.x + 7), rect.right - 7), min(max(y, rect.y + 7), rect.bottom - 7)


def _passes_none(chip: Point, rect: Rect, others: Sequence[Point]) -> bool:
    """Whether the tail from a tag to its chip keeps clear of the other chips."""
    start = complex(*chip)
    tail = complex(*_tail_root(chip, rect)) - start
    seen = ((complex(*other) - start) / tail for other in others)
    return not any(0 < at.real < 1 and abs(at.imag * tail) < _TAIL_CLEARANCE for at in seen)


def _growth(locator: Locator, chip: Chip) -> float:
    """By how much a chip that is seen from close by outgrows `CHIP_RADIUS`."""
    return min(max(locator.size_of(chip.cell) / 11 - 9, 0), 20)


def _beside(point: Point, width: float, slot: tuple[float, float, int], more: float) -> Rect:
    right, down, far = slot[0], slot[1], slot[2] + more
    x, y = point[0] + right * (far + width / 2), point[1] + down * (far + HEIGHT / 2)
    return Rect(round(x - width / 2), round(y - HEIGHT / 2), width, HEIGHT)


def draw_tags(tags: Sequence[Tag]) -> None:
    for _, label, rect, chip in tags:  # The tails first, so that none strikes out a number.
        root = complex(*_tail_root(chip, rect))
        tail, color = complex(*chip) - root, PLAYER_LOOKS[label.player].color
        way, width = tail / abs(tail), min(max(120 / abs(tail), 2), 4)  # A long one is slim.
        for ink, half, short in ((theme.INK, width + 2.5, 3), (color, width, 6)):
            wedge = root + way * 1j * half, root - way * 1j * half, root + tail - way * short
            draw.fill([(corner.real, corner.imag) for corner in wedge], ink)
    for tag in tags:
        draw_label(tag.rect.start, tag.label)


def draw_label(corner: Point, label: Label) -> None:
    """Draw the size in white, and the worth in its player's color."""
    (x, y), (first, second), color = corner, label.widths, PLAYER_LOOKS[label.player].color
    rect = Rect(x, y, first + second, HEIGHT)
    draw.box(rect.inset(-1), CLASH if label.doomed else color, 4)
    draw.box(rect.inset(label.doomed), theme.INK, 3)
    if label.yours:
        draw.box(rect.cut_right(second)[0].inset(label.doomed), color, 0)
    badges.terrain((x + 10, y + HEIGHT / 2), 7, label.terrain)
    draw.text((x + _SIGN_WIDTH, y + 1.5), label.size, theme.TEXT, _SIZE_TEXT, bold=True)
    if label.aside:
        left, (counted, count) = x + first - label.aside_width, label.aside
        if counted == CHIPS:
            badges.star((left + 8, y + HEIGHT / 2), 6, label.player)
        else:
            badges.terrain((left + 8, y + HEIGHT / 2), 5.5, counted)
        draw.text((left + _ASIDE_SIGN, y + 2.5), count, theme.TEXT, _WORTH_TEXT)
    words = theme.INK if label.yours else mixed(color, WHITE, 0.25)
    draw.text((x + first + 3, y + 2.5), label.worth, words, _WORTH_TEXT, bold=label.yours)
