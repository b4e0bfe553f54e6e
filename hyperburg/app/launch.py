"""Opening the window, running it, and saying in words why it cannot be."""

import os
import sys
from typing import TYPE_CHECKING

import pyglet

from hyperburg.records import Record
from hyperburg.resources import asset_path
from hyperburg.seats import printable
from hyperburg.storage.log import log_failure

if TYPE_CHECKING:
    from hyperburg.app.window import Window


class WindowError(Exception):
    """The window could not open, or could not go on. The message is ready for the player."""


def open_window(start: Record | None) -> None:
    """Show a game, or the menu, until the player quits."""
    window = make_window()
    try:
        if start:
            window.app.play(start)
        else:
            window.app.show_menu()
        window.native.dispatch_events()
        window.tick()
        if sys.platform != "darwin":  # There the icon belongs to the launcher.
            # After the first frame: pyglet's picture decoders are slow to load.
            window.native.set_icon(pyglet.image.load(str(asset_path("icon.png"))))
        pyglet.app.run(None)  # The window schedules its own frames.
        _remember_size(window)
    except Exception as error:
        raise WindowError(_after_failure(window, error)) from error
    finally:
        window.close()


def make_window() -> "Window":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise WindowError(
            "there is no display to open a window on (DISPLAY is not set). Start the game from"
            " a desktop; on Wayland it needs XWayland. 'hyperburg render' needs no display."
        )
    # Our matrices are tiny, and starting numpy's pool of threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    native = hidden_window()

    from hyperburg.app.application import App
    from hyperburg.app.window import Window

    app = App()
    screen = native.screen
    width, height = app.settings.window_size
    native.set_size(min(width, screen.width), min(height, screen.height))
    native.set_minimum_size(640, 400)
    native.set_visible()
    return Window(native, app)


def hidden_window() -> "pyglet.window.BaseWindow":
    """A window that is not shown yet, with its OpenGL context current."""
    if sys.platform == "linux":  # pyglet's window is an X11 one, on Wayland too.
        os.environ["PYOPENGL_PLATFORM"] = "egl" if pyglet.options.headless else "glx"
    try:
        config = pyglet.gl.Config(  # type: ignore[abstract]
            major_version=3, minor_version=3, forward_compatible=True, double_buffer=True
        )
        native: pyglet.window.BaseWindow = pyglet.window.Window(
            caption="Hyperburg", resizable=True, visible=False, file_drops=True, config=config
        )
    except Exception as error:  # pyglet has an exception of its own for each platform and cause.
        if type(error).__name__ == "NoSuchDisplayException":
            display = os.environ.get("DISPLAY")
            raise WindowError(
                f"the display {display} does not answer. Start the game from a desktop."
            ) from error
        raise WindowError(_without_opengl(str(error) or type(error).__name__)) from error
    info = native.context.get_info()
    if not info.have_version(3, 3):
        raise WindowError(_without_opengl(f"it has {info.get_version_string()}"))
    return native


def _without_opengl(cause: str) -> str:
    remedy = "Update the graphics driver."
    if sys.platform == "linux":
        remedy = "Install Mesa (Debian and Ubuntu: sudo apt install libgl1 libgl1-mesa-dri)."
    return f"the game needs OpenGL 3.3, which this computer does not offer ({cause}). {remedy}"


def _remember_size(window: "Window") -> None:
    from hyperburg.storage.settings import SMALLEST_WINDOW

    native, settings = window.native, window.app.settings
    ratio = native.scale if sys.platform == "darwin" else 1  # There sizes are set in points.
    width, height = (
        max(round(now / ratio), least)
        for now, least in zip(native.get_size(), SMALLEST_WINDOW, strict=True)
    )
    if not native.fullscreen and (width, height) != settings.window_size:
        settings.window_size = width, height
        window.app.save_settings()


def _after_failure(window: "Window", error: Exception) -> str:
    """Save the game, write the log, and say where both are."""
    log = log_failure("unexpected error in the window", error)
    message = f"an unexpected error stopped the game ({type(error).__name__}: {error})."
    table = getattr(getattr(window.app, "screen", None), "table", None)
    if table and table.autosave:
        table.save()
        saved = table.autosave.flush()
        message += f" The game is saved in {table.autosave.path}." if saved else " Saving failed."
    return printable(f"{message} The log is {log}." if log else message)
