"""Hyperburg itself: roads, rivers, cities, seas and monasteries in cubes."""

from hyperburg.core.engine.feature_kind import FeatureKind, Rate
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.rules.classic.dice import Dice
from hyperburg.core.rules.classic.pieces import ClassicDesign
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.core.spaces.cubic import CUBES

KINDS = (
    FeatureKind(Terrain.ROAD, unfinished=Rate(cell=1), complete=Rate(cell=1)),
    FeatureKind(Terrain.RIVER, unfinished=Rate(cell=1), complete=Rate(cell=1)),
    FeatureKind(Terrain.CITY, unfinished=Rate(cell=1), complete=Rate(cell=2), landmark="town"),
    FeatureKind(
        Terrain.SEA,
        unfinished=Rate(extra=1),
        complete=Rate(extra=2),
        extra="port",
        landmark="spring",
    ),
    FeatureKind(
        Terrain.MONASTERY,
        unfinished=Rate(cell=1),
        complete=Rate(cell=1),
        grows_by_neighbors=True,
    ),
)

CLASSIC = RuleSet("classic", "Hyperburg", CUBES, ClassicDesign(), Dice(), KINDS, chips=8)
