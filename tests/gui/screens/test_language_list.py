"""Which language the window speaks, and the list that changes it."""

import os
import subprocess
import sys

import messages
import pytest

from hyperburg.desktop.languages import system_languages
from hyperburg.gui.screens.menus.language_list import (
    LanguageList,
    apply_language_setting,
    use_language,
)
from hyperburg.gui.widgets.text import fonts
from hyperburg.storage.settings import Settings
from hyperburg.text import translation
from hyperburg.text.translation import LANGUAGE_NAME, current_language, set_language, translate

NAMES = {"de": "Deutsch", "ru": "Русский", "pt_BR": "Português", "zh_Hans": "简体中文"}
VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
# Only on Linux does the set-up install a Chinese font.
NEEDS_FONT = pytest.mark.linux


@pytest.fixture(autouse=True)
def small_catalogs(tmp_path, monkeypatch):
    """Replace the catalogs with some that hold only their language's name."""
    for language, name in NAMES.items():
        catalog = messages.Catalog(language, fuzzy=False)
        catalog.add(LANGUAGE_NAME.english, name, context=LANGUAGE_NAME.context)
        path = messages.catalog_path(language, tmp_path)
        messages.compile_catalog(catalog, path.with_suffix(".mo"))
    monkeypatch.setattr(translation, "CATALOGS", tmp_path)


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "system_font_files", list)
    fonts.font_for.cache_clear()
    yield
    fonts.font_for.cache_clear()


@pytest.fixture
def open_list(bench, host):
    def show():
        host.open(LanguageList(host))
        bench.show(host.dialogs[-1].draw)

    return show


@pytest.mark.linux
@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_MESSAGES": "de_AT@euro"}, "de"),
        ({"LC_MESSAGES": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LC_ALL": "de_DE", "LANGUAGE": "fi:ru:en"}, "ru"),
        ({"LANG": "ru_RU", "LANGUAGE": "en_GB:ru"}, "en"),
        ({"LANG": "ru_RU", "LANGUAGE": "", "LC_ALL": ""}, "ru"),
        ({"LANG": "pt_BR.UTF-8"}, "pt_BR"),
        ({"LANG": "zh_CN.UTF-8"}, "zh_Hans"),
        ({"LANGUAGE": "zh-Hans-HK"}, "zh_Hans"),
        ({"LANG": "zh_TW.UTF-8"}, "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, language):
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    use_language("")
    assert current_language() == language


@pytest.mark.windows
def test_windows_names_its_display_language(monkeypatch):
    monkeypatch.delenv("LANGUAGE")
    assert system_languages()[0].split("-")[0].isalpha()


@pytest.mark.parametrize(
    ("language", "spellings"),
    [
        ("ru", ["ru", "RU", " ru ", "ru-RU", "ru_RU.UTF-8", "Russian", "russian", "РУССКИЙ"]),
        pytest.param(
            "zh_Hans", ["zh", "zh-CN", "zh_hans", "Chinese", "简体中文"], marks=NEEDS_FONT
        ),
        ("ru", ["\uff52\uff55"]),  # The wide letters that a Chinese keyboard may type.
        ("pt_BR", ["pt-br", "Portugues"]),
        ("en", ["en", "en-GB", "English"]),
        ("de", ["", " "]),
    ],
)
def test_a_setting_as_people_type_it_comes_before_the_system(monkeypatch, language, spellings):
    monkeypatch.setenv("LANGUAGE", "de")
    for typed in spellings:
        set_language("en")
        assert apply_language_setting(Settings(language=typed)) == []
        assert current_language() == language


@pytest.mark.parametrize("typed", ["tlh", "Rusian", "zh-TW"])
def test_a_language_that_we_lack_is_reset_with_a_warning_that_names_it(monkeypatch, typed):
    monkeypatch.setenv("LANGUAGE", "de")
    settings = Settings(language=typed)
    (warning,) = apply_language_setting(settings)
    assert typed in warning.values["name"]
    assert (settings.language, current_language()) == ("", "de")


@NEEDS_FONT
def test_a_click_changes_the_language_at_once_and_saves_it(bench, host, open_list, drawn_text):
    open_list()
    assert {"English", *NAMES.values()} <= drawn_text.strings.keys()
    bench.click("language zh_Hans")
    assert translate(LANGUAGE_NAME) == NAMES["zh_Hans"]
    assert (host.settings.language, host.saves, host.dialogs) == ("zh_Hans", 1, [])
    open_list()
    bench.click("system language")
    assert (host.settings.language, current_language()) == ("", "en")


@pytest.mark.usefixtures("no_system_fonts")
def test_a_language_with_no_font_is_never_used(bench, host, open_list, drawn_text, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "zh_CN:ru")
    use_language("zh_Hans")
    assert current_language() == "ru"
    open_list()
    bench.click("language zh_Hans")
    assert (host.settings.language, current_language()) == ("", "ru")
    assert NAMES["zh_Hans"] not in "".join(drawn_text.strings)


def test_commands_stay_english():
    command = [
        sys.executable,
        "-m",
        "hyperburg",
        "score",
        "tests/frozen/v1-classic-finished.hyperburg",
    ]
    english = subprocess.check_output(command)
    assert subprocess.check_output(command, env=os.environ | {"LANGUAGE": "ru"}) == english
