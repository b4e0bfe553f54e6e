from collections import Counter
from itertools import islice

import pytest
from support.games import staged_game

from hyperburg import Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.core.rules.classic import CLASSIC

# Saved games rely on these for good.
PINNED = [
    (0, 0, "PPRRCP/R RVRVCS/P RPRVCP/S RVVRCP/P CPPPSP/P"),
    (7, 0, "PPCPPP/P VPPRVP/C PRSCPP/C RVPPPV/M VSCVVP/S"),
    (7, 199, "PVVPVP/S CPPPVP/S PSVPPC/S RVPPSV/C PPCPPC/P"),
    (12345, 9999, "VPPVRP/M VPVSPP/P PRRCPP/P PPPVPP/S CPRRSP/R"),
    (9007199254740991, 3, "RRVPVP/R PRVPVR/P PVPVRP/C PPCRRV/S PPRPRP/P"),
]


@pytest.mark.parametrize(("seed", "turn", "texts"), PINNED)
def test_the_streams_never_change(seed, turn, texts):
    assert " ".join(map(str, islice(CLASSIC.tiles.stream(seed, turn), 5))) == texts


def test_the_stated_odds():
    odds = CLASSIC.tiles.odds
    assert sum(odds.values()) == pytest.approx(1)
    assert max(odds, key=odds.get) is CLASSIC.tiles.upright(Tile.parse("PPPPPV/S"))
    assert round(max(odds.values()), 4) == 0.0416
    assert round(sum(p for tile, p in odds.items() if str(tile).endswith("M")), 4) == 0.0406


def test_draws_follow_the_odds():
    draws = 40_000
    seen = Counter(
        CLASSIC.tiles.upright(next(CLASSIC.tiles.stream(seed % 50, seed // 50)))
        for seed in range(draws)
    )
    common = {tile: p * draws for tile, p in CLASSIC.tiles.odds.items() if p * draws >= 10}
    chi_squared = sum((seen[tile] - expected) ** 2 / expected for tile, expected in common.items())
    assert chi_squared < len(common) + 4 * (2 * len(common)) ** 0.5


def test_a_tile_that_fits_nowhere_is_discarded():
    # The start tile shows no sea, and after these five moves nothing but plains is left open.
    closing = [("PRPPPP/C", (1, 0, 0)), ("RPPPPP/C", (-1, 0, 0)), ("PPPCPP/P", (0, 1, 0))]
    closing += [("PPVPPP/S", (0, -1, 0)), ("PPPPPV/S", (0, 0, 1))]
    seed = next(
        seed for seed in range(9999) if "P" not in str(next(CLASSIC.tiles.stream(seed, 5)))[:6]
    )
    game = staged_game(*closing).copy(seed)
    game.undo()
    game.play(staged_game(*closing).history[-1])
    lost = game.discarded()
    assert lost
    assert [*lost, game.tile] == list(islice(CLASSIC.tiles.stream(seed, 5), len(lost) + 1))


def test_the_odds_of_a_fit():
    for need in TileGame(seed=1).position.field.needs.values():
        expected = sum(
            p for tile, p in CLASSIC.tiles.odds.items() if CLASSIC.matching.fitting(tile, need)
        )
        assert CLASSIC.matching.odds_of(need) == pytest.approx(expected)
    one_road = CLASSIC.matching.code_of(Tile.parse("RPPPPP/C"))
    one_river = CLASSIC.matching.code_of(Tile.parse("PVPPPP/S"))
    assert CLASSIC.matching.odds_of(one_road & ~0b111000 | one_river & 0b111000) == 0
