import subprocess

import pytest

from hyperburg.cli import main
from hyperburg.desktop.launcher import system_launcher

MENU = ".local/share/applications"


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout


def test_the_entries_are_valid_and_start_the_game(user, stand_in):
    entries = [
        path for path in system_launcher().add(stand_in.program) if path.suffix == ".desktop"
    ]
    assert len(entries) == 3
    assert output("desktop-file-validate", *entries) == ""
    output("gio", "launch", user / "Desktop/hyperburg.desktop")
    assert stand_in.started_with() == stand_in.expected


def test_a_saved_game_opens_with_it(user, stand_in):
    system_launcher().add(stand_in.program)
    game = user / "вечер 100% 'one'.hyperburg"
    game.write_text('{"format": "hyperburg"}')
    assert "application/x-hyperburg" in output("gio", "info", "-a", "standard::content-type", game)
    assert "hyperburg-open.desktop" in output("gio", "mime", "application/x-hyperburg")
    output("gio", "launch", user / MENU / "hyperburg-open.desktop", game)
    assert stand_in.started_with() == [*stand_in.expected, "open", str(game)]


def test_the_real_game_starts_through_its_entry(user):
    assert main(["shortcut"]) == 0
    entry = user / MENU / "hyperburg.desktop"
    entry.write_text(entry.read_text().replace("-m hyperburg\n", "-m hyperburg tiles\n"))
    assert len(output("gio", "launch", entry).splitlines()) == 755


def test_removing_leaves_no_trace_and_spares_the_rest(user, capsys):
    other = user / "Desktop/notes.txt"
    other.write_text("mine")
    assert main(["shortcut"]) == main(["shortcut"]) == 0
    assert f"Added {user}/Desktop/hyperburg.desktop" in capsys.readouterr().out
    assert main(["shortcut", "--remove"]) == 0
    assert capsys.readouterr().out.count("Removed ") == 5
    left = [path for path in user.rglob("*") if path.is_file()]
    assert other in left
    assert not [path for path in left if b"hyperburg" in path.name.encode() + path.read_bytes()]
    assert main(["shortcut", "--remove"]) == 0
    assert capsys.readouterr().out == "There is no launcher to remove.\n"


@pytest.mark.parametrize(("named", "expected"), [("Рабочий стол", 1), ("", 0), ("gone", 0)])
def test_the_desktop_is_where_the_user_has_it(user, named, expected):
    (user / "Рабочий стол").mkdir()
    (user / ".config").mkdir()
    (user / ".config/user-dirs.dirs").write_text(f'XDG_DESKTOP_DIR="$HOME/{named}"\n')
    assert main(["shortcut"]) == 0
    assert (user / MENU / "hyperburg.desktop").exists()
    found = [*user.glob("*.desktop"), *user.glob("*/*.desktop")]
    assert found == [user / named / "hyperburg.desktop"] * expected


def test_a_folder_that_cannot_be_made_is_named(user, capsys):
    (user / ".local").write_text("a file")
    assert main(["shortcut"]) == 1
    cause = f"a file is in the place of the folder {user}/.local,"
    assert f"could not add the launcher: {cause}" in capsys.readouterr().err
