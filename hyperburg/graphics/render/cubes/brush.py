"""Draws the cubes' meshes through one lens, with one look, pass by pass."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from hyperburg.graphics.color import Color
from hyperburg.graphics.render import gl
from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import fill_texture, new_texture
from hyperburg.graphics.render.cubes import passes
from hyperburg.graphics.render.cubes.depth import DepthMap
from hyperburg.graphics.render.cubes.passes import Pass, Writing
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.refining import Steps
from hyperburg.graphics.scene.cubes.layers import Layer
from hyperburg.graphics.scene.cubes.stage import EmphasisTable
from hyperburg.graphics.scene.cubes.views import Look
from hyperburg.graphics.scene.geometry import Floats
from hyperburg.graphics.scene.lens import Lens
from hyperburg.graphics.scene.palette import BACKGROUND
from hyperburg.graphics.scene.sky import HAZE

Meshes = Sequence[MeshBuffers]

_UNTURNED = np.eye(3)
_INDICES_A_STEP = 18_000
"""A step of so many takes a software renderer well under a frame's time."""
_EVERY_PIECE = 0.0, 1.0
_VIVID_PIECES = 0.5, 1.0
_SCENERY = 0.0, 0.5
"""Which pieces a pass draws, as a range of their vividness."""
_OWN_DEPTH = 0.55
"""In a draft, what is hidden by less than this many cells is taken to be behind its own front."""


class Placing(NamedTuple):
    """Where a mesh is drawn, if not where it was built."""

    offset: tuple[float, ...] = (0, 0, 0)
    scale: float = 1.0
    turn: Floats = _UNTURNED
    rise: float = 1.0
    """The share of their height that the buildings have."""


class EmphasisTexture:
    """A texture that tells the shaders each piece's owner, rim color and brightness."""

    def __init__(self) -> None:
        self.texture = new_texture(smooth=False)
        self._table: EmphasisTable | None = None
        self.show(np.zeros((1, 8, 4), np.uint8))

    def show(self, table: EmphasisTable) -> None:
        """Upload a stage's table of piece colors, unless the texture holds that table already."""
        if table is not self._table:
            fill_texture(self.texture, (table.shape[1], table.shape[0]), table)
            self._table = table

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        gl.delete(gl.glDeleteTextures, self.texture)


class CubeBrush:
    """Draws the cubes' meshes. Each method returns steps, and draws only as those are taken.

    `line` scales the outlines. `plain` says that there is no sky for things to fade into. Without
    `short_steps` each pass is one step, which takes far fewer calls. `seconds` is the world's time.
    """

    def __init__(
        self,
        painter: Painter,
        emphasis: EmphasisTexture,
        lens: Lens,
        look: Look,
        line: float,
        plain: bool,
        placing: Placing | None = None,
        short_steps: bool = False,
        seconds: float = 0,
    ) -> None:
        placing = placing or Placing()
        distance = lens.pose.distance
        self.lens = lens
        self.look = look
        self.line = line
        self.plain = plain
        self.short_steps = short_steps
        self._painter = painter
        self._emphasis = emphasis
        self._most_indices = _INDICES_A_STEP if short_steps else 1 << 30
        self._in_full = _VIVID_PIECES if look.veiled else _EVERY_PIECE
        self._uniforms = {
            "matrix": lens.matrix,
            "basis": lens.basis.T,
            "turn": placing.turn.T,
            "place": (*placing.offset, placing.scale),
            "fog_range": (distance * 0.86, distance * 1.14 + 1.5, look.fog),
            "dusk": (look.dusk, look.vivid_dusk),
            "drawn": _EVERY_PIECE,
            "ground": BACKGROUND if plain else HAZE,
            "line_width": line,
            "rise": placing.rise,
            "seconds": seconds,
        }

    def clear_depths(self) -> None:
        """Clear the depth buffer, so that what is drawn next lies in front of all that is there."""
        gl.glClear(gl.GL_DEPTH_BUFFER_BIT)

    def contents(self, meshes: Meshes, draft: bool = False) -> Steps:
        """Yield steps that draw the roads, buildings and water inside the cubes.

        Pieces that the look makes faint are left to `veil`. A `draft` has no patterns, and nothing
        translucent.
        """
        for each in passes.DRAFTS if draft else passes.CONTENTS:
            yield from self._draw(each, meshes, drawn=self._in_full, opacity=self.look.solid)

    def veil(self, meshes: Meshes, draft: bool = False) -> Steps:
        """Yield steps that draw the unemphasized pieces see-through, if the look asks for that."""
        if not self.look.veiled:
            return
        for writing in (Writing.DEPTH, Writing.FAINT):
            for each in passes.DRAFTS if draft else passes.CONTENTS:
                if each.writing is not Writing.DEPTH:
                    veiled = each._replace(writing=writing)
                    yield from self._draw(veiled, meshes, drawn=_SCENERY, opacity=1.0)

    def hidden_contents(self, meshes: Meshes) -> Steps:
        """Yield steps that faintly draw the contents which lie behind what is drawn so far."""
        for each in passes.DRAFTS:
            yield from self._draw(each.where_hidden(Writing.FAINT), meshes)

    def mask(self, meshes: Meshes, board: DepthMap, depths: tuple[float, float]) -> Steps:
        """Yield steps that draw features as a silhouette, from which their outlines are made.

        `mask.frag` describes its channels, which also say what the `board` hides. `depths` is the
        features' farthest depth and their range.
        """
        for each in passes.MASKS:
            yield from self._draw(each, meshes, board, depths=depths)

    def draft_wash(self, meshes: Meshes) -> Steps:
        """Yield steps that tint features' hidden parts in their holders' colors, for a draft."""
        uniforms = {"advance": _OWN_DEPTH, "clip": self.lens.depth_to_clip}
        for each in passes.WASHES:
            yield from self._draw(each, meshes, None, opacity=0.55 * self.look.wash, **uniforms)

    def frames(self, meshes: Meshes, far_side: float = 1) -> Steps:
        """Yield steps that draw the marks on open faces which show what a neighbor must match.

        `far_side` is their opacity when they are seen from inside the cube.
        """
        look = self.look
        if look.frames:
            uniforms = {"opacity": look.frames, "panes": look.panes, "far_side": far_side}
            large = {"widest": 1.0, "large_frames": look.large_frames}
            yield from self._draw(
                passes.FRAMES, meshes, None, drawn=self._in_full, **uniforms, **large
            )

    def hidden_frames(self, meshes: Meshes) -> Steps:
        """Yield steps that faintly draw the marks on those open faces that a city or sea hides."""
        uniforms = {"opacity": 0.6 * self.look.frames, "panes": 0.5, "far_side": 1, "widest": 0.2}
        yield from self._draw(passes.HIDDEN_FRAMES, meshes, None, **uniforms)

    def far_edges(self, meshes: Meshes, strength: float) -> Steps:
        """Yield steps that draw the cubes' far edges, which make the cubes look like glass."""
        yield from self._draw(passes.FAR_GLASS, meshes, **self._glass_uniforms(0, strength))

    def glass(self, meshes: Meshes) -> Steps:
        """Yield steps that draw the cubes' nearest glass faces, in front of all that is drawn.

        The first step clears the depth buffer.
        """
        self.clear_depths()
        yield from self._draw(passes.GLASS_DEPTH, meshes)
        yield from self._draw(passes.GLASS, meshes, **self._glass_uniforms(1, 1))

    def glass_among_tiles(self, meshes: Meshes) -> Steps:
        """Yield steps that draw one cube's outer faces, faintly where the board hides them."""
        hidden = passes.GLASS.where_hidden(Writing.BLENDED)._replace(on_glass=True)
        yield from self._draw(hidden, meshes, **self._glass_uniforms(0, 0.4))
        visible = passes.GLASS._replace(on_glass=True)
        yield from self._draw(visible, meshes, **self._glass_uniforms(1, 1))

    def draft_glass(self, meshes: Meshes) -> Steps:
        """Yield steps that draw the cubes' glass faces and edges in one cheap pass, for a draft."""
        edge_scale = self.lens.focal / self.lens.pose.distance * self.line * 0.45
        uniforms = self._glass_uniforms(1, 1)
        yield from self._draw(passes.DRAFT_GLASS, meshes, edge_scale=edge_scale, **uniforms)

    def markers(self, meshes: Meshes, color: Color, pane: float, dashes: int) -> Steps:
        """Yield steps that draw small cubes on empty cells, with `dashes` to an edge or solid at 0.

        `pane` is the opacity of their faces.
        """
        uniforms = {"edge_color": (*color, 0.95), "opacity": pane, "dashes": dashes}
        yield from self._draw(passes.MARKERS, meshes, None, line_width=0.75 * self.line, **uniforms)

    def _glass_uniforms(self, pane: float, edge: float) -> dict[str, Any]:
        """Return the shader's values for glass, with its faces' and edges' opacities scaled."""
        look = self.look
        return {
            "opacity": look.glass * pane,
            "line_width": self.line * look.edge_width,
            "edge_color": (*look.edge_color, look.edge * edge),
        }

    def _draw(
        self, chosen: Pass, meshes: Meshes, board: DepthMap | None = None, **uniforms: Any
    ) -> Steps:
        """Yield steps that draw some layers of the meshes with one pass's shaders and GL state.

        `board` has the board's depths, for shaders that ask what the board hides.
        """
        most = self._most_indices
        runs = [
            (mesh, span[start : start + most])
            for mesh in meshes
            if (span := mesh.span(chosen.first, chosen.last))
            for start in range(0, len(span), most)
        ]
        while runs:
            program = passes.program_of(self._painter, chosen.vertex, chosen.fragment)
            program.use(**(self._uniforms | uniforms), is_model=float(chosen.first is Layer.WALLS))
            if board:
                program.use(**board.bind(self.lens))
            gl.glBindTexture(gl.GL_TEXTURE_2D, self._emphasis.texture)
            room = most
            with chosen.state():
                while runs and room >= len(runs[0][1]):
                    mesh, span = runs.pop(0)
                    mesh.draw(span, lines=chosen.first is Layer.LINES)
                    room -= len(span)
            yield
