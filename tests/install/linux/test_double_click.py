"""The launchers of a source download, started as a file manager would."""

import json
import shutil
import subprocess
import sys
from unittest.mock import patch

import pytest
from bootstrap.commands import ROOT
from bootstrap.environment import Environment

NOWHERE = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.fixture
def source(tmp_path):
    folder = tmp_path / 'Мои игры 100% $HOME "it\'s"'
    for name in ("tools/bootstrap", "hyperburg/desktop"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("run.py", "pyproject.toml", "play-linux.sh", "play-macos.command"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture
def programs(tmp_path):
    """A PATH with Python and the shell's tools, but no apt, terminal or message box."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in ("sh", "dirname", "readlink"):
        (folder / name).symlink_to(shutil.which(name))
    (folder / "python3").symlink_to(sys.executable)
    return folder


@pytest.mark.parametrize("launcher", ["play-linux.sh", "play-macos.command", "run.py"])
def test_the_game_gets_the_arguments_and_gives_its_status(source, programs, tmp_path, launcher):
    environment = Environment(source, "play")

    def install_a_stand_in(command, **options):
        script(environment.python, 'printf \'%s\\n\' "$PWD" "$@"; exit 7')
        return subprocess.CompletedProcess(command, 0, "")

    with patch("subprocess.run", install_a_stand_in):
        environment.make()
    result = subprocess.run(
        [source / launcher, "open", "my game"],
        cwd=tmp_path,
        env={"PATH": str(programs)},
        capture_output=True,
        text=True,
    )
    assert result.stdout.splitlines() == [str(tmp_path), "-P", "-m", "hyperburg", "open", "my game"]
    assert result.returncode == 7


def test_the_newest_python_is_found_when_python3_is_too_old(source, programs):
    (programs / "python3").unlink()
    script(programs / "python3", "exit 1")
    script(programs / "python3.61", "exit 1")  # One that is broken.
    for name in ("python3.9", "python3.15", "python3.40"):
        script(programs / name, f'[ "$1" = -c ] || echo {name} "$2"')
    command = [source / "play-macos.command", "two words"]
    output = subprocess.check_output(command, env={"PATH": str(programs)}, text=True)
    assert output == "python3.40 two words\n"


def test_the_first_start_from_a_desktop_gets_a_terminal(source, programs, tmp_path):
    script(programs / "xterm", 'shift; IN_TERMINAL=yes exec "$@"')
    report = tmp_path / "report.json"
    (source / "run.py").write_text(
        f"import json, os; json.dump(os.environ.get('IN_TERMINAL'), open({str(report)!r}, 'w'))"
    )
    environment = {"PATH": str(programs), "DISPLAY": "stand-in"}
    subprocess.run([source / "play-linux.sh"], env=environment, check=True, **NOWHERE)
    assert json.loads(report.read_text()) == "yes"


def test_a_failure_with_no_console_reaches_a_message_box(source, programs, tmp_path):
    script(programs / "zenity", f"echo \"$@\" > '{tmp_path}/box'")
    (source / ".venvs").write_text("a file where the folder should be")
    result = subprocess.run([source / "run.py"], env={"PATH": str(programs)}, **NOWHERE)
    assert result.returncode == 1
    assert (
        f"could not be set up. Nothing can be written in {source}" in (tmp_path / "box").read_text()
    )
