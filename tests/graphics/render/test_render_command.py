import os
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from hyperburg.cli import main
from hyperburg.core.formats import load_game, save_game
from hyperburg.core.school.game import PaperGame
from hyperburg.graphics.scene.paper.page import INKS, Page

FROZEN = Path(__file__).parents[2] / "frozen"
CLASSIC, SCHOOL = FROZEN / "v1-classic-finished.hyperburg", FROZEN / "v1-school.hyperburg"
NO_EGL = {"__EGL_VENDOR_LIBRARY_FILENAMES": os.devnull}
OLD_MESA = {"MESA_GL_VERSION_OVERRIDE": "2.1"}


def render(*words, **environment):
    """In a process of its own, since pyglet keeps its first platform; with no display."""
    inherited = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    return subprocess.run(
        [sys.executable, "-m", "hyperburg", "render", *map(str, words)],
        env=inherited | environment,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


@pytest.fixture
def picture_of(tmp_path):
    def picture(file, *words, **environment):
        done = render(file, "--out", tmp_path / "out.png", *words, **environment)
        assert (done.returncode, done.stderr) == (0, "")
        with Image.open(tmp_path / "out.png") as image:
            return np.asarray(image).astype(int)

    return picture


@pytest.mark.opengl
def test_the_field_is_drawn_against_the_sky_at_the_usual_size(picture_of):
    picture = picture_of(CLASSIC)
    assert picture.shape == (720, 1280, 3)
    # Above the clouds the sky is the same all along a row, but for its stars and the moon.
    sky = np.median(picture[:, :100], axis=1)[:, None]
    unlike = np.abs(picture - sky).max(axis=-1)[:520, :960] > 25
    rows, columns = np.nonzero(unlike.reshape(65, 8, 120, 8).mean(axis=(1, 3)) > 0.3)
    assert 0 < rows.min() < 25 and 15 < columns.min() < 60 and len(rows) > 600


@pytest.mark.opengl
def test_the_picture_depends_only_on_the_moves_and_the_options(picture_of, tmp_path):
    game, small = load_game(CLASSIC), ("--size", "240x320")
    while game.turn > 12:
        game.undo()
    save_game(game.copy(seed=99), tmp_path / "shorter.hyperburg")
    early = picture_of(CLASSIC, *small, "--turn", 12)
    assert early.shape == (320, 240, 3)
    assert (picture_of(tmp_path / "shorter.hyperburg", *small, "--view", "FOCUS") == early).all()
    assert (picture_of(CLASSIC, *small, "--turn", 12, "--view", "shapes") != early).any()


@pytest.mark.opengl
def test_a_view_that_the_cubes_lack_gives_their_usual_one(picture_of):
    small = CLASSIC, "--size", "120x90", "--turn", 5
    assert (picture_of(*small, "--view", "globe") == picture_of(*small)).all()


def test_a_school_game_is_its_page_through_egl_or_a_hidden_window(picture_of, tmp_path, display):
    game, page = PaperGame(5), Page(5, 1280, 720)
    for square in [(1, 1), (3, 2)]:
        game.play(square)
    save_game(game, tmp_path / "school.hyperburg")
    picture = picture_of(tmp_path / "school.hyperburg")
    for square, inks in {(1, 1): {0}, (3, 2): {1}, (2, 2): {0, 1}, (0, 4): set()}.items():
        x, y = map(round, page.middle_of(square))
        patch = picture[y - 40 : y + 40, x - 40 : x + 40]
        near = [np.abs(patch - np.multiply(ink, 255)).max(axis=-1) < 45 for ink in INKS]
        assert {ink for ink in (0, 1) if near[ink].mean() > 0.08} == inks
    in_window = picture_of(tmp_path / "school.hyperburg", DISPLAY=display, **NO_EGL)
    assert np.abs(in_window - picture).max() <= 2


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["--view", "shape"], "did you mean 'shapes'"),
        (["--size", "1280"], "such as 1280x720"),
        (["--size", "0x720"], "from 1 to 8192"),
        (["--size", "720x99999"], "from 1 to 8192"),
        (["--background", "black"], "--background"),
        (["--out", "out.gif", "--size", "1921x100"], "at most 1920"),
        (["--turn", "-1"], "--turn: must be"),
        (["--turn", "21"], "beyond the game's 20 moves"),
    ],
)
def test_a_mistake_in_the_arguments_exits_2(tmp_path, capsys, words, reason):
    assert main(["render", str(CLASSIC), "--out", str(tmp_path / "out.png"), *words]) == 2
    assert reason in capsys.readouterr().err
    assert not (tmp_path / "out.png").exists()


def test_no_saved_game_is_overwritten(tmp_path, capsys):
    game, other = (Path(shutil.copy(SCHOOL, tmp_path / name)) for name in ("game", "b.hyperburg"))
    (tmp_path / "hard.png").hardlink_to(game)
    if os.name == "posix":  # On Windows, making a symbolic link is a privilege.
        (tmp_path / "soft.png").symlink_to(game)
    for out in (game, other, *tmp_path.glob("*.png")):
        assert main(["render", str(game), "--out", str(out)]) == 2
        assert "saved game" in capsys.readouterr().err
        assert out.read_bytes() == SCHOOL.read_bytes()


@pytest.mark.parametrize(
    ("file", "out", "environment", "reason"),
    [
        (FROZEN / "v1-settings.json", "out.png", {}, "not a saved game"),
        pytest.param(SCHOOL, "missing/out.png", {}, "cannot write", marks=pytest.mark.opengl),
        pytest.param(SCHOOL, "out.png", NO_EGL, "needs EGL", marks=pytest.mark.linux),
        pytest.param(SCHOOL, "out.png", OLD_MESA, "needs OpenGL 3.3", marks=pytest.mark.linux),
    ],
)
def test_any_other_failure_exits_1_in_one_line(tmp_path, file, out, environment, reason):
    done = render(file, "--out", tmp_path / out, **environment)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert reason in done.stderr and not (tmp_path / out).exists()


def test_a_surface_is_drawn_in_its_own_views_with_the_shaders_that_macos_allows(picture_of):
    file = FROZEN.parent / "cases" / "surfaces" / "knotted-hyperbolic.hyperburg"
    words, strict = ["--size", "400x240", "--turn", "30"], {"MESA_GL_VERSION_OVERRIDE": "3.3FC"}
    disk, band = (picture_of(file, *words, "--view", v, **strict) for v in ("shapes", "band"))
    in_disk, in_band = ((each[..., 1] > each[..., 2] + 50).any(axis=0) for each in (disk, band))
    assert in_disk[130:270].all()
    assert not in_disk[:90].any()
    assert in_band[:90].any()


@pytest.mark.opengl
@pytest.mark.parametrize(
    ("file", "name"),
    [
        (CLASSIC, "out.gif"),
        (FROZEN.parent / "cases" / "surfaces" / "knotted-hyperbolic.hyperburg", "out.WEBP"),
        (SCHOOL, "out.gif"),
    ],
)
def test_a_time_lapse_grows_under_a_steady_camera_into_the_picture(
    tmp_path, picture_of, file, name
):
    words = "--size", "320x240", "--turn", 4, "--background", "white"
    assert render(file, "--out", tmp_path / name, *words).returncode == 0
    with Image.open(tmp_path / name) as film:
        frames = [np.asarray(each.convert("RGB"), int) for each in ImageSequence.Iterator(film)]
    assert len(frames) == 5
    for before, after in pairwise(frames):
        assert 0 < (np.abs(after - before).max(axis=-1) > 40).mean() < 0.15
    assert np.abs(frames[-1] - picture_of(file, *words)).mean() < 5


@pytest.mark.opengl
def test_a_poster_has_a_white_background_or_none(picture_of):
    white, clear = (
        picture_of(CLASSIC, "--size", "320x240", "--background", name) for name in ("white", "none")
    )
    assert (white[:, :10] == 255).all() and not clear[:, :10, 3].any()
    is_solid = clear[..., 3] == 255
    assert is_solid.mean() > 0.05
    assert (clear[is_solid][:, :3] == white[is_solid]).all()
