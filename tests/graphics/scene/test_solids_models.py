"""The pictures of Canyons and Discovery say what their rules say, for every tile."""

import numpy as np
import pytest
from support.saved import CASES

from hyperburg.core.formats import load_game
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.spaces.cubic import FACES, ORIGIN
from hyperburg.graphics.scene import geometry
from hyperburg.graphics.scene.cubes.forms import AXES
from hyperburg.graphics.scene.cubes.layers import Detail, Layer
from hyperburg.graphics.scene.cubes.materials import CARDS, OWNED, Finish
from hyperburg.graphics.scene.cubes.mesh import lone_piece_parts, mesh_of, placed_tile, tile_mesh
from hyperburg.graphics.scene.cubes.models import colors
from hyperburg.graphics.scene.cubes.models.table import (
    center_parts,
    model_of,
    terrain_model,
)
from hyperburg.graphics.scene.cubes.parts import piece_parts
from hyperburg.graphics.scene.cubes.picking import piece_under
from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.cubes.tile_sets import pieces_of

SOLID = Layer.WALLS, Layer.WATER, Layer.CUTOUTS
DETAILS = Detail.FINE_MODELS, Detail.ROUGH_MODELS


def tiles_of(world):
    """Canyons' tiles in every orientation; each of Discovery's 480 in one, which varies."""
    tiles = RULE_SETS[world].tiles
    for number, tile in enumerate([tiles.start, *tiles.odds]):
        ways = tiles.orientations(tile)
        yield from ways if world == "canyons" else [ways[number * 7 % len(ways)]]


CANYONS = list(tiles_of("canyons"))
DISCOVERY = list(tiles_of("discovery"))
SHEETS = {p: t for t in CANYONS for p in pieces_of(t) if p.terrain == "canyon"}
REGIONS = {piece: tile for tile in DISCOVERY for piece in pieces_of(tile)}


def rows_of(layers):
    return np.concatenate([layers[each].vertices for each in SOLID if each in layers])


def points_of(layers):
    rows = rows_of(layers)
    return rows[~np.isin(rows[:, geometry.MATERIAL] % OWNED, CARDS), geometry.POSITION]


def has_color(rows, color):
    return (rows[:, geometry.COLOR] == np.round(np.multiply(color, 255)) @ (65536, 256, 1)).any()


def faces_touched(points):
    return set(np.flatnonzero((points @ AXES.T > 0.4985).any(axis=0)))


@pytest.fixture(scope="module")
def built():
    """Each different piece, open on all faces and on none, in both details and varied variants."""
    return [
        (f"{piece.zones} of {tile}", piece, model_of((number, 0, 0), tile, piece, faces, detail))
        for number, (piece, tile) in enumerate((SHEETS | REGIONS).items())
        for faces, detail in zip((FACES, ()), DETAILS[:: 1 if number % 2 else -1], strict=True)
    ]


def test_a_model_stays_in_its_cube_and_touches_the_faces_of_its_piece_and_no_others(built):
    for name, piece, model in built:
        assert np.abs(rows_of(model.layers)[:, geometry.POSITION]).max() <= 0.5001, name
        assert np.abs(model.spot).max() <= 0.5001, name
        points = points_of(model.layers)
        assert faces_touched(points) <= set(piece.faces), name
        # Under an open sky, a top zone's island lies lower, to leave room for what stands on it.
        assert set(piece.faces) <= faces_touched(points) | {2}, name
        assert 2 not in piece.faces or points[:, 1].max() > 0.33, name


def test_palms_grow_exactly_at_an_oasis_and_no_sea_has_a_lighthouse(built):
    for name, piece, model in built:
        rows = rows_of(model.layers)
        assert has_color(rows, colors.PALM) == (piece.terrain == "desert" and piece.extras), name
        assert not has_color(rows, colors.BEACON), name


def test_a_town_stands_on_exactly_the_tiles_that_have_one_and_with_the_regions_that_count_it():
    for tile in DISCOVERY:
        parts = center_parts(ORIGIN, tile, Detail.ROUGH_MODELS)
        assert bool(parts) == (str(tile)[-1] == "T"), tile
    for piece, tile in REGIONS.items():
        parts = lone_piece_parts(ORIGIN, tile, piece, (), Detail.ROUGH_MODELS)
        has_tower = any(has_color(part.geometry.vertices, colors.KEEP_ROOF) for part in parts)
        assert has_tower == (piece.kind.extra == "town" and piece.extras > 0), piece


def test_the_plain_style_has_a_lid_on_each_face_of_a_piece():
    for piece, tile in (SHEETS | REGIONS).items():
        parts = [part for part in piece_parts(piece) if part.layer is Layer.SOLIDS]
        assert {part.open_face for part in parts} == {None, *piece.faces}, tile
        points = np.concatenate([part.geometry.vertices[:, geometry.POSITION] for part in parts])
        assert np.abs(points).max() <= 0.5001 and faces_touched(points) == set(piece.faces), tile


def frames_of(mesh):
    """The four corners of the frame on each face."""
    rows = mesh[Layer.FRAMES].vertices
    quads = rows[rows[:, geometry.MATERIAL] % OWNED > Finish.COLLAR].reshape(-1, 4, rows.shape[1])
    return {int((AXES @ quad[:, :3].mean(axis=0)).argmax()): quad for quad in quads}


def test_each_open_face_has_its_terrains_frame():
    for number, tile in enumerate(DISCOVERY[::3] + CANYONS[::3]):
        open_faces = [face for face in FACES if number % 3 == 0 or number >> face & 1]
        frames = frames_of(mesh_of([placed_tile(ORIGIN, 0, tile, open_faces, Detail.ROUGH_MODELS)]))
        wanted = {
            face: terrain_model(piece.kind).frame.outline
            for piece in pieces_of(tile)
            for face in set(piece.faces) & set(open_faces)
        }
        assert {face: quad[0, geometry.MATERIAL] for face, quad in frames.items()} == wanted, tile


@pytest.mark.parametrize("detail", [Detail.ROUGH_MODELS, Detail.FINE_ZONES])
def test_a_slit_is_narrow_along_the_axis_that_its_letter_names(detail):
    for piece, tile in SHEETS.items():
        frames = frames_of(tile_mesh(tile, detail))
        for face in piece.faces:
            quad = frames[face]
            axis = "XYZ".index(str(tile)[face])
            across = quad[:, geometry.EDGES.start + 1]  # The shader's narrow direction.
            assert abs(np.corrcoef(across, quad[:, axis])[0, 1]) > 0.99, tile


@pytest.mark.parametrize("detail", [Detail.FINE_MODELS, Detail.FINE_ZONES])
def test_a_canyon_lies_in_its_plane_and_leaves_half_of_its_cell_to_see_through(detail):
    grid = np.stack(np.meshgrid(*[np.arange(-0.487, 0.5, 0.04)] * 2), axis=-1).reshape(-1, 1, 2)
    for piece, tile in SHEETS.items():
        if detail.has_models:
            rock = model_of(ORIGIN, tile, piece, FACES, detail).layers[Layer.WALLS]
        else:
            rock = piece_parts(piece)[0].geometry
        axis = "XYZ".index(str(tile)[-1])
        corners = rock.vertices[rock.indices, geometry.POSITION]
        assert np.abs(corners[:, axis]).max() < 0.25, tile
        flat = np.delete(corners, axis, axis=1).reshape(-1, 3, 2)
        sides = [(flat[:, i] - flat[:, i - 1], grid - flat[:, i]) for i in range(3)]
        turns = np.array([u[..., 0] * v[..., 1] - u[..., 1] * v[..., 0] for u, v in sides])
        covered = ((turns > 0).all(axis=0) | (turns < 0).all(axis=0)).any(axis=1)
        assert 0.2 < covered.mean() < 0.52, tile


def test_pointing_at_a_canyons_rock_picks_it_and_through_its_opening_what_is_behind():
    stage = CubeStage(load_game(CASES / "solids" / "canyon-of-two.hyperburg").position)

    def picked(x, z):  # The start tile has a level canyon, and a city above it.
        ray = np.array([x, -5.0, z]), np.array([0.0, 1.0, 0.0])
        return piece_under(ray, stage)[1].terrain

    assert (picked(0.43, 0), picked(0.1, 0)) == ("canyon", "city")


def test_a_recall_leaves_no_pennant():
    position = load_game(CASES / "solids" / "played-discovery-1.hyperburg").position
    assert any(step.awards for step in position.steps)
    assert not CubeStage(position).completed.pennants
