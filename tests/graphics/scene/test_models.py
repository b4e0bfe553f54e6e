"""The storybook models say what the rules say, for every tile."""

from itertools import combinations

import numpy as np
import pytest

from hyperburg import Tile
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.core.spaces.cubic import DIRECTIONS, FACES, ORIGIN
from hyperburg.graphics.scene import geometry
from hyperburg.graphics.scene.cubes.layers import Detail, Layer
from hyperburg.graphics.scene.cubes.materials import CARDS, OWNED, Finish
from hyperburg.graphics.scene.cubes.mesh import mesh_of, placed_tile, tile_mesh
from hyperburg.graphics.scene.cubes.models import colors
from hyperburg.graphics.scene.cubes.models.table import MODELS, model_of
from hyperburg.graphics.scene.cubes.tile_sets import pieces_of

SOLID = Layer.WALLS, Layer.WATER, Layer.CUTOUTS
BEACON = np.round(np.multiply(colors.BEACON, 255)) @ (65536, 256, 1)


def every_tile():
    """Each of the 755, turned in ways that vary from one to the next, since a model is upright."""
    for number, tile in enumerate(CLASSIC.tiles.odds):
        ways = CLASSIC.tiles.orientations(tile)
        yield ways[number * 7 % len(ways)]


def models(detail):
    """Each different model of those tiles, open on all faces and on none, in every variant."""
    seen = set()
    for number, tile in enumerate(every_tile()):
        for piece in pieces_of(tile):
            for open_faces in (FACES, ()):
                model = model_of((number % 3, 0, 0), tile, piece, open_faces, detail)
                if id(model) not in seen:
                    seen.add(id(model))
                    yield f"{piece.zones} of {tile}", piece, model


def rows_of(model):
    return np.concatenate([model.layers[each].vertices for each in SOLID if each in model.layers])


def is_card(rows):
    return np.isin(rows[:, geometry.MATERIAL] % OWNED, CARDS)


@pytest.fixture(scope="module", params=[Detail.FINE_MODELS, Detail.ROUGH_MODELS])
def built(request):
    return list(models(request.param))


def test_every_terrain_but_the_plain_has_a_model_and_a_frame_of_its_own():
    assert set(MODELS) >= {
        piece.terrain for tile in CLASSIC.tiles.odds for piece in pieces_of(tile)
    }
    terrains = {name.split()[0] for name in MODELS}  # Both kinds of sea have waves.
    assert len({model.frame.outline for model in MODELS.values()}) == len(terrains)


def test_no_model_leaves_its_cube(built):
    for name, _, model in built:
        rows = rows_of(model)
        assert np.isfinite(rows).all(), name
        assert np.abs(rows[:, geometry.POSITION]).max() <= 0.5001, name
        assert np.abs(model.spot).max() <= 0.5, name


def test_a_model_reaches_the_faces_of_its_piece_and_no_others(built):
    for name, piece, model in built:
        rows = rows_of(model)
        reach = (rows[~is_card(rows), geometry.POSITION] @ np.transpose(DIRECTIONS)).max(axis=0)
        middle = np.abs(rows[:, geometry.POSITION]).max(axis=1) > 0.4995
        reached = {int(face) for face in np.flatnonzero(reach > 0.38)}
        assert set(piece.faces) <= reached, name
        if not MODELS[piece.terrain].fills_zones:
            touching = rows[middle, geometry.POSITION] @ np.transpose(DIRECTIONS) > 0.4995
            assert set(np.flatnonzero(touching.any(axis=0))) == set(piece.faces), name


def test_a_sea_has_one_lighthouse_for_each_port(built):
    ports = set()
    for name, piece, model in built:
        rows = rows_of(model)
        red = rows[rows[:, geometry.COLOR] == BEACON, geometry.POSITION]
        tips = np.unique(red[red[:, 1] > red[:, 1].max(initial=-1) - 1e-4].round(3), axis=0)
        paid = piece.extras * piece.takes_chip  # A spring is a river's mouth, but nobody's port.
        assert len(tips) == paid, name
        if piece.terrain is Terrain.SEA:
            ports.add(piece.extras)
    assert ports == {0, 1, 2}


def test_any_other_piece_with_a_face_has_something_to_take_its_owners_color(built):
    for name, piece, model in built:
        if piece.terrain is not Terrain.SEA:
            takes_a_color = (rows_of(model)[:, geometry.MATERIAL] >= OWNED).any()
            assert takes_a_color == bool(piece.faces), name


def test_chips_stand_in_one_place_whatever_the_detail_and_apart_from_each_other():
    for tile in list(every_tile())[::6]:
        spots = []
        for piece in filter(lambda piece: piece.takes_chip, pieces_of(tile)):
            fine, rough = (
                model_of(ORIGIN, tile, piece, FACES, detail).spot
                for detail in (Detail.FINE_MODELS, Detail.ROUGH_MODELS)
            )
            assert np.abs(fine - rough).max() < 0.03, tile
            spots.append(rough)
        assert all(np.linalg.norm(a - b) > 0.05 for a, b in combinations(spots, 2)), tile


def frames_of(mesh):
    """The outline of the frame on each face."""
    rows = mesh[Layer.FRAMES].vertices
    quads = rows[rows[:, geometry.MATERIAL] % OWNED > Finish.COLLAR].reshape(
        -1, 4, geometry.COLUMNS
    )
    faces = [DIRECTIONS.index(tuple(np.round(2 * q[:, :3].mean(axis=0)))) for q in quads]
    assert len(set(faces)) == len(faces)
    return dict(zip(faces, quads[:, 0, geometry.MATERIAL], strict=True))


def test_each_open_face_has_the_frame_of_its_terrain_and_no_other_face_has_one():
    for number, tile in enumerate(every_tile()):
        open_faces = [face for face in FACES if number % 3 == 0 or number >> face & 1]
        mesh = mesh_of([placed_tile(ORIGIN, 0, tile, open_faces, Detail.ROUGH_MODELS)])
        built = {f: p.terrain for p in pieces_of(tile) for f in p.faces if f in open_faces}
        assert frames_of(mesh) == {f: MODELS[kind].frame.outline for f, kind in built.items()}, tile


def test_a_draft_has_the_rough_triangles_on_half_the_vertices():
    tile = Tile.parse("CSPPRP/C")
    rough, draft = (
        tile_mesh(tile, d)[Layer.WALLS] for d in (Detail.ROUGH_MODELS, Detail.DRAFT_MODELS)
    )
    corners = [each.vertices[each.indices, :3] for each in (rough, draft)]
    assert np.abs(corners[0] - corners[1]).max() < 0.035
    assert len(draft.vertices) < 0.55 * len(rough.vertices)
