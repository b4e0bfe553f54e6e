from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game
from hyperburg.gui.widgets.frame import frame


def face_that_fits(player):
    """Sweep the board, as a player would, for an outer face where the tile fits."""
    screen = player.screen
    rect = screen.view.locator.rect
    across = [(rect.x + x, rect.y + y) for x in range(20, 700, 14) for y in range(20, 680, 14)]
    for point in sorted(
        across, key=lambda p: abs(p[0] - rect.middle[0]) + abs(p[1] - rect.middle[1])
    ):
        cell = screen.layer.target_at(point).cell
        fits = cell and screen.hand.ways_on(cell) and not frame.covered(point)
        around = ((point[0] + x, point[1] + y) for x in (-2, 2) for y in (-2, 2))
        if fits and all(
            screen.layer.target_at(near).cell == cell for near in around
        ):  # Not on an edge.
            return point, cell
    return None


def test_three_people_play_a_whole_game_with_mouse_and_keys(player):
    screen = player.start(TileGame(3, 20, seed=7))
    for turn in range(20):
        assert (player.game.turn, screen.headline().player) == (turn, turn % 3)
        if turn % 2 == 0 and (found := face_that_fits(player)):
            player.click(found[0])
            assert screen.hand.down.at == found[1]
            balls = screen.layer.signs.balls
            expected = balls[-1].claim.move if balls else screen.hand.down
            player.point_at("end move")  # Until the pointer has moved, a click turns the tile.
            player.click(balls[-1].point if balls else "end move")
        else:
            player.press("Tab", "Return", "Tab")
            expected = screen.hand.move
            assert player.game.turn == turn
            player.press("Return")
        assert player.game.history[turn:] == (expected,)
    assert player.game.over and max(player.game.scores) > 0
    assert {"review", "rematch"} <= player.controls.keys()
    assert screen.table.autosave.flush()
    assert load_game(screen.table.autosave.path).history == player.game.history
