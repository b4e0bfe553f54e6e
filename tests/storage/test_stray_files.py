"""On macOS, a terminal whose shell sets the XDG variables must use the launcher's folders."""

import json
import shutil
from types import SimpleNamespace

import pytest
from support.results import result
from support.saved import FROZEN, classic_fields, write

from hyperburg.storage import folders, stray_files
from hyperburg.storage.library import Library
from hyperburg.storage.results_store import Results
from hyperburg.storage.settings import load_settings
from hyperburg.storage.stray_files import gather_stray_files

# Windows does not take its home folder from HOME, and ignores the XDG variables.
pytestmark = pytest.mark.linux


@pytest.fixture
def library_folder(tmp_path, monkeypatch):
    """Pretend to be on macOS, and return the folder that a launcher uses there."""
    monkeypatch.delenv("HYPERBURG_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    for kind in ("DATA", "CONFIG", "CACHE", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / "xdg"))
    for module in (folders, stray_files):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="darwin"))
    return tmp_path / "Library" / "Application Support" / "hyperburg"


@pytest.fixture
def xdg_folder(tmp_path):
    """The folder that release 1.1 filled when it was started from such a terminal."""
    return shutil.copytree(FROZEN / "v1.1" / "home", tmp_path / "xdg" / "hyperburg")


def test_the_xdg_variables_change_no_folder(library_folder, tmp_path):
    assert folders.games_folder() == library_folder / "games"
    assert folders.settings_file() == library_folder / "settings.json"
    assert folders.log_file().parent == tmp_path / "Library" / "Logs" / "hyperburg"
    assert folders.summaries_folder().parent == tmp_path / "Library" / "Caches" / "hyperburg"


def test_games_results_and_settings_from_both_folders_come_together(library_folder, xdg_folder):
    theirs = {path.read_bytes() for path in (xdg_folder / "games").iterdir()}
    same_name = next((xdg_folder / "games").iterdir()).name
    ours = write(library_folder / "games", classic_fields(), same_name).read_bytes()
    write(library_folder, {"volume": 0.9, "lengths": {"squares": 30}}, "settings.json")
    results = Results()
    results.add(result())
    results.solve("ours")
    for _ in range(2):
        assert gather_stray_files() == []
        games = [game.path.read_bytes() for game in Library().games]
        assert sorted(games) == sorted([*theirs, ours])
        assert (len(results.by_id), results.solved) == (6, {"ours", "classic-781fdd"})
        settings, _ = load_settings()
        assert (settings.volume, settings.names[0]) == (0.9, "Zoë")
        assert settings.lengths == {"squares": 30, "classic": 120, "hexagons": 20, "canyons": 45}
    assert json.loads((xdg_folder / "settings.merged.json").read_bytes())["volume"] == 0.35


def test_files_that_cannot_be_moved_stay_until_they_can(library_folder, xdg_folder):
    obstacle = write(library_folder, "", "games")
    (warning,) = gather_stray_files()
    assert warning.values["source"] == str(xdg_folder / "games")
    obstacle.unlink()
    assert gather_stray_files() == []
    assert len(Library().games) == 11


def test_nothing_moves_if_both_are_the_same_folder(library_folder, xdg_folder):
    library_folder.parent.mkdir(parents=True)
    library_folder.symlink_to(xdg_folder)
    before = sorted(xdg_folder.rglob("*"))
    assert gather_stray_files() == []
    assert sorted(xdg_folder.rglob("*")) == before


def test_hyperburg_home_takes_nothing_from_the_users_folders(
    library_folder, xdg_folder, home, monkeypatch
):
    monkeypatch.setenv("HYPERBURG_HOME", str(home))
    assert gather_stray_files() == []
    assert not home.exists()
