"""A pose for a small picture: closer than the game's framing, which leaves room to build."""

import numpy as np

from hyperburg.graphics.scene.cubes.stage import CubeStage
from hyperburg.graphics.scene.lens import SLOPE, Pose, basis_of

_CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T - 0.5


def filling(stage: CubeStage, pose: Pose, aspect: float, margin: float = 1.1) -> Pose:
    """The pose from the same side whose picture the stage's tiles and stars just fill."""
    cells = np.array(list(stage.position.field.tiles), float)
    basis = basis_of(pose)
    tips = [np.add(star.point, (0, 0.4 * star.on_a_stem, 0)) for star in stage.stars]
    seen = np.vstack([(cells[:, None] + _CORNERS).reshape(-1, 3), *tips]) @ basis.T
    middle = (seen.min(axis=0) + seen.max(axis=0)) / 2
    seen -= middle
    needed = np.abs(seen[:, :2]) * margin / (SLOPE * aspect, SLOPE) + seen[:, 2:]
    x, y, z = (middle @ basis).tolist()
    return pose._replace(target=(x, y, z), distance=float(needed.max()))
