"""Saving a picture of the window."""

from datetime import datetime

from hyperburg.core.printable import printable
from hyperburg.graphics.render.canvas import read_pixels
from hyperburg.graphics.render.png import write_png
from hyperburg.storage.folders import make_folder, screenshots_folder


def take_screenshot(size: tuple[int, int]) -> str:
    """Save what has just been drawn. Returns a note on how that went."""
    path = screenshots_folder() / f"hyperburg-{datetime.now():%Y-%m-%d-%H%M%S-%f}.png"
    try:
        make_folder(path.parent)
        write_png(path, read_pixels(size))
    except OSError as error:
        return printable(f"Cannot save {path}: {error.strerror}.")
    return printable(f"Screenshot saved as {path}")
