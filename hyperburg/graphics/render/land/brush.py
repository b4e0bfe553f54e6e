"""The passes that a picture of land is made of. Each sets all the GL state that it needs."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from OpenGL import GL

from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import new_texture
from hyperburg.graphics.render.land import atlas
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.program import Sampler, ShaderProgram
from hyperburg.graphics.scene.geometry import Geometry
from hyperburg.graphics.scene.land import figures, meshes
from hyperburg.graphics.scene.land.art.props import PropMaterial
from hyperburg.graphics.scene.land.gallery import Gallery
from hyperburg.graphics.scene.land.meshes import Batch, Footing
from hyperburg.graphics.scene.land.polygon import Points
from hyperburg.graphics.scene.land.sight import SeenChip

REGIONS = 12
"""The most that a painting can have: a hexagon with six roads."""

Placing = tuple[float, float, float, float]
"""From the picture's points to GL's: a scale across and up, and then a shift."""

_ANCHORS_A_ROW = 256
_CONSTANTS = {each.name: each.value for each in PropMaterial}
_CONSTANTS |= {"REGIONS": REGIONS, "ANCHORS_A_ROW": _ANCHORS_A_ROW}
_HEADER = "".join(f"#define {name} {value}\n" for name, value in _CONSTANTS.items())
_SAMPLERS = {
    "paintings": Sampler(atlas.PAINTINGS_UNIT),
    "regions": Sampler(atlas.REGIONS_UNIT),
    "shadows": Sampler(atlas.SHADOWS_UNIT),
    "footing": Sampler(atlas.FOOTING_UNIT),
}


def placing_for(size: tuple[float, float]) -> Placing:
    return 2 / size[0], 2 / size[1], 0.0, 0.0


def _files(names: str) -> str:
    return " ".join(f"land/shaders/{name}" for name in names.split())


class LandBrush:
    """What draws one world's tiles.

    A pass is a fragment shader's `files`, and a name to `define`. A pass that is `over` the picture
    is blended, and takes no notice of depth.
    """

    def __init__(self, painter: Painter, gallery: Gallery) -> None:
        self.painter = painter
        self.gallery = gallery
        self.atlas = atlas.Atlas(gallery)
        self.plain = False
        """Whether to leave the props out, for the plain style: the ground shows their roofs."""
        self._footing = new_texture(smooth=False)
        self._footed: Footing | None = None

    def ground(
        self,
        mesh: Geometry,
        placing: Placing,
        files: str,
        define: str = "",
        over: bool = False,
        **uniforms: Any,
    ) -> None:
        if len(mesh.indices):
            self.atlas.bind()
            uniforms = {"behind": 0.3, "extent": self.gallery.polygon.extent} | uniforms
            program = self._program("ground.vert", _files(f"ground.glsl {files}"), define)
            self._use(program, placing, over, uniforms)
            _draw_once(mesh, meshes.ATTRIBUTES)

    def props(
        self,
        footing: Footing,
        batches: Sequence[Batch],
        placing: Placing,
        files: str,
        define: str = "",
        **uniforms: Any,
    ) -> None:
        """Draw some of a footing's batches, whose kinds the atlas has loaded."""
        if not batches:
            return
        self._stand_on(footing)
        program = self._program("prop.vert", _files(f"prop.glsl {files}"), define)
        self._use(program, placing, False, uniforms)
        for kind, tiles, anchors, first in batches:
            program.use(first_anchor=first, anchors=anchors)
            self.atlas.models[kind].draw_copies(tiles)

    def glow(self, border: Points, is_solid: bool, placing: Placing) -> None:
        self._use(self._program("glow.vert", "shaders/flat.frag"), placing, False, {})
        _draw_once(figures.glow_round(border, is_solid), figures.GLOW_ATTRIBUTES)

    def chips(self, chips: Sequence[SeenChip], placing: Placing) -> None:
        if chips:
            self._use(self._program("chip.vert", _files("chip.frag")), placing, True, {})
            _draw_once(figures.chip_quads(chips), figures.CHIP_ATTRIBUTES)

    def release(self) -> None:
        self.atlas.release()
        GL.glDeleteTextures([self._footing])

    def _program(self, vertex: str, fragment: str, define: str = "") -> ShaderProgram:
        header = _HEADER + (f"#define {define}" if define else "")
        return self.painter.program(_files(f"place.glsl {vertex}"), fragment, header)

    def _use(
        self, program: ShaderProgram, placing: Placing, over: bool, uniforms: dict[str, Any]
    ) -> None:
        GL.glEnable(GL.GL_CULL_FACE)
        GL.glCullFace(GL.GL_BACK)
        GL.glDepthFunc(GL.GL_LESS)
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
        (GL.glDisable if over else GL.glEnable)(GL.GL_DEPTH_TEST)
        (GL.glEnable if over else GL.glDisable)(GL.GL_BLEND)
        program.use(placing=placing, **_SAMPLERS, **uniforms)

    def _stand_on(self, footing: Footing) -> None:
        if footing is not self._footed:
            self._footed = footing
            rows = -(-len(footing.rows) // _ANCHORS_A_ROW)
            data = np.resize(footing.rows, (rows * _ANCHORS_A_ROW, footing.rows.shape[1]))
            GL.glBindTexture(GL.GL_TEXTURE_2D, self._footing)
            shape = GL.GL_RGBA32F, 3 * _ANCHORS_A_ROW, rows, 0, GL.GL_RGBA, GL.GL_FLOAT
            GL.glTexImage2D(GL.GL_TEXTURE_2D, 0, *shape, data.tobytes())
        atlas.bind(atlas.FOOTING_UNIT, self._footing)


def _draw_once(mesh: Geometry, attributes: Sequence[int]) -> None:
    buffers = MeshBuffers([mesh], attributes)
    buffers.draw(buffers.span())
    buffers.release()
