"""A font that the player has installed is found on this system, and keeps its colors."""

import sys

import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from hyperburg.gui.widgets.text import fonts, stamps
from hyperburg.gui.widgets.text.lines import line_of

SIGN = "\U0010fffa"
VARIABLE, FOLDER = {
    "win32": ("LOCALAPPDATA", "Microsoft/Windows/Fonts"),
    "darwin": ("HOME", "Library/Fonts"),
}.get(sys.platform, ("XDG_DATA_HOME", "fonts/own"))


def write_font(path):
    """Its one sign is an orange square, half transparent, made as Windows' emoji are."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in (0, 800), (800, 800), (800, 0):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "sign": TTGlyphPen(None).glyph()}
    glyphs["layer"] = pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(SIGN): "sign"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupCOLR({"sign": [("layer", 0)]})
    font.setupCPAL([[(1, 0.5, 0, 0.5)]])
    path.parent.mkdir(parents=True)
    font.save(path)


def test_it_is_found_and_painted(tmp_path, monkeypatch, request):
    path = tmp_path / "Zoë 李" / FOLDER / "Signs.TTF"
    write_font(path)
    monkeypatch.setenv(VARIABLE, str(tmp_path / "Zoë 李"))
    fonts._system_files.cache_clear()
    request.addfinalizer(fonts._system_files.cache_clear)
    ((_, run),) = line_of(SIGN * 2).runs
    assert run.font.path == path and run.font.colored
    rgba = stamps._colored(run, 12, hb.RasterExtents(0, 0, 20, 8, 0))
    fourth_row = [tuple(rgba[4 * (60 + x) :][:4]) for x in range(20)]
    assert fourth_row[3] == fourth_row[13] and fourth_row[9][3] < 20
    assert all(abs(a - b) <= 2 for a, b in zip(fourth_row[3], (255, 128, 0, 128), strict=True))
