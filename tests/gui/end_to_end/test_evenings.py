"""Leaving, coming back, the end of a game, and what goes wrong."""

import os
import subprocess
import sys
import time

import pytest
from support.games import knotted_game

from hyperburg.core.errors import RecordError
from hyperburg.core.formats import load_game, save_game
from hyperburg.storage.folders import games_folder, screenshots_folder
from hyperburg.text.errors import error_text

GAME = [sys.executable, "-m", "hyperburg", "--players", "3", "--moves", "200"]


def test_continuing_restores_the_camera_and_the_view(player):
    screen = player.start(knotted_game(12))
    player.press("4", "Left", "plus")
    pose, path = screen.view.viewport.camera.pose, screen.table.autosave.path
    player.app.show_menu()
    player.window.on_file_drop(0, 0, [str(path)])
    player.settle()
    field = player.screen.view.viewport
    assert field.view == "shapes" and field.camera.pose[1:] == pytest.approx(pose[1:], abs=1e-3)
    assert list(games_folder().iterdir()) == [path]


def test_a_bad_file_dropped_on_a_game_says_why_and_the_game_stays(player, tmp_path):
    screen = player.start(knotted_game(3))
    (tmp_path / "broken.hyperburg").write_text('{"format": "hyperburg",\n oops')
    player.window.on_file_drop(0, 0, [str(tmp_path / "broken.hyperburg")])
    player.settle()
    with pytest.raises(RecordError) as refusal:
        load_game(tmp_path / "broken.hyperburg")
    assert player.screen is screen and player.app.top.text == error_text(refusal.value)


def test_dropping_the_open_game_on_its_own_window_makes_no_copy(player):
    screen = player.start(knotted_game(3))
    screen.table.autosave.flush()
    player.window.on_file_drop(0, 0, [str(screen.table.autosave.path)])
    player.press("Tab", "Return", "space")
    player.screen.table.autosave.flush()
    assert [load_game(path).turn for path in games_folder().iterdir()] == [4]


def test_the_end_review_playing_on_and_a_rematch(player):
    game = knotted_game(19, moves=20)
    screen = player.start(game)
    player.press("Tab", "Return", "space")
    history, path = game.history, screen.table.autosave.path
    player.press("Escape", "Escape")
    player.click("review")
    player.press("shift+Tab", "shift+Tab")
    assert screen.table.shown.turn == 18 == len(screen.view.viewport.stage.chunks.tiles) - 1
    player.click("timeline")
    shown = screen.table.shown.turn
    assert 8 <= shown <= 12
    player.click("end review")
    player.click("rematch")
    assert player.game.turn == 0 and player.game.seed != game.seed
    assert player.game.names[0] == game.names[1]
    player.app.open_file(path)
    player.settle()
    player.click("timeline")
    player.click("play on from here")
    assert player.game.history == history[:shown] and player.screen.hand
    assert load_game(path).history == history


def test_a_folder_that_cannot_be_written_shows_a_lasting_warning(player, home):
    home.mkdir(exist_ok=True)
    games_folder().write_text("in the way")
    screen = player.start(knotted_game(3))
    player.wait_for(lambda: screen.table.autosave.warning)
    player.press("Tab", "Return", "space")
    red, green, _ = player.picture()[60, 3]
    assert player.game.turn == 4 and red > 240 > green
    for leave in (player.window.on_close, player.window.on_close, player.app.show_menu):
        leave()
    player.settle()
    assert len(player.app.dialogs) == 1 and "agree" in player.controls
    player.press("Return")
    assert player.screen is screen and not (player.app.quitting or player.app.dialogs)
    games_folder().unlink()
    player.wait_for(lambda: not screen.table.autosave.warning)
    assert player.picture()[60, 3, 0] < 60 and load_game(screen.table.autosave.path).turn == 4


def test_the_screenshot_key(player):
    player.start(knotted_game(3))
    player.press("F12")
    (path,) = screenshots_folder().iterdir()
    assert path.read_bytes().startswith(b"\x89PNG")


def test_the_command_opens_a_game_that_saves_itself(display):
    def xdotool(*words):
        return subprocess.check_output(["xdotool", *words], text=True, timeout=90).split()

    with subprocess.Popen(GAME) as game:
        try:
            window = xdotool("search", "--sync", "--onlyvisible", "--name", "^Hyperburg")[0]
            xdotool("windowfocus", "--sync", window, "key", *["Tab", "Return", "space"] * 2)
            deadline = time.monotonic() + 90
            while [load_game(path).turn for path in games_folder().glob("*.hyperburg")] != [2]:
                assert time.monotonic() < deadline and game.poll() is None
                time.sleep(0.1)
        finally:
            game.kill()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"DISPLAY": ""}, "no display"),
        ({"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}, "OpenGL 3.3"),
    ],
)
def test_what_is_missing_is_said_in_a_line(display, change, words):
    done = subprocess.run(GAME, env=os.environ | change, capture_output=True, text=True, timeout=90)
    assert done.returncode == 1 and words in done.stderr and done.stderr.count("\n") == 1


def test_an_unexpected_error_saves_the_game_and_says_where_it_and_the_log_are(
    display, tmp_path, home
):
    save_game(knotted_game(5), tmp_path / "game.hyperburg")
    program = f"""
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.cli import main
def fail(screen):
    screen.table.game.pass_turn()
    1 / 0
GameScreen.paint = fail
raise SystemExit(main(["open", {str(tmp_path / "game.hyperburg")!r}]))
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, timeout=90
    )
    (path,) = games_folder().iterdir()
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert str(path) in done.stderr and str(home / "hyperburg.log") in done.stderr
    assert load_game(path).turn == 6 and "ZeroDivisionError" in (home / "hyperburg.log").read_text()
