"""The charts, which lay a surface out in a flat picture. A world's space decides which it has."""

from hyperburg.core.engine.space import Space
from hyperburg.core.spaces.cube_surface import CubeSurface
from hyperburg.core.spaces.tiling import Tiling
from hyperburg.graphics.scene.land.charts.chart import Chart
from hyperburg.graphics.scene.land.charts.disk import BandChart, DiskChart
from hyperburg.graphics.scene.land.charts.flat import FlatChart
from hyperburg.graphics.scene.land.charts.globe import GlobeChart
from hyperburg.graphics.scene.land.charts.hyperbolic_camera import HyperbolicCamera
from hyperburg.graphics.scene.land.charts.unfolded import UnfoldedChart
from hyperburg.graphics.scene.land.stage import LandStage


def has_charts(space: Space) -> bool:
    """Return whether a space can be drawn as a surface: a cube planet, or an endless tiling."""
    return isinstance(space, CubeSurface) or (isinstance(space, Tiling) and not space.size)


def charts_of(stage: LandStage) -> list[Chart]:
    """Return new charts for a stage whose space `has_charts`, with the default one first.

    A planet has a globe and an unfolded cross, a flat tiling has one plane, and the Lobachevsky
    plane has a disk and a band that share a camera.
    """
    assert has_charts(stage.surface)
    if isinstance(stage.surface, CubeSurface):
        return [GlobeChart(stage), UnfoldedChart(stage)]
    if stage.surface.is_flat:
        return [FlatChart(stage)]
    camera = HyperbolicCamera(stage)
    return [DiskChart(stage, camera), BandChart(stage, camera)]
