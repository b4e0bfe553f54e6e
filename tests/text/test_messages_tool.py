"""The tool that updates the catalogs finds each kind of fault, and never compiles one."""

import gettext

import messages
import pytest
from babel.messages.catalog import Catalog

from hyperburg.text.translation import DOMAIN, format_sentences

TILES = "a tile for {name}", "{n} tiles for {name}"


@pytest.mark.parametrize(
    ("language", "english", "translation", "fault"),
    [
        ("de", "{name} wins", "{name} gewinnt", None),
        ("de", "{name} wins", "", "missing"),
        ("de", "{name} wins", "gewinnt", "wrong placeholders"),
        ("de", "{name} wins", "{Name} gewinnt", "wrong placeholders"),
        ("de", "{name} wins", "{name gewinnt", "wrong placeholders"),
        ("de", "{name} wins", "{name:d} gewinnt", "wrong placeholders"),
        ("de", "{name} wins", "{name} {n}", "wrong placeholders"),
        ("de", TILES, ("eins, {name}", "{n}, {name}"), None),
        ("de", TILES, ("eins, {name}", ""), "missing"),
        ("ru", TILES, ("{n} {name}", "{n} {name}"), "missing"),
        ("ru", TILES, ("{name}", "{n} {name}", "{n} {name}"), "wrong placeholders"),
        ("zh_Hans", TILES, ("{name}",), "wrong placeholders"),
    ],
)
def test_faults(language, english, translation, fault):
    catalog = Catalog(language)
    assert messages.fault_of(catalog.add(english, translation), catalog) == fault


def test_an_update_keeps_translations_and_compiles_only_the_good_ones(tmp_path):
    old = Catalog("de", fuzzy=False)
    old.add("Settings", "Einstellungen")
    old.add("Help", "{Hilfe}")
    old.add("Quit", "Beenden", flags=["fuzzy"])
    old.add("A message that the source has lost", "Weg")
    path = messages.catalog_path("de", tmp_path)
    messages.save_catalog(old, path)
    faults = messages.update("de", tmp_path)
    assert {"wrong placeholders: Help", "fuzzy: Quit", "missing: Language"} <= set(faults)
    assert "Weg" not in path.read_text(encoding="utf-8")
    compiled = gettext.translation(DOMAIN, tmp_path, ["de"])
    assert list(map(compiled.gettext, ("Settings", "Help", "Quit"))) == [
        "Einstellungen",
        "Help",
        "Quit",
    ]
    before = path.read_bytes()
    messages.update("de", tmp_path)
    assert path.read_bytes() == before


def test_sentences_are_joined_with_a_space_except_after_a_chinese_full_stop():
    assert format_sentences(["One.", "二。", "三！", "Four."]) == "One. 二。三！Four."
