"""Seeing that the player has done what a lesson asked, by whichever means."""

from hyperburg.lessons.goals import Skill
from hyperburg.scene.cubes.chunks import Slab
from hyperburg.screens.tile_game.game_screen import GameScreen
from hyperburg.ui.actions import Action

_LEAST_TURN = 0.2
"""In radians: less than one press of an arrow, more than a slip of the hand."""
_LEAST_ZOOM = 0.1


class SkillWatch:
    """It compares the screen with how it was when the lesson began."""

    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._pose = screen.field.camera.goal
        self._tile = screen.hand and screen.hand.tile
        self._slab: Slab | None = None
        self._actions: set[Action] = set()

    def note(self, action: Action) -> None:
        """An action is about to be done."""
        self._actions.add(action)
        self._slab = self._slab or self._screen.slicer.slab

    def saw(self, skill: Skill) -> bool:
        screen, camera, before = self._screen, self._screen.field.camera, self._pose
        if screen.field.dragging or screen.hand_window.dragging:
            return False
        match skill:
            case Skill.TURN_FIELD:
                turn = abs(camera.goal.yaw - before.yaw) + abs(camera.goal.pitch - before.pitch)
                return turn > _LEAST_TURN
            case Skill.ZOOM:
                if camera.following:  # Then it moves by itself, to keep the field in frame.
                    self._pose = camera.goal
                return abs(camera.goal.distance / self._pose.distance - 1) > _LEAST_ZOOM
            case Skill.TURN_TILE:
                return bool(screen.hand and screen.hand.tile is not self._tile)
            case Skill.POINT:
                return bool(screen.spotlight.facts)
            case Skill.LAST_MOVE:
                return Action.LAST_MOVE in self._actions
            case Skill.SLICE:
                self._slab = self._slab or screen.slicer.slab
                return screen.slicer.slab not in (None, self._slab)
