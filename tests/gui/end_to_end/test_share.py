import errno
import os
import time
from functools import partial
from itertools import count

import pytest
from PIL import Image

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.school.game import PaperGame
from hyperburg.storage.folders import names_in, screenshots_folder


def open_share(player, game):
    player.start(game)
    player.press("Escape")
    player.click("share")
    return player.app.top


def tile_game(moves):
    game = TileGame(2, 60, 1, "squares")
    for _ in range(moves):
        game.play(TileBot("easy", 1).choose(game))
    return game


def test_the_keys_save_a_picture_and_the_folder_opens(player, tmp_path, monkeypatch):
    opener = tmp_path / "xdg-open"
    opener.write_text(
        f'#!/bin/sh\nprintf %s "$1" > {tmp_path}/part; mv {tmp_path}/part {tmp_path}/opened'
    )
    opener.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    dialog = open_share(player, PaperGame(5))
    assert dialog.preview.is_complete
    player.press("Return")
    first = dialog.saved
    player.press("Return")
    assert sorted(names_in(screenshots_folder())) == sorted([first.name, dialog.saved.name])
    with Image.open(first) as picture:
        assert picture.format == "PNG"
    player.press("Down", "Return")
    player.wait_for((tmp_path / "opened").exists)
    assert (tmp_path / "opened").read_text() == str(screenshots_folder())


def test_a_time_lapse_is_made_between_frames_and_can_be_cancelled(player, monkeypatch):
    dialog = open_share(player, tile_game(4))
    player.click("time-lapse: True")
    with monkeypatch.context() as patch:
        # Each step seems to take a second, so a frame has time for only one.
        patch.setattr("hyperburg.gui.screens.game_frames.perf_counter", partial(next, count()))
        patch.setattr(player, "settle", lambda: time.sleep(0.01))
        player.click("save")
        player.wait_for(lambda: dialog.progress > 0)
        assert dialog.is_saving
        player.click("save")
        player.wait_for(lambda: not dialog.is_saving)
    assert not (dialog.saved or names_in(screenshots_folder()))
    player.click("save")
    with Image.open(dialog.saved) as film:
        assert (film.format, film.n_frames) == ("GIF", 5)
    assert player.game.turn == 4


@pytest.mark.usefixtures("pseudo_language")
def test_a_full_disk_is_told_and_leaves_no_file(player, monkeypatch, drawn_text):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    dialog = open_share(player, PaperGame(5))
    player.resize(1024, 640)
    drawn_text.clear()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        player.click("time-lapse: True")
        player.click("save")
    assert dialog.failure in drawn_text.strings
    assert not (dialog.saved or names_in(screenshots_folder()))
    assert not drawn_text.misfits()
