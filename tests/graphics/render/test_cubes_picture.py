"""Pictures of the cubes on the software renderer, and how the work on them is cut into slices."""

import random

import numpy as np
import pytest
from support.color_vision import VISIONS, difference
from support.games import knotted_game, knotted_move, staged_game

from hyperburg import Tile
from hyperburg.core.spaces.cubic import DIRECTIONS
from hyperburg.graphics.color import WHITE, mixed
from hyperburg.graphics.picture_style import Background, PictureStyle
from hyperburg.graphics.scene.camera import pose_framing_cells
from hyperburg.graphics.scene.cubes.excerpt_stage import ExcerptStage
from hyperburg.graphics.scene.cubes.models.table import MODELS
from hyperburg.graphics.scene.cubes.stage import Attention, CubeStage, Cutaway
from hyperburg.graphics.scene.cubes.tile_sets import pieces_by_zone
from hyperburg.graphics.scene.cubes.views import GHOST, IN_HAND
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.play.advice.excerpt import Excerpt

SIZE = 480, 360


class Clock:
    """Each reading takes `tick` seconds, so that time stands for the work done."""

    def __init__(self, tick):
        self.tick = tick
        self.now = 0.0

    def __call__(self):
        self.now += self.tick
        return self.now


@pytest.fixture
def made(player):
    """Makes pictures in the window's context: GL can be imported only once there is one."""
    from hyperburg.graphics.render.cubes.board_picture import BoardPicture
    from hyperburg.graphics.render.cubes.overlay import CubeOverlay

    pictures = []

    def make(*arguments, lone=False):
        pictures.append((CubeOverlay if lone else BoardPicture)(player.app.painter, *arguments))
        return pictures[-1]

    yield make
    for picture in pictures:
        picture.release()


def lens_on(stage, **direction):
    return Lens(pose_framing_cells(stage.chunks.points, Pose(**direction), SIZE[0] / SIZE[1]), SIZE)


def finished(picture, stage, lens, view="focus", **over):
    """Follow a stage until its picture is fine, and return the picture."""
    picture.update(stage, lens, view, **over)
    while picture.unfinished:
        picture.update(stage, lens, view, **over)
    return picture


def painted(made, stage, lens, view="focus", **over):
    return laid(finished(made(Clock(0.01)), stage, lens, view, **over))


def laid(picture, pointer=None):
    from hyperburg.graphics.render.canvas import read_pixels

    picture.show((0, 0, *SIZE), pointer=pointer)
    return read_pixels(SIZE).astype(int)


def count(pixels, color, within=28):
    return int((np.abs(pixels - np.multiply(color, 255)).max(axis=-1) < within).sum())


def test_on_a_slow_renderer_a_draft_comes_first_and_slices_add_up_to_the_whole(made):
    stage = CubeStage(knotted_game(50).position)
    clock = Clock(0.005)
    lens = lens_on(stage)
    picture = made(clock)
    whole = painted(made, stage, lens)
    frames = []
    picture.update(stage, lens, "focus")
    assert picture.unfinished and not picture.refine()
    drafts = {np.abs(laid(picture) - whole).mean()}
    clock.now += 1
    while picture.unfinished:
        before = clock.now
        picture.update(stage, lens, "focus")
        frames.append(clock.now - before)
        drafts.add(np.abs(laid(picture) - whole).mean())
    # First partly as far tiles, for lack of time; then as rough models; then exactly.
    assert len(drafts) == 3 and sorted(drafts)[1] < 15
    assert len(frames) > 5 and max(frames) < 0.08
    assert (laid(picture) == whole).all()


def test_on_a_fast_renderer_a_moving_camera_gets_the_fine_picture(made):
    stage = CubeStage(knotted_game(20).position)
    picture = made(Clock(1e-6))
    painted(made, stage, lens_on(stage))  # A picture that compiles shaders is not timed.
    for yaw in (0.5, 0.6):  # The first picture is not timed, since it compiles the shaders.
        picture.paint(stage, lens_on(stage, yaw=yaw), "focus")
    picture.update(stage, lens_on(stage, yaw=0.7), "focus")
    assert not picture.unfinished
    assert (laid(picture) == painted(made, stage, lens_on(stage, yaw=0.7))).all()


def test_a_move_is_drafted_only_round_its_tile_until_the_picture_is_finished(made):
    game = knotted_game(40)
    stage = CubeStage(game.position)
    picture = made(Clock(0.004))
    lens = lens_on(stage)
    stage.stars = []
    finished(picture, stage, lens)
    before = laid(picture)
    game.play(move := knotted_move(game, random.Random(1)))
    stage.show(game.position)
    stage.stars = []
    picture.update(stage, lens, "focus")
    rows, columns = np.nonzero((laid(picture) != before).any(axis=2))
    x, y, depth = lens.project(move.at)
    assert picture.unfinished and len(rows) > 500
    assert max(np.abs(columns - x).max(), np.abs(rows - y).max()) < 1.1 * lens.focal / depth


@pytest.mark.parametrize("pitch", [-0.8, 0.0, 0.42, 1.5])
def test_every_face_of_the_tile_in_hand_shows_its_frame_from_any_side(made, pitch):
    from hyperburg.graphics.render.cubes.overlay import LoneTile

    overlay = made((0, 0, 0), lone=True)
    lens = Lens(Pose(distance=3.15, pitch=pitch), (200, 200))
    for text in ("PPCPPP/P", "PPPSPP/P", "PPPPPC/P", "PSPPPP/P", "PPPVPP/S", "PPVPPP/S"):
        tile = Tile.parse(text)
        face = next(face for face, letter in enumerate(text) if letter != "P")
        frame = MODELS[pieces_by_zone(tile)[face].terrain].frame
        shown = []
        for look in (IN_HAND, IN_HAND._replace(frames=0)):
            overlay.paint(lens, 1, LoneTile(tile, look))
            shown.append(overlay.canvas.pixels().astype(int))
        rows, columns = np.nonzero(np.abs(shown[0] - shown[1]).max(axis=2) > 60)
        assert count(shown[0][rows, columns], frame.color, 60) > 110 * frame.half, text
        middle = lens.project(np.multiply(DIRECTIONS[face], 0.5))[:2]
        assert np.abs([columns.mean(), rows.mean()] - middle).max() < 30, text


def test_a_completed_city_flies_its_owners_pennant_in_both_styles(made):
    for plain in (False, True):
        games = (staged_game(("PPPCPP/P", (0, 1, 0), *zone)) for zone in (["-y"], []))
        stages = [CubeStage(game.position, plain) for game in games]
        lens = Lens(Pose((0, 0.5, 0), 4), SIZE)
        red = [count(painted(made, s, lens, "normal"), PLAYER_LOOKS[0].color, 40) for s in stages]
        assert red[0] > red[1] + 100


UNDER_A_CITY = ("PPPCPP/P", (0, 1, 0)), ("RRPPPP/R", (1, 0, 0), "+x")
"""The second player's road is in the open on (1, 0, 0), and under a city on the origin."""
FROM_ABOVE = Lens(Pose((0.5, 0, 0), 5, yaw=0, pitch=1.5), SIZE)
YELLOW = PLAYER_LOOKS[1].color
GREEN = PLAYER_LOOKS[2].color


def around(pixels, place, reach=16, lens=FROM_ABOVE):
    x, y, _ = lens.project(place).astype(int)
    return pixels[y - reach : y + reach, x - reach : x + reach]


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("lit", [False, True])
def test_a_road_has_a_solid_rim_in_the_open_and_only_a_dashed_one_behind_a_city(made, plain, lit):
    position = staged_game(*UNDER_A_CITY).position
    position.colors = 0, 2  # Nothing in a city is like green.
    stage = CubeStage(position, plain, viewer=0 if lit else 1)
    bare = CubeStage(position, plain, viewer=0)
    stage.stars = bare.stars = []
    group = stage.pieces_to_highlight(position.held()) if lit else None
    shown = painted(made, stage, FROM_ABOVE, lit=group)
    before = painted(made, bare, FROM_ABOVE)

    def share_of_rim(place, color):
        """Return the share of the columns of pixels near a place that the rim crosses."""
        has_color = np.abs(around(shown, place) - np.multiply(color, 255)).max(axis=-1) < 50
        is_new = np.abs(around(shown, place) - around(before, place)).max(axis=-1) > 30
        return (has_color & is_new).any(axis=0).mean()

    assert share_of_rim((0.8, 0, 0), GREEN) == 1
    assert 0.3 < share_of_rim((0.2, 0, 0), mixed(GREEN, WHITE, 0.5)) < 0.85
    # Behind the city the road is a wash, through which the city still shows.
    hidden = [around(each, (0.2, 0, 0), 2).mean(axis=(0, 1)) for each in (shown, before)]
    assert np.abs(hidden[0] - hidden[1]).max() > 3 and hidden[0][0] > 0.55 * hidden[1][0]


def test_a_rivals_hidden_road_is_not_painted_at_all(made):
    games = staged_game(*UNDER_A_CITY), staged_game(UNDER_A_CITY[0], UNDER_A_CITY[1][:2])
    held, free = (painted(made, CubeStage(g.position, viewer=0), FROM_ABOVE) for g in games)
    assert (around(held, (0.2, 0, 0)) == around(free, (0.2, 0, 0))).all()


def test_a_chip_behind_something_is_hollow(made):
    stage = CubeStage(staged_game(*UNDER_A_CITY).position, viewer=1)
    behind_the_city = Lens(Pose((1, 0, 0), 7, yaw=-1.57, pitch=0.5), SIZE)
    for lens, is_hollow in ((FROM_ABOVE, False), (behind_the_city, True)):
        (star,) = stage.stars_seen(lens, 1)
        x = round(star.x)
        y = round(star.y)
        pixels = painted(made, stage, lens)
        assert (pixels[y, x].max() < 70) == is_hollow
        assert count(pixels[y - 12 : y + 12, x - 12 : x + 12], YELLOW, 60) > 40


def test_a_chip_behind_the_ghost_is_hollow_so_that_it_does_not_seem_to_be_on_it(made):
    from hyperburg.graphics.render.cubes.overlay import LoneTile

    stage = CubeStage(staged_game(*UNDER_A_CITY).position, viewer=1)
    (star,) = stage.stars_seen(FROM_ABOVE, 1)
    ghost = LoneTile(Tile.parse("PPPPPP/P"), GHOST, (1, 1, 0))
    assert painted(made, stage, FROM_ABOVE, lone=ghost)[round(star.y), round(star.x)].max() < 70


def test_a_ghost_behind_a_city_is_faint_until_the_city_is_cut_away(made):
    from hyperburg.graphics.render.cubes.overlay import LoneTile

    stage = CubeStage(staged_game(UNDER_A_CITY[0]).position, viewer=0)
    ghost = LoneTile(Tile.parse("PPVSPP/S"), GHOST, (0, -1, 0))
    lens = Lens(Pose((0, -1, 0), 7, yaw=0, pitch=1.5), SIZE)

    def blueness():
        red, _, blue = around(painted(made, stage, lens, lone=ghost), (0.2, -1.3, 0.2), 6, lens).T
        return (blue - red).mean()

    hidden = blueness()
    stage.set_attention(Attention(cutaway=Cutaway(ghost.cell, tuple(lens.basis[2]))))
    assert hidden < 40 and blueness() > 70


def test_a_tile_that_is_still_flying_is_left_out(made):
    stage = CubeStage(staged_game(*UNDER_A_CITY).position, viewer=1)
    stage.set_attention(Attention(arriving=(1, 0, 0)))
    assert around(painted(made, stage, FROM_ABOVE), (1, 0, 0)).min(axis=-1).max() < 180
    assert not stage.stars_seen(FROM_ABOVE, 1)


def test_dusk_is_never_gray_and_color_comes_back_around_the_pointer_with_no_new_picture(made):
    stage = CubeStage(knotted_game(120).position, viewer=0)
    stage.stars = []
    lens = lens_on(stage)
    picture = finished(made(Clock(0.01)), stage, lens)
    dusk = laid(picture, pointer=(240, 180))
    assert (np.ptp(dusk[100:260, 160:320], axis=-1) < 20).mean() < 0.03
    while picture.refine():
        pass
    assert picture.has_news
    for x in (200, 280):
        picture.update(stage, lens, "focus")
        change = laid(picture, pointer=(x, 180)) - dusk
        assert not picture.unfinished and not picture.refine()
        assert change[160:200, x - 20 : x + 20].mean() > 10
        assert not change[:, : x - 125].any()


@pytest.mark.parametrize("vision", VISIONS)
def test_the_viewers_city_stands_out_from_the_dusk_for_every_eye(made, vision):
    position = staged_game(("PPCCPP/C", (0, 1, 0), "-y")).position
    stages = CubeStage(position, viewer=0), CubeStage(position, viewer=1)
    deep_dusk = CubeStage(knotted_game(120).position, viewer=0).look("focus")
    lens = Lens(Pose((0, 0.6, 0), 5), SIZE)
    colors = []
    for stage in stages:
        stage.look = lambda view: deep_dusk
        colors.append(around(painted(made, stage, lens), (0, 0.6, 0), 20, lens).mean(axis=(0, 1)))
    assert difference(colors[0] / 255, colors[1] / 255, vision) > 30


def test_in_a_close_up_a_feature_shows_through_the_tiles_beside_its_gaps(made):
    position = staged_game(*UNDER_A_CITY).position
    road = Excerpt(tuple(position.held()))
    alone, veiled = (
        around(painted(made, ExcerptStage(position, False, 1, each), FROM_ABOVE), (0.2, 0, 0), 3)
        for each in (road, road._replace(tiles=((0, 1, 0),)))
    )
    assert 0.6 * alone.mean() < veiled.mean() < 0.95 * alone.mean()


def small_picture(player, position, excerpt, plain=False):
    """Return the pixels of an excerpt's picture on black, and how many steps it took."""
    from hyperburg.graphics.render.cubes.small_pictures import excerpt_picture

    painter = player.app.painter
    steps = excerpt_picture(painter, position, excerpt, plain, Pose(), (130, 100), 1, (0, 0, 0))
    taken, canvas = next((number, each) for number, each in enumerate(steps) if each)
    pixels = canvas.pixels().astype(int)
    steps.close()
    return pixels, taken


@pytest.mark.parametrize("plain", [False, True])
def test_a_shelf_picture_fills_its_frame_and_is_white_only_where_the_tile_fits(player, plain):
    position = staged_game(("PPPPPP/M", (0, 0, -1), "center")).position
    (monastery,) = position.held()
    excerpt = Excerpt((monastery,), tuple(position.gaps.of(monastery)))
    dashed, _ = small_picture(player, position, excerpt, plain)
    white, _ = small_picture(player, position, excerpt._replace(spaces=excerpt.gaps[:2]), plain)
    rows = np.flatnonzero(dashed.any(axis=(1, 2)))
    assert 0 < rows.min() < 15 and 85 < rows.max() < 99
    assert count(white, (1, 1, 1), 60) > count(dashed, (1, 1, 1), 60) + 40


def test_a_vast_features_picture_takes_a_step_for_each_tile(player):
    road = [("RRPPPP/R", (x, 0, 0)) for x in range(1, 500)]
    position = staged_game(*road, moves=1000).position
    pixels, steps = small_picture(player, position, Excerpt((position.features.at((1, 0, 0), 0),)))
    assert steps > 500 and pixels.any(axis=(0, 2)).mean() > 0.5


def test_an_inset_outlines_the_last_tile_and_leaves_out_what_is_in_front(player):
    position = staged_game(*UNDER_A_CITY, ("PPPPPP/M", (0, 0, -1))).position
    inset = Excerpt(tiles=((0, 0, 0), (0, 1, 0)), last_tile=(0, 0, -1), player=1)
    pixels, _ = small_picture(player, position, inset)
    assert count(pixels, YELLOW, 60) > 100
    assert (pixels == small_picture(player, position, inset._replace(tiles=()))[0]).all()


def test_a_picture_in_bands_is_the_same_as_one_drawn_whole(made, monkeypatch):
    from hyperburg.graphics.render import canvas, refining
    from hyperburg.graphics.render.cubes.overlay import LoneTile

    game = knotted_game(30)
    stage = CubeStage(game.position, viewer=0)
    lens = lens_on(stage)
    move = game.placements()[0]
    over = {"lone": LoneTile(move.tile, GHOST, move.at), "lit": stage.rimmed}
    assert stage.rimmed.pieces
    whole = painted(made, stage, lens, **over)
    monkeypatch.setattr(refining, "LARGEST_WHOLE", 0)
    monkeypatch.setattr(canvas, "BAND_PIXELS", SIZE[0] * 50)
    banded = painted(made, stage, lens, **over)
    assert (np.abs(banded - whole).max(axis=2) > 24).mean() < 0.002


def test_a_still_that_spares_memory_is_the_same_picture(player, monkeypatch):
    from hyperburg.graphics.render import canvas
    from hyperburg.graphics.render.cubes import still

    monkeypatch.setattr(still, "LARGEST_WHOLE", 0)
    monkeypatch.setattr(canvas, "BAND_PIXELS", SIZE[0] * 50)
    game = knotted_game(30)
    images = []
    for spares in (False, True):
        style = PictureStyle(SIZE, "shapes", Background.NONE, spares_memory=spares)
        *_, image = player.app.paint_game(game, [game.turn], style)
        images.append(np.asarray(image).astype(int))
    assert images[0].std() > 10
    assert (np.abs(images[0] - images[1]).max(axis=2) > 24).mean() < 0.002
