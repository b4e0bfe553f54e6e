"""The slice: which layers of the board are shown, with its keys and its bar."""

from functools import partial
from math import pi

from hyperburg.core.engine.space import Cell
from hyperburg.core.spaces.cubic import ORIGIN
from hyperburg.graphics.scene.cubes.chunks import Slab
from hyperburg.gui.screens.cubes.viewport import CubeViewport
from hyperburg.gui.widgets import draw, inputs, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.text.translation import ngettext, pgettext, tr

BAR_HEIGHT = 40

_THICKNESSES = range(1, 10)
# From nearly straight along each axis a slab reads like a flat board, yet its sides still show.
_FACING = ((pi / 2 - 0.22, 0.2), (0.0, 1.22), (0.22, 0.2))
_LEVEL_AXIS = 1
_STEPS = {Action.SLICE_UP: 1, Action.SLICE_DOWN: -1}
_GROWTH = {Action.THICKER: 1, Action.THINNER: -1}


class Slicer:
    """The controls of a viewport's slice."""

    def __init__(self, viewport: CubeViewport) -> None:
        self._viewport = viewport
        self._focus = ORIGIN
        self._angles_before = 0.0, 0.0

    @property
    def slab(self) -> Slab | None:
        """The layers that the slice keeps, or None while the whole board is shown."""
        return self._viewport.board.chunks.slab

    def act(self, action: Action, focus: Cell) -> bool:
        """Switch, move, turn or thicken the slice as a key asks. Returns whether it was used.

        A new slice goes through the cell `focus`, unless another layer has far more to see.
        """
        slab = self.slab
        goal = self._viewport.camera.goal
        if not slab:
            if action not in (Action.SLICE, Action.SLICE_AXIS, *_STEPS):
                return False
            self._focus = focus
            self._angles_before = goal.yaw, goal.pitch
            self._cut_along(_LEVEL_AXIS)
        elif action is Action.SLICE:
            self._viewport.board.slice(None)
            self._look_from(self._angles_before)
        elif action is Action.SLICE_AXIS:
            self._cut_along((slab.axis + 1) % 3)
        elif action in _STEPS:
            self._change(low=slab.low + _STEPS[action])
        elif action in _GROWTH:
            self._change(thickness=slab.thickness + _GROWTH[action])
        else:
            return False
        return True

    def include(self, cell: Cell) -> None:
        """Move the slice, if there is one, so that it holds a cell."""
        if self.slab and not self.slab.contains(cell):
            self._change(low=cell[self.slab.axis] - (self.slab.thickness - 1) // 2)

    def draw(self, rect: Rect) -> None:
        """Draw the bar with the slice's direction, layer and thickness, if there is a slice."""
        if not (slab := self.slab):
            return
        draw.card(rect)
        frame.cover(rect)
        directions = {
            1: pgettext("slice", "Level"),
            2: pgettext("slice", "Front"),
            0: pgettext("slice", "Side"),
        }
        needed = sum(draw.measure(label, 15, bold=True)[0] + 16 for label in directions.values())
        axes, rest = rect.inset(6).cut_left(max(needed, 190), 6)
        widgets.segments("slice axis", axes, directions, slab.axis, self._cut_along)
        thickness, layer = rest.cut_right(120, 6)
        lows = self._lows(slab)
        caption = tr("Layer {number}", number=slab.low - lows[0] + 1)
        inputs.slider("layer", layer, slab.low, lows, self._change, caption)
        caption = ngettext("{n} layer", "{n} layers", slab.thickness)
        thicken = partial(self._change, slab.low)
        inputs.slider("thickness", thickness, slab.thickness, _THICKNESSES, thicken, caption)
        tip = tr("Page Up and Page Down move the slice, and X turns it")
        widgets.tip_over(rect, tip)

    def _lows(self, slab: Slab) -> range:
        """Return the range in which a slice's lowest layer may lie, up to one beyond the tiles."""
        lowest, highest = map(int, self._viewport.board.chunks.bounds[:, slab.axis])
        return range(lowest - slab.thickness, highest + 2)

    def _change(self, low: int | None = None, thickness: int | None = None) -> None:
        """Move the slice or change its thickness, within their limits."""
        assert self.slab
        slab = self.slab
        if thickness and thickness in _THICKNESSES:
            slab = slab._replace(thickness=thickness)
        lows = self._lows(slab)
        low = min(max(slab.low if low is None else low, lows[0]), lows[-1])
        self._viewport.board.slice(slab._replace(low=low))

    def _cut_along(self, axis: int) -> None:
        """Start a slice across an axis at a layer worth seeing, and turn the camera to face it."""
        board = self._viewport.board
        thickness = self.slab.thickness if self.slab else 1
        layer = board.useful_layer(axis, self._focus)
        board.slice(Slab(axis, layer - (thickness - 1) // 2, thickness))
        self._look_from(_FACING[axis])

    def _look_from(self, angles: tuple[float, float]) -> None:
        """Turn the camera to a yaw and a pitch, and frame what is shown."""
        camera = self._viewport.camera
        camera.glide_to(camera.goal._replace(yaw=angles[0], pitch=angles[1]))
        self._viewport.frame_all()
