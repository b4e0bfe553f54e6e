"""The passes over the cubes' meshes: for each, its layers, its shaders and its GL state."""

from enum import Enum
from typing import NamedTuple

from OpenGL import GL

from hyperburg.graphics.scene.cubes.layers import Layer
from hyperburg.graphics.scene.cubes.materials import MATERIAL_COLORS, OWNED, Finish, Material
from hyperburg.graphics.scene.cubes.stage import EMPHASIS_ROW

HEADER = "\n".join(
    [
        *(f"const int {each.name} = {each.value};" for each in (*Material, *Finish)),
        f"const int OWNED = {OWNED}, EMPHASIS_ROW = {EMPHASIS_ROW};",
        f"const vec3 MATERIAL_COLORS[{len(Material)}] = vec3[](",
        ", ".join(f"vec3{MATERIAL_COLORS[material]}" for material in Material),
        ");",
    ]
)
"""The shaders get their constants from Python, so that each stands once."""


class Writing(Enum):
    """Whether a pass writes color, writes depth, and blends."""

    OPAQUE = True, True, False
    DEPTH = False, True, False
    VEIL = True, False, True
    SOFT_EDGED = True, True, True


class Pass(NamedTuple):
    first: Layer
    last: Layer
    vertex: str
    fragment: str
    writing: Writing = Writing.OPAQUE
    cull: int | None = GL.GL_BACK
    depth_test: int = GL.GL_LEQUAL
    on_glass: bool = False
    """Whether it must win against a surface that lies in the same face of a cube."""


def _files(names: str) -> str:
    return " ".join(name if "/" in name else f"cubes/shaders/{name}" for name in names.split())


def _zones(layer: Layer, fragment: str, writing: Writing = Writing.OPAQUE) -> Pass:
    vertex = _files("place.glsl haze.glsl zone.vert")
    return Pass(layer, layer, vertex, _files(f"zone.glsl {fragment}"), writing)


def _models(layer: Layer, fragment: str, writing: Writing = Writing.OPAQUE) -> Pass:
    vertex = _files("place.glsl model_place.glsl model.vert")
    return Pass(layer, layer, vertex, _files(f"haze.glsl model.glsl {fragment}"), writing)


def _flat_models(vertex: str, fragment: str = "shaders/flat.frag") -> Pass:
    vertex = _files(f"place.glsl model_place.glsl haze.glsl {vertex}")
    return Pass(Layer.WALLS, Layer.WATER, vertex, _files(fragment))


# Of what is translucent only the nearest surface is blended, after a pass that finds its depth:
# that needs no sorting, and many layers would be mud.

ZONE_RIMS = _zones(Layer.BODIES, "zone_rim.frag")._replace(cull=GL.GL_FRONT)
BODIES = _zones(Layer.BODIES, "zone_body.frag")
LINES = _zones(Layer.LINES, "zone_flat.frag")
SOLIDS_DEPTH = _zones(Layer.SOLIDS, "depth.frag", Writing.DEPTH)
SOLIDS = _zones(Layer.SOLIDS, "zone_solid.frag", Writing.VEIL)
DRAFT_BODIES = _zones(Layer.BODIES, "zone_flat.frag")
DRAFT_SOLIDS = _zones(Layer.SOLIDS, "zone_flat.frag")

GLASS_DEPTH = _zones(Layer.GLASS, "depth.frag", Writing.DEPTH)
GLASS = _zones(Layer.GLASS, "glass.frag", Writing.VEIL)
FAR_GLASS = GLASS._replace(cull=GL.GL_FRONT)
# With no depth pass a few hidden faces show through, which motion hides.
DRAFT_GLASS = _zones(Layer.GLASS, "glass_draft.frag", Writing.SOFT_EDGED)._replace(on_glass=True)

WALLS = _models(Layer.WALLS, "walls.frag")
CUTOUTS = _models(Layer.CUTOUTS, "cutout.frag", Writing.SOFT_EDGED)
WATER_DEPTH = _models(Layer.WATER, "depth.frag", Writing.DEPTH)
WATER = _models(Layer.WATER, "water.frag", Writing.VEIL)
FRAMES = _models(Layer.FRAMES, "frame.frag", Writing.VEIL)._replace(cull=None, on_glass=True)
HIDDEN_FRAMES = FRAMES._replace(depth_test=GL.GL_GREATER)
DRAFT_MODELS = _flat_models("model_draft.vert")
MASK = _flat_models("model_mask.vert", "mask.frag")._replace(last=Layer.CUTOUTS)
HATCH = _flat_models("model_mask.vert", "hatch.frag")._replace(writing=Writing.VEIL)


def enter(chosen: Pass) -> None:
    """Set a pass's state. `leave` must follow, before anything else is drawn."""
    color, depth, blend = chosen.writing.value
    GL.glEnable(GL.GL_DEPTH_TEST)
    GL.glDepthFunc(chosen.depth_test)
    (GL.glEnable if chosen.cull else GL.glDisable)(GL.GL_CULL_FACE)
    if chosen.cull:
        GL.glCullFace(chosen.cull)
    (GL.glEnable if blend else GL.glDisable)(GL.GL_BLEND)
    if blend:
        GL.glBlendFunc(GL.GL_ONE, GL.GL_ONE_MINUS_SRC_ALPHA)
    if not color:
        GL.glColorMask(False, False, False, False)
    if not depth:
        GL.glDepthMask(False)
    if chosen.on_glass:
        GL.glEnable(GL.GL_POLYGON_OFFSET_FILL)
        GL.glPolygonOffset(-1, -2)


def leave(chosen: Pass) -> None:
    color, depth, _ = chosen.writing.value
    if not color:
        GL.glColorMask(True, True, True, True)
    if not depth:
        GL.glDepthMask(True)
    if chosen.on_glass:
        GL.glDisable(GL.GL_POLYGON_OFFSET_FILL)
