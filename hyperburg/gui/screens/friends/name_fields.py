"""The text fields in which the people at this computer type their names."""

from collections.abc import Sequence
from functools import partial

from hyperburg.core.printable import printable
from hyperburg.core.seats import MAX_NAME_LENGTH
from hyperburg.gui.screens.host import Host
from hyperburg.gui.widgets import inputs, widgets
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.text.translation import tr


class NameFields:
    """One field for each person, and a button that adds one. The owner lays them out."""

    def __init__(self, names: Sequence[str]) -> None:
        self.typed = list(map(printable, names))
        self._was_asked = False

    @property
    def names(self) -> list[str]:
        """The names that have been typed, without the blank ones."""
        names = (printable(name).strip()[:MAX_NAME_LENGTH] for name in self.typed)
        return list(filter(None, names))

    @property
    def reminder(self) -> str:
        """The request for a name, once `require_a_name` has found none. Otherwise it is empty."""
        if self._was_asked and not self.names:
            return tr("First type your name, so that your friends know you")
        return ""

    def require_a_name(self) -> bool:
        """Return whether a name has been typed.

        If none has, put the cursor in the first field, and make `reminder` ask for one.
        """
        self._was_asked = True
        if not self.names:
            frame.focus_control("name 1")
        return bool(self.names)

    def save_first_name(self, host: Host) -> None:
        """Keep the first name in the settings, to be suggested next time."""
        if self.names:
            host.settings.names[0] = self.names[0]
            host.save_settings()

    def draw_field(self, index: int, rect: Rect) -> None:
        """Draw the name field of one person, counted from 0."""
        change = partial(self.typed.__setitem__, index)
        hint = tr("Another name") if index else tr("Your name")
        inputs.name_field(f"name {index + 1}", rect, self.typed[index], change, hint)

    def draw_add_button(self, rect: Rect) -> None:
        """Draw the button that adds a field for one more person."""
        widgets.big_button("add", tr("Add a person"), rect, self._add_field, glyph="plus")

    def _add_field(self) -> None:
        """Add an empty name field, and put the cursor in it."""
        self.typed.append("")
        frame.focus_control(f"name {len(self.typed)}")
