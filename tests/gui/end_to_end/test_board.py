"""Playing on the board itself, in the real window."""

from functools import partial

import numpy as np
import pytest
from support.at_rest import (
    MOST_BUTTONS,
    MOST_POINTERS,
    MOST_SIGNS,
    SignCounter,
    bot_game,
    buttons_among,
    pointers_among,
)
from support.games import WORLDS, knotted_game

from hyperburg import Tile
from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.seats import Seat
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.frame import frame


@pytest.mark.parametrize("rules", WORLDS)
def test_a_late_game_of_five_keeps_the_limits_with_the_real_view(player, monkeypatch, rules):
    counter = SignCounter(monkeypatch)
    player.start(next(bot_game(rules, 5, stops=[190])))
    assert counter.signs_drawn_by(player.settle) <= MOST_SIGNS
    assert len(buttons_among(player.controls)) <= MOST_BUTTONS
    assert len(pointers_among(player.controls)) <= MOST_POINTERS


def cell_that_finishes_ones_own(game):
    for move in game.placements():
        awards = game.position.preview(move)[1].awards
        if any(game.current in award.score.players for award in awards):
            return move.at
    return None


def test_a_late_feature_is_finished_by_a_click_on_its_white_cube_and_one_key(player):
    game = TileGame(3, 200, seed=12)
    bot = TileBot("easy", seed=1)
    while game.turn < 140 or (cell := cell_that_finishes_ones_own(game)) is None:
        game.play(bot.choose(game))
    mover = game.current
    before = game.scores[mover]
    screen = player.start(game, view="chips")
    player.click(next(mark.point for mark in screen.layer.signs.gap_marks if mark.cell == cell))
    locator = screen.view.locator
    corners = np.array(locator.corners_of(cell))
    assert all(locator.rect.contains(corner) and not frame.covered(corner) for corner in corners)
    assert np.ptp(corners, axis=0).min() > 100
    player.press("space")
    assert game.history[-1].at == cell and game.scores[mover] > before
    assert len(locator.in_sight(list(game.field))) == len(game.field)


def test_lifting_the_tile_and_leaving_a_close_up_bring_the_camera_back(player):
    screen = player.start(knotted_game(40), view="chips")
    player.press("Left", "Left", "Up", "minus", "Tab")
    for opening in ("Return", "o"):
        before = screen.view.camera.pose()["camera"]
        own_place = screen.state()["camera"]
        player.press(opening)
        assert screen.view.camera.pose()["camera"] != pytest.approx(before, abs=0.01)
        player.press("Escape")
        wanted = before if opening == "Return" else own_place
        assert screen.view.camera.pose()["camera"] == pytest.approx(wanted, abs=0.01)


@pytest.mark.parametrize("rules", ["canyons", "squares"])
def test_a_review_goes_back_to_before_the_feature_in_the_close_up(player, rules):
    screen = player.start(knotted_game(15, rules=rules))
    screen.table.start_review()
    player.press("shift+o")
    assert screen.interaction.close_up
    player.press("Home")
    assert screen.table.shown.turn == 0


def test_a_right_click_turns_the_tile_on_a_surface(player):
    game = TileGame(2, 20, seed=1, rules="squares")
    game.deal(Tile.parse("RRRP/P", "squares"))
    screen = player.start(game)
    cells = [move.at for move in game.placements()]
    point = screen.view.locator.point_of(max(cells, key=cells.count))
    player.click(point)
    before = screen.hand.down
    player.xdotool("click", 3)
    assert game.turn == 0 and screen.hand.down.at == before.at and screen.hand.down != before


def against_a_slow_bot(player):
    """Start a game, and make a move that the bot does not answer until its pace is reset."""
    game = knotted_game(4, players=2)
    game.reseat([Seat("Ann"), Seat("Bot", "easy")])
    player.app.settings.bot_pace = 600.0
    screen = player.start(game)
    player.press("Tab", "Return", "space")
    assert game.turn == 5
    return screen


def test_the_game_goes_on_behind_a_dialog(player):
    screen = against_a_slow_bot(player)
    player.press("Escape")
    player.app.settings.bot_pace = 0.0
    player.wait_for(lambda: player.game.turn == 6)
    player.settle()
    assert "resume" in player.controls and screen.hand
    player.press("Escape", "Tab", "Return")
    assert screen.hand.down


def test_a_review_stays_open_when_a_bots_move_arrives(player):
    screen = against_a_slow_bot(player)
    player.press("Escape")
    player.click("review")
    player.press("shift+Tab", "shift+Tab")
    player.app.settings.bot_pace = 0.0
    player.wait_for(lambda: player.game.turn == 6)
    player.settle()
    assert "end review" in player.controls and screen.table.shown.turn == 3
    player.press("End")
    assert screen.table.shown.turn == 6


@pytest.mark.parametrize("rules", ["classic", "hyperbolic"])
def test_a_drag_keeps_the_panels_and_looks_as_if_they_were_laid_out(player, monkeypatch, rules):
    screen = player.start(next(bot_game(rules, 3, stops=[30])))
    player.picture()
    x, y = player.point_of(screen.view.locator.rect.middle)
    player.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + 20, y)
    player.picture()
    passes = frame.passes
    player.window.input.on_mouse_drag(x + 90, y)
    assert player.window.tick() and frame.passes == passes
    with monkeypatch.context() as patch:
        patch.setattr(player, "settle", lambda: None)  # That would lay everything out again.
        kept = player.picture()
    monkeypatch.setattr(type(screen), "draws_signs_apart", False)
    laid_out = player.picture()
    player.xdotool("mouseup", 1)
    assert (kept == laid_out).all()


def test_an_opengl_error_is_raised_by_the_next_frame(player):
    from hyperburg.graphics.render import gl

    player.start()
    gl.glEnable(0)
    with pytest.raises(RuntimeError, match="0x500"):
        player.settle()


def test_kept_panels_stay_readable_when_a_sign_fills_the_font_texture(player, monkeypatch):
    screen = player.start(knotted_game(5))
    x, y = player.point_of(screen.view.locator.rect.middle)
    player.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + 20, y)
    top_bar = player.picture()[:40]
    huge_words = partial(draw.text, (0, 100), "ABCDEFGHIJ\nKLMNOPQRST", size=400)
    monkeypatch.setattr(screen, "draw_signs", huge_words)
    for step in range(4):  # A texture that is no longer needed is deleted two frames later.
        player.window.input.on_mouse_drag(x + 30 + step, y)
        assert player.window.tick()
    assert np.abs(player.picture()[:40].astype(int) - top_bar).max() < 8
    player.xdotool("mouseup", 1)
