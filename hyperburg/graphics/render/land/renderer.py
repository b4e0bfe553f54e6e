"""The draw calls that a surface's picture is made of. Each sets all the GL state that it needs."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np

from hyperburg.graphics.render import gl
from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import bind_texture, new_texture
from hyperburg.graphics.render.land import atlas
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.program import Sampler, ShaderProgram, shader_paths
from hyperburg.graphics.scene.geometry import Geometry
from hyperburg.graphics.scene.land import chips, meshes
from hyperburg.graphics.scene.land.art.props import LEAN, PropMaterial
from hyperburg.graphics.scene.land.meshes import AnchorTable, PropBatch
from hyperburg.graphics.scene.land.painting_cache import PaintingCache
from hyperburg.graphics.scene.land.polygon import Points

MAX_REGIONS = 12
"""The most regions that a painting can have: those of a hexagon with six roads."""

ClipTransform = tuple[float, float, float, float]
"""Maps the picture's points to GL's clip space: a scale in x and y, and then a shift in x and y."""

_ANCHORS_PER_ROW = 256
_CONSTANTS = {
    **{material.name: material.value for material in PropMaterial},
    "MAX_REGIONS": MAX_REGIONS,
    "ANCHORS_PER_ROW": _ANCHORS_PER_ROW,
    "LEAN": LEAN,
}
_HEADER = "".join(f"#define {name} {value}\n" for name, value in _CONSTANTS.items())
_SAMPLERS = {
    "paintings": Sampler(atlas.PAINTINGS_UNIT),
    "regions": Sampler(atlas.REGIONS_UNIT),
    "shadows": Sampler(atlas.SHADOWS_UNIT),
    "anchor_table": Sampler(atlas.ANCHORS_UNIT),
}


def clip_transform_for(size: tuple[float, float], shift: float = 0) -> ClipTransform:
    """Return the scale and shift from a picture's points to GL's clip space.

    The picture's origin is `shift` points to the right of its middle.
    """
    return 2 / size[0], 2 / size[1], 2 * shift / size[0], 0.0


class LandRenderer:
    """Draws the ground, the props and the chips of one surface world.

    In its methods, `shader` names the files of a fragment shader, separated by spaces, and
    `define` is a preprocessor name to define for them.
    """

    def __init__(self, painter: Painter, paintings: PaintingCache) -> None:
        self.painter = painter
        self.paintings = paintings
        self.atlas = atlas.TileAtlas(paintings)
        self.plain = False
        """Whether to leave out the props, for the plain style. The ground shows their roofs."""
        self._anchor_texture = new_texture(smooth=False)
        self._uploaded_anchors: AnchorTable | None = None

    def draw_ground(
        self,
        mesh: Geometry,
        transform: ClipTransform,
        shader: str,
        define: str = "",
        blended: bool = False,
        **uniforms: Any,
    ) -> None:
        """Draw a mesh of cells. If `blended`, it lies over the picture and ignores depth."""
        if not len(mesh.indices):
            return
        self.atlas.bind()
        defaults = {"depth_offset": 0.3, "extent": self.paintings.polygon.extent}
        program = self._program("ground.vert", f"ground.glsl {shader}", define)
        self._use(program, transform, blended, defaults | uniforms)
        _draw_once(mesh, meshes.GROUND_ATTRIBUTES)

    def draw_props(
        self,
        anchors: AnchorTable,
        batches: Sequence[PropBatch],
        transform: ClipTransform,
        shader: str,
        define: str = "",
        **uniforms: Any,
    ) -> None:
        """Draw the houses and trees of some tiles. `anchors` says where each stands in the picture.

        Each batch is some tiles of one kind, which must be uploaded to the atlas.
        """
        if not batches:
            return
        self._bind_anchors(anchors)
        program = self._program("prop.vert", f"prop.glsl {shader}", define)
        self._use(program, transform, False, {"rise": 1} | uniforms)
        for batch in batches:
            program.use(first_anchor=batch.first_row, anchors_per_tile=batch.anchors_per_tile)
            self.atlas.models[batch.kind].draw_copies(batch.tiles)

    def draw_glow(self, border: Points, is_solid: bool, transform: ClipTransform) -> None:
        """Draw the soft glow along the outline of a disk or a globe, on the bound canvas."""
        self._use(self._program("glow.vert", "shaders/flat.frag"), transform, False, {})
        _draw_once(meshes.glow_mesh(border, is_solid), meshes.GLOW_ATTRIBUTES)

    def draw_chips(self, markers: Sequence[chips.ChipMarker], transform: ClipTransform) -> None:
        """Draw a star for each marker in the present viewport, over the picture."""
        if markers:
            self._use(self._program("chip.vert", "chip.frag"), transform, True, {})
            _draw_once(chips.chip_mesh(markers), chips.ATTRIBUTES)

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self.atlas.release()
        gl.delete(gl.glDeleteTextures, self._anchor_texture)

    def _program(self, vertex: str, fragment: str, define: str = "") -> ShaderProgram:
        """Return the compiled program of one vertex shader file and some fragment shader files."""
        header = _HEADER + (f"#define {define}" if define else "")
        vertex = shader_paths("land/shaders", f"shaders/clock.glsl place.glsl {vertex}")
        fragment = shader_paths("land/shaders", f"shaders/clock.glsl {fragment}")
        return self.painter.program(vertex, fragment, header)

    def _use(
        self,
        program: ShaderProgram,
        transform: ClipTransform,
        blended: bool,
        uniforms: dict[str, Any],
    ) -> None:
        """Make a program current with its uniforms, and switch on blending or the depth test."""
        gl.glEnable(gl.GL_CULL_FACE)
        gl.glCullFace(gl.GL_BACK)
        gl.glDepthFunc(gl.GL_LESS)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glEnable(gl.GL_BLEND if blended else gl.GL_DEPTH_TEST)
        gl.glDisable(gl.GL_DEPTH_TEST if blended else gl.GL_BLEND)
        program.use(transform=transform, **_SAMPLERS, **uniforms)

    def _bind_anchors(self, anchors: AnchorTable) -> None:
        """Bind the places of the houses and trees as a texture, uploading them if they are new."""
        if anchors is not self._uploaded_anchors:
            self._uploaded_anchors = anchors
            height = ceil(len(anchors.rows) / _ANCHORS_PER_ROW)
            padded = np.resize(anchors.rows, (height * _ANCHORS_PER_ROW, anchors.rows.shape[1]))
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._anchor_texture)
            shape = gl.GL_RGBA32F, 3 * _ANCHORS_PER_ROW, height, 0, gl.GL_RGBA, gl.GL_FLOAT
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, *shape, padded.tobytes())
        bind_texture(atlas.ANCHORS_UNIT, self._anchor_texture)


def _draw_once(mesh: Geometry, attributes: Sequence[int]) -> None:
    """Upload a mesh, draw it with the current program, and free it again."""
    buffers = MeshBuffers([mesh], attributes)
    buffers.draw(buffers.span())
    buffers.release()
