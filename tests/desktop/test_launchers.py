"""What can be checked of the launchers on any system."""

import sys
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from hyperburg.desktop import program
from hyperburg.desktop.program import Program, this_program
from hyperburg.desktop.resources import asset_path
from hyperburg.desktop.windows import Shortcut, WindowsLauncher, menu_folder


def test_a_bundle_starts_itself(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert this_program() == Program((sys.executable,), Path.home())


def test_a_checkout_starts_in_its_own_folder(pytestconfig):
    assert this_program().command[1:] == ("-m", "hyperburg")
    assert this_program().folder == pytestconfig.rootpath.resolve()


def test_an_installed_game_starts_with_the_python_that_has_no_console(tmp_path, monkeypatch):
    (tmp_path / "pythonw.exe").touch()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python.exe"))
    monkeypatch.setattr(program, "PACKAGE", tmp_path / "site-packages" / "hyperburg")
    assert this_program().command == (str(tmp_path / "pythonw.exe"), "-P", "-m", "hyperburg")


def test_windows_gets_a_link_in_the_menu_and_on_the_desktop(tmp_path, monkeypatch):
    monkeypatch.setenv("APPDATA", str(tmp_path))
    saved = {}

    def save(link, path):
        saved[path] = link
        path.touch()

    launcher = WindowsLauncher(menu_folder(), tmp_path / "Desktop", save)
    added = launcher.add(Program((r"C:\Мои игры\pythonw.exe", "-m", "two words"), tmp_path))
    assert added == [
        tmp_path / "Microsoft/Windows/Start Menu/Programs/Hyperburg.lnk",
        tmp_path / "Desktop/Hyperburg.lnk",
    ]
    icon = str(asset_path("icon.ico"))
    link = Shortcut(r"C:\Мои игры\pythonw.exe", '-m "two words"', str(tmp_path), icon)
    assert saved == dict.fromkeys(added, link)
    assert launcher.remove() == added
    assert not list(tmp_path.rglob("*.lnk"))


def test_a_file_in_the_place_of_the_launchers_folder_is_explained(tmp_path):
    (tmp_path / "menu").touch()
    with pytest.raises(NotADirectoryError) as refusal:
        WindowsLauncher(tmp_path / "menu", None).add(Program(("game",), tmp_path))
    assert str(tmp_path / "menu") in str(refusal.value)


@pytest.mark.parametrize("name", ["icon.png", "icon.ico", "icon.icns"])
def test_the_icon_shows_roofs_walls_and_a_sea_at_32_pixels(name):
    with Image.open(asset_path(name)) as icon:
        colors = icon.convert("RGB").resize((32, 32)).getcolors(1024)
    for terrain in ("#D06A48", "#E0C4A0", "#3C9CF0"):
        wanted = ImageColor.getrgb(terrain)
        near = [
            count
            for count, color in colors
            if all(abs(have - want) < 36 for have, want in zip(color, wanted, strict=True))
        ]
        assert sum(near) >= 8, terrain
