import subprocess
import sys

PROBE = """
import sys
from hyperburg.app.launch import make_window
window = make_window()
window.app.show_menu()
assert window.tick()
print(*sys.modules)
"""


def test_the_menus_first_frame_waits_for_no_other_screen_and_no_pyopengl(display, pytestconfig):
    command = [sys.executable, "-c", PROBE]
    loaded = set(subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split())
    assert "hyperburg.screens.menus.main_menu" in loaded
    assert not {"OpenGL", "hyperburg.screens.table_screen", "hyperburg.table.table"} & loaded
