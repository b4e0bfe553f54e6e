"""Draws the cubes' meshes through one lens, with one look, pass by pass."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from OpenGL import GL

from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import fill_texture, new_texture
from hyperburg.graphics.render.cubes import passes
from hyperburg.graphics.render.cubes.passes import Pass
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.program import Sampler
from hyperburg.graphics.render.refining import Steps
from hyperburg.graphics.scene.cubes.layers import Layer
from hyperburg.graphics.scene.cubes.views import Look
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.graphics.scene.sky import HAZE

Meshes = Sequence[MeshBuffers]
Depths = tuple[float, float, float]
"""How a mask's alpha stands for depth: the farthest depth, the whole range, and the least alpha."""

_UNTURNED = np.eye(3)
_INDICES_A_STEP = 18_000
"""A step of so many takes a software renderer well under a frame's time."""


class Placing(NamedTuple):
    """Where a mesh is drawn, if not where it was built."""

    offset: tuple[float, float, float] = (0, 0, 0)
    scale: float = 1.0
    turn: Floats = _UNTURNED


class Emphasis:
    """A stage's table of emphasis, as a texture."""

    def __init__(self) -> None:
        self.texture = new_texture(smooth=False)
        self._table: NDArray[np.uint8] | None = None
        self.show(np.zeros((1, 8, 4), np.uint8))

    def show(self, table: NDArray[np.uint8]) -> None:
        if table is not self._table:
            fill_texture(self.texture, (table.shape[1], table.shape[0]), table)
            self._table = table

    def release(self) -> None:
        GL.glDeleteTextures([self.texture])


class CubeBrush:
    """What draws the cubes' meshes.

    `line` scales its outlines. `plain` says that there is no sky for things to fade into. Without
    `short_steps` each pass is one step, which takes far fewer calls.
    """

    def __init__(
        self,
        painter: Painter,
        emphasis: Emphasis,
        lens: Lens,
        look: Look,
        line: float,
        plain: bool,
        placing: Placing | None = None,
        short_steps: bool = False,
    ) -> None:
        placing = placing or Placing()
        distance = lens.pose.distance
        self._painter = painter
        self._emphasis = emphasis
        self.lens = lens
        self.line = line
        self.plain = plain
        self._look = look
        self._most_indices = _INDICES_A_STEP if short_steps else 1 << 30
        self._uniforms = {
            "matrix": lens.matrix,
            "basis": lens.basis.T,
            "turn": placing.turn.T,
            "place": (*placing.offset, placing.scale),
            "fog_range": (distance * 0.82, distance * 1.27, 0.8 * look.fog),
            "ground": BACKGROUND if plain else HAZE,
            "scenery": look.scenery,
            "white": look.white,
            "silhouettes": look.white,
            "holders": float(look.holders),
            "all_outlined": float(look.all_outlined),
            "widest": 1.0,
            "under_sky": float(not plain),
            "swell": 0.0,
            "line_width": line,
            "edge_scale": lens.focal / distance * line * 0.45,
        }

    def come_forward(self) -> None:
        """What follows is in front of all that is drawn so far."""
        GL.glClear(GL.GL_DEPTH_BUFFER_BIT)

    def contents(self, meshes: Meshes) -> Steps:
        """What is inside the cubes, as zones or as models."""
        solid = self._look.solid
        if self._look.holders:
            yield from self._draw(passes.ZONE_RIMS, meshes, swell=0.013)
        yield from self._draw(passes.WALLS, meshes)
        yield from self._draw(passes.BODIES, meshes)
        yield from self._draw(passes.LINES, meshes, opacity=0.9)
        yield from self._draw(passes.CUTOUTS, meshes)
        yield from self._draw(passes.WATER_DEPTH, meshes)
        yield from self._draw(passes.SOLIDS_DEPTH, meshes)
        yield from self._draw(passes.SOLIDS, meshes, opacity=solid)
        yield from self._draw(passes.WATER, meshes, opacity=solid, clearness=self._look.clearness)

    def draft_contents(self, meshes: Meshes) -> Steps:
        """The same with no patterns, and with nothing translucent."""
        yield from self._draw(passes.DRAFT_MODELS, meshes)
        yield from self._draw(passes.DRAFT_SOLIDS, meshes, opacity=self._look.solid)
        yield from self._draw(passes.DRAFT_BODIES, meshes, opacity=1.0)
        yield from self._draw(passes.LINES, meshes, opacity=0.6)

    def mask(self, meshes: Meshes, depths: Depths) -> Steps:
        """Each held model in its holder's color, with its nearness for an alpha."""
        yield from self._draw(passes.MASK, meshes, depths=depths)

    def hatch(self, meshes: Meshes, depths: Depths, mask: int) -> Steps:
        """Stripes on models that are drawn already, where they lie behind those in a mask."""
        yield from self._draw(passes.HATCH, meshes, also=mask, depths=depths, mask=Sampler(1))

    def frames(self, meshes: Meshes, far_side: float = 1) -> Steps:
        if opacity := self._look.frames:
            yield from self._draw(
                passes.FRAMES, meshes, opacity=opacity, panes=self._look.panes, far_side=far_side
            )

    def hidden_frames(self, meshes: Meshes) -> Steps:
        """Faintly, the small frames that a city or a sea hides. A large one shows round it."""
        own = {"opacity": 0.6 * self._look.frames, "panes": 0.5, "far_side": 1, "widest": 0.2}
        yield from self._draw(passes.HIDDEN_FRAMES, meshes, 0, **own)

    def far_edges(self, meshes: Meshes, strength: float) -> Steps:
        """The edges on the far side of the cubes, which make them read as glass."""
        yield from self._draw(passes.FAR_GLASS, meshes, **self._glass(0, strength))

    def glass(self, meshes: Meshes) -> Steps:
        """The nearest outer faces. They lie in front of every content, so they start afresh."""
        self.come_forward()
        yield from self._draw(passes.GLASS_DEPTH, meshes)
        yield from self._draw(passes.GLASS, meshes, **self._glass(1, 1))

    def draft_glass(self, meshes: Meshes) -> Steps:
        yield from self._draw(passes.DRAFT_GLASS, meshes, **self._glass(1, 1))

    def _glass(self, pane: float, edge: float) -> dict[str, Any]:
        look = self._look
        return {
            "opacity": look.glass * pane,
            "line_width": self.line * look.edge_width,
            "edge_color": (*look.edge_color, look.edge * edge),
        }

    def _draw(self, chosen: Pass, meshes: Meshes, also: int = 0, **own: Any) -> Steps:
        """One pass. `also` is a texture for the second sampler."""
        most = self._most_indices
        runs = [
            (mesh, span[start : start + most])
            for mesh in meshes
            if (span := mesh.span(chosen.first, chosen.last))
            for start in range(0, len(span), most)
        ]
        while runs:
            program = self._painter.program(chosen.vertex, chosen.fragment, passes.HEADER)
            program.use(**(self._uniforms | own))
            if also:
                GL.glActiveTexture(GL.GL_TEXTURE1)
                GL.glBindTexture(GL.GL_TEXTURE_2D, also)
                GL.glActiveTexture(GL.GL_TEXTURE0)
            GL.glBindTexture(GL.GL_TEXTURE_2D, self._emphasis.texture)
            passes.enter(chosen)
            room = most
            while runs and room >= len(runs[0][1]):
                mesh, span = runs.pop(0)
                mesh.draw(span, chosen.first is Layer.LINES)
                room -= len(span)
            passes.leave(chosen)
            yield
