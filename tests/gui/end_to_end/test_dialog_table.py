import re

import pytest
from support.games import knotted_game

from hyperburg.core.formats import load_game, read_saved_game, save_game
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "copies"
    (path / "%s ## inner").mkdir(parents=True)
    return path


def test_an_evening_changes(player):
    table = player.start(knotted_game(22)).table
    player.press("Escape", "Down", "Return")
    options = player.app.dialogs[-1]
    revision = table.revision
    player.click("seat 1")
    player.type("Ann")
    assert table.revision == revision
    for control in ("done", "seat 3", "level: easy", "assistance 2: none", "take-backs: none"):
        player.click(control)
    player.click("moves")
    player.type("22\r")
    assert player.game.moves == 200
    before = options.finish_early_text
    player.click("finish early")
    assert options.finish_early_text != before
    player.click("seat 2")
    player.type("Bo\r")
    player.click("done")
    assert table.autosave.flush()
    record = read_saved_game(table.autosave.path)
    assert record.game.seats == (Seat("Ann"), Seat("Bo"), Seat("Player 3", "easy"))
    assert record.game.moves == 24
    assert record.window["table"]["take_backs"] == record.window["table"]["assistance"][1] == "none"
    player.click("review")
    assert player.screen.table.review and not player.app.dialogs


def test_finishing_early_says_why_it_takes_longer(player):
    player.start(knotted_game(1))
    player.press("Escape", "Down", "Return")
    assert re.findall(r"\d+", player.app.dialogs[-1].finish_early_text) == ["20", "21"]
    player.click("finish early")
    assert player.game.moves == 21


def test_the_school_game_has_only_its_own_options(player):
    player.start(PaperGame())
    player.press("Escape", "Down", "Return")
    assert not {"length", "assistance 1: full", "finish early"} & player.controls.keys()
    player.click("seat 2")
    assert "level: mirror" in player.controls


def test_what_closes_a_dialog_or_leaves_the_panels_does_nothing_more(player):
    screen = player.start(knotted_game(2), table={"assistance": ["full"] * 3})
    player.press("F6")
    frame.focus = "choice 0"
    player.settle()
    player.press("Return")
    assert screen.hand.down and player.game.turn == 2
    for key in ("Return", "space"):
        player.click("menu")
        player.press(key)
        assert not player.app.dialogs and screen.hand.down and player.game.turn == 2
    player.click("menu")
    player.click("settings", times=2)
    assert "volume" in player.controls and keyboard.control == "done"


def test_a_copy_is_saved_and_nothing_is_replaced_unasked(player, folder):
    screen = player.start(knotted_game(4))
    player.press("2", "Escape")
    player.click("save a copy")
    chooser = player.app.dialogs[-1]
    taken = folder / "taken.hyperburg"
    taken.write_text("precious")
    (folder / "odd.hyperburg").mkdir()
    player.type(f"{folder}\r")
    for name, blamed in (("none/a", "none"), ("odd", "odd.hyperburg")):
        player.type(f"{name}\r")
        assert blamed in chooser.problem and player.app.top is chooser
    player.type("taken\r")
    player.press("Return")
    assert taken.read_text() == "precious" and player.app.dialogs[-1] is chooser
    player.click("entry 3")
    player.click("confirm")
    player.click("agree")
    copy = read_saved_game(taken)
    assert (copy.game.history, copy.window["view"]) == (player.game.history, "normal")
    assert "save a copy" in player.controls and screen.table.autosave.path != taken


def test_a_file_is_opened_by_walking_the_folders(player, folder):
    game = knotted_game(3)
    inner = folder / "%s ## inner"
    save_game(game, inner / "игра\n.hyperburg")
    (inner / "bad.hyperburg").write_text("[]")
    for number in range(2000):
        (folder / f"folder {number}").mkdir()
    player.start()
    player.click("games")
    player.click("open a file")
    chooser = player.app.dialogs[-1]
    player.type(f"{folder}\r")
    player.wait_for(lambda: "entry 1" in player.controls)
    player.click("entry 1", times=2)
    assert chooser.folder.path == inner and not chooser.problem
    player.press("Return")
    assert "bad.hyperburg" in player.app.top.text
    player.press("Return")
    assert player.app.top is chooser
    player.press("Down", "Return")
    assert player.game.history == game.history == load_game(inner / "игра\n.hyperburg").history


def test_f6_reaches_every_control_of_a_game_and_shows_where_it_is(player):
    player.start(knotted_game(5))
    wanted = player.controls.keys() - {"tile in hand"}
    before = player.picture()
    player.press("F6")
    ring = player.controls["view"]
    reached = []
    row = round(ring.y - 1)
    column = round(ring.middle[0])
    assert player.picture()[row, column].min() > 200 > before[row, column].max()
    while keyboard.control not in reached:
        reached.append(keyboard.control)
        assert keyboard.control in player.controls
        player.press("Tab")
    assert wanted <= set(reached)
    player.press("Return", "Escape")
    assert player.screen.looking.menu_open and not player.app.navigating


def test_the_menu_itself_can_finish_the_game_after_this_round(player):
    player.start(knotted_game(22))
    player.press("Escape")
    player.click("finish early")
    assert player.game.moves == 24 and not player.app.dialogs
    player.press("Escape")
    assert "finish early" not in player.controls
