import os

from support.games import knotted_game

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import save_game
from hyperburg.core.school.game import PaperGame
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.storage.folders import games_folder, summaries_folder
from hyperburg.storage.library import DamagedGame
from hyperburg.storage.settings import load_settings


def shelve(*games):
    """Save games, newest first; bytes make a damaged file."""
    games_folder().mkdir(parents=True)
    paths = [games_folder() / f"{number}.hyperburg" for number in range(len(games))]
    for number, (game, path) in enumerate(zip(games, paths, strict=True)):
        path.write_bytes(game) if isinstance(game, bytes) else save_game(game, path)
        os.utime(path, (1e9 - number, 1e9 - number))
    return paths


def test_enter_continues_the_newest_unfinished_game_that_opens(player):
    wanted = knotted_game(5)
    paths = shelve(b"{oops", knotted_game(20, moves=20), wanted, PaperGame())
    menu = player.start()
    player.wait_for(lambda: keyboard.control == "continue")
    player.wait_for(lambda: all(map(menu.saved.library.summary, menu.saved.library.games)))
    damaged, *others = map(menu.saved.library.summary, menu.saved.library.games)
    assert isinstance(damaged, DamagedGame)
    assert [(each.turn, each.over) for each in others] == [(20, True), (5, False), (0, False)]
    player.click("game 1")
    assert "line 1" in player.app.dialogs[-1].text
    player.press("Escape", "Left", "Home", "Return")
    assert player.game.history == wanted.history
    assert player.screen.table.autosave.path == paths[2]


def test_deleting_asks_first_and_continue_moves_on(player):
    first, second = shelve(knotted_game(3), knotted_game(2))
    menu = player.start()
    player.wait_for(lambda: menu.saved.latest)
    player.click("delete 1")
    player.press("Return")
    assert first.exists() and not player.app.dialogs
    player.press("Return", "Right", "Return")
    assert not first.exists()
    player.wait_for(lambda: menu.saved.latest)
    assert menu.saved.latest[0].path == second
    player.click("delete 1")
    player.click("agree")
    assert not second.exists() and "continue" not in player.controls
    player.press("Tab")
    assert keyboard.control in player.controls


def test_of_thousands_of_games_only_those_in_sight_are_read(player):
    (path,) = shelve(TileGame(seed=1))
    for number in range(1, 3000):
        path.with_stem(str(number)).write_bytes(path.read_bytes())
    menu = player.start()
    player.wait_for(lambda: menu.saved.latest)
    player.wheel("game 1", -3)
    assert "game 1" not in player.controls
    frame.focus = next(name for name in player.controls if name.startswith("game"))
    player.settle()
    player.press("End")
    assert "game 3000" in player.controls
    player.press(*["Up"] * 12)
    assert keyboard.control.endswith(" 2988") and keyboard.control in player.controls
    assert len(list(summaries_folder().iterdir())) < 50


def test_the_field_comes_after_the_first_frame_turns_and_then_rests(player):
    player.app.show_menu()
    player.window.tick()
    assert player.screen.field is None and "new game" in player.controls
    menu = player.start()
    assert len(menu.field.stage.position.field.tiles) == 27 and menu.field.stage.stars
    yaw = menu.field.camera.pose.yaw
    player.drag(menu.field.rect.middle, (100, 0))
    assert menu.field.camera.pose.yaw < yaw - 0.5
    player.picture()
    assert not any(player.window.tick() for _ in range(5))


def test_the_tutorial_is_offered_until_it_is_answered(player):
    player.app.settings.tutorial_offered = False
    player.start()
    assert {"start the tutorial", "new game"} <= player.controls.keys()
    player.click("no, thanks")
    assert "start the tutorial" not in player.controls and load_settings()[0].tutorial_offered
    player.click("tutorial")
    player.press("Return")
    assert player.screen.table.autosave is None
