"""Facts about what the window really shows."""

import colorsys
from functools import partial
from itertools import combinations, count

import numpy as np
import pytest
from support.games import knotted_game, staged_game
from support.gl_objects import live_objects

from hyperburg import Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.scene.palette import BACKGROUND, PLAYER_LOOKS
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.theme import PANEL
from hyperburg.storage.settings import load_settings


def color_at(player, picture, place):
    x, y = player.screen.view.viewport.points_of(place)[0]
    return picture[round(y), round(x)] / 255


def hue_at(player, picture, place):
    hue, saturation, _ = colorsys.rgb_to_hsv(*color_at(player, picture, place))
    return round(hue * 360) if saturation > 0.4 else None


def field_of(player):
    x, y, width, height = map(int, player.screen.view.locator.rect)
    return player.picture()[y : y + height, x : x + width].astype(int)


def star_color(player, chip):
    x, y = player.screen.view.locator.chip_point(chip)
    return player.picture()[round(y) - 3, round(x)] / 255


@pytest.mark.parametrize(("plain", "city"), [(True, (0.2, 0.5, 0.3)), (False, (0.1, 0.22, 0.3))])
def test_a_city_is_warm_a_sea_blue_and_a_chip_its_players_color(player, plain, city):
    player.app.settings.plain_style = plain
    player.start(staged_game(("SPPPPP/P", (0, 0, -1), "+x")), view="normal")
    picture = player.picture()
    red, green, blue = color_at(player, picture, city)
    assert red > green > blue and red > 0.6
    assert 205 <= hue_at(player, picture, (0.5, -0.2, -1.1)) <= 230
    star = star_color(player, player.screen.view.viewport.stage.stars[0].chip)
    assert np.abs(star - PLAYER_LOOKS[0].color).max() < 0.3


def test_a_line_of_10000_tiles_opens_on_its_newest_end_and_frame_shows_all(player):
    line = (("RRPPPP/R", (x, 0, 0)) for x in range(1, 9990))
    viewport = player.start(staged_game(*line, moves=10_000), view="normal").view.viewport
    assert viewport.lens.sees((9989, 0, 0)) and viewport.cell_size > 20
    assert color_at(player, player.picture(), (9985, 0, 0)).min() > 0.5  # The cream road.
    player.screen.act(Action.FRAME)
    viewport.camera.arrive()
    assert viewport.lens.sees((0, 0, 0)) and viewport.lens.sees((9989, 0, 0))


def test_the_plain_style_is_chosen_in_the_settings_and_applies_at_once(player):
    player.start(knotted_game(20))
    storybook = field_of(player)
    assert (np.abs(storybook[-8:] / 255 - BACKGROUND).max(axis=2) > 0.05).all()  # Clouds.
    player.press("Escape")
    player.click("settings")
    player.click("style: True")
    player.press("Escape", "Escape")
    assert load_settings()[0].plain_style and not player.app.dialogs
    assert np.abs(field_of(player)[-8:, :50] / 255 - BACKGROUND).max() < 0.01


@pytest.mark.parametrize("plain", [False, True])
def test_the_five_views_differ_as_they_should(player, plain):
    player.app.settings.plain_style = plain
    player.start(knotted_game(60))
    pictures = {}
    for key in "12345":
        player.press(key)
        pictures[player.screen.view.viewport.view] = field_of(player)
    assert list(pictures) == ["focus", "normal", "faces", "shapes", "chips"]
    for first, second in combinations(pictures.values(), 2):
        assert (np.abs(first - second).max(axis=2) > 12).mean() > 0.02
    orange = {view: (p[..., 0] - p[..., 2] > 60).mean() for view, p in pictures.items()}
    assert orange["shapes"] > orange["focus"] > orange["chips"]
    assert pictures["faces"].mean() > pictures["normal"].mean()


def test_what_is_clicked_is_what_is_drawn(player):
    player.app.settings.plain_style = True  # Its flat colors are the easiest to check.
    game = TileGame(seed=1)
    game.deal(Tile.parse("CCPPPP/C"))
    screen = player.start(game, view="normal")
    picture = player.picture()
    top = screen.view.viewport.points_of((0.2, 0.5, 0.3))[0]
    assert 15 <= hue_at(player, picture, (0.2, 0.5, 0.3)) <= 40
    assert hue_at(player, picture, (0.25, 1.5, -0.2)) not in range(15, 41)
    player.click(top)
    assert screen.hand.down == (Tile.parse("PPCCPP/C"), (0, 1, 0), None, None)
    assert 15 <= hue_at(player, player.picture(), (0.25, 1.5, -0.2)) <= 40


def test_crossing_the_field_changes_only_the_pointers_surroundings(player):
    screen = player.start(knotted_game(60))
    still = field_of(player)
    revision = screen.view.viewport.stage.revision
    x, y = screen.view.locator.rect.middle
    for step in range(-3, 4):
        point = x + 45 * step, y + 20 * step
        if not screen.layer.target_at(point).feature:
            player.point_at(point)
            assert (np.abs(field_of(player) - still).max(axis=2) > 8).mean() < 0.2
    assert screen.view.viewport.stage.revision == revision


def test_a_pointed_feature_shows_through_while_the_rest_dims(player):
    screen = player.start(knotted_game(60), view="normal")
    before = field_of(player)
    player.point_at("held 0")
    assert screen.interaction.pointed_feature.chips[0].player == 0
    after = field_of(player)
    assert after.mean() < 0.85 * before.mean()
    assert star_color(player, screen.interaction.pointed_feature.chips[0]).max() > 0.8


def test_the_banner_changes_color_with_the_turn(player):
    player.start(TileGame(3, 20, seed=1))
    for look in PLAYER_LOOKS[:3]:
        assert np.abs(player.picture()[4, 100] / 255 - look.color).max() < 0.02
        player.press("Tab", "Return", "space")
    assert player.game.turn == 3


def test_an_untouched_window_draws_nothing(player):
    player.start(knotted_game(20))
    player.picture()
    assert not any(player.window.tick() for _ in range(20))


def test_a_fine_picture_is_made_between_frames_and_then_shown(player, time_pictures_by):
    time_pictures_by(partial(next, count()))  # Each step seems to take a second, on any machine.
    player.start(knotted_game(20))
    fine = field_of(player)
    player.screen.view.viewport.stage.revision += 1
    player.settle()
    player.wait_for(lambda: player.window.refining)
    ticks = [player.window.tick()]
    while player.window.refining:
        ticks.append(player.window.tick())
    assert len(ticks) > 5 and ticks[-1] and not any(ticks[:-1])
    assert (field_of(player) == fine).all()


def test_the_field_behind_a_dialog_gets_its_fine_picture_too(player):
    player.start(knotted_game(20))
    player.press("t")
    player.picture()
    player.press("Escape")
    fine = field_of(player)
    for plain in True, False:
        player.app.settings.plain_style = plain
        player.settle()
    assert (field_of(player) == fine).all()


def test_new_games_leave_no_gl_objects_behind(player):
    counts = []
    for _ in range(3):
        player.start(knotted_game(30))
        player.press("Tab", "Return", "s", "s")
        player.picture()
        # How many meshes a game has just now depends on how fast its frames came.
        player.start(TileGame(2, 20, seed=1), view="chips")
        player.picture()
        counts.append(live_objects(400))
    assert counts[1] == counts[2]


def test_the_tile_in_hand_is_shown_whole(player):
    player.start(TileGame(3, 20, seed=11))
    x, y, width, height = map(int, player.controls["tile in hand"].inset(8))
    assert player.picture()[y : y + height, x : x + width].sum(axis=2).min() > 255 * sum(PANEL) + 20
