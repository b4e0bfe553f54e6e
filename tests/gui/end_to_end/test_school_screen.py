import time
from itertools import combinations

import numpy as np
import pytest
from support.school import PARTED

from hyperburg.core.formats import load_game, read_saved_game
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat
from hyperburg.graphics.scene.paper.page import INKS, PAPER
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.sound import Sound
from hyperburg.play.school_interaction import SquareRefusal


def school(size, moves=(), seats=None):
    game = PaperGame(size)
    game.reseat(seats or [Seat("Ann"), Seat("Bo")])
    for move in moves:
        game.play(move)
    return game


def patch_of(player, picture, square):
    """The pixels well inside a square."""
    x, y = (round(value * frame.scale) for value in player.screen.view.point_of(square))
    half = player.screen.view.page.side * 2 // 5
    return picture[y - half : y + half, x - half : x + half].astype(int)


def share_in_ink(patch, ink):
    return (np.abs(patch - np.multiply(INKS[ink], 255)).max(axis=-1) < 45).mean()


def reopen(player):
    autosave = player.screen.table.autosave
    assert autosave.flush()
    player.app.show_menu()
    player.app.play(read_saved_game(autosave.path))
    player.settle()
    return player.screen


def test_mouse_and_keys_fill_squares_in_each_players_ink(player):
    screen = player.start(school(5))
    blank = player.picture()
    player.point_at(screen.view.point_of((1, 1)))
    preview = patch_of(player, player.picture(), (1, 1))
    assert preview[..., 1].mean() < patch_of(player, blank, (1, 1))[..., 1].mean() - 5
    player.click(screen.view.point_of((1, 1)), times=2)
    assert screen.interaction.refused is None
    player.press("Right", "Right", "Down", "Down", "Return")
    player.press("Tab", "Return")
    assert player.game.history == ((1, 1), (3, 3), (0, 0))
    picture = player.picture()
    inked = {
        square: [share_in_ink(patch_of(player, picture, square), ink) > 0.08 for ink in (0, 1)]
        for square in [(1, 1), (3, 3), (2, 2), (4, 0)]
    }
    assert list(inked.values()) == [[True, False], [False, True], [True, True], [False, False]]
    assert not any(player.window.tick() for _ in range(5))


def test_a_refused_square_gets_its_reason_and_a_hint_can_be_played(player):
    screen = player.start(school(5, [(1, 1)]))
    instructions = {screen.headline().instruction}
    for square, reason in {
        (0, 0): SquareRefusal.NOT_TOUCHING,
        (1, 1): SquareRefusal.FILLED,
        (2, 2): SquareRefusal.CENTER,
    }.items():
        player.click(screen.view.point_of(square))
        assert (screen.interaction.refusal, player.game.turn) == (reason, 1)
        instructions.add(screen.headline().instruction)
    assert len(instructions) == 4
    player.click("hint")
    player.wait_for(lambda: screen.table.bots.hint)
    hint = screen.table.bots.hint
    red, _, blue = patch_of(player, player.picture(), hint).mean(axis=(0, 1))
    assert red > blue + 50
    player.press("Return")
    assert player.game.history == ((1, 1), hint)


def test_a_bot_replies_and_a_move_is_hatched_stroke_by_stroke(player, monkeypatch):
    screen = player.start(school(5, seats=[Seat("Ann"), Seat("Bot", "mirror")]))
    heard = []
    shares = []
    hatched = type(screen.view.page).hatched

    def watched(page, squares, ink, done=1, **more):
        shares.append(done)
        return hatched(page, squares, ink, done, **more)

    monkeypatch.setattr(player.app.sounds, "play", heard.append)
    monkeypatch.setattr(type(screen.view.page), "hatched", watched)
    player.press("Tab", "Return")
    player.wait_for(lambda: player.game.turn == 2)
    assert player.game.history == ((1, 1), (3, 3)) and set(shares) == {1}
    assert heard == [Sound.PEN] * 2
    player.app.settings.animations = True
    screen.table.bots.paused = True
    began = time.perf_counter()

    def slow_clock():
        """Let even a busy machine draw a frame while the hatching lasts."""
        return began + 0.3 * (time.perf_counter() - began)

    monkeypatch.setattr("hyperburg.gui.window.window.perf_counter", slow_clock)
    player.press("Tab")
    time.sleep(1)  # However long the window was idle, the animation starts with the move.
    screen.interaction.fill(screen.interaction.cursor)
    player.settle()
    assert 0 <= min(shares) < 0.9 and shares[-1] == 1


def test_territory_is_off_at_first_and_is_saved_with_the_game(player):
    screen = player.start(school(5, PARTED[:10]))
    plain = patch_of(player, player.picture(), (0, 0))[0, 0]
    assert np.allclose(plain, np.multiply(PAPER, 255), atol=1) and "finish" not in player.controls
    player.press("i")
    picture = player.picture()
    red, blue, contested = (patch_of(player, picture, (0, row))[0, 0] for row in (0, 4, 2))
    assert red[0] > red[2] + 20 and blue[2] > blue[0] + 10 and (contested == plain).all()
    screen = reopen(player)
    assert screen.interaction.shaded and not screen.table.review


def test_finish_undo_review_and_a_rematch_whose_tally_follows_the_people(player):
    screen = player.start(school(5, PARTED), series=[1, 5, 2])
    player.click("finish")
    ending = player.game.history
    assert screen.headline().player == 0 and "Ann" in screen.headline().title
    assert screen.interaction.series == (2, 5, 2)
    player.press("Escape", "ctrl+z")
    assert (list(player.game.history), screen.interaction.series) == (PARTED, (1, 5, 2))
    player.press("ctrl+shift+z")
    assert player.game.history == ending

    screen = reopen(player)
    player.press("Left", "Left", "Return")
    player.click(screen.view.point_of((4, 0)))
    assert (screen.table.review.game.turn, player.game.history) == (len(ending) - 2, ending)
    player.press("Escape")
    path = screen.table.autosave.path
    player.click("rematch")
    assert (player.game.names, player.game.turn, player.game.size) == (("Bo", "Ann"), 0, 5)
    player.press("Tab", "Return")
    assert reopen(player).interaction.series == (5, 2, 2)
    assert load_game(path).history == ending


def test_damaged_window_state_falls_back(player):
    screen = player.start(school(3), series=[1, True, 0], territory="yes", played_out_from=[])
    assert (screen.interaction.series, screen.interaction.shaded) == ((0, 0, 0), False)


@pytest.mark.parametrize(("size", "window"), [(19, (1024, 640, 1)), (3, (3840, 2160, 3))])
def test_everything_fits_the_window(player, size, window):
    game = school(size, seats=[Seat("W" * 40), Seat("Ш" * 40)])
    while not game.over:
        game.play(game.legal_moves()[0])
    screen = player.start(game, territory=True, series=[12, 3, 100])
    player.resize(*window)
    player.press("Escape")
    rects = [screen.view.rect, *player.controls.values()]
    assert {"result", "territory", "undo"} <= player.controls.keys()
    assert not any(first.overlaps(second) for first, second in combinations(rects, 2))
    assert all(frame.area.inset(-1).contains(p) for rect in rects for p in (rect.start, rect.end))
    for square in [(0, 0), (size - 1, 0), (size - 1, size - 1)]:
        point = screen.view.point_of(square)
        assert screen.view.rect.contains(point) and screen.view.square_at(point) == square
