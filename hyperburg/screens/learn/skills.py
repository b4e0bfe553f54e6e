"""Seeing that the player has done what a lesson asked, by whichever means."""

from hyperburg.lessons.goals import Skill
from hyperburg.scene.cubes.chunks import Slab
from hyperburg.screens.cubes.cube_view import CubeView
from hyperburg.table.interaction import Interaction
from hyperburg.ui.actions import Action

_LEAST_TURN = 0.2
"""In radians: less than one press of an arrow, more than a slip of the hand."""
_LEAST_ZOOM = 0.1


class SkillWatch:
    """A comparison of the view and the hand with how they were when the lesson began."""

    def __init__(self, interaction: Interaction, cubes: CubeView) -> None:
        self._interaction, self._cubes = interaction, cubes
        self._pose = cubes.viewport.camera.goal
        self._tile = interaction.hand and interaction.hand.tile
        self._slab: Slab | None = None
        self._actions: set[Action] = set()

    def note(self, action: Action) -> None:
        """Note that an action is about to be done."""
        self._actions.add(action)
        self._slab = self._slab or self._cubes.slicer.slab

    def saw(self, skill: Skill) -> bool:
        interaction, cubes = self._interaction, self._cubes
        camera, before = cubes.viewport.camera, self._pose
        if cubes.dragging or cubes.tile_in_hand.dragging:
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
                return bool(interaction.hand and interaction.hand.tile is not self._tile)
            case Skill.POINT:
                return bool(interaction.facts)
            case Skill.LAST_MOVE:
                return Action.LAST_MOVE in self._actions
            case Skill.SLICE:
                self._slab = self._slab or cubes.slicer.slab
                return cubes.slicer.slab not in (None, self._slab)
