"""The programs written against releases 1.0 and 1.1 print today what they printed then."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.display import private_display
from support.saved import FROZEN

import hyperburg


def output_of(program, folder, *arguments, **environment):
    done = subprocess.run(
        [sys.executable, FROZEN / program, *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(Path(hyperburg.__file__).parents[1])} | environment,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("name", ["v1-program", "v1.1/program"])
def test_the_library_and_the_commands(tmp_path, name):
    assert output_of(f"{name}.py", tmp_path) == (FROZEN / f"{name}.txt").read_text("utf-8")


@pytest.mark.opengl
def test_the_views_of_the_other_worlds(tmp_path):
    expected = (FROZEN / "v1.1" / "program-pictures.txt").read_text("utf-8")
    assert output_of("v1.1/program.py", tmp_path, "pictures") == expected


@pytest.mark.linux
def test_the_commands_that_draw(tmp_path):
    user = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path / "data")}
    with private_display() as display:
        output = output_of("v1-program.py", tmp_path, "window", DISPLAY=display, **user)
    assert output == (FROZEN / "v1-program-window.txt").read_text("utf-8")
