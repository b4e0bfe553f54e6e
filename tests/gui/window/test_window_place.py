import pytest
from support.saved import write

from hyperburg.gui.window.native.base import Box, Monitor
from hyperburg.gui.window.window_place import opening_box
from hyperburg.storage.settings import Settings, load_settings, save_settings

LAPTOP = Monitor(Box(0, 0, 1366, 728), 1)
FINE = Monitor(Box(0, 0, 3840, 2080), 2)
ON_THE_LEFT = Monitor(Box(-1920, 0, 1920, 1080), 1)


@pytest.mark.parametrize(
    ("size", "place", "monitors", "box"),
    [
        ((1280, 800), None, [FINE], (640, 272, 2560, 1600)),
        ((1280, 800), None, [LAPTOP, ON_THE_LEFT], (43, 40, 1280, 680)),
        ((2000, 1200), None, [FINE], (920, 472, 2000, 1200)),  # Chosen in release 1.0.
        ((1280, 800), (100, 100), [FINE], (100, 100, 1280, 800)),
        ((1280, 800), (-1500, 90), [LAPTOP, ON_THE_LEFT], (-1500, 90, 1280, 800)),
        ((1280, 640), (-600, 50), [LAPTOP, ON_THE_LEFT], (-600, 50, 1280, 640)),
        ((1280, 800), (-1500, 90), [LAPTOP], (43, 40, 1280, 680)),
        ((1024, 640), (1300, 700), [LAPTOP], (334, 80, 1024, 640)),
        ((1024, 640), (100, 0), [LAPTOP], (100, 40, 1024, 640)),  # Its title bar was out of reach.
        ((1280, 800), (1300, 50), [LAPTOP, LAPTOP], (78, 40, 1280, 680)),
    ],
)
def test_where_the_window_opens(size, place, monitors, box):
    assert opening_box(size, place, monitors) == box


def test_the_place_is_a_setting(home):
    settings = Settings(window_place=(-1500, 90), window_maximized=True)
    save_settings(settings)
    assert load_settings() == (settings, [])
    write(home, {"window_place": [1, "2"], "window_maximized": True}, "settings.json")
    settings, (note,) = load_settings()
    assert settings == Settings(window_maximized=True) and "window_place" in str(note)
