"""Against stand-ins for apt, which write down what they are asked."""

import io
import sys

import pytest
from bootstrap import system_packages
from bootstrap.problem import SetupError
from bootstrap.system_packages import GRAPHICS, missing, packages_for, provide_for

LISTING = "".join(f"installed {name} \n" for name in GRAPHICS[1:]) + (
    "config-files libgl1 \ninstalled libglib2.0-0t64 libglib2.0-0 (= 2.80), other\n"
)


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def asked(tmp_path, monkeypatch):
    log = tmp_path / "log"
    log.touch()
    for name in ("apt-get", "env", "sudo"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{log}"\n')
    (tmp_path / "dpkg-query").write_text(f"#!/bin/sh\nprintf '{LISTING}'\n")
    for name in ("apt-get", "env", "sudo", "dpkg-query"):
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(system_packages, "is_root", lambda: False)
    monkeypatch.setattr(sys, "stdin", io.StringIO("y\n"))
    return lambda: log.read_text().splitlines()


def test_removed_packages_are_missing_and_renamed_ones_are_not(asked):
    assert missing(["libgl1", "libegl1", "libglib2.0-0", "xvfb"]) == ["libgl1", "xvfb"]


def test_root_installs_only_what_playing_lacks(asked, monkeypatch):
    monkeypatch.setattr(system_packages, "is_root", lambda: True)
    provide_for("play")
    update, install = asked()
    assert update.endswith(" update")
    assert install.endswith("install --yes --no-install-recommends libgl1")
    assert "sudo" not in install.split()


@pytest.mark.parametrize(("answer", "runs"), [("Y\n", 2), ("\n", 0), ("no\n", 0), ("", 0)])
def test_a_user_is_asked_first(asked, monkeypatch, answer, runs):
    monkeypatch.setattr(sys, "stdin", Terminal(answer))
    provide_for("play")
    assert [line.split()[0] for line in asked()] == ["sudo"] * runs


def test_with_nobody_to_ask_the_line_is_printed(asked, capsys):
    provide_for("play")
    assert "sudo apt-get update && sudo apt-get install libgl1\n" in capsys.readouterr().err
    with pytest.raises(SetupError, match=r"sudo apt-get install libgl1 .* xvfb"):
        provide_for("test")
    assert asked() == []


def test_a_python_without_venv_needs_its_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    [package], _ = packages_for("play")
    assert package in ("python3-venv", f"python3.{sys.version_info.minor}-venv")


def test_another_linux_is_told_which_programs_the_tests_need(asked, tmp_path):
    (tmp_path / "apt-get").unlink()
    provide_for("play")
    with pytest.raises(SetupError, match="Xvfb"):
        provide_for("test")
