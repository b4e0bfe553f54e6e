"""The steps of a move on the game screen: the hint, turning the tile, and claiming."""

from collections import Counter

import pytest
from support.games import WORLDS, knotted_game, staged_game
from support.processes import until

from hyperburg import Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.gui.screens.tile_game import board_signs
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.sound import Sound

every_world = pytest.mark.parametrize("rules", WORLDS)


def press(bench, screen, *actions):
    for action in actions:
        screen.act(action)
        bench.settle()


def click(bench, screen, point):
    screen.hover()
    bench.point_at(point)
    screen.pointer_input.click(point)
    bench.settle()


def game_with_a_choice(rules):
    """Return a game, and a cell where the tile fits in several ways that all offer a claim."""
    for turns in range(40):
        game = knotted_game(turns, rules=rules)
        cells = [move.at for move in game.placements() if any(m.chip for m in game.claims(move))]
        if cell := next((cell for cell in cells if cells.count(cell) > 1), None):
            return game, cell
    raise AssertionError("no tile could be turned")


@every_world
def test_hint_enter_enter_makes_the_hinted_move(bench, flat_screen, rules):
    game = knotted_game(12, rules=rules)
    screen = flat_screen(game, "marks")
    placements = game.placements()
    sample = placements[:: len(placements) // 3 + 1]
    hints = [move for placement in sample for move in (placement, *game.claims(placement))]
    assert any(hint.chip for hint in hints)
    assert any(hint.recall for hint in hints) == game.position.rules.recalls
    for hint in hints:
        screen.hover()
        bench.point_at(screen.view.point_of(placements[-1].at))  # The pointer rests elsewhere.
        screen.table.bots.hint = hint
        screen.advance(0)
        bench.settle()
        press(bench, screen, Action.CONFIRM, Action.CONFIRM)
        assert game.history[12:] == (hint,)
        press(bench, screen, Action.UNDO)


def test_the_real_hint_is_made_with_its_chip_and_marks_the_game(bench, flat_screen):
    game = TileGame(2, 20, seed=1)
    game.deal(Tile.parse("PPPCPP/P"))
    screen = flat_screen(game)
    bench.click("hint")
    until(lambda: screen.table.advance(0.1, 0))
    screen.advance(0)
    hint = screen.table.bots.hint
    press(bench, screen, Action.CONFIRM, Action.CONFIRM)
    assert hint.chip and game.history == (hint,) and game.scores == (4, 0)
    assert screen.table.bookkeeper.provenance.marks == ("hint",)


def test_a_hint_that_comes_late_leaves_a_tile_where_it_was_put_down(bench, flat_screen):
    game = knotted_game(20)
    screen = flat_screen(game)
    press(bench, screen, Action.NEXT, Action.CONFIRM)
    down = screen.hand.down
    screen.table.bots.hint = next(move for move in game.placements() if move.at != down.at)
    screen.advance(0)
    assert screen.hand.down == down


@every_world
def test_clicks_that_turn_the_tile_never_claim_a_ball_under_the_pointer(bench, flat_screen, rules):
    game, cell = game_with_a_choice(rules)
    turn = game.turn
    screen = flat_screen(game)
    point = screen.view.point_of(cell)
    ways = screen.hand.ways_on(cell)
    seen = set()
    for _ in range(len(ways) + 1):
        click(bench, screen, point)
        assert game.turn == turn and screen.interaction.claim is None
        seen.add(screen.hand.down.tile)
    assert seen == set(ways)

    ball = screen.layer.signs.balls[0]
    bench.point_at("end move")
    click(bench, screen, ball.point)
    assert game.history[turn:] == (ball.claim.move,)


def test_a_tile_that_cannot_turn_lets_a_later_click_claim_the_ball(bench, flat_screen):
    game = TileGame(2, 60, 3)
    while not (cells := cells_with_one_way_and_a_claim(game)):
        game.play(game.placements()[0])
    turn = game.turn
    screen = flat_screen(game)
    click(bench, screen, screen.view.point_of(cells[0]))
    ball = screen.layer.signs.balls[0]
    screen.layer.note_click(ball.point)
    assert screen.layer.target_at(ball.point).claim is None
    frame.now += 2
    click(bench, screen, ball.point)
    assert game.history[turn:] == (ball.claim.move,)


def cells_with_one_way_and_a_claim(game):
    ways = Counter(move.at for move in game.placements())
    return [move.at for move in game.placements() if ways[move.at] == 1 and game.claims(move)]


@every_world
def test_a_right_click_turns_the_tile_only_on_a_surface(bench, flat_screen, rules):
    game, cell = game_with_a_choice(rules)
    screen = flat_screen(game)
    click(bench, screen, screen.view.point_of(cell))
    before = screen.hand.down
    screen.pointer_input.right_click(screen.layer.signs.balls[0].point)
    assert screen.hand.down.at == cell
    assert (screen.hand.down != before) == (game.position.rules.space.dimensions == 2)


def test_a_tile_is_put_down_lifted_and_skipped_with_the_column_hidden(bench, host, flat_screen):
    screen = flat_screen(knotted_game(10))
    bench.click("view")
    bench.click("fold")
    bench.click("view")
    assert screen.view.rect.width == 1280 and "held 0" not in bench.controls
    press(bench, screen, Action.NEXT)
    for control in ("put down", "lift", "put down", "end move"):
        assert screen.table.game.turn == 10
        bench.click(control)
    assert screen.table.game.turn == 11 and host.sounds[0] is Sound.PLACE


def test_discarding_asks_first(bench, host, flat_screen):
    game = TileGame(seed=1)
    flat_screen(game).act(Action.DISCARD)
    assert game.turn == 0
    bench.show(host.dialogs[0].draw)
    bench.click("agree")
    assert game.history == (None,) and not host.dialogs


def test_the_tile_in_hand_lies_as_the_one_put_down(bench, flat_screen):
    game = staged_game()
    game.deal(Tile.parse("RPPPCP/C"))
    screen = flat_screen(game)
    click(bench, screen, screen.view.point_of((1, 0, 0)))
    screen.hand.turn_to(Tile.parse("RPPPCP/C"))  # Its road would not meet the start tile's.
    bench.settle()
    assert screen.view.tile_in_hand.tile is screen.hand.down.tile is not Tile.parse("RPPPCP/C")


def test_a_row_of_the_advisor_lays_the_tile_as_it_says_even_after_a_turn(bench, flat_screen):
    game = knotted_game(12)
    game.deal(Tile.parse("CPRPRP/P"))
    screen = flat_screen(game, "full")
    hand = screen.hand
    for number, choice in enumerate(hand.choices.ranked):
        press(bench, screen, Action.NEXT)
        assert f"choice {number}" in bench.controls
        cell = choice.first_cell()
        if len(choice.ways[cell]) < len(hand.ways_on(cell)):
            break
    while hand.selected.tile in choice.ways[cell]:
        press(bench, screen, Action.ROTATE)
    bench.click(f"choice {number}")
    assert hand.down.tile in choice.ways[hand.down.at]


@every_world
def test_a_diamond_shows_points_that_the_mover_can_get_there(flat_screen, monkeypatch, rules):
    shown = {}
    monkeypatch.setattr(
        board_signs, "draw_diamond", lambda point, points, blocks: shown.update({point: points})
    )
    for turns in range(4, 40, 5):
        game = knotted_game(turns, rules=rules)
        if game.over:
            break
        shown.clear()
        for cell, choice, point in flat_screen(game, "full").layer.signs.diamonds:
            move = next(m for m in game.placements() if m[:2] == (choice.ways[cell][0], cell))
            player = game.current
            gains = set()
            for ending in (move, *game.claims(move)):
                game.play(ending)
                gains.add(
                    sum(
                        a.score.points
                        for a in game.position.steps[-1].awards
                        if player in a.score.players
                    )
                )
                game.undo()
            assert shown[point] in gains
