"""The ways of laying a surface out in a picture, chosen by its space alone."""

from collections.abc import Callable

from hyperburg.core.engine.space import Space
from hyperburg.core.spaces.cube_surface import CubeSurface
from hyperburg.core.spaces.tiling import Tiling
from hyperburg.graphics.scene.land.charts.chart import Chart
from hyperburg.graphics.scene.land.charts.disk import Band, Disk
from hyperburg.graphics.scene.land.charts.net import Net
from hyperburg.graphics.scene.land.charts.plane import Plane
from hyperburg.graphics.scene.land.charts.planet import Planet
from hyperburg.graphics.scene.land.charts.roaming import Roaming
from hyperburg.graphics.scene.land.stage import LandStage


def _curved(stage: LandStage) -> list[Chart]:
    roaming = Roaming(stage)
    return [Disk(stage, roaming), Band(stage, roaming)]


def _maker(space: Space) -> Callable[[LandStage], list[Chart]] | None:
    if isinstance(space, CubeSurface):
        return lambda stage: [Planet(stage), Net(stage)]
    if isinstance(space, Tiling) and not space.size:
        return (lambda stage: [Plane(stage)]) if space.is_flat else _curved
    return None


def has_charts(space: Space) -> bool:
    return _maker(space) is not None


def charts_of(stage: LandStage) -> list[Chart]:
    """The views of a stage whose space `has_charts`, the usual one first."""
    make = _maker(stage.surface)
    assert make
    return make(stage)
