"""Small pictures of part of a surface, painted in short steps, for the shelf, insets and menus."""

from collections.abc import Generator, Sequence

from hyperburg.graphics.render.canvas import Canvas, Size
from hyperburg.graphics.render.land.land_picture import draw_backdrop, grid_mesh
from hyperburg.graphics.render.land.overlay import Lighting, Outline, draw_outlines, draw_veil
from hyperburg.graphics.render.land.renderer import LandRenderer, clip_transform_for
from hyperburg.graphics.render.land.tile_drawer import TileDrawer
from hyperburg.graphics.render.refining import drawn_on
from hyperburg.graphics.scene.land.chips import ChipMarker
from hyperburg.graphics.scene.land.polygon import Numbers
from hyperburg.graphics.scene.land.visible_cells import VisibleCells
from hyperburg.graphics.scene.palette import BACKGROUND


def paint_small_picture(
    renderer: LandRenderer,
    visible: VisibleCells,
    size: Size,
    lighting: Lighting | None = None,
    outlines: Sequence[tuple[Numbers, Outline]] = (),
    markers: Sequence[ChipMarker] = (),
) -> Generator[Canvas | None, None, None]:
    """Paint some cells, yielding None wherever the work may pause, and then the finished canvas.

    `outlines` pairs rows of `visible` with a style. Closing the generator frees the canvas.
    """
    chart = visible.chart
    transform = clip_transform_for(chart.size)
    for kind in visible.kinds:
        yield from renderer.paintings.finish_in_steps([kind])
        renderer.atlas.upload([kind])
    canvas = Canvas(smooth=True)
    spare = Canvas(smooth=False, filtered=True)
    try:
        drawer = TileDrawer(renderer, chart, visible.tiles, transform)
        yield from drawer.cast_shadows(spare, size)
        canvas.start(size, BACKGROUND)
        with canvas.resumed():
            draw_backdrop(renderer, chart, grid_mesh(chart, 2 * visible.min_size))
        yield None
        yield from drawn_on(canvas, drawer.draw())
        if lighting:
            draw_veil(renderer, spare, size, visible, lighting, with_props=True)
            yield None
        with canvas.resumed():
            if lighting:
                renderer.painter.draw_canvas(spare, (0, 0, *size))
            for rows, outline in outlines:
                draw_outlines(renderer, chart, visible.cells.select(rows), outline)
            renderer.draw_chips(markers, transform)
            canvas.resolve()
        yield canvas
    finally:
        canvas.release()
        spare.release()
