"""Ambient motion, landing tiles and confetti, in the real window."""

from time import perf_counter

import numpy as np
import pytest
from support.games import knotted_game

from hyperburg.graphics.picture_style import PictureStyle
from hyperburg.graphics.scene.confetti import Burst
from hyperburg.gui.widgets.frame import frame

TWO_KINDS = ["classic", "hexagons"]
MOST_STALE_PIXELS = 8
"""Animation keeps the rims' mask of the last whole picture, in which what sways stood elsewhere."""


def changed(first, second):
    """Return which pixels differ between two pictures."""
    return np.abs(np.subtract(first, second, dtype=int)).max(axis=-1) > 0


def picture_at(player, seconds):
    player.window.world_clock.seconds = seconds
    return player.picture()


@pytest.fixture
def fast_card(time_pictures_by):
    """Return a function after which no time seems to pass within a frame, however long it takes."""
    clocks = [perf_counter]
    time_pictures_by(lambda: clocks[-1]())
    return lambda: clocks.append(lambda: frame.now)


@pytest.mark.parametrize("rules", TWO_KINDS)
def test_a_time_has_one_picture_however_it_is_reached_and_the_panels_stay(player, fast_card, rules):
    board = player.start(knotted_game(12, rules=rules)).view.locator.rect
    at_rest = picture_at(player, 0)
    later = picture_at(player, 7)
    moved = changed(at_rest, later)
    assert moved.mean() > 0.005 and not moved[:, int(board.right) :].any()
    fast_card()
    picture_at(player, 3)
    assert frame.wants_motion and changed(picture_at(player, 0), at_rest).sum() <= MOST_STALE_PIXELS
    assert changed(picture_at(player, 7), later).sum() <= MOST_STALE_PIXELS


@pytest.mark.parametrize("rules", TWO_KINDS)
def test_the_world_moves_with_no_layout_and_only_while_it_is_watched(player, fast_card, rules):
    fast_card()
    player.start(knotted_game(6, rules=rules))
    player.picture()  # The first picture compiles shaders, and is not timed.
    picture_at(player, 1)
    window = player.window
    settings = player.app.settings

    def is_moving():
        player.settle()
        passes = frame.passes
        before = frame.world_seconds
        assert not window.tick() and frame.passes == passes
        return frame.world_seconds > before

    assert not is_moving()
    settings.animations = True
    assert is_moving()
    window.input.on_deactivate()
    assert not is_moving()
    window.input.on_activate()
    assert is_moving()
    window.world_clock.advance(31, wanted=False)
    assert not is_moving()
    player.point_at((900, 5))
    assert is_moving()
    player.press("F1")
    assert not is_moving()
    player.press("Escape")
    settings.plain_style = True
    assert not is_moving()


@pytest.mark.parametrize("rules", TWO_KINDS)
def test_a_still_picture_can_be_taken_at_any_time(player, rules):
    game = knotted_game(12, rules=rules)

    def still(**time):
        steps = player.app.paint_game(game, [game.turn], PictureStyle((480, 360), "focus", **time))
        return np.asarray(list(steps)[-1])

    later = still(seconds=7)
    assert changed(still(), later).any() and not changed(still(seconds=7), later).any()


@pytest.mark.parametrize("rules", TWO_KINDS)
def test_buildings_rise_and_confetti_falls_around_its_place(player, rules):
    from hyperburg.graphics.render.canvas import read_pixels
    from hyperburg.gui.screens.tile_game.board_view import Highlight, LooseTile

    game = knotted_game(0, rules=rules)
    view = player.start(game).view
    player.picture()

    def painted(highlight):
        view.paint(highlight)
        return read_pixels(player.window.native.get_framebuffer_size())

    move = game.placements()[0]
    settled = LooseTile(move.tile, move.at, player=0)
    rising = settled._replace(landing=(1.7 / 2.7) ** 0.5)
    assert rising.scale == pytest.approx(1) and rising.rise < 0.5
    assert (settled.scale, settled.rise) == (1, 1)
    assert changed(painted(Highlight(settled)), painted(Highlight(rising))).sum() > 200

    burst = Burst((300, 300), 100, 0.4, (1, 0, 1))
    rows, columns = np.nonzero(changed(painted(Highlight()), painted(Highlight(confetti=[burst]))))
    rect = view.locator.rect
    assert len(rows) > 300 and np.hypot(columns - rect.x - 300, rows - rect.y - 300).max() < 150


def test_the_shelfs_pictures_are_painted_while_a_move_is_shown(player, monkeypatch):
    from hyperburg.gui.screens.tile_game.aftermath import Aftermath

    game = knotted_game(0, players=2)
    screen = player.start(game)
    player.picture()
    player.app.settings.animations = True
    monkeypatch.setattr(Aftermath, "advance", lambda *_: True)  # The window never rests.
    painted = []
    picture_of = screen.view.picture_of

    def watched(excerpt, size):
        for step in picture_of(excerpt, size):
            if step:
                painted.append(excerpt)
            yield step

    monkeypatch.setattr(screen.view, "picture_of", watched)
    game = player.game
    for _ in range(2):
        screen.steps.end_move(next(c for move in game.placements() for c in game.claims(move)))
        screen.follow()
    player.wait_for(lambda: any(excerpt.features for excerpt in painted))
    assert not player.window.refining
