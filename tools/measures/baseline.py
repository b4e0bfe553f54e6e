"""The plain way to draw a field: every zone of every tile, one call a tile, far to near.

It has the cheapest shader that lights a surface, no smoothing, and no back faces.
"""

from collections.abc import Mapping
from functools import cache

import numpy as np
from OpenGL import GL
from OpenGL.GL.shaders import compileProgram, compileShader

from hyperburg.core.engine.feature_kind import Piece
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.core.spaces.cubic import CENTER
from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import Canvas
from hyperburg.graphics.scene.cubes.layers import Layer
from hyperburg.graphics.scene.cubes.parts import piece_parts
from hyperburg.graphics.scene.geometry import combined
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.palette import BACKGROUND

_VERTEX = """#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
uniform mat4 matrix;
uniform vec3 cell;
out float light;
void main() { gl_Position = matrix * vec4(position + cell, 1); light = 0.7 + 0.3 * normal.y; }
"""
_FRAGMENT = """#version 330 core
in float light;
out vec4 pixel;
void main() { pixel = vec4(vec3(light), 0.2); }
"""


@cache
def _zones_and_tubes(tile: Tile) -> MeshBuffers:
    """Build a tile's mesh: seven closed zones, and its tubes and buildings with plain ends."""
    sea = CLASSIC.kind_by_terrain[Terrain.SEA]
    links = CLASSIC.space.middles
    zones = [Piece(sea, (zone,), links[zone : zone + 1], 0, False) for zone in range(CENTER + 1)]
    parts = [part for zone in zones for part in piece_parts(zone)]
    others = (part for piece in CLASSIC.tiles.pieces(tile) for part in piece_parts(piece))
    parts += [part for part in others if part.layer is Layer.BODIES and part.open_face is None]
    return MeshBuffers([combined(part.geometry for part in parts)])


class Baseline:
    """Draws a field in the plain way, for our own drawing to be compared with."""

    def __init__(self, field: Mapping[Cell, Tile]) -> None:
        self.canvas = Canvas(smooth=False)
        self._cells = list(field)
        self._meshes = [_zones_and_tubes(t) for t in field.values()]
        self._points = np.array(self._cells, float)
        self._program = compileProgram(
            compileShader(_VERTEX, GL.GL_VERTEX_SHADER),
            compileShader(_FRAGMENT, GL.GL_FRAGMENT_SHADER),
        )

    def paint(self, lens: Lens) -> None:
        """Draw every tile with one call each, from the farthest to the nearest."""
        with self.canvas.drawing(lens.size, BACKGROUND):
            GL.glUseProgram(self._program)
            matrix, cell = (GL.glGetUniformLocation(self._program, n) for n in ("matrix", "cell"))
            GL.glUniformMatrix4fv(matrix, 1, False, lens.matrix.ravel().tolist())
            GL.glDisable(GL.GL_DEPTH_TEST)
            GL.glEnable(GL.GL_CULL_FACE)
            GL.glEnable(GL.GL_BLEND)
            GL.glBlendFunc(GL.GL_SRC_ALPHA, GL.GL_ONE_MINUS_SRC_ALPHA)
            for index in np.argsort(self._points @ lens.basis[2]).tolist():
                GL.glUniform3f(cell, *self._cells[index])
                self._meshes[index].draw(self._meshes[index].span())
