"""Fonts that the player has installed are found, and drawn with the right colors and weight."""

import sys

import pytest
import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from hyperburg.gui.widgets.text import fonts
from hyperburg.gui.widgets.text.lines import shape_line
from hyperburg.gui.widgets.text.raster import rasterize
from hyperburg.gui.widgets.typeface import BOLD_WEIGHT, FONT_FILE

SIGN = "\U0010fffa"
VARIABLE, FOLDER = {
    "win32": ("LOCALAPPDATA", "Microsoft/Windows/Fonts"),
    "darwin": ("HOME", "Library/Fonts"),
}.get(sys.platform, ("XDG_DATA_HOME", "fonts/own"))


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """The user's own folder of fonts, empty so far."""
    monkeypatch.setenv(VARIABLE, str(tmp_path / "Zoë 李"))
    folder = tmp_path / "Zoë 李" / FOLDER
    folder.mkdir(parents=True)
    caches = fonts.system_font_files, fonts.font_for, shape_line
    for cache in caches:
        cache.cache_clear()
    yield folder
    for cache in caches:
        cache.cache_clear()


def font_with_a_bar(width):
    """Return the builder of a font whose one sign is a bar, 800 units high."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in (0, 800), (width, 800), (width, 0):
        pen.lineTo(corner)
    pen.closePath()
    bar = pen.glyph()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "sign": bar, "layer": bar}
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(SIGN): "sign"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    return font


def ink_of_the_sign(bold):
    ((_, run),) = shape_line(SIGN, bold).runs
    return sum(rasterize(run, 100, hb.RasterExtents(-10, -10, 120, 120, 0))[3::4])


def test_a_color_font_keeps_its_colors(font_folder):
    font = font_with_a_bar(800)
    font.setupCOLR({"sign": [("layer", 0)]})  # As in the emoji of Windows.
    font.setupCPAL([[(1, 0.5, 0, 0.5)]])
    font.save(font_folder / "Signs.TTF")
    ((_, run),) = shape_line(SIGN * 2).runs
    assert run.font.path == font_folder / "Signs.TTF"
    rgba = rasterize(run, 12, hb.RasterExtents(0, 0, 20, 8, 0))
    fourth_row = [tuple(rgba[4 * (60 + x) :][:4]) for x in range(20)]
    assert fourth_row[3] == fourth_row[13] == pytest.approx((255, 128, 0, 128), abs=2)
    assert fourth_row[9][3] < 20


def test_a_variable_font_that_is_thin_by_default_is_drawn_at_weight_400(font_folder):
    font = font_with_a_bar(100)  # The bar is as wide as the weight.
    font.setupNameTable({"familyName": "Signs", "styleName": "Thin"})
    font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    widening = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]
    font.setupGvar({"sign": [TupleVariation({"wght": (0, 1, 1)}, widening)]})
    font.save(font_folder / "Variable.ttf")
    ink_per_unit = 255 * (100 * 0.8264 / 1000) ** 2 * 800  # An em of Inter is 0.8264 of a size.
    assert ink_of_the_sign(bold=False) / ink_per_unit == pytest.approx(400, rel=0.03)
    assert ink_of_the_sign(bold=True) / ink_per_unit == pytest.approx(BOLD_WEIGHT, rel=0.03)


def test_a_font_with_one_weight_is_thickened_for_bold(font_folder):
    font_with_a_bar(100).save(font_folder / "Static.ttf")
    assert ink_of_the_sign(bold=True) > 1.2 * ink_of_the_sign(bold=False)


@pytest.mark.parametrize(("regular", "bold"), [("Bar-Regular", "Bar-Bold"), ("bar", "barbd")])
def test_a_fonts_own_bold_is_used_where_it_has_one(font_folder, regular, bold):
    for name, weight in ((regular, 400), (bold, 700)):
        font = font_with_a_bar(weight)
        font.setupNameTable({"familyName": "Bar", "styleName": name})
        font.setupOS2(usWeightClass=weight)
        font.save(font_folder / f"{name}.ttf")
    assert ink_of_the_sign(bold=True) / ink_of_the_sign(bold=False) == pytest.approx(
        700 / 400, 0.01
    )


def test_damaged_and_vanished_fonts_are_passed_over(font_folder):
    (font_folder / "a.ttf").write_bytes(b"")
    (font_folder / "b.ttf").write_bytes(FONT_FILE.read_bytes()[:40])
    for name in "c.ttf", "sound.ttf":
        font_with_a_bar(100).save(font_folder / name)
    fonts.system_font_files()
    (font_folder / "c.ttf").unlink()
    assert fonts.font_for(SIGN).path == font_folder / "sound.ttf"
