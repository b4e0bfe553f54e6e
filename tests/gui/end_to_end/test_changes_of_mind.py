"""What a player begins and then drops must leave nothing behind."""

from hyperburg.core.engine.game import TileGame


def test_a_second_button_in_the_middle_of_a_drag_ends_it(player):
    screen = player.start(TileGame(2, 20, seed=1))
    x, y = player.point_of(screen.view.locator.rect.middle)
    player.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + 30, y)
    player.xdotool("click", 3, "mouseup", 1)
    player.point_at(screen.view.viewport.points_of((0, 0, 0))[0])
    assert screen.hand.ghost is not None


def test_undo_before_the_first_move_does_not_blame_the_tables_rule(player):
    player.start(TileGame(2, 20, seed=1), table={"take_backs": "last"})
    player.press("ctrl+z")
    (first_reason,) = player.app.notes.shown
    player.press("Tab", "Return", "space", "Tab", "Return", "space", "ctrl+z", "ctrl+z")
    assert player.game.turn == 1
    (second_reason,) = player.app.notes.shown
    assert second_reason != first_reason
