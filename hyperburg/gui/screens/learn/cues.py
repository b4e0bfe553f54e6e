"""The cues to the control, the cell or the sign that an instruction means."""

from math import pi

from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.field_view import Locator
from hyperburg.gui.screens.tile_game.signs import Signs
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Interaction
from hyperburg.play.lessons.goals import Skill
from hyperburg.play.lessons.progress import LessonProgress

_CONTROLS = {
    Skill.TURN_FIELD: ("camera left", "camera right"),
    Skill.ZOOM: ("zoom in", "zoom out"),
    Skill.TURN_TILE: ("tile in hand",),
    Skill.LAST_MOVE: ("last move",),
    Skill.SLICE: ("slice",),
}


class Cues:
    """The green rings round controls, and the green arrow on the field."""

    def __init__(
        self, learner: LessonProgress, interaction: Interaction, locator: Locator, signs: Signs
    ) -> None:
        self._learner = learner
        self._interaction = interaction
        self._locator = locator
        self._signs = signs

    def draw(self) -> None:
        with draw.on_top():
            for name in self.controls_meant():
                if rect := frame.controls.get(name):
                    draw.border(rect.inset(-2), theme.GOOD, 3, 8)
        with draw.clipped(self._locator.rect):
            if (cell := self._learner.marked_cell) is not None:
                outlines.outline_cell(self._locator, cell, theme.GOOD, 3)
            if point := self.place_meant():
                _draw_arrow(point)

    def controls_meant(self) -> tuple[str, ...]:
        learner = self._learner
        hand = self._interaction.hand
        goal = learner.lesson.goal
        if isinstance(goal, Skill):
            return _CONTROLS.get(goal, ())
        if learner.halfway:
            return ("end move",) if any(goal) and not (goal.claim or goal.recall) else ()
        return ("rotate",) if self._to_be_turned(hand) else ()

    def place_meant(self) -> Point | None:
        """The place on the field to point at or to click, if the lesson gives it away."""
        learner = self._learner
        signs = self._signs
        if learner.lesson.goal is Skill.POINT:
            return next((tag.rect.middle for tag in signs.tags if tag.label.yours), None)
        if learner.marked_cell is not None and not self._to_be_turned(self._interaction.hand):
            return self._locator.point_of(learner.marked_cell)
        if learner.halfway and learner.goal and (learner.goal.claim or learner.goal.recall):
            return next(
                (b.point for b in signs.balls if not learner.objection_to(b.claim.move)), None
            )
        return None

    def _to_be_turned(self, hand: Hand | None) -> bool:
        """Whether the tile lies on the marked cell, but the wrong way."""
        return bool(hand and hand.down and hand.down.at == self._learner.marked_cell)


def _draw_arrow(point: Point) -> None:
    x, y = point
    for color, more in ((theme.INK, 3), (theme.GOOD, 0)):
        draw.path([(x + 30, y - 30), (x + 52 + more / 2, y - 52 - more / 2)], color, 6 + 1.5 * more)
        icons.arrow((x + 28, y - 28), 14 + 1.5 * more, 0.75 * pi, color)
