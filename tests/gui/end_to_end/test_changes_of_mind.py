"""What a player begins and then drops must leave nothing behind."""

from support.games import knotted_game

from hyperburg import Tile
from hyperburg.core.engine.game import TileGame


def test_a_second_button_in_the_middle_of_a_drag_ends_it(player):
    screen = player.start(TileGame(2, 20, seed=1))
    x, y = player.point_of(screen.field.locator.rect.middle)
    player.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + 30, y)
    player.xdotool("click", 3, "mouseup", 1)
    player.point_at(screen.field.viewport.points_of((0, 0, 0))[0])
    assert screen.hand.ghost is not None


def test_a_row_lays_the_tile_as_it_says_even_after_the_tile_was_turned(player):
    game = knotted_game(12)
    game.deal(Tile.parse("CPRPRP/P"))
    hand = player.start(game).hand
    rows = [(choice, choice.first_cell()) for choice in hand.choices.ranked]
    number = [len(row.ways[cell]) < len(hand.ways_on(cell)) for row, cell in rows].index(True)
    choice, cell = rows[number]
    player.press(*["Tab"] * (number + 1))
    while hand.selected.tile in choice.ways[cell]:
        player.press("r")
    player.click(f"choice {number}")
    assert hand.down.tile in choice.ways[hand.down.at]


def test_undo_before_the_first_move_does_not_blame_the_tables_rule(player):
    player.start(TileGame(2, 20, seed=1), table={"take_backs": "last"})
    player.press("ctrl+z")
    assert list(player.app.notes.shown) == ["There is no move to take back."]
    player.press("Tab", "Return", "space", "Tab", "Return", "space", "ctrl+z", "ctrl+z")
    assert player.game.turn == 1
    assert [note[:18] for note in player.app.notes.shown] == ["Only the last move"]
