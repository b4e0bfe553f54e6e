import pickle
from collections import Counter

import pytest
from support.flood_fill import piece, rotations

from hyperburg import Tile
from hyperburg.core.rules.classic import CLASSIC


def test_there_are_755_tiles_in_13900_orientations():
    centers = Counter(str(tile)[-1] for tile in CLASSIC.tiles.odds)
    assert centers == {"S": 218, "C": 191, "P": 171, "V": 79, "M": 69, "R": 27}
    assert (
        len({way for tile in CLASSIC.tiles.odds for way in CLASSIC.tiles.orientations(tile)})
        == 13_900
    )


def test_tiles_turn_and_are_never_mirrored():
    for tile in CLASSIC.tiles.odds:
        assert sorted(map(str, CLASSIC.tiles.orientations(tile))) == sorted(rotations(str(tile)))
    assert Tile.parse("PRCPSP/C") not in CLASSIC.tiles.orientations(Tile.parse("RPCPSP/C"))


def test_pieces_agree_with_a_flood_fill():
    for tile in CLASSIC.tiles.odds:
        for each in CLASSIC.tiles.pieces(tile):
            assert set(each.zones) == piece(str(tile), each.zones[0])


@pytest.mark.parametrize(
    ("text", "ports"),
    [("SPPPPP/P", 0), ("SCPPPP/P", 0), ("SPCPPP/P", 1), ("SVPPPP/S", 1), ("SVCPPP/S", 2),
     ("SRPPPP/C", 1), ("SSVPVP/S", 0), ("SPVVPP/V", 0)],
)  # fmt: skip
def test_ports(text, ports):
    assert CLASSIC.tiles.pieces_by_zone(Tile.parse(text))[0].extras == ports


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "not a tile"), ("RRCVVP", "not a tile"), ("RRCMVP/R", "not a tile"),
     ("RRCVVP/RR", "not a tile"), ("RVPPPP/C", "both roads and rivers"),
     ("RRRPPP/R", "centers: C$"), ("CPPPPP/M", "centers: P$"), (7, "not int")],
)  # fmt: skip
def test_a_tile_that_does_not_exist_is_refused_with_the_reason(text, reason):
    with pytest.raises(ValueError, match=reason):
        Tile.parse(text)


def test_a_tile_is_an_immutable_value():
    tile = Tile.parse(" rrcvvp / r ")
    assert str(tile) == "RRCVVP/R"
    assert {tile} == {Tile.parse("RRCVVP/R"), pickle.loads(pickle.dumps(tile))}
    with pytest.raises(AttributeError, match="cannot be changed"):
        tile.text = "PPPPPP/P"
