"""What the pointer does on a tile game's board, and on the picture of the tile in hand."""

from hyperburg.gui.screens.screen import PointerInput
from hyperburg.gui.screens.tile_game.board_layer import BoardLayer
from hyperburg.gui.screens.tile_game.looking import Looking
from hyperburg.gui.screens.tile_game.mode import GameParts, Mode
from hyperburg.gui.screens.tile_game.move_steps import MoveSteps
from hyperburg.gui.widgets.actions import Action, Drag
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.interaction import Target


class BoardInput(PointerInput):
    """Hands each click, drag and turn of the wheel to the move, the camera or the tile in hand."""

    def __init__(
        self, parts: GameParts, mode: Mode, layer: BoardLayer, steps: MoveSteps, looking: Looking
    ) -> None:
        self._host, self._interaction, self._view, self._camera = parts
        self._mode = mode
        self._layer = layer
        self._steps = steps
        self._looking = looking

    def contains(self, point: Point) -> bool:
        """Return whether a point is on the board or on the picture of the tile in hand."""
        return self._view.locator.rect.contains(point) or self._is_on_tile_in_hand(point)

    def click(self, point: Point) -> None:
        """Turn the tile in hand, close the View menu, or act on what was clicked on the board.

        On the board, the second click of a double click is ignored.
        """
        if self._is_on_tile_in_hand(point):
            self._steps.act(Action.ROTATE)
        elif self._looking.menu_open:
            self._looking.menu_open = False
        elif not frame.double_click:
            self._steps.click(self._layer.target_at(point))
            self._layer.note_click(point)

    def right_click(self, point: Point) -> None:
        """Rotate the tile in hand, on a surface. On cubes, this does nothing."""
        if not self._view.camera.turns:
            self._steps.act(Action.ROTATE)

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        """Move the camera, or turn the tile in hand if the drag began on its picture."""
        if not self._is_on_tile_in_hand(start):
            self._camera.drag(start, by, kind)
            self._mode.saw_drag(by, kind)
        elif hand := self._interaction.hand:
            self._view.tile_in_hand.drag(by, hand)
            self._mode.saw_drag(by, None)

    def drop(self) -> None:
        """End a drag that moved the camera or turned the tile in hand, and tell the mode."""
        self._view.tile_in_hand.drop()
        self._camera.drop()
        self._mode.saw_drop()

    def scroll(self, point: Point, steps: float) -> None:
        """Zoom about a point, and tell the mode as if that had been a short drag."""
        self._camera.zoom(point, steps)
        self._mode.saw_drag((0, 100 * steps), Drag.ZOOM)
        self._mode.saw_drop()

    def target_under_pointer(self, covers: list[Rect]) -> Target:
        """Return a `Target` with the ball, cell or feature of the board that the pointer is on.

        The target is empty during a drag, under a dialog or any of the `covers`, off the board, and
        after the keys have chosen a place.
        """
        point = frame.pointer
        is_busy = self._camera.dragging or self._host.dialog_open or not self._interaction.pointing
        if is_busy or not point or not self._view.locator.rect.contains(point):
            return Target()
        is_covered = self._is_on_tile_in_hand(point) or any(c.contains(point) for c in covers)
        return Target() if is_covered else self._layer.target_at(point)

    def _is_on_tile_in_hand(self, point: Point) -> bool:
        """Return whether a point is on the picture of the tile in hand, while that is shown."""
        rect = self._view.tile_in_hand.rect
        return bool(rect and rect.contains(point))
