import json

import pytest
from support.saved import EDITORS, write

from hyperburg.storage.settings import Settings, load_settings, save_settings


def test_no_file_means_the_defaults(home):
    settings, notes = load_settings()
    assert (settings.window_size, settings.moves, notes) == ((1280, 800), 60, [])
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
        ("moves", "100"),
        ("names", "abcde"),
        ("names", ["x" * 41, "", "", "", ""]),
        ("bots", ["mirror", "", "", "", ""]),
        ("school_size", 8),
        ("school_bot", {}),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_value_costs_only_itself(home, key, value):
    write(home, {"animations": False, key: value}, "settings.json")
    settings, (note,) = load_settings()
    assert settings == Settings(animations=False)
    assert f'"{key}"' in note


def test_what_a_later_release_added_is_kept(home):
    path = write(home, {"version": 2, "theme": {"dark": True}, "moves": 99}, "settings.json")
    settings, notes = load_settings()
    settings.players = 4
    save_settings(settings)
    stored = json.loads(path.read_text())
    assert notes == []
    assert [stored[key] for key in ("version", "theme", "moves", "players")] == [
        2,
        {"dark": True},
        99,
        4,
    ]


@pytest.mark.parametrize(("text", "cause"), [('{"moves": 99\n"x"}', "line 2"), ("[]", "[]")])
def test_an_unreadable_file_is_noted_and_set_aside(home, text, cause):
    write(home, text, "settings.json")
    settings, (note,) = load_settings()
    assert settings == Settings()
    assert cause in note
    save_settings(settings)
    assert (home / "settings.damaged.json").read_text() == text
    assert load_settings() == (settings, [])


def test_a_failure_to_save_is_a_warning(home):
    home.write_text("a file in the folder's place")
    assert "cannot be saved" in save_settings(Settings())
    assert load_settings() == (Settings(), [])


@pytest.mark.parametrize(
    ("name", "value", "shown"),
    [
        ("window_size", "[800, 600]", "[800, 600]"),
        ("lengths", '{"squares": "40"}', '{"squares": "40"}'),
        ("window_size", "[1, 2, 3, 4, 5, 6]", "[1, 2, 3, 4, 5, 6]"),
    ],
)
def test_a_note_shows_the_items_of_a_short_list(home, name, value, shown):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(f'{{"{name}": {value}}}')
    assert load_settings()[1] == [f'The setting "{name}" ({shown}) is not valid, so it was reset.']
