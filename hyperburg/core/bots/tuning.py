"""Each world's numbers: its weights, its search limits, and the coach's calibration.

`tools/tune.py` finds the weights by self-play, and `tools/calibrate.py` checks the calibration.
"""

from math import inf
from typing import NamedTuple

from hyperburg.core.bots.weights import SearchLimits, Weights
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.rules import RULE_SETS


class Tuning(NamedTuple):
    """The bots' numbers for one world."""

    weights: Weights
    search: SearchLimits = SearchLimits()
    easy_chip_price: float = 0.0
    """The points that `easy` wants for leaving a chip on the board."""
    prospects_realized: float = 0.7
    """For the coach: the share of a move's estimated later advantage that turns into points."""
    luck_realized: float = 0.65
    """For the coach: the share of a lucky tile's gain that lasts. The rest was coming anyway."""
    luck_horizon: float = 200
    """The moves left at which that share is halved. Where a long game is a fight for a few huge
    features, those change hands again and again, and an early stroke of luck does not last."""


_ON_SURFACES = Weights(
    growth={"road": 0.967, "city": 1.89, "monastery": 4.33, "meadow": 2.22},
    closing={"road": 0.239, "city": 0.301, "monastery": 0.314},
    half_future=17.7,
    chip=14.4,
    chip_scarcity=7.74,
    chip_return=0.494,
    half_open=0.556,
    foothold=0.274,
    my_unclaimed=0.322,
    their_unclaimed=0.19,
    merging=0.115,
    my_merge=0.509,
    their_merge=0.368,
    free_merge=0.391,
    double_extension=0.412,
    closing_tiles=0.187,
    city_closing=0.0477,
)
_ON_SQUARES = Tuning(_ON_SURFACES, SearchLimits(screened=40, first_work=28_000, work=55_000))
_ON_HYPERBOLIC_PLANES = _ON_SQUARES._replace(prospects_realized=0.3)

TUNINGS = {
    "classic": Tuning(
        Weights(
            growth={"road": 0.778, "river": 0.778, "city": 1.8, "sea": 1.44, "monastery": 1.88},
            closing={
                "road": 0.119,
                "river": 0.119,
                "city": 0.415,
                "sea": 0.272,
                "monastery": 0.164,
            },
        ),
        prospects_realized=1.0,
        luck_realized=0.8,
        luck_horizon=inf,
    ),
    "canyons": Tuning(
        Weights(
            growth={"road": 1.91, "city": 1.76, "canyon": 5.09, "monastery": 3.29},
            closing={"road": 0.0833, "city": 0.0698, "canyon": 0.00127, "monastery": 0.103},
            half_future=18.8,
            chip=9.0,  # Above the tuned 5.23, so that a bot keeps chips in long games too.
            chip_scarcity=4.84,
            spare_chips=0.02,  # One chip: a long game comes down to a fight for one huge canyon.
            chip_return=0.526,
            half_open=1.46,
            foothold=0.239,
            my_unclaimed=0.09,
            their_unclaimed=0.227,
            merging=0.314,
            my_merge=0.839,
            their_merge=0.939,
            free_merge=0.74,
            double_extension=0.953,
            closing_tiles=0.397,
        ),
        SearchLimits(screened=40),
        prospects_realized=0.6,
        luck_realized=0.5,
    ),
    "discovery": Tuning(
        Weights(
            growth={"grass": 1.05, "mountain": 0.774, "sea": 1.14, "desert": 0.928},
            closing={"grass": 0.137, "mountain": 0.223, "sea": 0.146, "desert": 0.256},
            half_future=33.6,
            chip=5.46,
            chip_scarcity=3.09,
            chip_return=0.538,
            half_open=0.642,
            my_unclaimed=0.0487,
            their_unclaimed=0.121,
            merging=0.192,
            my_merge=0.638,
            their_merge=0.378,
            free_merge=0.414,
            double_extension=0.297,
            closing_tiles=0.403,
            recall_delay=0.235,
        ),
        prospects_realized=0.9,
        luck_realized=0.8,
        luck_horizon=inf,
    ),
    "squares": _ON_SQUARES,
    "hyperbolic": _ON_HYPERBOLIC_PLANES,
    "hyperbolic-6": _ON_HYPERBOLIC_PLANES,
    "hyperbolic-infinite": _ON_HYPERBOLIC_PLANES,
    "cube-3": Tuning(
        Weights(
            growth={"road": 0.542, "city": 2.1, "monastery": 8.07, "meadow": 1.4},
            closing={"road": 0.129, "city": 0.364, "monastery": 0.183},
            half_future=10.2,
            chip=10,
            chip_scarcity=6.19,
            chip_return=0.703,
            half_open=0.876,
            foothold=0.338,
            my_unclaimed=0.724,
            their_unclaimed=0.494,
            merging=0.0497,
            my_merge=0.4,
            their_merge=0.232,
            free_merge=0.721,
            double_extension=0.962,
            closing_tiles=0.148,
            city_closing=0.0399,
        ),
        SearchLimits(margin=3.5, screened=60, final_margin=1.2, first_work=40_000, work=90_000),
        easy_chip_price=2.5,
    ),
    # A hexagon has more pieces, and each takes longer to evaluate.
    "hexagons": Tuning(
        _ON_SURFACES,
        SearchLimits(screened=20, draws=24, replies=10, first_work=14_000, work=24_000),
    ),
}


def tuning_for(rules: RuleSet) -> Tuning:
    """Return a world's own tuning, or else that of the tuned world with the closest terrains."""

    def differing_terrains(name: str) -> int:
        return len(RULE_SETS[name].kind_by_terrain.keys() ^ rules.kind_by_terrain.keys())

    return TUNINGS.get(rules.name) or TUNINGS[min(TUNINGS, key=differing_terrains)]
