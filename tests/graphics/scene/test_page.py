from itertools import product

import numpy as np
import pytest

from hyperburg.core.school.game import PaperGame
from hyperburg.graphics.scene.paper.handwriting import hatching
from hyperburg.graphics.scene.paper.marks import Fills, Strokes, box, triangles
from hyperburg.graphics.scene.paper.page import INKS, Page


@pytest.mark.parametrize("size", range(3, 20, 2))
@pytest.mark.parametrize("pixels", [(734, 496), (3840, 2160), (400, 900)])
def test_the_board_lies_on_the_sheet_and_each_square_is_where_it_is_drawn(size, pixels):
    page = Page(size, *pixels)
    left, top = page.corner
    assert min(left, top) > min(pixels) * 0.03
    for square in product(range(size), repeat=2):
        assert page.square_at(*page.middle_of(square)) == square
    assert page.square_at(left - 1, top) is page.square_at(left, top + size * page.side) is None
    game = PaperGame(size)
    game.play(game.legal_moves()[0])
    places = triangles(page.marks(game, shaded=True))[:, :2]
    assert (places > 0).all() and (places < pixels).all()


@pytest.mark.parametrize("pixels", [(1, 1), (1, 500), (8192, 2)])
def test_a_page_too_small_to_read_is_still_drawn(pixels):
    assert np.isfinite(triangles(Page(19, *pixels).marks(PaperGame(19)))).all()


def test_hatching_leans_two_ways_and_is_uneven_but_always_the_same():
    for player, lean in ((0, -1), (1, 1)):
        points = hatching((3, 4), player, 9)[0]
        assert (np.sign(np.prod(points[:, -1] - points[:, 0], axis=-1)) == lean).all()
        assert np.abs(points - (3.5, 4.5)).max() < 0.52
        assert not np.allclose(points - (3, 4), hatching((0, 0), player, 9)[0], atol=0.01)
        hatching.cache_clear()
        assert (hatching((3, 4), player, 9)[0] == points).all()


def test_dots_mark_the_legal_moves_and_differ_in_shape():
    game = PaperGame(9)
    page = Page(9, 800, 600)
    corners = []
    for player in (0, 1):
        fills = [mark for mark in page.marks(game) if isinstance(mark, Fills)]
        dots = next(fill for fill in fills if (fill.color, fill.opacity) == (INKS[player], 1))
        dotted = [page.square_at(*dot.mean(axis=0)) for dot in dots.points]
        assert dotted == list(game.legal_moves())
        corners.append(dots.points.shape[1])
        game.play(dotted[0])
    assert corners == [16, 4]


def test_triangles_cover_a_fill_exactly_and_a_stroke_with_a_pixel_to_spare():
    def area(mark):
        corners = triangles([mark])[:, :2].reshape(-1, 3, 2)
        return np.abs(np.linalg.det(corners[:, 1:] - corners[:, :1])).sum() / 2

    assert area(Fills(box(1, 1, 5, 4)[None], INKS[0])) == pytest.approx(12)
    line = np.array([[(0.0, 0.0), (3.0, 4.0), (6.0, 8.0)]])
    assert area(Strokes(line, INKS[0], 3)) == pytest.approx(10 * (3 + 2))
