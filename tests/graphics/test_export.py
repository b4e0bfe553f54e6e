import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageSequence

from hyperburg.graphics.export import MOST_STEPS, export_steps, time_lapse_turns


def steps_for(images, path):
    return export_steps((image for image in images), len(images), path)


def noise(count, side=40):
    chance = np.random.default_rng(1)
    grays = chance.integers(0, 256, (count, side, side), np.uint8)
    return [Image.fromarray(gray).convert("RGB") for gray in grays]


@pytest.mark.parametrize("moves", [0, 1, 60, MOST_STEPS + 1, 10_000])
def test_a_time_lapse_goes_from_the_start_to_the_end_in_few_frames(moves):
    turns = time_lapse_turns(moves)
    assert (turns[0], turns[-1]) == (0, moves)
    assert turns == sorted(set(turns))
    assert len(turns) == min(moves, MOST_STEPS) + 1


@pytest.mark.parametrize("name", ["film.gif", "film.webp"])
def test_a_file_that_would_be_too_large_gets_fewer_frames(tmp_path, name):
    images = [*noise(36, side=700), Image.new("RGB", (700, 700), "white")]
    progress = list(steps_for(images, tmp_path / name))
    assert progress == sorted(progress)
    assert (tmp_path / name).stat().st_size <= 8_000_000
    with Image.open(tmp_path / name) as film:
        assert 2 < film.n_frames < 36
        film.seek(film.n_frames - 1)
        assert np.asarray(film.convert("RGB")).min() > 240


@pytest.mark.parametrize("name", ["film.gif", "film.webp"])
def test_what_leaves_a_transparent_time_lapse_leaves_no_trace(tmp_path, name):
    images = [Image.new("RGBA", (48, 16)) for _ in range(3)]
    for number, image in enumerate(images):
        ImageDraw.Draw(image).circle((16 * number + 8, 8), 6, "red")
    list(steps_for(images, tmp_path / name))
    with Image.open(tmp_path / name) as film:
        alphas = [
            np.asarray(each.convert("RGBA"))[8, 8::16, 3] for each in ImageSequence.Iterator(film)
        ]
    assert (np.array(alphas) == 255 * np.eye(3)).all()


def test_a_cancelled_export_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "film.gif"
    path.write_bytes(b"old")
    steps = steps_for(noise(3), path)
    for _ in range(3):
        next(steps)
    steps.close()
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
