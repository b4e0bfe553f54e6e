"""The coach through the real window: its keys, and a new try that leaves the old game alone."""

from support.games import knotted_game

from hyperburg.core.formats import load_game
from hyperburg.storage.results import Mark


def test_a_costly_move_is_found_with_the_keys_and_tried_again(player):
    game = knotted_game(20, players=2, moves=20, rules="triangles")
    history = game.history
    screen = player.start(game)
    coach = screen.coaching.coach
    path = screen.table.autosave.path
    player.press("Escape", "c")
    player.wait_for(lambda: coach.judgement_shown and coach.judgement_shown.searched)
    player.settle()
    ghost = screen.layer.highlight.tile
    turn = screen.table.shown.turn
    assert turn < 20 and ghost[:2] == coach.comparison.judgement.best[:2]
    player.press("End")
    assert screen.table.shown.turn == 20 and not screen.layer.highlight.tile
    player.press("Home", "Tab", "h")
    analysis = coach.analysis
    player.click("try again")
    assert player.game.history == history[:1] and player.screen.hand
    for leave in ("once more", "back to the coach"):
        player.game.copy().play(history[1])
        player.press("Tab", "Return", "space")
        player.wait_for(lambda: player.screen.mode.retry.verdict)
        assert player.screen.mode.retry.verdict.played == player.game.history[1]
        assert player.screen.mode.retry.chance.old.searched
        player.click(leave)
    assert player.screen is screen and coach.analysis is analysis and coach.turn_shown == 1
    assert list(path.parent.glob("*.hyperburg")) == [path]

    assert screen.view.camera.pose()["camera"] != screen.state()["camera"]
    player.press("Escape")
    assert screen.view.camera.pose()["camera"] == screen.state()["camera"]
    assert screen.camera.following, "the coach gives the camera back"
    player.press("Escape")

    coach.show(19)
    player.settle()
    player.click("try again")
    player.press("Tab", "Return", "space")
    assert player.game.over and "rematch" not in player.controls
    player.press("Escape", "Home", "Tab", "h")
    player.click("try again")
    player.press("Tab", "Return", "space")
    player.click("play on")
    assert Mark.TAKE_BACK in player.screen.table.bookkeeper.provenance.marks
    player.app.show_menu()
    assert sorted(load_game(each).turn for each in path.parent.glob("*.hyperburg")) == [2, 20]
    assert load_game(path).history == history
