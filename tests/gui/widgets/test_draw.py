"""Bold text, dashes, and telling when a text does not fit."""

from math import dist
from types import SimpleNamespace

import pytest

from hyperburg.graphics.color import WHITE
from hyperburg.gui.widgets import draw, lists
from hyperburg.gui.widgets.rect import Rect
from hyperburg.gui.widgets.text.lines import shape_line


@pytest.mark.parametrize("words", ["Your city is finished", "Ваш город «достроен»"])
def test_bold_text_is_wider_and_the_same_by_both_ways_of_drawing(bench, words):
    widths = {}
    bench.show(lambda _: widths.update({b: draw.measure(words, 40, bold=b)[0] for b in (0, 1)}))
    assert widths[True] > 1.02 * widths[False]
    assert widths[True] == pytest.approx(shape_line(words, True).width * 40, rel=0.015)


def test_each_line_of_a_wrapped_text_is_centered(bench, monkeypatch):
    middles = {}

    def add_text(font, size, start, color, words, width):
        middles[words] = start[0] + draw.measure(words, size, bold=True)[0] / 2

    monkeypatch.setattr(draw, "draw_list", lambda: SimpleNamespace(add_text=add_text))
    rect = Rect(100, 0, 110, 40)
    bench.show(lambda _: draw.text_in(rect, "Plano de Lobachevski", align=draw.MIDDLE, bold=True))
    assert middles == pytest.approx({"Plano de": 155, "Lobachevski": 155}, abs=1)


def test_dashes_carry_on_around_corners(monkeypatch):
    dashes = []
    sheet = SimpleNamespace(add_line=lambda start, end, *_: dashes.append((start, end)))
    monkeypatch.setattr(draw, "draw_list", lambda: sheet)
    draw.dashed_path([(0, 0), (13, 0), (13, 0), (13, 12), (0, 12)], WHITE, closed=True)
    assert [round(dist(*dash)) for dash in dashes] == [6, 3, 3, 5, 1, 6, 6]
    assert dashes[1][1] == dashes[2][0] == (13, 0)


def test_the_tests_notice_every_way_in_which_text_can_fail_to_fit(bench, drawn_text):
    def draw_texts(area):
        draw.text_in(Rect(0, 0, 70, 40), "two good lines")
        draw.text_in(Rect(0, 0, 70, 20), "no second line")
        draw.text_in(Rect(0, 0, 70, 40), "unbreakableword")
        draw.text((0, 0), "brokeninthemiddle", width=70)
        draw.text((0, 0), draw.shortened("with an ellipsis", 16, 70))
        draw.text((area.right - 20, 0), "right of the window")
        draw.text((0, area.bottom - 5), "below the window")
        with draw.clipped(Rect(0, 0, 20, 20)):
            draw.text((0, 0), "clipped")
        with lists.scrolling("list", Rect(0, 0, 70, 20)):
            lists.paragraph("this can be scrolled to")

    bench.show(draw_texts)
    assert drawn_text.strings["two good lines"].startswith("test_draw.py:")
    assert set(drawn_text.shrunk) == {"no second line", "unbreakableword"}
    assert set(drawn_text.cut_off) >= {
        "brokeninthemiddle",
        "with an ellipsis",
        "right of the window",
        "below the window",
        "clipped",
    }
    assert not {"two good lines", "this can be scrolled to"} & set(drawn_text.misfits())
