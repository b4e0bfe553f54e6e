"""Seeing that the player has done what a lesson asked, by whichever means and in any view."""

from math import hypot

from hyperburg.gui.widgets.actions import ARROWS, Action, Drag
from hyperburg.gui.widgets.rect import Point
from hyperburg.play.interaction import Interaction
from hyperburg.play.lessons.goals import Skill

_LEAST_DRAG = 25
"""In points: more than a slip of the hand."""
_BY_ACTION = dict.fromkeys(ARROWS, Skill.TURN_FIELD) | {
    Action.ZOOM_IN: Skill.ZOOM,
    Action.ZOOM_OUT: Skill.ZOOM,
    Action.LAST_MOVE: Skill.LAST_MOVE,
    Action.SLICE: Skill.SLICE,
}
_BY_DRAG = {Drag.TURN: Skill.TURN_FIELD, Drag.ZOOM: Skill.ZOOM}


class SkillWatch:
    """What has been done since a lesson began. The screen tells it of all input."""

    def __init__(self, interaction: Interaction) -> None:
        self._interaction = interaction
        self._tile = interaction.hand and interaction.hand.tile
        self._seen: set[Skill | None] = set()
        self._dragged: float | None = None

    def acted(self, action: Action) -> None:
        self._seen.add(_BY_ACTION.get(action))

    def dragged(self, by: Point, kind: Drag | None) -> None:
        """Note a drag of the field, or with no `kind` of the tile in hand."""
        self._dragged = (self._dragged or 0) + hypot(*by)
        if kind and self._dragged > _LEAST_DRAG:
            self._seen.add(_BY_DRAG.get(kind))

    def dropped(self) -> None:
        self._dragged = None

    def saw(self, skill: Skill) -> bool:
        interaction = self._interaction
        hand = self._interaction.hand
        if self._dragged is not None:
            return False
        if skill is Skill.TURN_TILE:
            return bool(hand and hand.tile is not self._tile)
        return bool(interaction.facts) if skill is Skill.POINT else skill in self._seen
