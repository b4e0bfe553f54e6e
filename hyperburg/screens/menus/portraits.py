"""A game or a tile of any world as a small picture, painted in short steps for an `Album`."""

from collections.abc import Iterable
from math import log
from typing import TYPE_CHECKING

from hyperburg.engine.game import Game, position_of
from hyperburg.engine.position import Position
from hyperburg.engine.rule_set import RuleSet
from hyperburg.engine.tile import Tile
from hyperburg.render.canvas import Canvas, Size
from hyperburg.render.painter import Painter
from hyperburg.screens.menus.album import Painting
from hyperburg.spaces.surface import Surface
from hyperburg.ui import theme

if TYPE_CHECKING:
    from hyperburg.scene.land.gallery import Gallery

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


def tile_portrait(
    painter: Painter, rules: RuleSet, tile: Tile, plain: bool, size: Size
) -> Painting:
    if isinstance(rules.space, Surface):
        return _polygon(painter, rules, tile, size)
    return _cube(painter, rules, tile, plain, size)


def _cube(painter: Painter, rules: RuleSet, tile: Tile, plain: bool, size: Size) -> Painting:
    from hyperburg.render.cubes.overlay import LoneTile, Overlay
    from hyperburg.scene.cubes.closeup import filling
    from hyperburg.scene.cubes.stage import Stage
    from hyperburg.scene.cubes.views import IN_HAND
    from hyperburg.scene.lens import Lens, Pose

    pose = filling(Stage(Position(1, rules), plain), Pose(), size[0] / size[1], margin=1.02)
    picture = Overlay(painter, theme.CARD)
    try:
        picture.paint(Lens(pose, size), 1, LoneTile(tile, IN_HAND), plain=plain)
        yield picture.canvas
    finally:
        picture.release()


def _polygon(painter: Painter, rules: RuleSet, tile: Tile, size: Size) -> Painting:
    from hyperburg.render.land.brush import Brush
    from hyperburg.render.land.tile_picture import draw_tile
    from hyperburg.scene.land.gallery import Gallery

    gallery = Gallery(rules)
    yield from _painted(gallery, [gallery.lying(tile)[0]])
    brush, canvas = Brush(painter, gallery), Canvas(smooth=True)
    try:
        draw_tile(brush, canvas, tile, size, theme.CARD)
        yield canvas
    finally:
        canvas.release()
        brush.release()


def _painted(gallery: "Gallery", kinds: Iterable[int]) -> Painting:
    for kind in kinds:
        yield None
        painting = gallery.painting(kind)
        while not painting.models:
            yield None
            painting.paint_on()


def _cubes(painter: Painter, position: Position, plain: bool, size: Size) -> Painting:
    from hyperburg.render.cubes.field_picture import FieldPicture
    from hyperburg.scene.cubes.closeup import filling
    from hyperburg.scene.cubes.stage import Stage
    from hyperburg.scene.lens import Lens, Pose

    stage = Stage(position, plain)
    lens = Lens(filling(stage, Pose(), size[0] / size[1], margin=0.88), size)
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
    from hyperburg.render.land.land_picture import LandPicture, box_round

    yield None
    from hyperburg.scene.land.charts import charts_of
    from hyperburg.scene.land.charts.chart import ZOOM_STEP
    from hyperburg.scene.land.sight import Sight
    from hyperburg.scene.land.stage import Stage

    stage = Stage(position)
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
