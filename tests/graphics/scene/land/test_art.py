"""The painter of the surfaces' tiles, against the rules."""

import numpy as np
import pytest

from hyperburg.core.rules import RULE_SETS
from hyperburg.graphics.scene.land.art import colors
from hyperburg.graphics.scene.land.art.builder import TileBuilder
from hyperburg.graphics.scene.land.art.ground import SIZE
from hyperburg.graphics.scene.land.art.painting import TilePainting
from hyperburg.graphics.scene.land.art.tile_map import ROAD_WIDTH
from hyperburg.graphics.scene.land.painting_cache import PaintingCache

DECKS = "squares", "hexagons", "triangles"
SHARES = np.linspace(0.12, 0.88, 39)
"""Along an edge, but for its ends, where a tower hides the joint."""


@pytest.fixture(scope="module", params=DECKS)
def deck(request):
    """A world's rules, and its gallery with every tile painted."""
    rules = RULE_SETS[request.param]
    paintings = PaintingCache(rules)
    for kind in range(len(paintings.kinds)):
        paintings.painting(kind).finish()
    return rules, paintings


def texels(polygon, points):
    columns, rows = ((np.array([points.real, points.imag]) / polygon.extent + 1) / 2 * SIZE).astype(
        int
    )
    return rows, columns


def every_way(rules, paintings):
    return [way for tile in paintings.kinds for way in rules.tiles.orientations(tile)]


def test_the_regions_of_every_picture_are_the_pieces_of_the_rules(deck):
    rules, paintings = deck
    assert set(map(rules.tiles.upright, rules.tiles.odds)) <= set(paintings.kinds)
    for kind, tile in enumerate(paintings.kinds):
        painted = sorted(
            (r.terrain, sorted(r.zones)) for r in paintings.painting(kind).tile_map.regions
        )
        assert painted == sorted((p.terrain, list(p.zones)) for p in rules.tiles.pieces(tile)), tile


def test_a_chip_stands_on_its_own_piece_however_the_tile_lies(deck):
    rules, paintings = deck
    for tile in every_way(rules, paintings):
        for piece in rules.tiles.pieces(tile):
            spot = paintings.spot_of(tile, piece.zones[-1])
            assert paintings.zone_at(tile, spot) in piece.zones, (tile, piece.zones)
            assert paintings.polygon.depth(np.array(spot)) > 0.02


def test_each_edge_shows_its_letter_however_the_tile_lies(deck):
    rules, paintings = deck
    for tile in every_way(rules, paintings):
        pieces = rules.tiles.pieces_by_zone(tile)
        for edge, middle in enumerate(paintings.polygon.middles):
            shown = pieces[paintings.zone_at(tile, middle * 0.95)]
            assert shown is pieces[edge], (tile, edge)


def test_a_meadow_lies_along_the_wall_of_just_the_cities_that_it_borders(deck):
    rules, paintings = deck
    for kind, tile in enumerate(paintings.kinds):
        painting = paintings.painting(kind)
        tile_map = painting.tile_map
        labels = painting.tile_map.labels
        within = (tile_map.to_edge > 0.03)[1:] & (tile_map.to_edge > 0.03)[:-1]
        pairs = {*zip(labels[1:][within].tolist(), labels[:-1][within].tolist(), strict=True)}
        within = (tile_map.to_edge > 0.03)[:, 1:] & (tile_map.to_edge > 0.03)[:, :-1]
        pairs |= {
            *zip(labels[:, 1:][within].tolist(), labels[:, :-1][within].tolist(), strict=True)
        }
        meadows = {n for n, region in enumerate(tile_map.regions) if region.terrain == "meadow"}
        for city in (piece for piece in rules.tiles.pieces(tile) if piece.terrain == "city"):
            own = painting.region_of[city.zones[0]]
            touched = {other for other in meadows if {(own, other), (other, own)} & pairs}
            assert touched == {painting.region_of[zone] for zone in city.borders}, tile


def test_edges_of_one_letter_have_the_same_colors_from_either_end(deck):
    _, paintings = deck
    polygon = paintings.polygon
    strips = {}
    for kind, tile in enumerate(paintings.kinds):
        for edge, letter in enumerate(str(tile)[: polygon.edges]):
            strip = paintings.painting(kind).ground[texels(polygon, polygon.along(edge, SHARES))]
            strips.setdefault(letter, []).extend([strip[:, :3], strip[::-1, :3]])
    for letter, middle in (("P", colors.GRASS), ("R", colors.ROAD), ("C", colors.PAVING)):
        found = np.array(strips[letter], float)
        usual = np.median(found, axis=0)
        assert abs(usual[len(SHARES) // 2] - middle * 255).max() < 12
        assert abs(found - usual).mean(axis=(1, 2)).max() < 12, letter


def test_a_banner_and_a_monastery_stand_on_just_the_tiles_that_have_them(deck):
    _, paintings = deck
    for kind, tile in enumerate(paintings.kinds):
        paints = paintings.painting(kind).models.mesh.vertices[:, 6:9]
        shown = [(paints == color).all(axis=1).any() for color in (colors.BANNER, colors.VIOLET)]
        assert shown == [str(tile).endswith("B"), str(tile).endswith("M")], tile


def test_a_tile_is_a_sketch_at_first_and_always_painted_the_same():
    first = TilePainting("CRRP/P")
    second = TilePainting("CRRP/P")
    sketch = first.ground
    assert first.models is None
    first.finish()
    for _ in range(10):
        second.paint_one_step()
    assert first.ground is not sketch
    assert (first.ground == second.ground).all()
    assert (first.models.mesh.vertices == second.models.mesh.vertices).all()


def test_no_trees_crown_reaches_a_road_however_the_tile_lies(monkeypatch):
    clear = []
    for tree in ("add_tree", "add_pine"):
        monkeypatch.setattr(
            TileBuilder,
            tree,
            lambda builder, at, radius, *color: clear.append(
                (builder.tile_map.to_road[builder.tile_map.grid_index(at)] - ROAD_WIDTH / 2)
                / radius
            ),
        )
    for text in ("RRP/P", "RPP/M", "RRRP/P", "CRPP/C", "RPRPRP/P"):
        TilePainting(text).finish()
    assert len(clear) > 8 and min(clear) > 2.4  # A crown's top shows so many radii from its foot.
