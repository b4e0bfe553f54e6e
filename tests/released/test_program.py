"""A program that was written against release 1.0 prints today what it printed then."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.display import private_display
from support.saved import FROZEN

import hyperburg


def output_of(folder, *arguments, **environment):
    done = subprocess.run(
        [sys.executable, FROZEN / "v1-program.py", *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(Path(hyperburg.__file__).parents[1])} | environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_library_and_the_commands(tmp_path):
    assert output_of(tmp_path) == (FROZEN / "v1-program.txt").read_text("utf-8")


@pytest.mark.linux
def test_the_commands_that_draw(tmp_path):
    user = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    with private_display() as display:
        output = output_of(tmp_path, "window", DISPLAY=display, **user)
    assert output == (FROZEN / "v1-program-window.txt").read_text("utf-8")
