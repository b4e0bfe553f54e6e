"""The charts of the surfaces: where they put cells, and how their cameras move."""

import json
import random
from itertools import combinations
from math import tau

import numpy as np
import pytest
from support.games import knotted_game
from support.surfaces import SURFACES, straight_road

from hyperburg import Move
from hyperburg.cli.render import SURFACE_VIEWS
from hyperburg.core.engine.deck import Deck
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.rules.surfaces import KINDS, SurfaceDesign
from hyperburg.core.spaces.tiling import Tiling
from hyperburg.graphics.scene.land.charts import charts_of, has_charts
from hyperburg.graphics.scene.land.chips import all_markers, markers_on_tiles
from hyperburg.graphics.scene.land.meshes import ground_mesh
from hyperburg.graphics.scene.land.picking import ground_at
from hyperburg.graphics.scene.land.rim import spread_along_rim
from hyperburg.graphics.scene.land.stage import LandStage
from hyperburg.graphics.scene.land.visible_cells import VisibleCells

SHARES = np.linspace(0.1, 0.9, 5)


@pytest.mark.parametrize("rules", ["hyperbolic", "hyperbolic-6", "hyperbolic-infinite"])
def test_every_glide_back_to_a_saved_camera_arrives_however_it_has_to_turn(rules):
    rng = random.Random(3)
    disk = charts(played(rules))[0]
    for _ in range(30):
        assert disk.restore([rng.randrange(40), rng.uniform(-0.5, 0.5), 0.3, rng.uniform(-3, 3)])
        for _ in range(120):
            disk.advance(1 / 30)
        assert not disk.is_gliding


DAMAGED = [None, 7, "disk", [], [1, 2], [True] * 3, [1e300] * 3, [float("nan")] * 4, [0.5, 0, 0, 0]]
DAMAGED += [[9999, 0, 0, 0], [0, 1, 0, 0], [0, 0, -5], [1] * 10, [10**400] * 3, [[0], 0, 0, 0]]


def charts(position):
    """Return a position's charts, each framing the board."""
    found = charts_of(LandStage(position))
    for chart in found:
        chart.size = 1000, 700
    for chart in found:
        chart.frame_board()
        chart.finish_glide()
    return found


def played(rules, turns=40):
    return knotted_game(turns, rules=rules).position


def middle_of(chart, cell):
    visible = VisibleCells(chart)
    return visible.middles[visible.row_of(cell)]


def mismatched_edges(chart):
    """Return how many edges in sight two neighbors disagree on, and how many were compared."""
    visible = VisibleCells(chart)
    polygon = chart.polygon
    gaps = []
    for cell in chart.stage.position.field.tiles:
        for edge, (other, back) in enumerate(chart.stage.surface.sides(cell)):
            if None not in (rows := (visible.row_of(cell), visible.row_of(other))):
                here = visible.project(rows[0], polygon.along(edge, SHARES))
                there = visible.project(rows[1], polygon.along(back, 1 - SHARES))
                gaps.append(abs(here - there).max())
    return sum(gap > 1e-3 for gap in gaps), len(gaps)


@pytest.mark.parametrize("rules", SURFACES)
def test_neighbors_agree_on_every_point_of_their_edge(rules):
    for chart in charts(played(rules)):
        chart.drag(0j, 60 - 45j)
        wrong, compared = mismatched_edges(chart)
        assert compared > 20
        assert wrong == 0 or chart.name == "unfolded"


@pytest.mark.parametrize("rules", ["cube-3", "cube-5"])
def test_the_unfolded_cube_shows_every_cell_once_and_letters_its_seven_cuts(rules):
    _, net = charts(played(rules))
    visible = VisibleCells(net)
    assert (
        visible.in_picture.sum() == len(set(visible.middles.round())) == RULE_SETS[rules].space.size
    )
    assert sorted(letter for _, letter in net.edge_letters()) == sorted("ABCDEFG" * 2)


@pytest.mark.parametrize("rules", SURFACES)
def test_a_point_is_found_again_on_its_cell(rules):
    rng = random.Random(1)
    for chart in charts(played(rules)):
        visible = VisibleCells(chart)
        rows = visible.rows_of(visible.numbers, chart.min_for_signs).tolist()
        for row in rng.choices(rows, k=12):
            own = complex(rng.uniform(-0.28, 0.28), rng.uniform(-0.28, 0.28))
            cell, found = ground_at(visible, complex(visible.project(row, np.array(own))))
            assert cell == chart.stage.tree.cells[visible.numbers[row]]
            assert abs(found - own) < 0.03


@pytest.mark.parametrize("rules", ["hyperbolic", "hyperbolic-infinite", "hexagons"])
def test_what_is_dragged_stays_under_the_pointer(rules):
    for chart in charts(played(rules)):
        start = 90 + 20j
        end = -60 + 110j
        cell, own = ground_at(VisibleCells(chart), start)
        for step in range(10):
            chart.drag(*(start + (end - start) * share / 10 for share in (step, step + 1)))
        visible = VisibleCells(chart)
        assert abs(visible.project(visible.row_of(cell), np.array(own)) - end) < 2


def test_the_planet_turns_the_way_that_it_is_dragged_and_to_any_cell():
    position = played("cube-3")
    planet, _ = charts(position)
    start = position.rules.space.origin
    planet.glide_to(np.array([0]))
    planet.finish_glide()
    before = middle_of(planet, start)
    planet.drag(0j, 30 + 40j)
    assert abs(middle_of(planet, start) - before - (30 + 40j)) < 15
    for number, cell in enumerate(planet.stage.tree.cells):
        planet.glide_to(np.array([number]))
        assert sum(planet.advance(1 / 30) for _ in range(40)) < 40
        assert VisibleCells(planet).shows(cell, planet.min_readable)


@pytest.mark.parametrize("rules", ["hyperbolic", "hyperbolic-infinite"])
def test_the_view_is_exact_ten_thousand_cells_from_the_start(rules):
    position = straight_road(rules, 10_000)
    disk, _ = charts(position)
    stage = disk.stage
    cells = list(position.field.tiles)
    disk.glide_to(np.array([0]))
    disk.finish_glide()
    at_the_start = [middle_of(disk, cell) for cell in cells[:3]]
    way = disk.heading_to(stage.laid[-1])
    home = disk.state()
    assert round(way.distance) == 10_000
    assert abs(way.direction - 1) < 1e-6

    disk.glide_to(np.array([stage.laid[-3]]))
    assert sum(disk.advance(1 / 60) for _ in range(90)) < 90
    assert np.allclose([middle_of(disk, cell) for cell in cells[-3:]], at_the_start, atol=1e-6)
    assert mismatched_edges(disk)[0] == 0
    assert abs(disk.heading_to(0).direction + 1) < 1e-6

    assert disk.restore(home)
    disk.finish_glide()
    assert np.allclose([middle_of(disk, cell) for cell in cells[:3]], at_the_start, atol=1e-6)


def test_each_tile_of_a_long_road_is_dragged_exactly_to_the_middle():
    position = straight_road("hyperbolic", 80)
    disk, _ = charts(position)
    disk.glide_to(np.array([0]))
    disk.finish_glide()
    for cell in position.field.tiles:
        disk.drag(complex(middle_of(disk, cell)), 0j)
        assert abs(middle_of(disk, cell)) < 1e-6
    assert round(disk.heading_to(0).distance) == 80
    assert mismatched_edges(disk)[0] == 0


@pytest.mark.parametrize("rules", ["hyperbolic", "hyperbolic-infinite", "squares"])
def test_no_drag_loses_the_board(rules):
    rng = random.Random(2)
    for chart in charts(played(rules, 6)):
        for _ in range(40):
            start = complex(rng.uniform(-500, 500), rng.uniform(-350, 350))
            chart.drag(start, start + complex(rng.uniform(0, 900), rng.uniform(-400, 400)))
            assert min(chart.heading_to(number).distance for number in chart.stage.laid) < 4.5


def test_framing_the_plane_goes_where_the_board_is_densest():
    position = straight_road("hyperbolic", 12)
    rules = position.rules
    hub = list(position.field.tiles)[9]
    for cell, _ in rules.space.sides(hub):
        if cell in position.field.needs:
            position.play(Move(rules.tiles.parse("PPPP/M"), cell))
    assert abs(middle_of(charts(position)[0], hub)) < 1e-6


def test_the_camera_returns_to_the_board_when_the_tiles_under_it_are_taken_back():
    position = straight_road("hyperbolic", 30)
    disk, _ = charts(position)
    disk.glide_to(np.array(disk.stage.laid[-1:]))
    disk.finish_glide()
    for _ in range(25):
        position.undo()
    disk.stage.show(position)
    disk.follow_stage()
    assert len(disk.stage.laid) == 6
    assert abs(middle_of(disk, position.field.last.cell)) < 1


@pytest.mark.parametrize("rules", ["hexagons", "triangles", "squares"])
def test_a_flat_board_stays_in_frame_as_it_grows_and_seldom_moves(rules):
    final = played(rules, 60)
    position = Position(3, final.rules)
    (plane,) = charts(position)
    moves = 0
    for step in final.steps:
        position.play(step.move)
        plane.stage.show(position)
        plane.keep_board_in_frame()
        moves += plane.is_gliding
        plane.finish_glide()
        visible = VisibleCells(plane)
        assert all(
            visible.shows(cell, 25) for cell in (*position.field.tiles, *position.field.needs)
        )
    assert 0 < moves < 25


@pytest.mark.parametrize("rules", ["hyperbolic-6", "cube-5", "triangles"])
def test_a_saved_camera_comes_back_and_a_damaged_one_is_refused(rules):
    position = played(rules)
    for number in range(len(charts(position))):
        chart = charts(position)[number]
        again = charts(position)[number]
        chart.drag(10 + 5j, 130 - 70j)
        before = VisibleCells(again).middles
        for saved in DAMAGED:
            assert not again.restore(saved), saved
        again.finish_glide()
        assert (VisibleCells(again).middles == before).all()
        assert again.restore(json.loads(json.dumps(chart.state())))
        again.finish_glide()
        start = position.rules.space.origin
        assert abs(middle_of(again, start) - middle_of(chart, start)) < 1e-3


def test_a_new_world_on_a_known_kind_of_space_is_drawn_with_no_further_code(tmp_path):
    space = Tiling(5, 4)
    (file := tmp_path / "deck.txt").write_text("CRPRP/P 1\nRRPPP/P 1\nCCPRP/B 1\nPPPPP/M 1\n")
    deck = Deck(file)
    rules = RuleSet("pentagons", "Pentagons", space, SurfaceDesign(space), deck, KINDS, chips=7)
    position = Position(2, rules)
    for tile in [*rules.tiles.odds] * 4:
        ways = (
            (c, way)
            for c, need in position.field.needs.items()
            for way in rules.matching.fitting(tile, need)
        )
        cell, way = next(ways)
        position.play(Move(way, cell))
    disk, _ = charts(position)
    wrong, compared = mismatched_edges(disk)
    assert wrong == 0 < compared
    for kind, tile in enumerate(disk.stage.paintings.kinds):
        painted = {region.zones for region in disk.stage.paintings.painting(kind).tile_map.regions}
        assert painted == {frozenset(piece.zones) for piece in rules.tiles.pieces(tile)}
    assert not has_charts(Tiling(3, 5))
    assert not has_charts(RULE_SETS["classic"].space)


def test_the_command_line_names_every_second_view():
    found = [charts(played(rules, 0)) for rules in SURFACES]
    assert {chart.name for each in found if len(each) > 1 for chart in each} == {*SURFACE_VIEWS}


def test_signs_on_the_rim_keep_apart_in_order_and_out_of_what_is_blocked():
    rim = 300 * np.exp(1j * np.linspace(0, tau, 181))
    wanted = np.array([0.995, 0.999, 0.0, 0.001, 0.004, 0.25, 0.5])
    points = spread_along_rim(rim, np.exp(1j * tau * wanted), 30, [(-40 + 280j, 40 + 320j)])
    assert abs(points[:, None] - points)[~np.eye(len(points), dtype=bool)].min() > 29.5
    assert (np.diff(points[:5].imag) > 0).all()
    assert abs(points[:5].imag.mean()) < 3
    assert abs(points[5].real) > 45
    assert abs(points[6] + 300) < 1


def test_the_planet_turns_to_a_cell_without_leaving_the_board_edge_on():
    position = played("cube-5", 25)
    globe = charts(position)[0]
    tiles = position.field.tiles
    for cell in [*tiles, *position.field.needs]:
        globe.glide_to(globe.stage.numbers_of([cell]))
        globe.finish_glide()
        visible = VisibleCells(globe)
        assert visible.shows(cell, globe.min_readable, wholly=True)
        assert sum(visible.shows(tile, globe.min_for_signs) for tile in tiles) > len(tiles) / 2


def test_a_tiny_hexagon_is_one_triangle_that_just_covers_it():
    (chart,) = charts(played("hexagons", 0))
    tiles = VisibleCells(chart).tiles
    whole = ground_mesh(chart, chart.polygon, tiles)
    triangle = ground_mesh(chart, chart.polygon, tiles, one_triangle_below=1e9)
    corners = np.c_[triangle.vertices[triangle.indices, :2], np.ones(3)]
    shares = np.c_[whole.vertices[:, :2], np.ones(len(whole.vertices))] @ np.linalg.inv(corners)
    assert np.abs(shares.min(axis=0)).max() < 1e-3


@pytest.mark.parametrize("rules", SURFACES)
def test_a_copy_of_a_chart_moves_without_moving_the_original(rules):
    for chart in charts(played(rules)):
        before = VisibleCells(chart).middles
        other = chart.copy()
        other.size = 120, 90
        other.frame_cells(np.array(chart.stage.laid[-2:]), 40)
        other.finish_glide()
        other.drag(0j, 30 + 10j)
        VisibleCells(other)
        assert not chart.is_gliding
        assert (VisibleCells(chart).middles == before).all()


@pytest.mark.parametrize("rules", SURFACES)
def test_after_closing_in_the_pieces_of_any_tile_are_far_enough_apart_to_click(rules):
    position = played(rules, 20)
    tiles = position.rules.tiles
    for chart in charts(position):
        chart.size = 690, 590  # The board in the smallest window.
        for cell in list(position.field.needs)[:3]:
            chart.close_in(chart.stage.number_of(cell))
            chart.finish_glide()
            visible = VisibleCells(chart)
            assert visible.shows(cell, chart.min_readable, wholly=True)
            for tile in chart.stage.paintings.kinds:
                zones = [(tile, piece.zones[0]) for piece in tiles.pieces(tile)]
                points = visible.piece_points(np.full(len(zones), visible.row_of(cell)), zones)
                assert all(abs(a - b) > 28 for a, b in combinations(points, 2)), (chart.name, tile)


@pytest.mark.parametrize("rules", SURFACES)
def test_every_chip_is_in_the_picture_and_the_viewers_are_larger(rules):
    position = played(rules, 90)
    position.colors = (2, 0, 4)
    for chart in charts(position):
        chart.close_in(chart.stage.laid[-1])
        chart.finish_glide()
        visible = VisibleCells(chart)
        markers = all_markers(visible)
        assert sorted(marker.chip for marker in markers) == sorted(position.placed())
        assert chart.contains(np.array([marker.point for marker in markers])).all()
        assert all(marker.color == position.colors[marker.chip.player] for marker in markers)
        hollow = [marker.point for marker in markers if marker.is_hollow]
        assert all(abs(a - b) > 11 for a, b in combinations(hollow, 2))
        as_first = {marker.chip: marker.radius for marker in markers_on_tiles(visible, 0)}
        as_second = {marker.chip: marker.radius for marker in markers_on_tiles(visible, 1)}
        assert all(as_first[c] > 1.4 * as_second[c] for c in as_first if c.player == 0)
