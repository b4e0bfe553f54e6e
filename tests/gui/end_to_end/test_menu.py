import os
from itertools import combinations

from support.games import knotted_game
from support.results import result

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import SavedGame, save_game
from hyperburg.core.school.game import PaperGame
from hyperburg.gui.screens.menus.thumbnails import MOST_MOVES, GameThumbnails
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.storage.folders import games_folder, summaries_folder
from hyperburg.storage.library import DamagedGame
from hyperburg.storage.settings import load_settings
from hyperburg.text.opponents import opponent_name
from hyperburg.text.translation import translate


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
    player.click("games")
    player.click("game 1")
    assert translate(damaged.reason) in player.app.top.text
    player.press("Escape", "Escape")
    frame.focus = "continue"
    player.settle()
    player.press("Return")
    assert player.game.history == wanted.history
    assert player.screen.table.autosave.path == paths[2]


def test_deleting_asks_first_and_continue_moves_on(player):
    first, second = shelve(knotted_game(3), knotted_game(2))
    menu = player.start()
    player.wait_for(lambda: menu.saved.latest)
    player.click("games")
    player.click("delete 1")
    player.press("Return")
    assert first.exists() and len(player.app.dialogs) == 1
    player.press("Return", "Right", "Return")
    assert not first.exists()
    player.wait_for(lambda: menu.saved.latest)
    assert menu.saved.latest[0].path == second
    player.click("delete 1")
    player.click("agree")
    player.press("Escape")
    assert not second.exists() and "continue" not in player.controls
    player.press("Tab")
    assert keyboard.control in player.controls


def test_of_thousands_of_games_only_those_in_sight_are_read(player, monkeypatch):
    monkeypatch.setattr(GameThumbnails, "show_game", lambda *_: None)
    (path,) = shelve(TileGame(seed=1))
    for number in range(1, 3000):
        path.with_stem(str(number)).write_bytes(path.read_bytes())
    menu = player.start()
    player.wait_for(lambda: menu.saved.latest)
    player.click("games")
    player.wheel("game 1", -3)
    assert "game 1" not in player.controls
    frame.focus = next(name for name in player.controls if name.startswith("game"))
    player.settle()
    player.press("End")
    assert "game 3000" in player.controls
    player.press(*["Up"] * 12)
    assert keyboard.control.endswith((" 2975", " 2976")) and keyboard.control in player.controls
    assert len(list(summaries_folder().iterdir())) < 80


def test_each_saved_game_gets_its_own_picture_and_then_the_window_rests(player):
    shelve(
        knotted_game(3), knotted_game(MOST_MOVES + 10), PaperGame(), TileGame(2, 20, 1, "squares")
    )
    thumbnails = player.start().saved.thumbnails
    player.click("games")
    player.wait_for(lambda: thumbnails.is_complete)
    shot = player.picture()
    assert not any(player.window.tick() for _ in range(5))
    corners = [player.point_of(player.controls[f"game {n}"].inset(12).start) for n in (1, 2, 3, 4)]
    left, top = player.window.native.get_location()
    views = [shot[y - top :, x - left :][:90, :110].astype(int) for x, y in corners]
    assert all(abs(one - other).mean() > 3 for one, other in combinations(views, 2))


def test_a_game_that_goes_while_its_picture_is_awaited_does_no_harm(player):
    (path,) = shelve(knotted_game(3))
    player.app.show_menu()
    player.window.tick()
    path.unlink()
    player.wait_for(lambda: player.screen.saved.thumbnails.is_complete)
    assert "continue" in player.controls


def test_a_new_player_is_led_to_the_first_lesson_once(player):
    player.app.settings.tutorial_offered = False
    player.start()
    player.press("Return")
    assert player.screen.table.autosave is None and load_settings()[0].tutorial_offered
    player.start()
    assert keyboard.control == "new game"


def test_a_new_player_starts_a_first_game_with_three_keys(player):
    player.app.settings.tutorial_offered = False
    player.start()
    player.press("Down", "Return", "Return")
    assert player.game.rules == "classic" and player.game.seats[1].bot == "easy"


def test_a_game_from_the_command_line_offers_a_new_worlds_lesson_once(player):
    for offered in (True, False):
        game = TileGame(2, 20, 1, "canyons")
        player.start(game)
        player.app.offer_lesson(SavedGame(game, {}))
        player.settle()
        assert ("just play" in player.controls) == offered
        if offered:
            player.click("just play")
        assert player.game is game and not player.app.dialogs


def test_menus_grow_with_the_window_and_a_double_click_does_not_reach_the_game(player):
    shelve(knotted_game(3))
    player.start()
    assert frame.area == (0, 0, 1024, 640)
    player.click("continue", times=2)
    assert frame.scale == 1 and player.game.turn == 3 and not player.screen.hand.down


def test_tab_reaches_every_control_of_every_menu(player, monkeypatch):
    monkeypatch.setattr(GameThumbnails, "show_game", lambda *_: None)
    shelve(knotted_game(3))
    for route in (
        [],
        ["new game"],
        ["new game", "seat 2"],
        ["new game", "more options"],
        ["opponents"],
        ["games"],
        ["games", "tab: records"],
        ["school game"],
    ):
        player.start()
        for control in route:
            player.click(control)
        wanted = set(player.controls)
        reached = set()
        for _ in range(len(wanted) + 1):
            player.press("Tab")
            reached.add(keyboard.control)
        assert reached == wanted, route


def test_the_next_opponent_follows_the_world_chosen_last(player, drawn_text):
    player.app.results.add(result(None, "steady", rules="squares"))
    player.start()
    assert opponent_name("easy") in drawn_text.strings
    for control in ("new game", "family: squares", "close"):
        player.click(control)
    assert opponent_name("medium") in drawn_text.strings
