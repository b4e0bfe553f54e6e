"""Opening the window, running it, and explaining why it could not open or go on."""

import os
import sys
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias, cast

import pyglet

from hyperburg.core.engine.collector import garbage_collection_paused, long_lived_objects_frozen
from hyperburg.core.formats import SavedGame
from hyperburg.core.printable import printable
from hyperburg.gui.window.interruptions import raising_lost_errors, stopping_on_signals
from hyperburg.storage.log import log_failure
from hyperburg.text.translation import tr

if TYPE_CHECKING:
    from hyperburg.gui.window.application import App
    from hyperburg.gui.window.native.base import NativeWindow
    from hyperburg.gui.window.window import Window

FirstScreen: TypeAlias = "SavedGame | Callable[[App], object] | None"
"""A game, or a function that leads on from the menu, or None for the menu itself."""


class WindowError(Exception):
    """The window could not open, or could not go on. The message is ready for the player."""


def open_window(start: FirstScreen) -> None:
    """Open the window on a game or the menu, and run it until the player quits.

    Raises WindowError if the window cannot open, or after an unexpected error, which first saves
    the game and is logged.
    """
    with garbage_collection_paused():
        window = make_window()
        window.app.apply_language()
    with stopping_on_signals(window.end_soon):
        try:
            with raising_lost_errors(window.end_soon):
                _run_main_loop(window, start)
        except Exception as error:
            raise WindowError(_save_and_describe_failure(window, error)) from error
        finally:
            window.close()


def _run_main_loop(window: "Window", start: FirstScreen) -> None:
    """Show the first screen, and handle events until the player quits."""
    with garbage_collection_paused():
        if isinstance(start, SavedGame):
            window.announce(tr("Opening the game…"))  # The board's libraries load slowly.
            window.app.play(start)
            window.app.offer_lesson(start)
        else:
            window.app.show_menu()
            if start:
                start(window.app)
        window.native.dispatch_events()
        window.tick()
    window.place.show_icon()  # After the first frame: pyglet's decoders are slow to load.
    with long_lived_objects_frozen():
        pyglet.app.run(window.native.loop_interval)


def make_window() -> "Window":
    """Open and return the window, with a new application in it and no screen yet.

    Raises WindowError if there is no display, or no OpenGL 3.3.
    """
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise WindowError(
            "there is no display to open a window on (DISPLAY is not set). Start the game from"
            " a desktop; on Wayland it needs XWayland. 'hyperburg render' needs no display."
        )
    # Our matrices are tiny, and starting numpy's pool of threads would only slow the start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    native = cast("NativeWindow", hidden_window())

    from hyperburg.gui.window.application import App
    from hyperburg.gui.window.window import Window

    return Window(native, App())


def hidden_window() -> "pyglet.window.BaseWindow":
    """Return a new pyglet window that is not shown yet, with its OpenGL context current.

    Raises WindowError if the display does not answer, or lacks OpenGL 3.3.
    """
    if sys.platform == "linux":  # pyglet's window is an X11 one, on Wayland too.
        os.environ["PYOPENGL_PLATFORM"] = "egl" if pyglet.options.headless else "glx"
    try:
        config = pyglet.gl.Config(  # type: ignore[abstract]
            major_version=3, minor_version=3, forward_compatible=True, double_buffer=True
        )
        native = _window_class()(
            caption="Hyperburg", resizable=True, visible=False, file_drops=True, config=config
        )
    except Exception as error:  # pyglet has an exception of its own for each platform and cause.
        if type(error).__name__ == "NoSuchDisplayException":
            display = os.environ.get("DISPLAY")
            raise WindowError(
                f"the display {display} does not answer. Start the game from a desktop."
            ) from error
        if not _is_graphics_error(error):
            raise
        log_failure("no OpenGL", error)
        raise WindowError(_no_opengl_message(str(error) or type(error).__name__)) from error
    info = native.context.get_info()
    if not info.have_version(3, 3):
        raise WindowError(_no_opengl_message(f"it has {info.get_version_string()}"))
    return native


def _window_class() -> "type[pyglet.window.BaseWindow]":
    """Return the window class for this system."""
    if pyglet.options.headless:
        return cast("type[pyglet.window.BaseWindow]", pyglet.window.Window)
    if sys.platform == "win32":
        from hyperburg.gui.window.native.windows import WindowsWindow as SystemWindow
    elif sys.platform == "darwin":
        from hyperburg.gui.window.native.macos import MacWindow as SystemWindow
    else:
        from hyperburg.gui.window.native.x11 import X11Window as SystemWindow
    return SystemWindow


def _is_graphics_error(error: Exception) -> bool:
    """Return whether an error comes from OpenGL or a missing library, and not from a bug."""
    *_, (last, _) = traceback.walk_tb(error.__traceback__)
    places = type(error).__module__, last.f_globals.get("__name__", "")
    graphics = "pyglet.gl", "pyglet.lib", "pyglet.display", "pyglet.graphics"
    return type(error).__name__.startswith("NoSuch") or any(
        place.startswith(graphics) for place in places
    )


def _no_opengl_message(cause: str) -> str:
    """Return the English text that says that OpenGL 3.3 is missing, and what to do about it."""
    remedy = "Update the graphics driver."
    if sys.platform == "linux":
        remedy = "Install Mesa (Debian and Ubuntu: sudo apt install libgl1 libgl1-mesa-dri)."
    return f"the game needs OpenGL 3.3, which this computer does not offer ({cause}). {remedy}"


def _save_and_describe_failure(window: "Window", error: Exception) -> str:
    """Save any game, log an unexpected error, and return English text that says where both are."""
    log = log_failure("unexpected error in the window", error)
    message = f"an unexpected error stopped the game ({type(error).__name__}: {error})."
    table = getattr(getattr(window.app, "screen", None), "table", None)
    if table and table.autosave:
        table.save()
        saved = table.autosave.flush()
        message += f" The game is saved in {table.autosave.path}." if saved else " Saving failed."
    return printable(f"{message} The log is {log}." if log else message)
