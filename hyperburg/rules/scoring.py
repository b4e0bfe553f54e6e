"""Old names, for the code that has not moved to the engine yet."""

from hyperburg.engine.feature import Extent, FeatureState
from hyperburg.engine.scoring import *  # noqa: F403
from hyperburg.rules.classic.terrain import Terrain

RATES: dict[str, tuple[int, int]] = {
    Terrain.ROAD: (1, 1),
    Terrain.RIVER: (1, 1),
    Terrain.CITY: (1, 2),
    Terrain.SEA: (1, 2),
    Terrain.MONASTERY: (1, 1),
}
COMPLETE_MONASTERY = 7


def units(feature: FeatureState | Extent) -> int:
    return feature.size if feature.kind.pays_for_cells else feature.extras


def points(feature: FeatureState, complete: bool) -> int:
    return feature.points(complete)
