"""The passes over the cubes' meshes: for each, its layers, its shaders and its GL state."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from hyperburg.graphics.color import Color, rgb
from hyperburg.graphics.render import gl
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.program import ShaderProgram, shader_paths
from hyperburg.graphics.scene.cubes.layers import Layer
from hyperburg.graphics.scene.cubes.materials import MATERIAL_COLORS, OWNED, Finish, Material
from hyperburg.graphics.scene.cubes.stage import EMPHASIS_ROW
from hyperburg.graphics.scene.palette import PLAYER_LOOKS

_FAINT_OPACITY = 0.45
_NOBODYS_COLOR = rgb("#C8E0FF")
"""The rim of a lit feature that is free. A wash of pure white would look gray."""


def _color_array(name: str, colors: Iterable[Color]) -> str:
    """Return the GLSL that declares a constant array of colors."""
    return f"const vec3 {name}[] = vec3[]({', '.join(f'vec3{color}' for color in colors)});"


_HEADER = "\n".join(
    [
        *(f"const int {each.name} = {each.value};" for each in (*Material, *Finish)),
        f"const int OWNED = {OWNED}, EMPHASIS_ROW = {EMPHASIS_ROW};",
        _color_array("MATERIAL_COLORS", (MATERIAL_COLORS[material] for material in Material)),
        _color_array("COLORS", [_NOBODYS_COLOR, *(look.color for look in PLAYER_LOOKS)]),
    ]
)
"""The shaders get their constants from Python, so that each is defined once."""


def program_of(painter: Painter, vertex: str, fragment: str) -> ShaderProgram:
    """Return the compiled shader program made of some files, which the painter caches.

    The names are separated by spaces. A name with no folder is one of the cubes' shaders.
    """
    vertex = shader_paths("cubes/shaders", vertex)
    fragment = shader_paths("cubes/shaders", fragment)
    return painter.program(vertex, fragment, _HEADER)


class Writing(Enum):
    """What a pass does to the canvas."""

    OPAQUE = auto()  # Writes color and depth.
    DEPTH = auto()  # Writes only depth.
    BLENDED = auto()  # Blends color, and leaves the depth.
    SOFT_EDGED = auto()  # Blends color, and writes depth.
    FAINT = auto()  # Blends a share of an opaque color, and leaves the depth.


class Pass(NamedTuple):
    """One way of drawing the layers of a mesh from `first` to `last`."""

    first: Layer
    last: Layer
    vertex: str
    fragment: str
    writing: Writing = Writing.OPAQUE
    cull: int | None = gl.GL_BACK
    depth_test: int = gl.GL_LEQUAL
    on_glass: bool = False
    """Whether it must win against a surface that lies in the same face of a cube."""

    def where_hidden(self, writing: Writing) -> "Pass":
        """Return a copy of this pass that draws only what is behind something already drawn."""
        return self._replace(depth_test=gl.GL_GREATER, writing=writing)

    @contextmanager
    def state(self) -> Iterator[None]:
        """Set GL's depth test, culling and blending for a `with` block that draws this pass.

        Afterwards the write masks and the polygon offset are reset, and the rest stays as it is.
        """
        writing = self.writing
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthFunc(self.depth_test)
        (gl.glEnable if self.cull else gl.glDisable)(gl.GL_CULL_FACE)
        if self.cull:
            gl.glCullFace(self.cull)
        if writing in (Writing.OPAQUE, Writing.DEPTH):
            gl.glDisable(gl.GL_BLEND)
        elif writing is Writing.FAINT:
            gl.glEnable(gl.GL_BLEND)
            gl.glBlendColor(0, 0, 0, _FAINT_OPACITY)
            gl.glBlendFunc(gl.GL_CONSTANT_ALPHA, gl.GL_ONE_MINUS_CONSTANT_ALPHA)
        else:
            gl.glEnable(gl.GL_BLEND)
            gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        keeps_depth = writing in (Writing.BLENDED, Writing.FAINT)
        if writing is Writing.DEPTH:
            gl.glColorMask(False, False, False, False)
        if keeps_depth:
            gl.glDepthMask(False)
        if self.on_glass:
            gl.glEnable(gl.GL_POLYGON_OFFSET_FILL)
            gl.glPolygonOffset(-1, -2)
        yield
        if writing is Writing.DEPTH:
            gl.glColorMask(True, True, True, True)
        if keeps_depth:
            gl.glDepthMask(True)
        if self.on_glass:
            gl.glDisable(gl.GL_POLYGON_OFFSET_FILL)


def _zones(layer: Layer, fragment: str, writing: Writing = Writing.OPAQUE) -> Pass:
    """Return a pass that draws one layer of the plain style's shapes, or of the glass."""
    return Pass(layer, layer, "place.glsl dusk.glsl zone.vert", f"zone.glsl {fragment}", writing)


def _models(layer: Layer, fragment: str, writing: Writing = Writing.OPAQUE) -> Pass:
    """Return a pass that draws one layer of the storybook style's models."""
    vertex = "shaders/clock.glsl place.glsl model_place.glsl motion.glsl model.vert"
    return Pass(
        layer, layer, vertex, f"shaders/clock.glsl dusk.glsl model.glsl {fragment}", writing
    )


def _features(fragment: str) -> tuple[Pass, ...]:
    """Return the passes that draw every solid layer of a feature with one fragment shader."""
    models = Pass(Layer.WALLS, Layer.CUTOUTS, "place.glsl model_place.glsl mask.vert", fragment)
    layers = Layer.BODIES, Layer.LINES, Layer.SOLIDS
    return models, *(models._replace(first=layer, last=layer) for layer in layers)


# Of what is translucent only the nearest surface is blended, after a pass that finds its depth.
# That needs no sorting, and many layers would look muddy.

_LINES = _zones(Layer.LINES, "zone_flat.frag")
GLASS_DEPTH = _zones(Layer.GLASS, "depth.frag", Writing.DEPTH)
GLASS = _zones(Layer.GLASS, "glass.frag", Writing.BLENDED)
FAR_GLASS = GLASS._replace(cull=gl.GL_FRONT)
MARKERS = _zones(Layer.GLASS, "gap.frag", Writing.BLENDED)._replace(cull=None)
# With no depth pass a few hidden faces show through, which motion hides.
DRAFT_GLASS = _zones(Layer.GLASS, "glass_draft.frag", Writing.SOFT_EDGED)._replace(on_glass=True)

CONTENTS = (
    _models(Layer.WALLS, "walls.frag"),
    _zones(Layer.BODIES, "zone_body.frag"),
    _LINES,
    _models(Layer.CUTOUTS, "cutout.frag", Writing.SOFT_EDGED),
    _models(Layer.WATER, "depth.frag", Writing.DEPTH),
    _zones(Layer.SOLIDS, "depth.frag", Writing.DEPTH),
    _zones(Layer.SOLIDS, "zone_solid.frag", Writing.BLENDED),
    _models(Layer.WATER, "water.frag", Writing.BLENDED),
)
FRAMES = _models(Layer.FRAMES, "frame.frag", Writing.BLENDED)._replace(cull=None, on_glass=True)
HIDDEN_FRAMES = FRAMES.where_hidden(Writing.BLENDED)

_DRAFT_VERTEX = "place.glsl model_place.glsl dusk.glsl model_draft.vert"
DRAFTS = (
    Pass(Layer.WALLS, Layer.WATER, _DRAFT_VERTEX, "shaders/flat.frag"),
    _zones(Layer.SOLIDS, "zone_flat.frag"),
    _zones(Layer.BODIES, "zone_flat.frag"),
    _LINES,
)
MASKS = _features("depth.glsl mask.frag")
WASHES = tuple(each.where_hidden(Writing.BLENDED) for each in _features("wash.frag"))
