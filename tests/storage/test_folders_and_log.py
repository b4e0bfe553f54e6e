import logging

import platformdirs
import pytest

from hyperburg.core.errors import cause_message
from hyperburg.storage import folders
from hyperburg.storage.log import MAX_LOG_BYTES, log_failure, start_log


def test_everything_is_under_the_home(home):
    assert folders.games_folder() == home / "games"
    assert folders.screenshots_folder() == home / "screenshots"
    assert folders.settings_file() == home / "settings.json"
    assert folders.log_file() == home / "hyperburg.log"


@pytest.mark.linux
def test_an_empty_home_means_the_platforms_folders(monkeypatch):
    monkeypatch.setenv("HYPERBURG_HOME", "")
    assert folders.games_folder() == platformdirs.user_data_path("hyperburg", False) / "games"


def test_the_log_has_each_failure_once_with_its_traceback(home):
    start_log()
    text = log_failure("100% broken \udc80", KeyError("cause")).read_text("utf-8")
    assert text.count("100% broken") == 1
    assert "KeyError: 'cause'" in text


def test_the_log_is_limited(home):
    path = start_log()
    for number in range(200):
        logging.getLogger("hyperburg.test").info("%s line %d", "x" * 10_000, number)
    assert sum(file.stat().st_size for file in home.iterdir()) <= 2 * MAX_LOG_BYTES
    assert path.read_text().endswith("line 199\n")


@pytest.mark.linux
def test_a_full_disk_is_quiet(home, capsys):
    home.mkdir()
    folders.log_file().symlink_to("/dev/full")
    log_failure("lost")
    assert capsys.readouterr().err == ""


def test_a_mistake_in_a_log_line_is_reported(capsys):
    start_log()
    logging.getLogger("hyperburg.test").info("%d", "no number")
    assert "TypeError" in capsys.readouterr().err


def test_a_log_that_cannot_be_opened_is_no_error(home, capsys):
    home.write_text("a file in the folder's place")
    assert log_failure("lost") is None
    assert capsys.readouterr().err == ""


@pytest.mark.linux
def test_a_link_to_a_drive_that_is_gone_is_explained(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "gone")
    with pytest.raises(OSError) as caught:
        folders.make_folder(tmp_path / "link" / "games")
    assert cause_message(caught.value).values == {"path": str(tmp_path / "link")}
