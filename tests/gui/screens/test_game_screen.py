"""The whole game screen over a view that is not the cubes', and what its frames cost."""

import pytest
from support.block_game import block_game
from support.games import WORLDS, everything_about, knotted_game

from hyperburg.core.engine.game import TileGame
from hyperburg.gui.widgets.actions import Action
from hyperburg.text.translation import tr


def state_of(screen):
    return (
        everything_about(screen.table.game),
        dict(vars(screen.interaction)),
        dict(vars(screen.hand)),
    )


@pytest.mark.parametrize("rules", WORLDS)
def test_a_whole_game_is_played_on_another_view(bench, host, flat_screen, rules):
    game = TileGame(2, 20, seed=7, rules=rules)
    screen = flat_screen(game)
    while not game.over:
        screen.act(Action.NEXT)
        bench.settle()
        bench.click("put down")
        if balls := screen.layer.signs.balls:
            screen.pointer_input.click(balls[0].point)
            assert game.history[-1] == balls[0].claim.move
        else:
            bench.click("end move")
    bench.settle()
    assert max(game.scores) > 0
    screen.advance(0)
    bench.show(host.dialogs[-1].draw)
    bench.click("rematch")
    assert host.played[0].game.turn == 0


@pytest.mark.parametrize(
    "keys", [[], [Action.NEXT], [Action.NEXT, Action.CONFIRM], [Action.NEXT_HELD]]
)
def test_drawing_changes_nothing_wherever_the_pointer_is(bench, flat_screen, keys):
    screen = flat_screen(knotted_game(30))
    for action in keys:
        screen.act(action)
    screen.hover()
    bench.show(screen.update, screen.draw)
    bench.show(screen.draw)
    before = state_of(screen)
    on_board = map(screen.view.point_of, list(screen.interaction.position.field.needs)[:10])
    for point in [*(rect.middle for rect in bench.controls.values()), *on_board]:
        bench.move_to(point)
        bench.one_pass()
    assert state_of(screen) == before


@pytest.mark.parametrize("keys", [[], [Action.NEXT_HELD]])
def test_a_huge_held_feature_adds_no_work_to_a_still_frame(bench, flat_screen, monkeypatch, keys):
    screen = flat_screen(block_game(1000, held=True))
    for action in keys:
        screen.act(action)
    bench.settle()
    assert screen.layer.signs.gap_marks or screen.interaction.close_up.pages > 50
    monkeypatch.setattr(screen.interaction.position, "gaps", None)
    screen.view.asked.clear()
    bench.one_pass()
    assert screen.view.asked["cells"] < 150


@pytest.mark.parametrize(("turns", "marks"), [(10, ("take-back",)), (20, ())])
def test_playing_on_from_review_marks_a_game_whose_tiles_it_gives_away(flat_screen, turns, marks):
    screen = flat_screen(knotted_game(turns, moves=20))
    screen.table.start_review()
    screen.table.review.seek(5)
    screen.play_on_from_review()
    assert screen.table.bookkeeper.provenance.marks == marks


def test_the_scores_show_the_points_still_to_come(bench, flat_screen, drawn_text):
    game = knotted_game(12, players=3, moves=60)
    flat_screen(game)
    bench.settle()
    assert game.projected != game.scores
    for projected, score in zip(game.projected, game.scores, strict=True):
        assert tr("+{points} at the end", points=projected - score) in drawn_text.strings


def test_a_key_acts_on_the_position_shown_even_if_no_frame_has_followed_it(flat_screen):
    screen = flat_screen(knotted_game(12))
    screen.table.start_review()
    screen.follow()
    screen.table.review.seek(3)
    screen.act(Action.LAST_MOVE)
    assert screen.last_move.cell == screen.interaction.position.steps[2].move.at
    assert screen.interaction.recent.visited
