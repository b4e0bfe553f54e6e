import subprocess
import sys

PROBE = """
import sys
from hyperburg.gui.window.launch import make_window
window = make_window()
window.app.show_menu()
assert window.tick()
print(*sys.modules)
"""


def test_the_menus_first_frame_waits_for_no_other_screen_and_no_pyopengl(display, pytestconfig):
    command = [sys.executable, "-c", PROBE]
    loaded = set(subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split())
    assert "hyperburg.gui.screens.menus.main_menu" in loaded
    assert (
        not {"OpenGL", "PIL.Image", "hyperburg.gui.screens.table_screen", "hyperburg.play.table"}
        & loaded
    )


def test_a_games_first_frame_waits_for_no_result_page_and_no_export(display, pytestconfig):
    game = "from hyperburg.core.engine.game import TileGame\n"
    game += "from hyperburg.core.formats import SavedGame\n"
    game += "window.app.play(SavedGame(TileGame(), {}))"
    command = [sys.executable, "-c", PROBE.replace("window.app.show_menu()", game)]
    loaded = set(subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split())
    assert "hyperburg.gui.screens.cubes.cube_view" in loaded
    assert not {"OpenGL.GL", "PIL.Image", "hyperburg.gui.screens.result.result_page"} & loaded


OPENING = """
import os, sys
import hyperburg.gui.window, pyglet
from hyperburg.core.engine.game import TileGame
from hyperburg.gui.window.launch import open_window
from hyperburg.core.formats import SavedGame

def tell(window):
    shot = pyglet.image.get_buffer_manager().get_color_buffer().get_image_data()
    if len(reds := set(bytes(shot.get_data("R", shot.width)))) > 10:
        print(min(reds), "OpenGL" in sys.modules, flush=True)
        os._exit(0)
    flip(window)

flip, pyglet.window.Window.flip = pyglet.window.Window.flip, tell
open_window(SavedGame(TileGame(), {}))
"""


def test_words_are_on_the_screen_before_a_games_picture_is_loaded(display, pytestconfig):
    command = [sys.executable, "-c", OPENING]
    output = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True, timeout=60)
    darkest, loaded = output.split()
    assert loaded == "False"
    assert int(darkest) > 0, "part of the window is not painted"
