"""Reading a file that may hold any kind of game."""

import subprocess
import sys

import pytest

from hyperburg import Game, save

READ = """
import contextlib, pathlib, sys
from hyperburg import RecordError
from hyperburg.net.received import read_any_file
with contextlib.suppress(RecordError):
    read_any_file(pathlib.Path(sys.argv[1]))
print("iroh" in sys.modules)
"""


@pytest.mark.parametrize("kept", [None, 40])
def test_an_ordinary_game_whole_or_cut_short_never_loads_iroh(tmp_path, kept):
    path = tmp_path / "game.hyperburg"
    save(Game(seed=1), path)
    path.write_bytes(path.read_bytes()[:kept])
    assert subprocess.check_output([sys.executable, "-c", READ, path], text=True) == "False\n"
