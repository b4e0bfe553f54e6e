"""What one pass over the panels knows and collects."""

from collections.abc import Callable
from dataclasses import dataclass, field

from hyperburg.gui.widgets.rect import Point, Rect


@dataclass
class Frame:
    area: Rect = Rect(0, 0, 1, 1)  # noqa: RUF009
    scale: float = 1.0
    now: float = 0.0
    pointer: Point | None = None
    double_click: bool = False
    """Whether the latest press came right after another in the same place."""
    controls: dict[str, Rect] = field(default_factory=dict)
    """Where each visible control was drawn, by its name. The tutorial points at them."""
    covers: list[Rect] = field(default_factory=list)
    """What lies over the field, so that the pointer does not reach it there."""
    deferred: list[Callable[[], object]] = field(default_factory=list)
    """What controls asked for. It is done after the pass, so no panel sees half a change."""
    tip: tuple[str, Rect] | None = None
    focus: str | None = None
    """The control that is to get the keys when it is next drawn."""
    again: bool = False
    """Set by whatever is animating, to ask for another frame."""

    def restart(self) -> None:
        self.controls = {}
        self.covers = []
        self.tip = None
        self.again = False

    def covered(self, point: Point) -> bool:
        return any(cover.holds(point) for cover in self.covers)

    def control_at(self, point: Point) -> str | None:
        """The name of the topmost control there."""
        names = (name for name, rect in reversed(self.controls.items()) if rect.holds(point))
        return next(names, None)

    def pixels(self, rect: Rect) -> tuple[int, int, int, int]:
        """A rectangle as GL counts it: left, bottom, width and height."""
        left, right = round(rect.x * self.scale), round(rect.right * self.scale)
        bottom, top = (round((self.area.height - y) * self.scale) for y in (rect.bottom, rect.y))
        return left, bottom, max(right - left, 1), max(top - bottom, 1)


frame = Frame()
"""Like Dear ImGui's own context, there is one, and every widget uses it."""
