"""Keys as macOS and Windows report them."""

import runpy
from pathlib import Path

import pyglet
import pytest

from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.window.keys import MAC_PLACES, action_of, key, shortcut_key
from hyperburg.gui.window.native.utf16 import SurrogateJoiner, split_into_surrogates

# pyglet's tables, without the package around them, which loads only on macOS.
QUARTZ = runpy.run_path(str(Path(pyglet.__file__).parent / "libs/darwin/quartzkey.py"))


def test_the_places_on_a_mac_are_pyglets():
    names = "abcdefghijklmnopqrstuvwxyz12345"
    assert {QUARTZ[f"QZ_{name}"]: ord(name) for name in names} == MAC_PLACES


@pytest.mark.parametrize(
    ("place", "character", "action"),
    [
        ("r", "к", Action.ROTATE),
        ("h", "η", Action.HINT),
        ("1", "&", Action.VIEW_1),
        ("2", "é", Action.VIEW_2),
        ("5", "(", Action.VIEW_5),
        ("o", "r", Action.ROTATE),  # Dvorak.
        ("s", ";", None),
        ("1", "+", None),  # Czech: it zooms, by its text.
    ],
)
def test_shortcuts_on_a_macs_layouts(place, character, action):
    symbol = QUARTZ["charmap"].get(character.upper(), 0)
    assert action_of(shortcut_key(symbol, MAC_PLACES[QUARTZ[f"QZ_{place}"]]), 0) is action


def test_altgr_is_not_ctrl():
    assert action_of(key.Z, key.MOD_ACCEL) is Action.UNDO
    assert action_of(key.Z, key.MOD_ACCEL | key.MOD_ALT) is None


def test_characters_in_two_halves():
    assert split_into_surrogates("a😀") == "a\ud83d\ude00"
    assert list(map(SurrogateJoiner().join, "a\ud83d\ude00\ude00\ud83db")) == [
        "a",
        "",
        "😀",
        "",
        "",
        "b",
    ]
