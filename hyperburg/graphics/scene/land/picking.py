"""What is drawn at a point of a surface's picture: which cell, and which piece of a tile."""

import numpy as np
from numpy.typing import NDArray

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.graphics.scene.land.art.curves import smoothstep
from hyperburg.graphics.scene.land.art.props import (
    ANCHOR_COLUMN,
    LEAN,
    MATERIAL_COLUMN,
    MIN_SIZE_FOR_PROPS,
    REGION_COLUMN,
    PropMaterial,
)
from hyperburg.graphics.scene.land.meshes import anchor_table, cell_mesh
from hyperburg.graphics.scene.land.polygon import Numbers, Points, Reals
from hyperburg.graphics.scene.land.projection import to_2d
from hyperburg.graphics.scene.land.stage import EMPTY
from hyperburg.graphics.scene.land.visible_cells import VisibleCells

_CELLS_TO_TEST = 10
_TILES_TO_TEST_FOR_PROPS = 4


def ground_at(visible: VisibleCells, point: complex) -> tuple[Cell, complex] | None:
    """Return the cell under a point of the picture, and that point in the cell's coordinates.

    Returns None if no cell that the stage knows is there.
    """
    chart = visible.chart
    rows = _nearest_rows(visible, point, _CELLS_TO_TEST)
    segments = int(chart.edge_segments(np.array([100.0]))[0])
    mesh = cell_mesh(chart.polygon, segments, chart.has_cusps)
    places = to_2d(chart.project(visible.cells.frames[rows, None], mesh.points))
    weights = _corner_weights(places[:, mesh.triangles], point)
    hits = np.argwhere(_is_hit(weights))
    if not len(hits):
        return None
    index, triangle = hits[0]
    shares = weights[index, triangle] / weights[index, triangle].sum()
    own_point = complex(shares @ mesh.points[mesh.triangles[triangle]])
    return visible.stage.tree.cells[visible.numbers[rows[index]]], own_point


def piece_at(visible: VisibleCells, point: complex, with_props: bool) -> tuple[Cell, Piece] | None:
    """Return the cell and the laid piece that are seen at a point of the picture, or None.

    With props, a building counts for its own piece even where it rises in front of another.
    """
    stage = visible.stage
    tiles = stage.position.field.tiles
    if with_props and (prop := _prop_at(visible, point)):
        cell, region = prop
        zone = stage.paintings.zone_of(tiles[cell], region)
    elif (ground := ground_at(visible, point)) and ground[0] in tiles:
        cell, own_point = ground
        zone = stage.paintings.zone_at(tiles[cell], own_point)
    else:
        return None
    piece = stage.position.rules.tiles.pieces_by_zone(tiles[cell])[zone]
    return (cell, piece) if piece else None


def _nearest_rows(visible: VisibleCells, point: complex, count: int) -> Numbers:
    """Return the indices in `visible` of the `count` cells nearest to a point, nearest first.

    The distance is measured in each cell's own size.
    """
    faces_away = visible.sizes <= 0
    distances = abs(visible.middles - point) / visible.cells.scales + faces_away
    return np.argsort(distances)[:count]


def _corner_weights(triangles: Points, point: complex) -> Reals:
    """Return a point's barycentric weights in each triangle, not divided by their sum."""
    a, b, c = np.moveaxis(triangles - point, -1, 0)
    return np.stack([(p.conj() * q).imag for p, q in ((b, c), (c, a), (a, b))], axis=-1)


def _is_hit(weights: Reals) -> NDArray[np.bool_]:
    """Return a mask of the triangles that face the viewer and hold a point, given its weights."""
    areas = weights.sum(axis=-1)
    # Without a tolerance, rounding could put a point on a shared edge outside both triangles.
    return np.asarray((areas > 0) & (weights.min(axis=-1) >= -1e-6 * areas))


def _prop_at(visible: VisibleCells, point: complex) -> tuple[Cell, int] | None:
    """Return the cell of the frontmost house or tree at a point, and its painted region's number.

    Returns None if there is no house or tree at the point.
    """
    hits = []
    for row in _nearest_rows(visible, point, _TILES_TO_TEST_FOR_PROPS).tolist():
        kind = int(visible.cells.kinds[row])
        if kind == EMPTY or visible.sizes[row] < MIN_SIZE_FOR_PROPS:
            continue
        models = visible.stage.paintings.painting(kind).models
        if not models:
            continue
        vertices = models.mesh.vertices
        triangles = models.mesh.indices.reshape(-1, 3)
        tile = visible.cells.select(np.array([row]))
        anchors = anchor_table(visible.chart, visible.stage.paintings, tile)
        places = _place_vertices(vertices, anchors.rows)
        first_vertices = triangles[_is_hit(_corner_weights(places[triangles], point)), 0]
        for vertex in vertices[first_vertices]:
            # Props rise up the picture, so the one whose foot is lowest stands in front.
            foot_y = anchors.rows[int(vertex[ANCHOR_COLUMN]), 1]
            hits.append((foot_y, int(visible.numbers[row]), int(vertex[REGION_COLUMN])))
    if not hits:
        return None
    _, number, region = min(hits)
    return visible.stage.tree.cells[number], region


def _place_vertices(vertices: Reals, anchor_rows: Reals) -> Points:
    """Return where the vertices of a tile's houses and trees are drawn, as `prop.vert` does."""
    anchors = anchor_rows[vertices[:, ANCHOR_COLUMN].astype(int)]
    scale = anchors[:, 3]
    east = anchors[:, 4:7]
    normal = anchors[:, 8:11]
    lean = ((0, 1, 0) - normal * normal[:, 1:2]) * (LEAN - np.minimum(normal[:, 1:2], 0))
    up = normal + lean * smoothstep(normal[:, 2:], 0.15, 0.8)
    offsets = east * vertices[:, 0:1] + np.cross(normal, east) * vertices[:, 1:2]
    offsets = offsets + up * vertices[:, 2:3]
    card_corners = to_2d(vertices[:, 3:5]) * (vertices[:, MATERIAL_COLUMN] >= PropMaterial.CARD)
    return np.asarray(to_2d(anchors) + (to_2d(offsets) + card_corners) * scale)
