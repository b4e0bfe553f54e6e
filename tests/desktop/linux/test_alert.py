import os
import pty
import subprocess
import sys

import pytest
from support.display import private_display

from hyperburg.desktop import alert

MESSAGE = '-x <b>нет</b> "100%" $HOME'
CALL = [
    sys.executable,
    "-c",
    f"import runpy; runpy.run_path({alert.__file__!r})['alert']({MESSAGE!a})",
]
NOWHERE = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@pytest.fixture
def shown(tmp_path):
    """Call `alert` where kdialog is the only box, and return the arguments that it got."""
    box = tmp_path / "kdialog"
    report = tmp_path / "report"
    box.write_text(f"#!/bin/sh\nprintf '%s\\n' \"$@\" > '{report}'\n")
    box.chmod(0o755)

    def call(streams, **environment):
        subprocess.run(CALL, env={"PATH": str(tmp_path), **environment}, check=True, **streams)
        return report.read_text().splitlines() if report.exists() else []

    return call


def test_with_no_console_the_first_box_that_exists_gets_the_message(shown):
    assert shown(NOWHERE) == ["--title=Hyperburg", f"--error={MESSAGE}"]


@pytest.mark.parametrize("name", ["CI", "PYTEST_CURRENT_TEST", "TERM"])
def test_no_box_holds_up_a_script(shown, name):
    assert shown(NOWHERE, **{name: "set"}) == []


def test_no_box_when_the_output_is_read(shown):
    assert shown({"capture_output": True}) == []
    leader, follower = pty.openpty()
    with os.fdopen(leader), os.fdopen(follower) as terminal:
        assert shown({**NOWHERE, "stderr": terminal}) == []


def test_with_no_box_at_all_nothing_is_raised(shown, tmp_path):
    assert shown(NOWHERE, PATH=str(tmp_path / "empty")) == []


def test_letters_that_the_locale_lacks_do_not_cost_the_box(shown):
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert shown(NOWHERE, **ascii_only)[1] == f"--error={MESSAGE.replace('нет', '???')}"


def test_a_real_box_appears():
    command = alert.box_commands(MESSAGE, "linux")[-1]
    with private_display() as display:
        environment = {**os.environ, "DISPLAY": display}
        with subprocess.Popen(command, env=environment) as box:
            try:
                search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Hyperburg$"]
                assert subprocess.check_output(search, env=environment, timeout=60).strip()
            finally:
                box.terminate()


def test_macos_gets_the_message_as_an_argument_not_as_script():
    [[program, *script, last]] = alert.box_commands(MESSAGE, "darwin")
    assert (program, last) == ("osascript", MESSAGE)
    assert "100%" not in " ".join(script)


@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_a_bundle_keeps_its_libraries_to_itself(monkeypatch, original):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle/_internal")
    if original:
        monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    assert alert.system_environment().get("LD_LIBRARY_PATH") == original
