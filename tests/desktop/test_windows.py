"""The calls into Windows itself, with nothing standing in. `run.py test --wine` runs them too."""

import ctypes
import sys

from support.processes import start_python, until

from hyperburg.desktop.program import Program
from hyperburg.desktop.visual_cpp import advice_for
from hyperburg.desktop.windows import WindowsLauncher

if sys.platform == "win32":

    def test_the_shell_writes_a_link_with_the_letters_of_any_script(tmp_path):
        folder = tmp_path / "Мои игры"
        folder.mkdir()
        (link,) = WindowsLauncher(folder, None).add(Program((sys.executable, "游 戏"), folder))
        content = link.read_bytes()
        assert content.startswith(b"L\0\0\0")
        assert all(text.encode("utf-16-le") in content for text in (str(folder), '"游 戏"'))

    def test_a_real_box_appears_and_waits():
        user32 = ctypes.windll.user32
        close = 0x10
        process = start_python("-c", "from hyperburg.desktop.alert import *; show_box('oops')")
        try:
            box = until(lambda: user32.FindWindowW("#32770", "Hyperburg"))
            until(lambda: user32.IsWindowVisible(box))
            assert process.poll() is None
            user32.PostMessageW(box, close, 0, 0)
            assert process.wait(60) == 0
        finally:
            process.kill()

    def test_the_visual_cpp_library_is_blamed_only_when_it_cannot_be_loaded(monkeypatch):
        error = ImportError("DLL load failed while importing slimgui_ext")
        assert advice_for(error) is None
        load = ctypes.CDLL
        monkeypatch.setattr(ctypes, "CDLL", lambda name: load(f"NO-SUCH-{name}"))
        assert "Visual C++ Redistributable" in advice_for(error)
