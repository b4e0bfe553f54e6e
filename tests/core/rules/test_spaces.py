from math import inf

import pytest

from hyperburg.core.rules import RULE_SETS
from hyperburg.core.spaces.tiling import Tiling


def rings(space, count):
    """The cells at each distance from the start."""
    found = [[space.origin]]
    seen = {space.origin}
    while len(found) <= count and found[-1]:
        ring = {other: None for cell in found[-1] for other, _ in space.sides(cell)}
        found.append([cell for cell in ring if cell not in seen])
        seen.update(ring)
    return found


@pytest.mark.parametrize("rules", RULE_SETS)
def test_crossing_a_face_and_crossing_back_returns(rules):
    space = RULE_SETS[rules].space
    for cell in (cell for ring in rings(space, 4) for cell in ring):
        assert len({other for other, _ in space.sides(cell)}) == len(space.faces)
        for face, (other, back) in enumerate(space.sides(cell)):
            assert space.sides(other)[back] == (cell, face)


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        ("hyperbolic", [4, 12, 28, 64, 148, 340, 780]),
        ("hyperbolic-infinite", [4, 12, 36, 108]),
        ("squares", [4, 8, 12, 16, 20]),
        ("hexagons", [6, 12, 18, 24]),
        ("triangles", [3, 6, 9, 12, 15]),
    ],
)
def test_the_cells_at_each_distance(rules, counts):
    assert [len(ring) for ring in rings(RULE_SETS[rules].space, len(counts))[1:]] == counts


@pytest.mark.parametrize(
    ("rules", "counts"),
    [("classic", {6}), ("squares", {8}), ("cube-3", {7, 8}), ("hexagons", {6}), ("triangles", {12}),
     ("hyperbolic", {12}), ("hyperbolic-6", {16}), ("hyperbolic-infinite", {4})],
)  # fmt: skip
def test_the_cells_around_a_monastery(rules, counts):
    space = RULE_SETS[rules].space
    assert {len(space.around(cell)) for ring in rings(space, 3) for cell in ring} == counts


@pytest.mark.parametrize(
    ("space", "size"),
    [(RULE_SETS["cube-3"].space, 54), (RULE_SETS["cube-5"].space, 150), (Tiling(5, 3), 12),
     (Tiling(3, 5), 20), (Tiling(4, 3), 6)],
)  # fmt: skip
def test_a_closed_surface_knows_its_size(space, size):
    assert sum(map(len, rings(space, 99))) == space.size == size


@pytest.mark.parametrize("to_a_corner", [5, 6, inf])
def test_cells_are_exact_ten_thousand_steps_out(to_a_corner):
    space = Tiling(4, to_a_corner)
    cell = space.origin
    edge = 0
    seen = set()
    for _ in range(10_000):
        seen.add(cell)
        cell, back = space.sides(cell)[edge]
        edge = (back + 2) % 4
    assert len(seen) == 10_000
    assert len(space.around(cell)) == {5: 12, 6: 16, inf: 4}[to_a_corner]


@pytest.mark.parametrize(("edges", "to_a_corner"), [(7, 3), (4, 2), (inf, 3)])
def test_a_tiling_that_cannot_be_named_is_refused(edges, to_a_corner):
    with pytest.raises(ValueError, match="3 to 6"):
        Tiling(edges, to_a_corner)
