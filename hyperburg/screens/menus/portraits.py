"""A game of any world as a small picture, painted in short steps for an `Album`."""

from collections.abc import Iterable

from hyperburg.engine.game import Game, position_of
from hyperburg.engine.position import Position
from hyperburg.render.canvas import Size
from hyperburg.render.painter import Painter
from hyperburg.screens.menus.album import Painting
from hyperburg.spaces.surface import Surface

_LEAST_SIDE = 420
"""A chart's margins and chips are made for a window, so it is laid out at least so large."""


def portrait(painter: Painter, moments: Iterable[Game], plain: bool, size: Size) -> Painting:
    """The last of a game's `moments`, between which it may pause."""
    for game in moments:
        position = position_of(game)
        yield None
    if isinstance(position.rules.space, Surface):
        yield from _land(painter, position, size)
    else:
        yield from _cubes(painter, position, plain, size)


def _cubes(painter: Painter, position: Position, plain: bool, size: Size) -> Painting:
    from hyperburg.render.cubes.field_picture import FieldPicture
    from hyperburg.scene.cubes.closeup import filling
    from hyperburg.scene.cubes.stage import Stage
    from hyperburg.scene.lens import Lens, Pose

    stage = Stage(position, plain)
    lens = Lens(filling(stage, Pose(), size[0] / size[1], margin=1), size)
    picture = FieldPicture(painter)
    try:
        picture.follow(stage, lens, "normal")
        while picture.unfinished:
            yield None
            picture.follow(stage, lens, "normal")
        yield picture.canvas
    finally:
        picture.release()


def _land(painter: Painter, position: Position, size: Size) -> Painting:
    from hyperburg.render.land.brush import Brush, placing_for
    from hyperburg.render.land.land_picture import LandPicture

    yield None
    from hyperburg.scene.land.charts import charts_of
    from hyperburg.scene.land.sight import Sight
    from hyperburg.scene.land.stage import Stage

    stage = Stage(position)
    chart = charts_of(stage)[0]
    scale = max(_LEAST_SIDE / min(size), 1)
    chart.size = size[0] * scale, size[1] * scale
    chart.frame_field(whole=True)
    chart.arrive()
    sight = Sight(chart, 4)
    for kind in sight.kinds:
        yield None
        painting = stage.gallery.painting(kind)
        while not painting.models:
            yield None
            painting.paint_on()
    brush = Brush(painter, stage.gallery)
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
