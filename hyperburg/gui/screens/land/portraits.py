"""A field on a surface, or one of its tiles, as a small picture for an `ThumbnailCache`.

It is the same in both styles.
"""

from collections.abc import Iterable
from math import log

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell, Space
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.render.canvas import Canvas, Size
from hyperburg.graphics.render.land.brush import LandBrush, placing_for
from hyperburg.graphics.render.land.land_picture import LandPicture, box_round
from hyperburg.graphics.render.land.tile_picture import draw_tile
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.charts.chart import ZOOM_STEP
from hyperburg.graphics.scene.land.gallery import Gallery
from hyperburg.graphics.scene.land.sight import Sight
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.gui.screens.album import PictureSteps
from hyperburg.gui.widgets import theme

_LEAST_SIDE = 420
"""A chart's margins and chips are made for a window, so it is laid out at least so large."""


def field_portrait(painter: Painter, position: Position, plain: bool, size: Size) -> PictureSteps:
    yield None  # Importing this module may have taken all of a slice.
    stage = LandStage(position)
    chart = charts_of(stage)[0]
    scale = max(_LEAST_SIDE / min(size), 1)
    chart.size = size[0] * scale, size[1] * scale
    chart.frame_field(whole=True)
    chart.arrive()
    sight = Sight(chart, 4)
    if chart.outline() is None:  # The framing of a flat field leaves room to build.
        _, _, width, height = box_round(
            sight, sight.rows_of(stage.numbers_of(position.field.tiles)), size, 0.9
        )
        chart.zoom(0j, log(min(size[0] / width, size[1] / height), ZOOM_STEP))
        chart.arrive()
        sight = Sight(chart, 4)
    yield from _painted(stage.gallery, sight.kinds)
    brush = LandBrush(painter, stage.gallery)
    picture = LandPicture(brush)
    try:
        picture.follow(sight, size)
        while picture.unfinished:
            yield None
            picture.follow(sight, size)
        with picture.canvas.retouching():
            brush.chips(list(sight.chips.values()), placing_for(chart.size))
        yield picture.canvas
    finally:
        picture.release()
        brush.release()


def tile_portrait(
    painter: Painter, rules: RuleSet, tile: Tile, plain: bool, size: Size
) -> PictureSteps:
    gallery = Gallery(rules)
    yield from _painted(gallery, [gallery.lying(tile)[0]])
    brush = LandBrush(painter, gallery)
    canvas = Canvas(smooth=True)
    try:
        draw_tile(brush, canvas, tile, size, theme.CARD)
        yield canvas
    finally:
        canvas.release()
        brush.release()


def sample_cells(space: Space) -> list[Cell]:
    if space.size:
        return _nearest(space, min(space.size * 5 // 6, 150))
    return list(space.around(space.origin)) if space.is_flat else _nearest(space, 48)


def _nearest(space: Space, count: int) -> list[Cell]:
    found = [space.origin]
    for cell in found:
        if len(found) > count:
            break
        found += (other for other, _ in space.sides(cell) if other not in found)
    return found[1 : count + 1]


def _painted(gallery: Gallery, kinds: Iterable[int]) -> PictureSteps:
    for kind in kinds:
        yield None
        painting = gallery.painting(kind)
        while not painting.models:
            yield None
            painting.paint_on()
