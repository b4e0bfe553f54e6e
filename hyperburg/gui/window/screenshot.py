"""Saving a picture of the window."""

from datetime import datetime

from PIL import Image

from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.graphics.render.canvas import read_pixels
from hyperburg.gui.widgets.floating import Notes
from hyperburg.storage.folders import make_folder, screenshots_folder
from hyperburg.text.translation import tr


def take_screenshot(size: tuple[int, int], notes: Notes) -> None:
    """Save what has just been drawn as a PNG file, and tell the player where, or why not."""
    path = screenshots_folder() / f"hyperburg-{datetime.now():%Y-%m-%d-%H%M%S-%f}.png"
    shown_path = printable(str(path))
    try:
        make_folder(path.parent)
        Image.fromarray(read_pixels(size)).save(path)
    except OSError as error:
        cause = error.strerror or str(error)
        notes.warn(Message("Cannot save {path}: {cause}.", path=shown_path, cause=cause))
    else:
        notes.add(tr("Screenshot saved as {path}", path=shown_path))
