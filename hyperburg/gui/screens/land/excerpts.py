"""Frames, lights and paints an excerpt of a surface: a close-up, a shelf picture or an inset."""

from collections.abc import Iterator, Sequence

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.render.canvas import Size
from hyperburg.graphics.render.land.overlay import GAP, LEGAL_SPACE, Lighting, Outline, lighting_of
from hyperburg.graphics.render.land.renderer import LandRenderer
from hyperburg.graphics.render.land.small_picture import paint_small_picture
from hyperburg.graphics.render.refining import Steps, at_once
from hyperburg.graphics.scene.land.charts.chart import Chart
from hyperburg.graphics.scene.land.chips import markers_on_tiles
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.land.visible_cells import VisibleCells
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.gui.screens.thumbnail_cache import PictureSteps
from hyperburg.gui.widgets import theme
from hyperburg.gui.widgets.frame import frame
from hyperburg.play.advice.excerpt import Excerpt

_DARKNESS = 0.72

# The size that a gap needs in order to be of use, and the most that a cell is enlarged to.
_CLOSE_UP_MIN_SIZE = 40
_CLOSE_UP_MAX_SIZE = 190
_SMALL_PICTURE_MIN_SIZE = 8
_SMALL_PICTURE_MAX_SHARE = 0.42
"""A cell fills at most this share of a small picture's shorter side."""


def inspection_lighting(
    stage: LandStage, features: Sequence[Feature], darkness: float = _DARKNESS
) -> Lighting:
    """Return the lighting that keeps some features bright, and dims the rest of the board.

    If the first is a meadow, the cities that do not pay it yet are only half lit.
    """
    half_lit = []
    if features and features[0].kind.counts_borders:
        half_lit = [each for each in features if each.kind.complete and not each.complete]
    lit = [feature for feature in features if feature not in half_lit]
    return lighting_of(stage, darkness, lit, half_lit)


def frame_close_up(chart: Chart, excerpt: Excerpt) -> None:
    """Start a chart's camera gliding to the best view of an excerpt."""
    at_once(_frame_excerpt(chart, excerpt, _CLOSE_UP_MIN_SIZE, _CLOSE_UP_MAX_SIZE))


def paint_excerpt(
    renderer: LandRenderer, board_chart: Chart, excerpt: Excerpt, size: Size
) -> PictureSteps:
    """Paint a small picture of an excerpt, yielding None at each pause and then the canvas.

    The board's camera does not move.
    """
    stage = board_chart.stage
    pixels_per_point = frame.scale
    lighting = inspection_lighting(stage, excerpt.features) if excerpt.last_tile is None else None
    chart = board_chart.copy()
    chart.size = size[0] / pixels_per_point, size[1] / pixels_per_point
    chart.shift = 0
    max_size = _SMALL_PICTURE_MAX_SHARE * min(chart.size)
    if excerpt.last_tile is None:
        yield from _frame_excerpt(chart, excerpt, _SMALL_PICTURE_MIN_SIZE, max_size)
    else:
        chart.frame_cells(stage.numbers_of([excerpt.last_tile]), max_size)
    chart.finish_glide()
    visible = VisibleCells(chart, min_size=1.5)
    unfitted_gaps = [gap for gap in excerpt.gaps if gap not in excerpt.spaces]
    outlined: list[tuple[Sequence[Cell], Outline]] = [
        (unfitted_gaps, GAP),
        (excerpt.spaces, LEGAL_SPACE._replace(fill_opacity=0.3)),
    ]
    markers = []
    if excerpt.last_tile is not None and excerpt.player is not None:
        color = PLAYER_LOOKS[stage.position.colors[excerpt.player]].color
        outlined.append(([excerpt.last_tile], Outline(theme.INK, 9)))
        outlined.append(([excerpt.last_tile], Outline(color, 6)))
        markers = markers_on_tiles(visible, excerpt.player)
    outlines = [
        (
            visible.rows_of(stage.numbers_of(cells)),
            outline._replace(width=outline.width * pixels_per_point),
        )
        for cells, outline in outlined
    ]
    yield None
    yield from paint_small_picture(renderer, visible, size, lighting, outlines, markers)


def _frame_excerpt(chart: Chart, excerpt: Excerpt, min_size: float, max_size: float) -> Steps:
    """Aim a chart's camera at the widest view of an excerpt that shows the most of its gaps.

    A gap counts as shown if it is at least `min_size` large. This yields after each view tried.
    """
    stage = chart.stage
    targets = excerpt.gaps or excerpt.spaces
    best = None
    most_shown = -1
    for cells in _cells_to_frame(stage, excerpt):
        numbers = stage.numbers_of(cells)
        trial = chart.copy()
        trial.frame_cells(numbers, max_size)
        trial.finish_glide()
        visible = VisibleCells(trial, min_size / 2)
        rows = visible.rows_of(stage.numbers_of(targets))
        shown = int((visible.in_picture[rows] & (visible.sizes[rows] >= min_size)).sum())
        if shown > most_shown:
            best = numbers
            most_shown = shown
        if shown == len(targets):
            break
        yield
    if best is not None:
        chart.frame_cells(best, max_size)


def _cells_to_frame(stage: LandStage, excerpt: Excerpt) -> Iterator[list[Cell]]:
    """Yield ever smaller sets of cells to aim at: a whole excerpt, its gaps, its first gap."""
    empty_cells = list(dict.fromkeys([*excerpt.gaps, *excerpt.spaces]))
    subject = [cell for feature in excerpt.features[:1] for cell, _ in feature.pieces]
    if excerpt.features and excerpt.features[0].kind.grows_by_neighbors:
        subject += stage.surface.around(subject[0])
    yield [*subject, *empty_cells] or list(excerpt.tiles)
    if len(empty_cells) > 1:
        yield [*excerpt.tiles, *empty_cells]
    if empty_cells:
        first = empty_cells[0]
        yield [first, *(other for other, _ in stage.surface.sides(first))]
