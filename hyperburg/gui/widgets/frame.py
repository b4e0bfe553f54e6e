"""The state of the frame being drawn: the window's size, the pointer, and what widgets ask for.

Like Dear ImGui's own context, there is one global `frame`. Only `hyperburg.gui.window` sets its
fields, which a test enforces. Screens and widgets read them, and make requests through its methods.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from hyperburg.gui.widgets.rect import Point, Rect


@dataclass
class Frame:
    """What the window tells the widgets in a layout pass, and what the widgets ask of it."""

    area: Rect = Rect(0, 0, 1, 1)  # noqa: RUF009
    """The whole window, in points from its top left corner."""
    scale: float = 1.0
    """Pixels in a point."""
    now: float = 0.0
    """The time in seconds, for animations."""
    world_seconds: float = 0.0
    """The time that the boards' shaders show. It passes only while ambient motion runs."""
    wants_motion: bool = False
    """Whether the last frame painted a board that can move."""
    passes: int = 0
    """How many layout passes have begun."""
    pointer: Point | None = None
    double_click: bool = False
    """Whether the latest press came right after another in the same place."""
    controls: dict[str, Rect] = field(default_factory=dict)
    """Where each visible control was drawn, by name."""
    covers: list[Rect] = field(default_factory=list)
    deferred: list[Callable[[], object]] = field(default_factory=list)
    tip: tuple[str, Rect] | None = None
    focus: str | None = None
    """The name of the control that gets the keyboard focus when it is next drawn."""
    wants_redraw: bool = False
    """Whether another frame has been requested."""

    def request_redraw(self) -> None:
        """Ask for another frame after this one, as anything that is animating must."""
        self.wants_redraw = True

    def request_motion(self) -> None:
        """Ask for the board's water and flags to be animated, as a quick enough picture does."""
        self.wants_motion = True

    def show_tip(self, text: str, control: Rect) -> None:
        """Ask for a tooltip beside a control's rectangle, for this layout pass.

        It appears only after a short delay, during which every pass must ask for the same one.
        """
        self.tip = text, control

    def focus_control(self, name: str | None) -> None:
        """Give the keyboard focus to a control when it is next drawn. None withdraws a request."""
        self.focus = name

    def defer(self, callback: Callable[[], object]) -> None:
        """Call a function after the layout pass, so that no panel is drawn from half a change."""
        self.deferred.append(callback)

    def cover(self, rect: Rect) -> None:
        """Keep the pointer from reaching the board under a rectangle, for this frame."""
        self.covers.append(rect)

    def add_control(self, name: str, rect: Rect) -> None:
        """Record where a visible control is, so that lessons and tests can find it by name."""
        self.controls[name] = rect

    def covered(self, point: Point) -> bool:
        """Return whether something lies over the board at a point."""
        return any(cover.contains(point) for cover in self.covers)

    def control_at(self, point: Point) -> str | None:
        """Return the name of the topmost control at a point, or None."""
        names = (name for name, rect in reversed(self.controls.items()) if rect.contains(point))
        return next(names, None)

    def pixels(self, rect: Rect) -> tuple[int, int, int, int]:
        """Return a rectangle of points in OpenGL's pixels: left, bottom, width and height."""
        left = round(rect.x * self.scale)
        right = round(rect.right * self.scale)
        bottom = round((self.area.height - rect.bottom) * self.scale)
        top = round((self.area.height - rect.y) * self.scale)
        return left, bottom, max(right - left, 1), max(top - bottom, 1)

    def restart(self) -> None:
        """Count a new layout pass, and forget the controls, covers, tip and redraw request."""
        self.passes += 1
        self.controls = {}
        self.covers = []
        self.tip = None
        self.wants_redraw = False

    @contextmanager
    def records_kept(self) -> Iterator[None]:
        """Undo, after this block, what it has added to `controls` and `covers`."""
        controls = self.controls.copy()
        covers = self.covers.copy()
        yield
        self.controls = controls
        self.covers = covers


frame = Frame()
