"""Where the camera goes, and when. The same rules serve the cubes and every surface."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from hyperburg.core.engine.space import Cell
from hyperburg.gui.widgets.actions import ARROWS, SHIFTED_ARROWS, Action, Drag
from hyperburg.gui.widgets.rect import Point

SavedPose = dict[str, Any]
"""A view's name and its camera's numbers, under the keys "view" and "camera", as they are saved."""

_TRIPS_REMEMBERED = 20


class Camera(Protocol):
    """One view's camera. It knows how to move, and the director decides when. Moves glide."""

    @property
    def turns(self) -> bool:
        """Whether a plain drag and the arrows turn the board about its middle, as with cubes."""

    @property
    def shows_all(self) -> bool:
        """Whether the whole board can be in the picture, which it cannot on a Lobachevsky plane."""

    def pose(self) -> SavedPose:
        """Return the pose at which the camera's glide will end, as a dict that can be saved."""

    def restore(self, pose: SavedPose) -> bool:
        """Glide to a pose. Returns False, and stays, if it is damaged or no longer exists."""

    def arrive(self) -> None:
        """End the glide at once."""

    def frame(self, asked: bool) -> None:
        """Fit the board or the close-up into the picture, turning only if the player `asked`."""

    def keep_in_frame(self) -> None:
        """Frame a board that has outgrown the picture, or is lost in it."""

    def shows(self, cell: Cell) -> bool:
        """Whether a cell will be in the picture, and large enough to build on."""

    def go_to(self, cells: Sequence[Cell]) -> None:
        """Bring cells into the picture without turning; if they cannot all be, then the first."""

    def turn_to(self, cell: Cell) -> None:
        """Turn as little as is needed for no tile to hide a cell."""

    def close_in(self, cell: Cell) -> None:
        """Make the tile on a cell large enough to choose one of its pieces."""

    def frame_from(self, cells: Sequence[Cell], swing: float) -> None:
        """Frame cells closely, turned by `swing` radians from the usual side."""

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        """Turn, move or zoom by one step, `by`, of a drag that began at `start`."""

    def drop(self) -> None:
        """End a drag."""

    def zoom(self, point: Point, steps: float) -> None:
        """Zoom by some notches of the wheel. Positive is nearer.

        A surface zooms about a point of the window, and cubes ignore that point.
        """

    def nudge(self, direction: tuple[int, int], kind: Drag) -> None:
        """Turn or move by one step, right and down, as an arrow key asks."""


class _Place(NamedTuple):
    """Somewhere that the camera can come back to."""

    pose: SavedPose
    following: bool


class CameraDirector:
    """Keeps the board in frame until the player takes over, and makes the trips that are asked for.

    A detour, such as closing in on the tile put down, is undone afterwards. A trip, such as going
    to the last move, lasts until the player goes back or shows everything.
    """

    def __init__(self, camera: Camera, saved: dict[str, Any]) -> None:
        self._camera = camera
        self._saved: dict[str, Any] | None = saved
        """What the game was saved with, until the camera has been placed."""
        self.following = saved.get("following") is not False
        self.dragging = False
        self._trips: list[_Place] = []
        self._detours: dict[str, _Place] = {}
        """Where each detour that is under way began, the outermost first."""

    def state(self) -> dict[str, Any]:
        """Return the dict to save with the game: the pose before any detour, and `following`."""
        if self._saved is not None:
            return self._saved
        pose, following = next(iter(self._detours.values()), self._here())
        return pose | {"following": following}

    def resized(self) -> None:
        """Keep a followed board in frame after the picture's size has changed.

        The first call puts the camera at once at its saved pose, or frames the board without one.
        """
        if self._saved is None:
            self._keep_in_frame()
            return
        if not self._camera.restore(self._saved):
            self.following = True
            self._camera.frame(asked=False)
        self._saved = None
        self._keep_in_frame()
        self._camera.arrive()

    def start_turn(self, watched: Cell | None) -> None:
        """End the last move's detours, and keep a followed board in frame.

        Where the board cannot be shown whole, a following camera goes to the `watched` cell.
        """
        if self._saved is not None:
            return
        self._end_detour("reveal")
        self._end_detour("claim")
        if self.following and watched is not None and not self._camera.shows_all:
            self.bring_into_sight(watched)
        self._keep_in_frame()

    def reveal(self, cell: Cell) -> None:
        """Turn and move the camera so that a cell can be seen, as a detour for this turn.

        This is for a cell that the keys, a hint or the coach have chosen.
        """
        self._end_detour("claim")
        self._begin_detour("reveal")
        self._camera.turn_to(cell)
        self.bring_into_sight(cell)

    def reveal_both(self, cell: Cell, other: Cell) -> None:
        """Show a cell as `reveal` does, and another with it if both fit in the picture."""
        self._begin_detour("reveal")
        self._camera.turn_to(cell)
        self._camera.go_to([cell, other])
        self.bring_into_sight(cell)

    def end_reveal(self) -> None:
        """End the detour of `reveal`, if there is one, and go back to where it began.

        Where the board cannot be shown whole, the camera stays instead, and stops following.
        """
        self._end_detour("reveal")

    def bring_into_sight(self, cell: Cell) -> None:
        """Go to a cell without turning, unless it is in the picture and readable already."""
        if not self._camera.shows(cell):
            self._camera.go_to([cell])

    def close_in(self, cell: Cell | None) -> None:
        """Zoom in on the cell of the tile that is down, as a detour that None ends."""
        if cell is None:
            self._end_detour("claim")
        else:
            self._begin_detour("claim")
            self._camera.turn_to(cell)
            self._camera.close_in(cell)

    def enter_close_up(self) -> None:
        """Frame the close-up that the view now shows, as a detour that ends any other."""
        self._end_detour("reveal")
        self._end_detour("claim")
        self._begin_detour("close-up")
        self._camera.frame(asked=False)

    def leave_close_up(self) -> None:
        """Go back to the board as the player left it."""
        self._end_detour("close-up")

    def visit(self, cells: Sequence[Cell]) -> None:
        """Move the camera to some cells and turn to the first, as a trip that `go_back` undoes."""
        self._begin_trip()
        self._camera.go_to(cells)
        self._camera.turn_to(cells[0])

    def show_everything(self, asked: bool = True) -> None:
        """Frame the board or the close-up, and follow it as it grows. `go_back` undoes this.

        The camera may turn only if the player `asked`.
        """
        self._begin_trip()
        self._camera.frame(asked)
        self.following = True

    def frame_from(self, cells: Sequence[Cell], swing: float) -> None:
        """Jump to a close view of some cells, turned by `swing` radians, and stop following."""
        self._saved = None
        self._take_over()
        self._camera.frame_from(cells, swing)
        self._camera.arrive()

    @property
    def can_go_back(self) -> bool:
        """Whether a trip has been made that `go_back` can return from."""
        return bool(self._trips)

    def go_back(self) -> None:
        """Return to where the last trip began, or the one before if that place is gone."""
        while self._trips and not self._return_to(self._trips.pop()):
            pass

    def drag(self, start: Point, by: Point, kind: Drag) -> None:
        """Move the camera by one step of a drag. Anything but turning stops its following."""
        self.dragging = True
        self._moved_by_hand(kind)
        self._camera.drag(start, by, kind)

    def drop(self) -> None:
        """End a drag, and frame the board again if the camera is still following it."""
        self.dragging = False
        self._camera.drop()
        self._keep_in_frame()

    def zoom(self, point: Point, steps: float) -> None:
        """Zoom about a point, and stop following the board."""
        self._take_over()
        self._camera.zoom(point, steps)

    def act(self, action: Action, middle: Point) -> bool:
        """Do what a key asks, zooming about `middle`. Returns whether it was one for the camera."""
        if direction := ARROWS.get(action) or SHIFTED_ARROWS.get(action):
            kind = Drag.TURN if action in ARROWS else Drag.MOVE
            self._moved_by_hand(kind)
            self._camera.nudge(direction, kind)
            self._keep_in_frame()
        elif action in (Action.ZOOM_IN, Action.ZOOM_OUT):
            self.zoom(middle, 1.5 if action is Action.ZOOM_IN else -1.5)
        elif action is Action.FRAME:
            self.show_everything()
        elif action is Action.BACK:
            self.go_back()
        else:
            return False
        return True

    def view_changed(self) -> None:
        """Keep a followed board in frame after another view or slice was chosen."""
        self._keep_in_frame()

    def _here(self) -> _Place:
        """Return the camera's pose, and whether it is following the board."""
        return _Place(self._camera.pose(), self.following)

    def _return_to(self, place: _Place) -> bool:
        """Go back to a place. Returns False, and stays, if its pose no longer exists."""
        if not self._camera.restore(place.pose):
            return False
        self.following = place.following
        self._keep_in_frame()
        return True

    def _keep_in_frame(self) -> None:
        """Frame the board, if the camera is following it and no drag or detour is under way."""
        if self.following and not (self.dragging or self._detours):
            self._camera.keep_in_frame()

    def _begin_trip(self) -> None:
        """Remember this place for `go_back`, except in a close-up, and stop following the board."""
        if "close-up" not in self._detours:
            self._trips = [*self._trips[-_TRIPS_REMEMBERED:], self._here()]
        self._take_over()

    def _begin_detour(self, name: str) -> None:
        """Remember where a detour begins, unless one of that name is under way already."""
        self._detours.setdefault(name, self._here())

    def _end_detour(self, name: str) -> None:
        """End a detour, if it is under way, and those begun during it, and go back to its start.

        Where the board cannot be shown whole, only a close-up goes back. After any other detour the
        camera stays, and stops following.
        """
        if name not in self._detours:
            return
        start = self._detours[name]
        while self._detours.popitem()[0] != name:
            pass
        # Where there is no whole to show, the camera stays where its player is building.
        if self._camera.shows_all or name == "close-up":
            self._return_to(start)
        else:
            self.following = False

    def _moved_by_hand(self, kind: Drag) -> None:
        """Stop following the board, because the player has moved the camera.

        Turning it about the board's middle keeps the following, and only forgets a reveal's start.
        """
        if kind is Drag.TURN and self._camera.turns:
            self._detours.pop("reveal", None)  # The player has chosen this side to see it from.
        else:
            self._take_over()

    def _take_over(self) -> None:
        """Stop following the board, and forget the start of every detour but a close-up's."""
        self.following = False
        self._detours = {name: at for name, at in self._detours.items() if name == "close-up"}
