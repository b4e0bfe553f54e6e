"""Pictures of the cubes on the software renderer, and how the work on them is cut into slices."""

import random

import numpy as np
import pytest
from support.games import knotted_game, knotted_move, staged_game

from hyperburg import Tile
from hyperburg.core.spaces.cubic import DIRECTIONS
from hyperburg.graphics.scene.camera import framing
from hyperburg.graphics.scene.cubes.models.table import MODELS
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.tile_sets import pieces_by_zone
from hyperburg.graphics.scene.cubes.views import IN_HAND
from hyperburg.graphics.scene.lens import Lens, Pose
from hyperburg.graphics.scene.palette import PLAYER_LOOKS

SIZE = 480, 360


class Clock:
    """Each reading takes `tick` seconds, so that time stands for the work done."""

    def __init__(self, tick):
        self.tick, self.now = tick, 0.0

    def __call__(self):
        self.now += self.tick
        return self.now


@pytest.fixture
def made(player):
    """Makes pictures in the window's context: GL can be imported only once there is one."""
    from hyperburg.graphics.render.cubes.field_picture import FieldPicture
    from hyperburg.graphics.render.cubes.overlay import CubeOverlay

    pictures = []

    def make(*arguments, lone=False):
        pictures.append((CubeOverlay if lone else FieldPicture)(player.app.painter, *arguments))
        return pictures[-1]

    yield make
    for picture in pictures:
        picture.release()


def lens_on(stage, **direction):
    return Lens(framing(stage.chunks.points, Pose(**direction), SIZE[0] / SIZE[1]), SIZE)


def painted(made, stage, lens, view="focus"):
    picture = made()
    picture.paint(stage, lens, view)
    return picture.canvas.pixels().astype(int)


def laid(picture):
    from hyperburg.graphics.render.canvas import read_pixels

    picture.lay((0, 0, *SIZE))
    return read_pixels(SIZE).astype(int)


def count(pixels, color, within=28):
    return int((np.abs(pixels - np.multiply(color, 255)).max(axis=-1) < within).sum())


def test_on_a_slow_renderer_a_draft_comes_first_and_slices_add_up_to_the_whole(made):
    stage, clock = CubeStage(knotted_game(50).position), Clock(0.005)
    lens, picture = lens_on(stage), made(clock)
    whole, frames = painted(made, stage, lens), []
    picture.follow(stage, lens, "focus")
    assert picture.unfinished and not picture.refine()
    drafts = {np.abs(laid(picture) - whole).mean()}
    clock.now += 1
    while picture.unfinished:
        before = clock.now
        picture.follow(stage, lens, "focus")
        frames.append(clock.now - before)
        drafts.add(np.abs(laid(picture) - whole).mean())
    # First partly as far tiles, for lack of time; then as rough models; then exactly.
    assert len(drafts) == 3 and sorted(drafts)[1] < 15
    assert len(frames) > 5 and max(frames) < 0.08
    assert (laid(picture) == whole).all()


def test_on_a_fast_renderer_a_moving_camera_gets_the_fine_picture(made):
    stage, picture = CubeStage(knotted_game(20).position), made(Clock(1e-6))
    painted(made, stage, lens_on(stage))  # A picture that compiles shaders is not timed.
    picture.paint(stage, lens_on(stage), "focus")
    picture.follow(stage, lens_on(stage, yaw=0.7), "focus")
    assert not picture.unfinished
    assert (laid(picture) == painted(made, stage, lens_on(stage, yaw=0.7))).all()


def test_a_move_is_drafted_only_round_its_tile_until_the_picture_is_finished(made):
    game = knotted_game(40)
    stage, picture = CubeStage(game.position), made(Clock(0.004))
    lens = lens_on(stage)
    picture.paint(stage, lens, "focus")
    before = laid(picture)
    game.play(move := knotted_move(game, random.Random(1)))
    stage.show(game.position)
    picture.follow(stage, lens, "focus")
    rows, columns = np.nonzero((laid(picture) != before).any(axis=2))
    x, y, depth = lens.project(move.at)
    assert picture.unfinished and len(rows) > 500
    assert max(np.abs(columns - x).max(), np.abs(rows - y).max()) < 1.1 * lens.focal / depth


@pytest.mark.parametrize("pitch", [-0.8, 0.0, 0.42, 1.5])
def test_every_face_of_the_tile_in_hand_shows_its_frame_from_any_side(made, pitch):
    from hyperburg.graphics.render.cubes.overlay import LoneTile

    overlay, lens = made((0, 0, 0), lone=True), Lens(Pose(distance=3.15, pitch=pitch), (200, 200))
    for text in ("PPCPPP/P", "PPPSPP/P", "PPPPPC/P", "PSPPPP/P", "PPPVPP/S", "PPVPPP/S"):
        tile = Tile.parse(text)
        face = next(face for face, letter in enumerate(text) if letter != "P")
        frame, shown = MODELS[pieces_by_zone(tile)[face].terrain].frame, []
        for look in (IN_HAND, IN_HAND._replace(frames=0)):
            overlay.paint(lens, 1, LoneTile(tile, look))
            shown.append(overlay.canvas.pixels().astype(int))
        rows, columns = np.nonzero(np.abs(shown[0] - shown[1]).max(axis=2) > 60)
        assert count(shown[0][rows, columns], frame.color, 60) > 110 * frame.half, text
        middle = lens.project(np.multiply(DIRECTIONS[face], 0.5))[:2]
        assert np.abs([columns.mean(), rows.mean()] - middle).max() < 30, text


def test_a_held_road_shows_through_a_city_and_is_outlined_in_its_holders_color(made):
    turns = ("PPPCPP/P", (0, 1, 0), "-y"), ("RRPPPP/R", (1, 0, 0), "+x")
    held, free = (CubeStage(staged_game(turns[0], t).position) for t in (turns[1], turns[1][:2]))
    lens = Lens(Pose(distance=4, pitch=1.5), SIZE)
    middle = np.s_[160:200, 220:260]  # From above, the road is under the city there.
    yellow = [count(painted(made, s, lens)[middle], PLAYER_LOOKS[1].color) for s in (held, free)]
    assert yellow[0] > yellow[1] + 60


def test_a_held_seas_lighthouse_shows_through_its_own_water(made):
    sea = "SPPCPP/P", (0, 0, -1)
    held, free = (CubeStage(staged_game(turn).position) for turn in ((*sea, "+x"), sea))
    vars(free)["front"] = free.excerpt(())
    lens = Lens(Pose((0, 0, -1), 4, yaw=1.57, pitch=-1.1), SIZE)
    x, y, _ = lens.project((0.385, 0.245, -1.25)).astype(int)  # Halfway up its tower.
    held.stars = []
    patches = [painted(made, stage, lens)[y - 6 : y + 6, x - 6 : x + 6] for stage in (held, free)]
    assert patches[0][..., 0].mean() > patches[1][..., 0].mean() + 50


def test_a_completed_city_flies_its_owners_pennant_in_both_styles(made):
    for plain in (False, True):
        games = (staged_game(("PPPCPP/P", (0, 1, 0), *zone)) for zone in (["-y"], []))
        stages = [CubeStage(game.position, plain) for game in games]
        lens = Lens(Pose((0, 0.5, 0), 4), SIZE)
        red = [count(painted(made, s, lens, "normal"), PLAYER_LOOKS[0].color, 40) for s in stages]
        assert red[0] > red[1] + 100


def test_what_recedes_in_a_crowded_field_keeps_its_colors(made):
    stage = CubeStage(knotted_game(150).position)
    stage.stars = []
    vars(stage)["front"] = stage.excerpt(())  # Only the scenery.
    stage.emphasis[:] = 0
    pixels = painted(made, stage, lens_on(stage))[100:240, 160:320].reshape(-1, 3)
    red, _, blue = pixels.T
    assert (np.ptp(pixels, axis=1) < 15).mean() < 0.05
    assert (red > blue + 20).mean() > 0.05 and (blue > red + 70).mean() > 0.1
