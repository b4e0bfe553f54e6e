"""Small pictures of a whole surface board, or of one tile, for the menus and the help.

They look the same in both styles.
"""

from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.space import Cell, Space
from hyperburg.core.engine.tile import Tile
from hyperburg.graphics.render.canvas import Canvas, Size
from hyperburg.graphics.render.land.renderer import LandRenderer
from hyperburg.graphics.render.land.small_picture import paint_small_picture
from hyperburg.graphics.render.land.tile_picture import draw_tile
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.scene.land.charts import charts_of
from hyperburg.graphics.scene.land.chips import markers_on_tiles
from hyperburg.graphics.scene.land.painting_cache import PaintingCache
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.land.visible_cells import VisibleCells
from hyperburg.gui.screens.thumbnail_cache import PictureSteps
from hyperburg.gui.widgets import theme

_MIN_LAYOUT_SIDE = 420
"""Chips and margins are sized for a window, so the picture is laid out this large and shrunk."""


def field_portrait(painter: Painter, position: Position, plain: bool, size: Size) -> PictureSteps:
    """Paint a small picture of a whole board, yielding None at each pause and then the canvas.

    `plain` is ignored.
    """
    yield None  # Importing this module may have used up the frame's time.
    stage = LandStage(position)
    chart = charts_of(stage)[0]
    scale = max(_MIN_LAYOUT_SIDE / min(size), 1)
    chart.size = size[0] * scale, size[1] * scale
    if chart.can_show_everything:  # `frame_board` would leave room to build.
        chart.frame_cells(stage.numbers_of(position.field.tiles), min(chart.size) / 1.5)
    else:
        chart.frame_board()
    chart.finish_glide()
    visible = VisibleCells(chart, min_size=4)
    markers = markers_on_tiles(visible, viewer=None)
    renderer = LandRenderer(painter, stage.paintings)
    try:
        yield from paint_small_picture(renderer, visible, size, markers=markers)
    finally:
        renderer.release()


def tile_portrait(
    painter: Painter, rules: RuleSet, tile: Tile, plain: bool, size: Size
) -> PictureSteps:
    """Paint a small picture of one tile, yielding None at each pause and then the canvas.

    The canvas is freed when the generator ends. `plain` is ignored.
    """
    paintings = PaintingCache(rules)
    kind, _ = paintings.kind_and_turn(tile)
    yield from paintings.finish_in_steps([kind])
    renderer = LandRenderer(painter, paintings)
    canvas = Canvas(smooth=True)
    try:
        draw_tile(renderer, canvas, tile, size, theme.CARD)
        yield canvas
    finally:
        canvas.release()
        renderer.release()


def sample_cells(space: Space) -> list[Cell]:
    """Return the cells around the start to fill, for a picture that shows a world's shape.

    The start's own cell is not among them.
    """
    if space.size:
        return cells_nearest_start(space, min(space.size * 5 // 6, 150))
    return list(space.around(space.origin)) if space.is_flat else cells_nearest_start(space, 48)


def cells_nearest_start(space: Space, count: int) -> list[Cell]:
    """Return the `count` cells that are the fewest steps from the start, without the start."""
    found = [space.origin]
    for cell in found:  # The list grows during the loop.
        if len(found) > count:
            break
        found += (other for other, _ in space.sides(cell) if other not in found)
    return found[1 : count + 1]
