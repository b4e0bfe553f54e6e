import json
import os
import sys
import time

import pytest

from hyperburg.desktop.program import Program

RECORDER = """#!{python}
import json, os, pathlib, sys
scratch = pathlib.Path({report!r} + ".part")
scratch.write_text(json.dumps([os.getcwd(), *sys.argv[1:]]))
scratch.replace({report!r})
"""


@pytest.fixture(autouse=True)
def user(tmp_path, monkeypatch):
    """A home of its own with a desktop, cut off from the real user's session."""
    folder = tmp_path / "user"
    (folder / "Desktop").mkdir(parents=True)
    for name in list(os.environ):
        if name.startswith(("XDG_", "DBUS_")) or name.endswith("DISPLAY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("GIO_USE_VFS", "local")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    return folder


class StandIn:
    """A program in an awkwardly named folder, which records how it was started."""

    def __init__(self, folder, report):
        folder.mkdir()
        script = folder / "game"
        script.write_text(
            RECORDER.format(python=os.path.realpath(sys.executable), report=str(report))
        )
        script.chmod(0o755)
        self.program = Program((str(script), folder.name), folder)
        self.expected = [str(folder), folder.name]
        self._report = report

    def started_with(self):
        """Its working folder, then its arguments."""
        deadline = time.monotonic() + 60
        while not self._report.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        return json.loads(self._report.read_text())


@pytest.fixture(params=["my игры 游戏", "100%f a=b", '$HOME `id` "it\'s" \\ ; #~'])
def stand_in(request, tmp_path):
    return StandIn(tmp_path / request.param, tmp_path / "report.json")
