"""The whole game screen over a view that is not the cubes', and what its frames cost."""

from math import dist

import pytest
from measures.huge import block_game
from support.games import everything_about, knotted_game, staged_game

from hyperburg.core.engine.game import TileGame
from hyperburg.gui.screens.tile_game import signs, tags
from hyperburg.gui.widgets.actions import Action


def state_of(screen):
    return (
        everything_about(screen.table.game),
        dict(vars(screen.interaction)),
        dict(vars(screen.hand)),
    )


def test_a_game_is_played_on_another_view_without_the_cubes_controls(bench, host, flat_screen):
    game = TileGame(2, 20, seed=7)
    screen = flat_screen(game)
    assert {"frame", "inspect"} <= bench.controls.keys()
    assert not {"focus", "slice", "zoom in", "tile left"} & bench.controls.keys()
    assert "click a square" in screen.headline().instruction
    for turn in range(20):
        bench.click("choice 0")
        screen.hover()
        if balls := screen.overlay.signs.balls:
            screen.click(balls[0].point)
            assert game.history[turn] == balls[0].claim.move
        else:
            bench.click("end move")
        bench.settle()
    assert game.over and max(game.scores) > 0
    bench.click("rematch")
    assert host.played[0].game.turn == 0


@pytest.mark.parametrize("keys", [[], [Action.NEXT], [Action.NEXT, Action.CONFIRM]])
def test_drawing_changes_nothing_wherever_the_pointer_is(bench, flat_screen, keys):
    screen = flat_screen(knotted_game(30))
    for action in keys:
        screen.act(action)
    screen.hover()
    bench.show(screen.update, screen.draw)
    bench.show(screen.draw)
    before = state_of(screen)
    on_field = map(screen.field.point_of, list(screen.interaction.position.field.needs)[:10])
    for point in [*(rect.middle for rect in bench.controls.values()), *on_field]:
        bench.move_to(point)
        bench.one_pass()
    assert state_of(screen) == before


def test_a_chip_lights_its_feature_after_a_moment_and_a_row_at_once(bench, flat_screen):
    screen = flat_screen(staged_game(("RRPPPP/R", (1, 0, 0), "+x")))
    (road,) = screen.interaction.position.held()
    screen.hover()
    bench.point_at(screen.field.point_of((1, 0, 0)))
    assert not screen.overlay.highlight.features
    assert screen.advance(0.2)
    bench.settle()
    assert screen.overlay.highlight.features == [road]
    bench.point_at("menu")
    assert not screen.overlay.highlight.features
    bench.point_at("held 0.0")
    assert screen.overlay.highlight.features == [road]


def test_a_huge_held_feature_adds_no_work_to_a_still_frame(bench, flat_screen, monkeypatch):
    screen = flat_screen(block_game(1000, held=True))
    screen.field.side = 25
    bench.settle()
    diamonds = screen.overlay.signs.diamonds
    assert len(screen.hand.marks()) > 500 and 5 < len(diamonds) <= signs.MOST_DIAMONDS
    assert {each.choice for each in diamonds} == set(screen.hand.marks().values())
    assert min(dist(a.point, b.point) for a in diamonds for b in diamonds if a is not b) > 25

    calls = []
    for owner, name in ((signs.Room, "spread"), (signs, "_stems_of"), (tags, "label_of")):
        monkeypatch.setattr(owner, name, lambda *_, name=name, **__: calls.append(name))
    screen.field.asked.clear()
    bench.one_pass()
    assert calls == [] and screen.field.asked["cells"] < 20


@pytest.mark.parametrize(("turns", "marks"), [(10, ("take-back",)), (20, ())])
def test_playing_on_from_review_marks_a_game_whose_tiles_it_gives_away(flat_screen, turns, marks):
    screen = flat_screen(knotted_game(turns, moves=20))
    screen.table.start_review()
    screen.table.review.seek(5)
    screen.play_on_from_review()
    assert screen.table.bookkeeper.provenance.marks == marks
