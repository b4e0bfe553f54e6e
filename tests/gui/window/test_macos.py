"""The macOS window over pyglet's own Cocoa code, with Objective-C itself replaced by mocks.

This shows that our code and pyglet's fit together. It cannot show what Cocoa does.
"""

import json
import subprocess
import sys

import pytest

PROGRAM = """
import json, sys
from types import SimpleNamespace as Fields
from unittest.mock import MagicMock, patch

import hyperburg.gui.window, pyglet.window
from hyperburg.storage.settings import Settings

darwin = MagicMock()
sys.modules["pyglet.libs.darwin"] = pyglet.libs.darwin = darwin
for name in "cocoapy", "cocoapy.runtime", "quartzkey":
    sys.modules["pyglet.libs.darwin." + name] = getattr(darwin, name)
for name in "pyglet.display.cocoa", "pyglet.window.cocoa.pyglet_delegate":
    sys.modules[name] = MagicMock()
for module in darwin, darwin.cocoapy:
    module.ObjCSubclass().method = lambda encoding: lambda function: function
darwin.cocoapy.NSPoint = lambda x, y: (x, y)
cocoa = darwin.cocoapy.ObjCClass()

import pyglet.app.cocoa
from hyperburg.gui.window.native import macos
from hyperburg.gui.window.window_place import WindowPlace

def rect(x, y, width, height):
    return Fields(origin=Fields(x=x, y=y), size=Fields(width=width, height=height))

window = MagicMock()
create_window = MagicMock()

class MockedWindow(macos.MacWindow):
    # The hooks through which pyglet makes and sizes Cocoa's window lead to mocks.
    _nswindow = window
    _screen = MagicMock()
    _context = None
    _create = create_window
    _on_internal_resize = MagicMock()
    _set_frame_size = MagicMock()

    def get_framebuffer_size(self):
        return 2560, 1600

pyglet.window.Window = macos.CocoaWindow
pyglet.compat_platform = "darwin"
pyglet.app.event_loop = pyglet.app.cocoa.CocoaAlternateEventLoop()  # As on an M1.
pyglet.app.platform_event_loop = MagicMock()
with patch.object(pyglet.window.BaseWindow, "__init__", return_value=None):
    native = MockedWindow()
seen = {}

pyglet.app.run(native.loop_interval)
seen["timer"] = pyglet.app.platform_event_loop.nsapp_start.call_args.args[0]

event = cocoa.sharedApplication().currentEvent()
event.type.return_value = darwin.cocoapy.NSKeyDown
event.keyCode.return_value = 15
native.push_handlers(on_key_press=lambda symbol, _: seen.update(key=chr(symbol)) or True)
native.dispatch_event("on_key_press", None, 0)

pyglet.app.windows.add(native)
native.shutdown_handler = MagicMock()
native.shutdown_handler.end_now.side_effect = False, True
seen["quit"] = [macos.applicationShouldTerminate_(None, None) for _ in range(2)]
pyglet.app.windows.clear()

screen = cocoa.screens().objectAtIndex_()
cocoa.screens().count.return_value = 1
screen.frame.return_value = rect(0, 0, 1512, 982)
screen.visibleFrame.return_value = rect(0, 70, 1512, 875)
seen["work area"] = native.monitors()[0].work_area
window.contentRectForFrameRect_.return_value = rect(100, 92, 1280, 800)
window.isZoomed.return_value = window.isMiniaturized.return_value = False
window.styleMask.return_value = 0
window.collectionBehavior.return_value = 1
placement = WindowPlace(native, Settings(window_place=(100, 90)))
seen["origin"] = window.setFrameOrigin_.call_args.args[0]
window.toggleFullScreen_.side_effect = lambda _: window.styleMask.configure_mock(
    return_value=window.styleMask() ^ 1 << 14
)
seen["full screen"] = []
for _ in range(2):
    placement.toggle_full_screen()
    seen["full screen"].append(native.is_full_screen())
seen["behavior"] = window.setCollectionBehavior_.call_args.args[0]
seen["windows made"] = create_window.call_count

from pyglet.window.cocoa import pyglet_view

class MockedView(pyglet_view.PygletView_Implementation):
    _window = native

def scroll(trackpad, left, up):
    # Through pyglet's own handler, with Cocoa's signs and units.
    event.type.return_value = 22
    event.hasPreciseScrollingDeltas.return_value = trackpad
    event.scrollingDeltaX.return_value = left
    event.scrollingDeltaY.return_value = up
    event.deltaX.return_value = left / 10 if trackpad else left
    event.deltaY.return_value = up / 10 if trackpad else up
    MockedView().scrollWheel_(event)

seen["scrolls"] = []
native.push_handlers(on_mouse_scroll=lambda x, y, *notches: seen["scrolls"].append(notches))
with patch.object(pyglet_view, "getMousePosition", return_value=(0, 0)):
    scroll(False, 0, 0.1)
    scroll(False, 2, 0)
    scroll(True, -20, 100)
print(json.dumps(seen))
"""

pytestmark = pytest.mark.linux


@pytest.fixture(scope="module")
def seen():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_main_loop_of_an_m1_rests(seen):
    assert 1 / 200 < seen["timer"] <= 1 / 60


def test_a_key_without_a_latin_name_goes_by_its_place(seen):
    assert seen["key"] == "r"


def test_quit_waits_for_the_closing_steps(seen):
    assert seen["quit"] == [0, 1]


def test_the_window_opens_where_it_was(seen):
    assert seen["origin"] == [100, 92]


def test_full_screen_is_left_to_cocoa_and_captures_no_display(seen):
    assert seen["full screen"] == [True, False]
    assert seen["behavior"] == 1 | 1 << 7
    assert seen["windows made"] == 0


def test_a_wheel_scrolls_as_on_the_other_systems(seen):
    assert seen["scrolls"][:2] == [[0, 1], [-2, 0]]


def test_a_hundred_points_on_a_trackpad_are_only_a_few_notches(seen):
    assert seen["scrolls"][2] == [0.5, 2.5]


def test_the_work_area_leaves_out_the_menu_bar_and_the_dock(seen):
    assert seen["work area"] == [0, 37, 1512, 875]
