import json

import pytest
from support.saved import EDITORS, write

from hyperburg.storage.settings import Settings, load_settings, save_settings
from hyperburg.storage.stray_files import gather_stray_files


def test_no_file_means_the_defaults(home):
    settings, notes = load_settings()
    assert (settings.window_size, settings.lengths, notes) == ((1280, 800), {}, [])
    settings.names[0] = "Ann"
    assert Settings().names == [""] * 5
    assert not home.exists()


@pytest.mark.parametrize("editor", EDITORS)
def test_settings_come_back_through_an_editor(home, editor):
    settings = Settings(volume=1, ui_scale=0.75, names=["Zoë", "", "", "", "\n"], school_bot="")
    assert save_settings(settings) is None
    path = home / "settings.json"
    path.write_bytes(EDITORS[editor](path.read_text("utf-8")))
    assert load_settings() == (settings, [])


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("sound", 0),
        ("volume", True),
        ("volume", float("nan")),
        ("volume", 10**400),
        ("ui_scale", 0.5),
        ("bot_pace", -1),
        ("window_size", [1023, 800]),
        ("window_size", [1280, 800, 1]),
        ("window_size", None),
        ("players", 6),
        ("lengths", {"squares": "40"}),
        ("names", "abcde"),
        ("names", ["x" * 41, "", "", "", ""]),
        ("bots", [3, "", "", "", ""]),
        ("school_size", 8),
        ("school_bot", {}),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_value_costs_only_itself(home, key, value):
    write(home, {"animations": False, key: value}, "settings.json")
    settings, (note,) = load_settings()
    assert settings == Settings(animations=False)
    assert note.values["name"] == key


def test_an_id_may_be_typed_with_capitals_and_spaces(home):
    write(home, {"world": " Canyons", "puzzle_worlds": "ALL"}, "settings.json")
    assert load_settings() == (Settings(world="canyons", puzzle_worlds="all"), [])


def test_what_a_later_release_added_is_kept(home):
    path = write(home, {"version": 2, "theme": {"dark": True}}, "settings.json")
    settings, notes = load_settings()
    settings.players = 4
    save_settings(settings)
    stored = json.loads(path.read_text())
    assert notes == []
    assert [stored[key] for key in ("version", "theme", "players")] == [
        2,
        {"dark": True},
        4,
    ]


@pytest.mark.parametrize("text", ['{"moves": 99\n"x"}', "[]"])
def test_an_unreadable_file_is_noted_and_set_aside(home, text):
    write(home, text, "settings.json")
    settings, warnings = load_settings()
    assert (settings, len(warnings)) == (Settings(), 1)
    save_settings(settings)
    assert (home / "settings.damaged.json").read_text() == text
    assert load_settings() == (settings, [])


def test_a_failure_to_save_is_a_warning(home):
    home.write_text("a file in the folder's place")
    assert save_settings(Settings()).values["cause"].values["path"] == str(home)
    assert load_settings() == (Settings(), [])


def test_settings_that_cannot_be_saved_survive_a_restart(home):
    obstacle = home / "settings.json"
    obstacle.mkdir(parents=True)
    assert save_settings(Settings(volume=0.1))
    assert len(gather_stray_files()) == 1
    assert load_settings() == (Settings(volume=0.1), [])
    obstacle.rmdir()
    assert gather_stray_files() == []
    assert json.loads((home / "settings.json").read_bytes())["volume"] == 0.1
    assert list((home / "unsaved").iterdir()) == []


@pytest.mark.parametrize(
    ("stored", "lengths"),
    [
        ({"moves": 99, "lengths": {"squares": 40}}, {"classic": 99, "squares": 40}),
        ({"moves": 60, "lengths": {"classic": 99}}, {"classic": 99}),
        ({"moves": 60}, {}),
    ],
)
def test_the_old_key_for_the_default_worlds_length_is_migrated(home, stored, lengths):
    write(home, stored, "settings.json")
    settings, _ = load_settings()
    assert settings == Settings(lengths=lengths)
    settings.lengths.clear()
    save_settings(settings)
    assert load_settings() == (Settings(), [])


def test_a_later_releases_level_is_kept_until_that_seat_is_changed(home):
    stored = {"bots": ["", "oracle", "oracle", "", ""], "school_bot": "oracle"}
    path = write(home, stored, "settings.json")
    settings, warnings = load_settings()
    assert (settings.bots[1], settings.school_bot, warnings) == ("medium", "medium", [])
    settings.bots[2] = "easy"
    save_settings(settings)
    stored = json.loads(path.read_bytes())
    assert (stored["bots"], stored["school_bot"]) == (["", "oracle", "easy", "", ""], "oracle")
