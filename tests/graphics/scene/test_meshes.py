import random
from collections import Counter

import numpy as np
import pytest
from support.games import knotted_game, knotted_move, staged_game

from hyperburg import Tile
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.graphics.scene.cubes.chunks import Chunks, Slab
from hyperburg.graphics.scene.cubes.layers import Detail, Layer
from hyperburg.graphics.scene.cubes.mesh import mesh_of, tile_mesh
from hyperburg.graphics.scene.cubes.parts import CORE, anchor_of, is_bend, paths_of
from hyperburg.graphics.scene.cubes.tile_sets import pieces_of


def triangles(shape):
    return shape.vertices[shape.indices, :3].reshape(-1, 3, 3).astype(float)


def volume(shape):
    corners = triangles(shape)
    return np.linalg.det(corners).sum() / 6


def chunks_of(game, slab=None):
    chunks = Chunks(slab)
    chunks.follow(game.position.field)
    return chunks


def test_every_tiles_solids_are_closed_and_fill_exactly_their_zones():
    core = (2 * CORE) ** 3
    for tile in CLASSIC.tiles.odds:
        solids = [
            p for p in pieces_of(tile) if p.terrain == "sea" or (p.terrain == "city" and p.faces)
        ]
        expected = sum(len(p.faces) * (1 - core) / 6 + core * (6 in p.zones) for p in solids)
        assert volume(tile_mesh(tile, Detail.FINE_ZONES)[Layer.SOLIDS]) == pytest.approx(
            expected, abs=1e-5
        )


def test_a_city_fuses_across_tiles():
    chunks = chunks_of(staged_game(("PPPCPP/P", (0, 1, 0))))
    (chunk,) = chunks.blocks.values()
    layers = mesh_of(chunks.placed(chunk, Detail.FINE_ZONES))
    for layer in (Layer.SOLIDS, Layer.GLASS):
        assert not (triangles(layers[layer])[:, :, 1] == 0.5).all(axis=1).any()
    assert len(triangles(layers[Layer.GLASS])) == 2 * 10


def test_a_bend_is_clear_of_the_center_and_chips_stand_apart():
    for tile in CLASSIC.tiles.odds:
        for piece in filter(is_bend, pieces_of(tile)):
            assert np.abs(paths_of(piece)[0]).max(axis=1).min() > CORE + 0.02
        anchors = [tuple(anchor_of(piece)) for piece in pieces_of(tile) if piece.takes_chip]
        assert len(set(anchors)) == len(anchors), tile


@pytest.mark.parametrize("detail", [Detail.ROUGH_ZONES, Detail.DRAFT_MODELS])
def test_following_moves_and_undos_equals_building_afresh(detail):
    def drawn(chunks, built):
        parts = list(chunks.blocks.values())
        if detail.has_models:
            parts = [eighth for block in parts for eighth in block.eighths.values()]
        for chunk in parts:
            if built.get(chunk, (None,))[0] != chunk.version:
                built[chunk] = chunk.version, mesh_of(chunks.placed(chunk, detail))
        layers = (layer for chunk in parts for layer in built[chunk][1])
        return Counter(row.tobytes() for layer in layers for row in layer.vertices)

    game = knotted_game(330, moves=400)
    rng = random.Random(1)
    built = {}
    chunks = chunks_of(game)
    assert len(chunks.blocks) > 1
    for _ in range(6):
        drawn(chunks, built)
        for _ in range(rng.randrange(6)):
            game.undo()
        for _ in range(rng.randrange(6)):
            game.play(knotted_move(game, rng))
        chunks.follow(game.position.field)
    assert drawn(chunks, built) == drawn(chunks_of(game), {})


def test_a_slice_keeps_only_its_layers():
    game = knotted_game(60)
    assert set(chunks_of(game, Slab(1, -1, 2)).tiles) == {c for c in game.field if c[1] in (-1, 0)}


def test_a_monastery_is_a_building_taller_than_a_town():
    def height(text):
        return np.ptp(tile_mesh(Tile.parse(text), Detail.FINE_ZONES)[Layer.BODIES].vertices[:, 1])

    assert height("PPPPPP/M") > 1.5 * height("RPPPPP/C")
