"""Features drawn through whatever is in front of them, each outlined in its holder's color."""

from OpenGL import GL

from hyperburg.graphics.render.buffers import MeshBuffers
from hyperburg.graphics.render.canvas import Canvas
from hyperburg.graphics.render.cubes.brush import CubeBrush, Depths
from hyperburg.graphics.render.cubes.store import MeshStore
from hyperburg.graphics.render.painter import Painter
from hyperburg.graphics.render.refining import Steps, at_once, on_canvas
from hyperburg.graphics.scene.cubes.mesh import Excerpt, mesh_of
from hyperburg.graphics.scene.cubes.sight import detail_of_excerpt

_BEHIND = 0.5
"""How far behind a model its outline lies, in cells: its own towers get none against it."""
_PIXELS_A_STEP = 45_000


class FeatureLayer:
    """The features in front of the field.

    It draws an excerpt in two tiers, so that a city or a sea never hides a slender feature. Within
    a tier the nearer is in front. What the second tier shows through the first is hatched.
    """

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._store = MeshStore()
        self._masks = Canvas(smooth=False, filtered=True), Canvas(smooth=False, filtered=True)

    def preparing(self, excerpt: Excerpt, brush: CubeBrush) -> Steps:
        """Must come before `drawing`, with no canvas in use."""
        for place, tier in _tiers(excerpt, brush):
            for draft in (False, True):
                detail = detail_of_excerpt(excerpt, brush.lens, brush.plain, draft)
                yield from self._store.prepare((place, detail), tier, tier.placed(detail))
            if _has_models(excerpt, brush):
                mask = self._masks[place]
                mask.start(brush.lens.size, None)
                meshes = self._meshes(excerpt, place, brush)
                yield from on_canvas(mask, brush.mask(meshes, _depths(excerpt, brush)))

    def drawing(self, excerpt: Excerpt, brush: CubeBrush) -> Steps:
        tiers = _tiers(excerpt, brush)
        for place, tier in tiers:
            meshes = self._meshes(excerpt, place, brush)
            brush.come_forward()
            yield from brush.contents(meshes)
            if _has_models(excerpt, brush):  # Zones have outlines of their own.
                depths = _depths(excerpt, brush)
                if place and len(tiers) > 1:
                    yield from brush.hatch(meshes, depths, self._masks[0].texture)
                yield from self._outlines(tier, self._masks[place], depths, brush)
            yield from brush.frames(meshes)

    def draft(self, excerpt: Excerpt, brush: CubeBrush) -> None:
        """In motion the true depth order reads best, so there is one tier."""
        meshes = [
            mesh
            for place, _ in _tiers(excerpt, brush)
            for mesh in self._meshes(excerpt, place, brush, draft=True)
        ]
        brush.come_forward()
        contents = brush.contents if brush.plain else brush.draft_contents
        at_once(contents(meshes), brush.frames(meshes))

    def release(self) -> None:
        for owned in (self._store, *self._masks):
            owned.release()

    def _meshes(
        self, excerpt: Excerpt, place: int, brush: CubeBrush, draft: bool = False
    ) -> list[MeshBuffers]:
        detail = detail_of_excerpt(excerpt, brush.lens, brush.plain, draft)
        tier = dict(_tiers(excerpt, brush))[place]
        return [self._store.get((place, detail), tier, lambda: mesh_of(tier.placed(detail)))]

    def _outlines(self, tier: Excerpt, mask: Canvas, depths: Depths, brush: CubeBrush) -> Steps:
        lens = brush.lens
        pixels = min(brush.line * 1.5 + lens.focal / lens.pose.distance / 80, brush.line * 3.2)
        if not (box := lens.box_round(tier.points, 3 * pixels, reach=0.8)):
            return
        left, bottom, width, height = box
        rows = max(_PIXELS_A_STEP // width, 1)
        for low in range(bottom, bottom + height, rows):
            program = self._painter.program("shaders/copy.vert", "cubes/shaders/outline.frag")
            program.use(
                depths=depths,
                reach=(pixels / lens.size[0], pixels / lens.size[1], 2.0, _BEHIND),
                clip=(*lens.depth_to_clip, 0),
            )
            GL.glBindTexture(GL.GL_TEXTURE_2D, mask.texture)
            self._painter.veil((left, low, width, min(rows, bottom + height - low)))
            yield


def _has_models(excerpt: Excerpt, brush: CubeBrush) -> bool:
    return detail_of_excerpt(excerpt, brush.lens, brush.plain, False).has_models


def _tiers(excerpt: Excerpt, brush: CubeBrush) -> list[tuple[int, Excerpt]]:
    """Those that are not empty, each with its place. Zones are translucent, and need only one."""
    tiers = excerpt.tiers if _has_models(excerpt, brush) else (excerpt,)
    return [(place, tier) for place, tier in enumerate(tiers) if tier.pieces]


def _depths(excerpt: Excerpt, brush: CubeBrush) -> Depths:
    depths = brush.lens.project(excerpt.points)[:, 2]
    nearest = max(float(depths.min()) - 1, brush.lens.near)
    farthest = max(float(depths.max()), nearest) + 1
    return farthest, farthest - nearest, 1 / 255
