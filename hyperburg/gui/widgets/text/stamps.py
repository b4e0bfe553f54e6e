"""Drawing shaped lines. Each run is painted once for each size, into a picture of its own."""

from math import ceil

import uharfbuzz as hb
from slimgui import imgui

from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.pictures import pictures
from hyperburg.gui.widgets.rect import Point
from hyperburg.gui.widgets.text.lines import Line, Run, proportions

_WHITE = 0x00FFFFFF


def stamp(sheet: imgui.DrawList, at: Point, line: Line, size: float, ink: int) -> None:
    """Draw a line from its top left corner."""
    scale = frame.scale
    pixels = size * scale
    margin = ceil(pixels / 2)  # For what reaches out of its run, or below the baseline.
    baseline = round((at[1] + ceil(proportions()[1] * size)) * scale)
    first = sheet.get_clip_rect_min()[0] * scale
    last = sheet.get_clip_rect_max()[0] * scale
    for start, run in line.runs:
        left = round(at[0] * scale + start * pixels) - margin
        extents = hb.RasterExtents(
            -margin, -margin, ceil(run.width * pixels) + 2 * margin, 4 * margin, 0
        )
        if left > last or left + extents.width < first:
            continue
        texture = pictures.get((run, pixels))
        if texture is None:
            paint = _colored if run.font.colored else _white
            texture = pictures.add((run, pixels), extents[2:4], paint(run, pixels, extents))
        corner = left / scale, (baseline - 3 * margin) / scale
        opposite = (left + extents.width) / scale, (baseline + margin) / scale
        tint = ink | _WHITE if run.font.colored else ink
        sheet.add_image(texture, corner, opposite, (0, 1), (1, 0), tint)


def _transform(run: Run, pixels: float, x: float, y: float) -> tuple[float, ...]:
    unit = pixels * proportions()[0] / run.font.em
    return unit, 0, 0, unit, x * pixels, y * pixels


def _white(run: Run, pixels: float, extents: hb.RasterExtents) -> bytes:
    raster = hb.RasterDraw()
    raster.extents = extents._replace(stride=extents.width)
    for glyph, x, y in run.glyphs:
        raster.transform = _transform(run, pixels, x, y)
        raster.draw_glyph(run.font.shapes, glyph)
    rgba = bytearray(b"\xff" * (4 * extents.width * extents.height))
    rgba[3::4] = raster.render().buffer
    return bytes(rgba)


def _colored(run: Run, pixels: float, extents: hb.RasterExtents) -> bytes:
    raster = hb.RasterPaint()
    raster.extents = extents._replace(stride=4 * extents.width)
    raster.foreground = hb.Color(255, 255, 255, 255)
    for glyph, x, y in run.glyphs:
        raster.transform = _transform(run, pixels, x, y)
        raster.paint_glyph(run.font.shapes, glyph)
    rgba = bytearray(4 * extents.width * extents.height)
    if image := raster.render():  # Blue first, and multiplied by the alpha.
        alphas = rgba[3::4] = image.buffer[3::4]
        for channel in range(3):
            pairs = zip(image.buffer[2 - channel :: 4], alphas, strict=True)
            rgba[channel::4] = bytes(min(255 * part // (alpha or 1), 255) for part, alpha in pairs)
    return bytes(rgba)
