"""Names in any script, as the real window draws them with the system's fonts."""

import numpy as np
import pytest

from hyperburg.core.formats.game_kind import Setup
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.pictures import pictures
from hyperburg.gui.widgets.text import fonts, lines
from hyperburg.net.inbox import NewOffer
from hyperburg.net.plans import plan_new_game, sign_offer
from hyperburg.text.translation import tr

NAMES = ["김가", "김나", "李明", "王明", "שלום", "שרית", "محمد", "किरण", "😀", "😎", "??"]


def forget_fonts():
    for module in (fonts, lines, draw):
        for member in vars(module).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()


def inks(player, texts):
    """Return each text as the window shows it, as rows of brightness."""

    def draw_texts(area):
        draw.box(area, (0, 0, 0), 0)
        for row, text in enumerate(texts):
            draw.text((20, 50 * row + 10), text, (1, 1, 1), 28)

    player.app.settings.ui_scale = 1  # A menu would grow with the window.
    player.start().draw = draw_texts
    picture = player.picture()[:, :400, 1].astype(int)
    return [picture[50 * row : 50 * row + 50] for row in range(len(texts))]


@pytest.mark.parametrize("installed", [True, False], ids=["with fonts", "with none"])
def test_names_differ(player, monkeypatch, request, installed):
    request.addfinalizer(forget_fonts)
    forget_fonts()
    if not installed:
        monkeypatch.setattr(fonts, "font_folders", list)
    shown = inks(player, NAMES)
    assert len({each.tobytes() for each in shown}) == len(NAMES)
    for name, ink in zip(NAMES, shown, strict=True):
        columns = np.flatnonzero(ink.max(axis=0) > 100)
        assert columns[-1] - 20 == pytest.approx(draw.measure(name, 28)[0], abs=6)
        assert (columns[-1] - 20 < 28 * len(name)) == (installed or name == "??")


def test_an_accent_sits_on_its_own_letter_and_a_hebrew_name_starts_on_the_right(player):
    apart, whole, bare, hebrew = inks(player, ["Jose\u0301 B", "José B", "Jose B", "לי"])
    accents = [np.flatnonzero((ink[:17] - bare[:17]).max(axis=0) > 100) for ink in (apart, whole)]
    assert accents[0].mean() == pytest.approx(accents[1].mean(), abs=2)
    rows, columns = np.nonzero(hebrew > 100)
    assert columns[rows.argmax()] > (columns.min() + columns.max()) / 2  # Only ל reaches down.


def test_the_marks_around_a_right_to_left_name_are_not_drawn(player):
    marked, bare = inks(player, [tr("{name}", name="דן 2"), "דן 2"])
    assert bare.any() and (marked == bare).all()


def test_no_font_is_looked_for_until_one_is_needed(player):
    forget_fonts()
    inks(player, ["Zoë, Андрей → Νίκος", "Jose\u0301 Nguyễn"])
    assert fonts.system_font_files.cache_info().misses == 0


def test_the_pictures_of_text_do_not_pile_up(player):

    screen = player.start()
    for start in range(0, 900, 300):
        names = [chr(0x4E00 + start + number) for number in range(300)]
        screen.draw = lambda _, names=names: [draw.text((9, 9), name) for name in names]
        player.settle()
    player.settle()
    # The menu's art may arrive after the last frame has dropped the old pictures.
    assert 300 <= len(pictures.sizes) <= 450


@pytest.mark.parametrize(("input_method", "offered"), [("@im=ibus", True), ("", False)])
def test_a_name_field_offers_paste_beside_an_input_method(
    player, monkeypatch, input_method, offered
):
    monkeypatch.setenv("XMODIFIERS", input_method)
    player.start()
    invitation = sign_offer(plan_new_game(Setup("squares", 2, 20), ["Ann"]), []).offer
    player.app.friends.take_in(NewOffer(invitation))
    player.settle()
    assert ("paste name 1" in player.controls) == offered
    if offered:
        player.window.native.set_clipboard_text(" 李明\n")
        player.click("paste name 1")
        player.click("join")
        assert player.screen.room.names == ["李明"]
