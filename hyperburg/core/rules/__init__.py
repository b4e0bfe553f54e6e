"""The worlds: each is a line in the table below, and any new features a short module here."""

from math import inf

from hyperburg.core.engine.registry import REGISTERED, register
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.rules.canyons import CANYONS
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.rules.discovery import DISCOVERY
from hyperburg.core.rules.surfaces import on_surface
from hyperburg.core.spaces.cube_surface import CubeSurface
from hyperburg.core.spaces.tiling import Tiling

_WORLDS = (
    CLASSIC,
    CANYONS,
    DISCOVERY,
    on_surface("hyperbolic", "Lobachevsky plane", Tiling(4, 5), "squares"),
    on_surface("hyperbolic-6", "Lobachevsky plane, six to a corner", Tiling(4, 6), "squares"),
    on_surface("hyperbolic-infinite", "Lobachevsky plane, endless", Tiling(4, inf), "squares"),
    on_surface("cube-3", "Cube planet, small", CubeSurface(3), "squares"),
    on_surface("cube-5", "Cube planet, large", CubeSurface(5), "squares"),
    on_surface("hexagons", "Hexagons", Tiling(6, 3), "hexagons"),
    on_surface("triangles", "Triangles", Tiling(3, 6), "triangles"),
    on_surface("squares", "Squares", Tiling(4, 4), "squares"),
)

for _world in _WORLDS:
    register(_world.name, _world)

RULE_SETS: dict[str, RuleSet] = REGISTERED
"""Every world by its name: the engine's own registry, with its type."""
