"""What the player sees of saving: Continue, the warning, and options that must last."""

import os
from contextlib import closing
from dataclasses import replace

from support.games import knotted_game
from support.saved import FROZEN, write

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import read_saved_game, save_game
from hyperburg.gui.window.application import App
from hyperburg.play.options import TakeBacks
from hyperburg.storage import latest
from hyperburg.storage.folders import games_folder, summaries_folder
from hyperburg.storage.log import start_log
from hyperburg.storage.results_store import Results
from hyperburg.storage.retried_write import RETRY_SECONDS
from hyperburg.storage.settings import load_settings
from hyperburg.text.translation import translate

FINISHED = (FROZEN / "v1-classic-finished.hyperburg").read_bytes()


def test_continue_is_in_the_first_frame_behind_thousands_of_finished_games(player, monkeypatch):
    monkeypatch.setattr(latest, "FIRST_SLICE_SECONDS", 600)  # A busy machine must not fail this.
    for number in range(3000):
        write(games_folder(), FINISHED, f"{number}.hyperburg")
    wanted = knotted_game(5)
    path = games_folder() / "old.hyperburg"
    save_game(wanted, path)
    os.utime(path, (1e9, 1e9))
    player.app.show_menu()
    player.window.tick()
    assert "continue" in player.controls
    assert len(list(summaries_folder().iterdir())) < 20
    player.start()
    player.press("Return")
    assert player.game.history == wanted.history


def test_the_menu_never_names_an_opened_file_from_elsewhere_as_the_place_of_saving(
    player, tmp_path
):
    source = tmp_path / "from a friend.hyperburg"
    save_game(TileGame(seed=1), source)
    player.app.open_file(source)
    player.press("Escape")
    assert source.name not in player.app.top.saving_text
    player.press("Escape", "Tab", "Return", "space")
    autosave = player.screen.table.autosave
    player.wait_for(lambda: autosave.path != source)
    player.press("Escape")
    assert str(autosave.path) in player.app.top.saving_text


def test_the_warning_comes_and_goes_with_its_cause_while_the_menu_is_open(player, home):
    blocker = write(home, "in the way", "games")
    autosave = player.start(TileGame(seed=1)).table.autosave
    player.wait_for(lambda: autosave.warning)
    player.press("Escape")
    assert str(blocker) in player.app.top.saving_text
    warned = player.picture()
    blocker.unlink()
    player.wait_for(lambda: not autosave.warning)
    assert player.window.tick() or player.drew  # With no event to ask for it.
    mended = player.picture()
    player.press("Escape", "Escape")
    assert (player.picture()[56:90] == mended[56:90]).all()
    assert (warned[56:90] != mended[56:90]).any()


def test_a_puzzle_and_the_settings_that_cannot_be_saved_are_logged_and_saved_later(player, home):
    log = start_log()
    write(home, "in the way", "ledger")
    write(home, "in the way", "unsaved")
    (home / "settings.json").mkdir()
    app = player.app
    player.start()
    app.results.solve("one")
    app.settings.volume = 0.2
    app.save_settings()
    assert len(app.notes.warnings) == log.read_text("utf-8").count("WARNING") == 2
    app.quit()
    app.quit()
    assert len(app.dialogs) == 1 and not app.quitting
    (home / "ledger").unlink()
    (home / "settings.json").rmdir()
    app.advance(RETRY_SECONDS)
    assert (Results().solved, load_settings()[0].volume) == ({"one"}, 0.2)
    app.quit()
    assert app.quitting


def test_an_option_changed_after_the_last_move_is_saved_but_a_review_is_not(player):
    path = write(games_folder(), FINISHED)
    player.start()
    player.app.open_file(path)
    player.press("Left", "Left", "2", "Escape")
    player.app.show_menu()
    assert path.read_bytes() == FINISHED
    player.app.open_file(path)
    table = player.screen.table
    table.set_options(replace(table.options, take_backs=TakeBacks.NONE))
    player.app.show_menu()
    assert read_saved_game(path).window["table"]["take_backs"] == "none"


def test_a_warning_about_the_settings_is_in_the_language_that_they_name(player, home):
    write(home, {"language": "German", "volume": 7}, "settings.json")
    with closing(App()) as app:
        app.apply_language()
    (warning,) = load_settings()[1]
    assert app.notes.warnings == [translate(warning)] != [str(warning)]
