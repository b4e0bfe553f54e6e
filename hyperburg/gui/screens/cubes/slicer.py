"""The slice: which layers of the field are shown, with its keys and its bar."""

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

BAR_HEIGHT = 40

_THICKNESSES = range(1, 10)
# From nearly straight along each axis a slab reads like a flat board, yet its sides still show.
_FACING = ((pi / 2 - 0.22, 0.2), (0.0, 1.22), (0.22, 0.2))
_STEPS = {Action.SLICE_UP: 1, Action.SLICE_DOWN: -1}
_GROWTH = {Action.THICKER: 1, Action.THINNER: -1}


class Slicer:
    """The controls of a viewport's slice."""

    def __init__(self, viewport: CubeViewport) -> None:
        self._viewport = viewport
        self._through = ORIGIN
        self._direction_before = 0.0, 0.0

    @property
    def slab(self) -> Slab | None:
        return self._viewport.stage.chunks.slab

    def act(self, action: Action, through: Cell) -> bool:
        """Do what a key asks; a new slice goes `through` a cell. Returns whether it was one."""
        slab = self.slab
        goal = self._viewport.camera.goal
        if action is Action.SLICE and slab:
            self._viewport.stage.slice(None)
            self._face(self._direction_before)
        elif action is Action.SLICE or (
            not slab and (action in _STEPS or action is Action.SLICE_AXIS)
        ):
            self._through = through
            self._direction_before = (goal.yaw, goal.pitch)
            self._cut_along(1)
        elif slab and action is Action.SLICE_AXIS:
            self._cut_along((slab.axis + 1) % 3)
        elif slab and action in _STEPS:
            self._change(low=slab.low + _STEPS[action])
        elif slab and action in _GROWTH:
            self._change(thickness=slab.thickness + _GROWTH[action])
        else:
            return False
        return True

    def include(self, cell: Cell) -> None:
        """Move the slice, if there is one, so that it holds a cell."""
        if self.slab and not self.slab.holds(cell):
            self._change(low=cell[self.slab.axis] - (self.slab.thickness - 1) // 2)

    def draw(self, rect: Rect) -> None:
        if not (slab := self.slab):
            return
        draw.card(rect)
        frame.cover(rect)
        axes, rest = rect.inset(6).cut_left(84, 6)
        widgets.segments("slice axis", axes, dict(enumerate("xyz")), slab.axis, self._cut_along)
        thick, layer = rest.cut_right(96, 6)
        last = slab.low + slab.thickness - 1
        caption = f"{'xyz'[slab.axis]} = {slab.low}" + (f" to {last}" if last > slab.low else "")
        inputs.slider("layer", layer, slab.low, self._lows(slab), self._change, caption)
        thicken = partial(self._change, slab.low)
        caption = f"{slab.thickness} thick"
        inputs.slider("thickness", thick, slab.thickness, _THICKNESSES, thicken, caption)
        if frame.pointer and rect.holds(frame.pointer):
            frame.show_tip("Page Up and Page Down move it, with Shift thicken it; X turns it", rect)

    def _lows(self, slab: Slab) -> range:
        """Where a slice may start: up to one layer past the tiles, where there are open cells."""
        lowest, highest = map(int, self._viewport.stage.chunks.bounds[:, slab.axis])
        return range(lowest - slab.thickness, highest + 2)

    def _change(self, low: int | None = None, thickness: int | None = None) -> None:
        assert self.slab
        slab = self.slab
        if thickness and thickness in _THICKNESSES:
            slab = slab._replace(thickness=thickness)
        lows = self._lows(slab)
        low = min(max(slab.low if low is None else low, lows[0]), lows[-1])
        self._viewport.stage.slice(slab._replace(low=low))

    def _cut_along(self, axis: int) -> None:
        thickness = self.slab.thickness if self.slab else 1
        self._viewport.stage.slice(
            Slab(axis, self._through[axis] - (thickness - 1) // 2, thickness)
        )
        self._face(_FACING[axis])

    def _face(self, direction: tuple[float, float]) -> None:
        camera = self._viewport.camera
        camera.glide_to(camera.goal._replace(yaw=direction[0], pitch=direction[1]))
        self._viewport.frame_all()
