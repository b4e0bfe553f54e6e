"""What a tag says of a held feature, and how that is drawn."""

from collections import Counter
from typing import NamedTuple

from hyperburg.graphics.color import WHITE, mixed
from hyperburg.graphics.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.gui.screens import badges
from hyperburg.gui.widgets import draw, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.holdings import FeatureFacts
from hyperburg.text.standing import extras_text, size_text, worth_text


class _Measures(NamedTuple):
    height: int
    sign: float
    """The radius of the terrain's sign."""
    size_text: int
    other_text: int
    padding: int


_FULL = _Measures(18, 7, 15, 13, 3)
_SMALL = _Measures(14, 5.5, 13, 11, 2)


class Label(NamedTuple):
    """What a tag says. `player` holds the feature, perhaps with others."""

    terrain: str
    size: str
    worth: str
    player: int
    yours: bool
    """Whether it is the viewer's, which stand out from the rest."""
    doomed: bool = False
    extras: tuple[str, str] | None = None
    """A region's towns or oases: what is counted, and the count."""
    chips: tuple[tuple[int, int], ...] = ()
    """If the feature has several: each player, and their number of them. The most come first."""
    small: bool = False

    @property
    def measures(self) -> _Measures:
        return _SMALL if self.small else _FULL

    @property
    def height(self) -> int:
        return self.measures.height

    @property
    def width(self) -> float:
        _, sign, size_text, other_text, padding = self.measures
        counts = [_count_text(count) for _, count in self.chips] + list((self.extras or ())[1:])
        asides = sum(2 * sign + 1 + draw.measure(count, other_text)[0] for count in counts)
        words = draw.measure(self.size, size_text)[0] + draw.measure(self.worth, other_text)[0]
        return 2 * sign + asides + words + 5 * padding


def _count_text(chips: int) -> str:
    """A star by itself is one chip."""
    return str(chips) if chips > 1 else ""


def label_of(facts: FeatureFacts, viewer: int, as_it_stands: bool) -> Label:
    player = viewer if viewer in facts.holders else facts.holders[0]
    counts = Counter(chip.player for chip in facts.feature.chips)
    chips = sorted(counts.items(), key=lambda each: (-each[1], each[0] != player, each[0]))
    return Label(
        facts.terrain,
        size_text(facts),
        worth_text(facts, as_it_stands),
        player,
        yours=player == viewer,
        doomed=facts.doomed and not as_it_stands,
        extras=extras_text(facts),
        chips=tuple(chips) if counts.total() > 1 else (),
    )


def draw_label(rect: Rect, label: Label) -> None:
    """Draw the size in white, and the worth in its holder's color."""
    _, sign, size_text, other_text, padding = label.measures
    color = PLAYER_LOOKS[label.player].color
    middle = rect.middle[1]
    worth = rect.cut_right(draw.measure(label.worth, other_text)[0] + 2 * padding)[0]
    if label.small and not label.doomed:
        draw.box(rect.inset(-1), mixed(color, theme.INK, 0.5), 4)
    else:
        draw.box(rect.inset(-1), CLASH if label.doomed else color, 4)
    thick = label.doomed and not label.small
    draw.box(rect.inset(thick), theme.INK, 3)
    if label.yours:
        draw.box(worth.inset(thick), color, 0)

    def write(x: float, words: str, size: int, bold: bool = False) -> float:
        draw.text((x, middle - size / 2), words, theme.TEXT, size, bold=bold)
        return x + draw.measure(words, size)[0]

    def place_of_sign(x: float) -> Point:
        return x + sign + 1, middle

    badges.terrain((rect.x + padding + sign, middle), sign, label.terrain)
    x = write(rect.x + 2 * (padding + sign), label.size, size_text, bold=True) + 1
    if label.extras:
        badges.terrain(place_of_sign(x), sign - 1.5, label.extras[0])
        x = write(x + 2 * sign + 1, label.extras[1], other_text)
    for player, count in label.chips:
        badges.star(place_of_sign(x), sign - 0.5, player)
        x = write(x + 2 * sign + 1, _count_text(count), other_text)
    words = theme.INK if label.yours else mixed(color, WHITE, 0.25)
    corner = worth.x + padding, middle - other_text / 2
    draw.text(corner, label.worth, words, other_text, bold=label.yours)
