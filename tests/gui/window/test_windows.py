"""The window on Windows itself, or under Wine, sent the messages that Windows would send."""

import ctypes
import json
import subprocess
import sys
from ctypes import wintypes

import pytest

from hyperburg.gui.window.interruptions import raising_lost_errors
from hyperburg.storage.folders import games_folder

pytestmark = [pytest.mark.opengl, pytest.mark.windows]
CONSOLE_CLOSED = 2
END_SESSION = 0x16
CHARACTER = 0x102
SIDEWAYS_WHEEL = 0x20E
RESTORE = 9


@pytest.fixture
def window():
    from hyperburg.gui.window.launch import make_window

    window = make_window()
    window.app.settings.sound = False
    window.app.settings.tutorial_offered = True
    window.app.show_menu()
    settle(window)
    yield window
    window.close()


def settle(window):
    for _ in range(5):
        window.native.dispatch_events()
        window.tick()


def handle_of(native):
    """Return a window's handle. The window is the parent of the canvas that pyglet draws on."""
    return wintypes.HWND(ctypes.windll.user32.GetParent(wintypes.HWND(native.canvas.hwnd)))


def post(window, message, word):
    ctypes.windll.user32.PostMessageW(handle_of(window.native), message, word, 0)
    settle(window)


def test_an_emoji_is_typed_copied_and_pasted_whole(window):
    typed = []
    window.native.push_handlers(on_text=typed.append)
    for half in 0xD83D, 0xDE00:
        post(window, CHARACTER, half)
    window.native.set_clipboard_text("José 😀😀 B")
    assert typed == ["😀"] and window.native.get_clipboard_text() == "José 😀😀 B"


def test_sideways_scrolling_is_reported(window):
    scrolls = []
    window.native.push_handlers(on_mouse_scroll=lambda x, y, *notches: scrolls.append(notches))
    post(window, SIDEWAYS_WHEEL, 240 << 16)
    assert scrolls == [(2, 0)]


def test_an_error_in_a_handler_is_not_lost(window):
    window.native.push_handlers(on_text=lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError), raising_lost_errors(window.end_soon):
        post(window, CHARACTER, ord("a"))


def test_the_window_fits_the_work_area_and_remembers_its_normal_size(window):
    native = window.native
    settings = window.app.settings
    box = native.box()
    assert native.monitors()[0].work_area.intersection(box) == box
    for maximized in False, True:
        if maximized:
            native.maximize()
            settle(window)
        before = native.box()
        for _ in range(2):
            window.place.toggle_full_screen()
            settle(window)
        window.place.remember()
        assert native.box() == before and settings.window_maximized is maximized
        assert settings.window_place == box[:2] and settings.window_size[0] == box.width
    ctypes.windll.user32.ShowWindow(handle_of(native), RESTORE)
    settle(window)
    assert native.box() == box


@pytest.mark.parametrize(
    "ending",
    [
        f"user32.SendMessageW(handle, {END_SESSION}, 1, 0)",
        f"console_handlers[-1]({CONSOLE_CLOSED})",
    ],
    ids=["logoff", "console"],
)
def test_the_closing_steps_come_before_windows_ends_the_process(home, ending):
    program = f"""
import ctypes, os, pyglet, sys, threading
from ctypes import wintypes
from hyperburg.cli import main
user32 = ctypes.windll.user32
kernel32 = ctypes.windll.kernel32
console_handlers = []
def set_console_handler(handler, is_added, really=kernel32.SetConsoleCtrlHandler):
    console_handlers.append(handler)
    return really(handler, is_added)
kernel32.SetConsoleCtrlHandler = set_console_handler
def end(native):
    handle = wintypes.HWND(user32.GetParent(wintypes.HWND(native.canvas.hwnd)))
    {ending}
    os._exit(0)
def begin(seconds):
    threading.Thread(target=end, args=list(pyglet.app.windows)).start()
pyglet.clock.schedule_once(begin, 0)
main(["school"])
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=90)
    assert not list(games_folder().glob("*.hyperburg"))
    assert json.loads((home / "settings.json").read_text())["window_place"]
