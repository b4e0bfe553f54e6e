"""Keys in any layout and locale, text fields, and the clipboard."""

import signal
import subprocess
import time

import pytest
from support.desktop import Desktop
from support.games import knotted_game
from support.processes import until

from hyperburg.gui.widgets import inputs, widgets
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.window.keys import key

# X11's key codes. The first three are named as on a German keyboard.
ACUTE = 21
E = 26
UMLAUT_U = 34
B = 56
RIGHT_CTRL = 105


@pytest.fixture
def layout(display):
    yield lambda *words: subprocess.run(["setxkbmap", *words], check=True)
    subprocess.run(["setxkbmap", "us", "-option", ""], check=True)


@pytest.fixture
def name(player):
    """Show a text field, and click into it. Calling the result returns the field's text."""
    texts = [""]
    place = Rect(100, 100, 300, 30)
    player.start().draw = lambda _: inputs.text_field("name 1", place, texts[-1], texts.append)
    player.settle()
    player.click("name 1")
    return lambda: texts[-1]


@pytest.mark.parametrize("locale", [{"LC_ALL": "C"}, {"LANG": "en_IN"}, {"LANG": "en_IL"}], ids=str)
def test_any_locale_types_any_letter(display, layout, locale, tmp_path):
    program = """
import subprocess
import pyglet
from hyperburg.gui.window.launch import make_window
window = make_window()
window.app.show_menu()
def show(text):
    print(ascii(text))
    if text == ".":
        window.end_soon()
def change_layout(symbol, _):  # At the worst moment: while the very first key is being handled.
    if symbol == pyglet.window.key.LSHIFT:
        subprocess.run(["setxkbmap", "de"], check=True)
        print("changed", flush=True)
window.native.push_handlers(on_text=show, on_key_press=change_layout)
window.place.show_icon()
pyglet.app.run(None)
"""
    variables = {"LC_ALL": "", "LC_CTYPE": "", "LOCPATH": str(tmp_path)} | locale
    if "LANG" in locale:  # Python takes en_IN for Latin-1, and does not know en_IL.
        # Only the locale's name matters, and compiling the real one takes seconds.
        (tmp_path / locale["LANG"]).symlink_to("/usr/lib/locale/C.utf8")
    (tmp_path / "C.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    desk = Desktop(display)
    with desk.python("-c", program, **variables) as game:
        desk.run("xdotool", "windowfocus", "--sync", desk.window(), "key", "shift")
        assert game.stdout.readline() == "changed\n"
        desk.run("xdotool", "key", UMLAUT_U, ACUTE, E, "period")
        typed, errors = game.communicate(timeout=90)
    assert (typed.split(), errors) == (list(map(ascii, "üé.")), "")


def test_dead_keys_and_keys_of_two_letters_wherever_the_pointer_is(player, layout, name):
    for pointer in (600, 20), (3000, 2000):
        player.xdotool("mousemove", *pointer)
        layout("de")
        player.press(ACUTE, E, ACUTE, f"shift+{E}", E)
        layout("ara")
        player.press(B)
    assert name() == "éÉeلا" * 2


def test_dead_keys_and_compose_outlast_full_screen(player, layout, name):
    for _ in range(2):
        player.press("F11")
        player.xdotool("windowfocus", player.window_id())
    player.click("name 1")
    layout("de")
    player.press(ACUTE, E)
    layout("us", "-option", "compose:rctrl")
    player.press(RIGHT_CTRL, "s", "s")
    assert name() == "éß"


def test_every_key_of_a_layout_can_be_typed(player, layout, name):
    codes = [*range(10, 22), *range(24, 36), *range(38, 49), *range(52, 62)]
    for language in "ara", "il", "in":
        layout(language)
        player.press("ctrl+38", *codes, *(f"shift+{code}" for code in codes))
        assert 70 < len(name()) < 110 and "\ufffd" not in name()


def test_redo_on_a_layout_where_shift_makes_a_letter_a_sign(player, layout):
    player.start(knotted_game(5), table={"take_backs": "any"})
    layout("ara")
    player.press("ctrl+52")
    assert player.game.turn == 4
    player.press("ctrl+shift+52")
    assert player.game.turn == 5


def test_a_key_that_came_up_in_another_window_works_again(player):
    screen = player.start(knotted_game(5))
    window = player.window_id()
    player.xdotool("mousemove", 3000, 2000, "keydown", "i", "windowfocus", 1, "keyup", "i")
    player.xdotool("windowfocus", window, "key", "i")
    assert not screen.interaction.inspecting


def test_editing_with_the_keys(player, name):
    player.type("Anna Maria")
    player.press("ctrl+Left", "BackSpace", "minus", "End", "shift+Left", "shift+Left", "Delete")
    assert name() == "Anna-Mar"
    player.press("ctrl+z")
    assert name() == "Anna-Maria"
    player.press("Home", "ctrl+shift+Right", "ctrl+x", "End", "ctrl+v", "BackSpace", "Return")
    player.click("name 1")
    assert name() == "MariaAnna"
    player.press("x", "Escape")
    player.click("name 1")
    assert name() == "MariaAnna"


def test_editing_with_the_pointer(player, name):
    player.type("WWW iii")
    field = player.controls["name 1"]
    player.click((field.x + 21, field.middle[1]))
    player.type("-")
    assert name() == "W-WW iii"
    player.click((field.x + 61, field.middle[1]), times=2)
    player.type("B")
    assert name() == "W-WW B"
    time.sleep(0.5)
    player.drag((field.x + 4, field.middle[1]), (150, 0))
    player.type("C")
    assert name() == "C"


def test_a_name_is_saved_as_it_came(player):
    player.start()
    player.click("new game")
    player.click("seat 1")
    typed = "Jose\u0301 \U0001f600 김"
    player.window.input.on_text(typed)
    player.click("done")
    player.click("start")
    assert player.game.names[0] == typed


def test_copying_hands_over_every_byte(player, name):
    player.window.input.on_text("José B 😀")
    player.press("ctrl+a", "ctrl+c")
    command = ["xclip", "-selection", "clipboard", "-out"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as other:
        player.wait_for(lambda: other.poll() is not None)
        assert other.stdout.read().decode() == "José B 😀"


def test_pasting_gives_up_on_a_stopped_program_without_spinning(player, name):
    native = player.window.native
    command = ["xclip", "-selection", "clipboard", "-quiet"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL) as owner:
        try:
            owner.stdin.write("Zoë\tB".encode() + b"\xff\n")
            owner.stdin.close()
            until(native.get_clipboard_text)
            player.press("ctrl+v")
            assert name() == "Zoë B\ufffd"
            owner.send_signal(signal.SIGSTOP)
            wall = time.monotonic()
            work = time.thread_time()
            assert native.get_clipboard_text() == ""
            assert time.thread_time() - work < (time.monotonic() - wall) / 10
        finally:
            owner.kill()


def test_text_before_its_key_as_on_macos(player):
    def strike(text, symbol):
        player.window.input.on_text(text)
        player.window.input.on_key_press(symbol, 0)
        player.window.input.on_key_release(symbol, 0)

    player.start()
    strike(" ", key.SPACE)  # On "New game".
    player.settle()
    player.click("seat 1")
    for letter in "Anna B":
        strike(letter, ord(letter.lower()))
    strike("\r", key.ENTER)
    player.click("start")
    assert player.game.names[0] == "Anna B"


def test_altgr_on_windows_types_and_is_no_command(player, name):
    player.type("Micha")
    for letter, symbol in ("ą", key.A), ("ż", key.Z):
        player.window.input.on_key_press(symbol, key.MOD_CTRL | key.MOD_ALT)
        player.window.input.on_text(letter)
        player.window.input.on_key_release(symbol, 0)
    assert name() == "Michaąż"


def test_one_tap_of_tab_is_one_step_however_slow_the_passes_are(player):
    def draw(area):
        time.sleep(0.1)
        for number, place in enumerate(area.columns(5)):
            widgets.button(f"button {number}", "", place, None)

    player.app.show_menu()
    player.screen.draw = draw
    player.screen.first_control = "button 0"
    player.screen.advance = lambda seconds: False
    player.settle()
    player.window.input.on_key_press(key.TAB, 0)
    player.window.input.on_key_release(key.TAB, 0)
    player.settle()
    assert keyboard.control == "button 1"
