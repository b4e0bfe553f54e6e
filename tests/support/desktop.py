"""The game in a process of its own, on a desktop with a real window manager."""

import os
import subprocess
import sys
from contextlib import contextmanager

from support.display import private_display
from support.processes import until


class Desktop:
    def __init__(self, display):
        self.display = display

    def run(self, *words):
        command, environment = list(map(str, words)), os.environ | {"DISPLAY": self.display}
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=90)
        return done.stdout

    @contextmanager
    def started(self, *command, **variables):
        environment = os.environ | {"DISPLAY": self.display} | variables
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, env=environment, **pipes) as process:
            try:
                yield process
            finally:
                process.kill()

    def python(self, *words, **variables):
        return self.started(sys.executable, *map(str, words), **variables)

    def window(self):
        """The game's window, once it is ready: its icon comes after the first frame."""

        def ready():
            found = self.run("xdotool", "search", "--onlyvisible", "--name", "^Hyperburg").split()
            icon = found and self.run("xprop", "-len", 8, "-id", found[0], "32c", "_NET_WM_ICON")
            return "=" in icon and found[0]

        return until(ready)

    def box(self):
        """The left, top, width and height of the window's inside."""
        lines = self.run("xwininfo", "-id", self.window()).splitlines()
        facts = {name.strip(): value for name, _, value in (each.partition(":") for each in lines)}
        names = "Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"
        return tuple(int(facts.get(name, -1)) for name in names)

    def is_maximized(self):
        return "MAXIMIZED" in self.run("xprop", "-id", self.window(), "_NET_WM_STATE")

    def set_on_root(self, name, kind, value):
        self.run("xprop", "-root", "-f", name, kind, "-set", name, value)


@contextmanager
def desktop(width, height):
    with private_display(width, height) as display:
        desk = Desktop(display)
        with desk.started("openbox", "--sm-disable", XDG_CACHE_HOME=os.devnull):
            until(lambda: "=" in desk.run("xprop", "-root", "_NET_WORKAREA"))
            yield desk
