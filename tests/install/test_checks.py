import subprocess
import sys
from pathlib import Path

import pytest
from bootstrap import checks, commands
from bootstrap.commands import ROOT
from bootstrap.problem import SetupError
from bootstrap.wine import Wine


@pytest.fixture(autouse=True)
def nothing_is_installed(monkeypatch):
    monkeypatch.setattr(commands, "prepare", lambda environment: environment)


@pytest.mark.parametrize("failing", [None, "ruff", "--platform=win32", "lint-imports", "pytest"])
def test_every_check_runs_and_any_one_fails_the_run(monkeypatch, failing):
    ran = []

    def call(command, **_):
        ran.append(words := [Path(command[0]).name, *command[1:]])
        return int(failing in words)

    monkeypatch.setattr(subprocess, "call", call)
    assert commands.run(["test", "-k", "two words"]) == (1 if failing else 0)
    static = sorted(ran[:-1])
    assert " ".join(words[0] for words in static) == "lint-imports mypy mypy mypy ruff ruff"
    assert {words[1].partition("=")[2] for words in static[1:4]} == {"linux", "win32", "darwin"}
    assert ran[-1][0] == "pytest" and ran[-1][-2:] == ["-k", "two words"]


def test_linux_leaves_out_no_test():
    assert checks.pytest_check("linux", []) == ("pytest", "-n", "2", "--dist=worksteal")


def test_other_systems_leave_out_the_tests_that_need_an_x_server_or_opengl():
    files = ["tests/released/test_program.py", "tests/graphics/render/test_render_command.py"]
    check = checks.pytest_check("darwin", ["--no-opengl", "-n0", "--collect-only", "-q", *files])
    kept = subprocess.check_output([sys.executable, "-m", *check], cwd=ROOT, text=True)
    assert "test_the_library_and_the_commands" in kept and "test_a_mistake_in" in kept
    for name in ("test_the_commands_that_draw", "or_a_hidden_window", "is_framed_whole"):
        assert name not in kept
    assert all((ROOT / path).exists() for path in (*checks.LINUX_FOLDERS, *checks.NOT_UNDER_WINE))


@pytest.mark.linux
@pytest.mark.parametrize("failing", [None, "pytest", "tools/play_on_windows.py"])
def test_under_wine_the_tests_run_and_a_game_is_played(monkeypatch, failing):
    ran = []
    monkeypatch.setattr(Wine, "run", lambda _, check: ran.append(check) or failing in check)
    assert commands.run(["test", "-x", "--wine"]) == (1 if failing else 0)
    tests, game = ran
    assert {"not linux", "--ignore=tests/gui/end_to_end", "-x"} <= set(
        tests
    ) and "--wine" not in tests
    assert (ROOT / game[0]).exists()


def test_without_micromamba_the_message_names_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SetupError, match="micromamba, which is not on the PATH"):
        Wine(tmp_path).make()
