"""Drawing shaped lines. Each run of glyphs is rasterized once for each size, into a texture."""

from math import ceil

import uharfbuzz as hb
from slimgui import imgui

from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.pictures import pictures
from hyperburg.gui.widgets.rect import Point
from hyperburg.gui.widgets.text.lines import GlyphRun, ShapedLine, em_and_baseline

_WHITE = 0x00FFFFFF


def draw_line(
    draw_list: imgui.DrawList, at: Point, line: ShapedLine, size: float, color: int
) -> None:
    """Draw a shaped line with its top left corner at a point."""
    scale = frame.scale
    pixels = size * scale
    margin = ceil(pixels / 2)  # For what reaches out of its run, or below the baseline.
    baseline = round((at[1] + ceil(em_and_baseline()[1] * size)) * scale)
    clip_left = draw_list.get_clip_rect_min()[0] * scale
    clip_right = draw_list.get_clip_rect_max()[0] * scale
    for start, run in line.runs:
        left = round(at[0] * scale + start * pixels) - margin
        width = ceil(run.width * pixels) + 2 * margin
        height = 4 * margin
        if not run.width or left > clip_right or left + width < clip_left:
            continue
        texture = pictures.get((run, pixels))
        if texture is None:
            rgba = rasterize(run, pixels, hb.RasterExtents(-margin, -margin, width, height, 0))
            texture = pictures.add((run, pixels), (width, height), rgba)
        top_left = left / scale, (baseline + margin - height) / scale
        bottom_right = (left + width) / scale, (baseline + margin) / scale
        tint = color | _WHITE if run.font.colored else color
        draw_list.add_image(texture, top_left, bottom_right, (0, 1), (1, 0), tint)


def rasterize(run: GlyphRun, pixels: float, extents: hb.RasterExtents) -> bytes:
    """Return a run of glyphs as rows of RGBA from the bottom: white, unless its font has colors."""
    if run.font.colored:
        return _rasterize_in_color(run, pixels, extents)
    raster = hb.RasterDraw()
    raster.extents = extents._replace(stride=extents.width)
    for glyph, x, y in run.glyphs:
        raster.transform = _glyph_transform(run, pixels, x, y)
        raster.draw_glyph(run.font.shaper, glyph)
    rgba = bytearray(b"\xff" * (4 * extents.width * extents.height))
    rgba[3::4] = raster.render().buffer
    return bytes(rgba)


def _rasterize_in_color(run: GlyphRun, pixels: float, extents: hb.RasterExtents) -> bytes:
    """Return a run of color glyphs, such as emoji, as rows of RGBA from the bottom."""
    raster = hb.RasterPaint()
    raster.extents = extents._replace(stride=4 * extents.width)
    raster.foreground = hb.Color(255, 255, 255, 255)
    for glyph, x, y in run.glyphs:
        raster.transform = _glyph_transform(run, pixels, x, y)
        raster.paint_glyph(run.font.shaper, glyph)
    image = raster.render()
    if not image:
        return bytes(4 * extents.width * extents.height)
    from PIL import Image

    size = extents.width, extents.height
    # HarfBuzz puts blue first, and multiplies the colors by the alpha.
    return Image.frombytes("RGBA", size, bytes(image.buffer), "raw", "BGRa").tobytes()


def _glyph_transform(run: GlyphRun, pixels: float, x: float, y: float) -> tuple[float, ...]:
    """Return the affine transform from the font's units to pixels, for a glyph at (x, y)."""
    unit = pixels * em_and_baseline()[0] / run.font.em
    return unit, 0, 0, unit, x * pixels, y * pixels
