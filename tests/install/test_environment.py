import shutil
import subprocess
import threading
from pathlib import Path

import pytest
from bootstrap.environment import Environment, explain_pip, locked
from bootstrap.problem import SetupError


@pytest.fixture
def steps(monkeypatch):
    """The commands run, with venv and pip stood in for."""
    seen = []

    def run(command, cwd, **options):
        seen.append(command)
        if "venv" in command:
            environment = Environment(cwd, Path(command[-1]).name)
            environment.programs.mkdir(parents=True)
            environment.python.touch()
        return subprocess.CompletedProcess(command, 0, "")

    monkeypatch.setattr(subprocess, "run", run)
    return seen


@pytest.fixture
def made(tmp_path, steps):
    root = tmp_path / "source"
    root.mkdir()
    (root / "pyproject.toml").write_text("one")
    environment = Environment(root, "play")
    assert not environment.is_ready()
    environment.make()
    assert environment.is_ready()
    return environment


def test_playing_installs_no_extra_and_only_once(made, steps):
    made.make()
    assert len(steps) == 2
    assert steps[-1][-2:] == ["--editable", "."]
    Environment(made.root, "test").make()
    assert steps[-1][-1] == ".[test]"


def test_it_is_made_afresh_when_the_project_file_changes(made):
    (made.folder / "old").touch()
    (made.root / "pyproject.toml").write_text("two")
    assert not made.is_ready()
    made.make()
    assert made.is_ready()
    assert not (made.folder / "old").exists()


def test_it_is_not_trusted_once_moved_or_without_its_python(made, tmp_path):
    assert not Environment(shutil.copytree(made.root, tmp_path / "moved"), "play").is_ready()
    made.python.unlink()
    assert not made.is_ready()


@pytest.mark.parametrize(
    ("name", "value"), [("sys.base_prefix", "/another/python"), ("platform.machine", lambda: "z80")]
)
def test_it_is_not_trusted_by_another_python_of_the_same_version(made, monkeypatch, name, value):
    monkeypatch.setattr(name, value)
    assert not made.is_ready()


def test_a_half_made_one_is_not_trusted(made, monkeypatch):
    made.python.unlink()
    succeed = subprocess.run

    def fail_in_pip(command, **options):
        if "pip" in command:
            return subprocess.CompletedProcess(command, 1, "broke")
        return succeed(command, **options)

    monkeypatch.setattr(subprocess, "run", fail_in_pip)
    with pytest.raises(SetupError, match="broke"):
        made.make()
    assert made.python.exists()
    assert not made.is_ready()


def test_a_second_start_waits_for_the_first(made):
    made.python.unlink()
    second = threading.Thread(target=made.make)
    with locked(made.folder.with_suffix(".lock")):
        second.start()
        second.join(0.3)
        assert not made.is_ready()
    second.join(60)
    assert made.is_ready()


NO_MATCH = "ERROR: No matching distribution found for slimgui<0.9,>=0.8"


@pytest.mark.parametrize(
    ("printed", "words"),
    [
        (NO_MATCH, "slimgui, which has no ready-made package"),
        (f"WARNING: Retrying (Retry(total=4))\n{NO_MATCH}", "Check the connection"),
        ("OSError: [Errno 28] No space left on device", "The disk is full"),
        ("ERROR: something new", "ERROR: something new"),
    ],
)
def test_a_failure_of_pip_is_put_in_words(printed, words):
    assert words in explain_pip(printed)
