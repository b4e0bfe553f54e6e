"""Which chunks a lens sees, and how much detail each gets."""

from typing import NamedTuple

import numpy as np

from hyperburg.graphics.scene.cubes.chunks import Chunk, Chunks
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import Excerpt
from hyperburg.graphics.scene.lens import Lens


class Rung(NamedTuple):
    """A detail, for tiles that cover at least `pixels`, and only for the `most` nearest ones."""

    detail: Detail
    pixels: float = 0
    most: int = 1_000_000


Ladder = tuple[Rung, ...]
"""From the most detail to the least."""

_FAR = Rung(Detail.FAR_ZONES)
# The limits on tiles bound the memory, and the time that a picture takes.
_STORYBOOK = Rung(Detail.FINE_MODELS, 34, 600), Rung(Detail.ROUGH_MODELS, 17, 1800), _FAR
_STORYBOOK_DRAFT = Rung(Detail.DRAFT_MODELS, 20, 600), _FAR
_PLAIN = Rung(Detail.FINE_ZONES, 24, 3000), Rung(Detail.ROUGH_ZONES, 16), _FAR
_PLAIN_DRAFT = Rung(Detail.FINE_ZONES, 110, 3000), Rung(Detail.ROUGH_ZONES, 26), _FAR
_MOST_PIECES = 400


def ladder_of(plain: bool, draft: bool) -> Ladder:
    return ((_STORYBOOK, _STORYBOOK_DRAFT), (_PLAIN, _PLAIN_DRAFT))[plain][draft]


def detail_for(ladder: Ladder, cell_pixels: float, nearer_tiles: int) -> Detail:
    return next(r.detail for r in ladder if cell_pixels >= r.pixels and nearer_tiles < r.most)


def detail_of_excerpt(excerpt: Excerpt, lens: Lens, plain: bool, draft: bool) -> Detail:
    """Held features keep their models however far away they are, unless they are vast."""
    pieces = len(excerpt.pieces)
    ladder = ladder_of(plain, draft)
    if pieces > _MOST_PIECES:
        return detail_for(ladder_of(True, draft), _cell_pixels(lens, 0), pieces)
    if plain:
        return Detail.FINE_ZONES
    return detail_for(ladder, max(_cell_pixels(lens, 0), ladder[-2].pixels), pieces)


def chunks_in_sight(chunks: Chunks, lens: Lens, ladder: Ladder) -> list[tuple[Chunk, Detail]]:
    """Nearest first, so that depth tests save work."""
    blocks = _seen(list(chunks.blocks.values()), lens)
    # A block is drawn whole, with one call, unless some of it gets models.
    close = {
        eighth: block
        for block, depth in blocks
        if detail_for(ladder, _cell_pixels(lens, depth - block.side / 2), 0).has_models
        for eighth in block.eighths.values()
    }
    eighths = _graded(_seen(list(close), lens), lens, ladder)
    split = {close[eighth] for eighth, detail in eighths if detail.has_models}
    zones = tuple(rung for rung in ladder if not rung.detail.has_models)
    whole = _graded([(block, depth) for block, depth in blocks if block not in split], lens, zones)
    return [(eighth, detail) for eighth, detail in eighths if close[eighth] in split] + whole


def _graded(
    seen: list[tuple[Chunk, float]], lens: Lens, ladder: Ladder
) -> list[tuple[Chunk, Detail]]:
    graded = []
    tiles = 0
    for chunk, depth in seen:
        graded.append((chunk, detail_for(ladder, _cell_pixels(lens, depth), tiles)))
        tiles += len(chunk.cells)
    return graded


def _cell_pixels(lens: Lens, depth: float) -> float:
    """What lies before the camera's target counts as no nearer: detail must not flicker there."""
    return lens.focal / max(depth, lens.pose.distance)


def _seen(chunks: list[Chunk], lens: Lens) -> list[tuple[Chunk, float]]:
    """Those of some chunks of one size that may show, each with its depth, the nearest first."""
    if not chunks:
        return []
    middles = np.array([chunk.middle for chunk in chunks]) - lens.eye
    half = chunks[0].side / 2
    right, up, back = lens.basis
    across, high = np.divide(lens.size, 2 * lens.focal)
    # The outward directions of the four sides of what the lens sees, and of its cutaway.
    sides = [
        way * axis + slope * back
        for axis, slope in ((right, across), (up, high))
        for way in (1, -1)
    ]
    walls = np.array([*sides, back])
    beyond = middles @ walls.T - half * np.abs(walls).sum(axis=1) + (0, 0, 0, 0, lens.near)
    depths = -(middles @ back)
    shown = (beyond < 0).all(axis=1)
    return [(chunks[i], float(depths[i])) for i in np.argsort(depths, kind="stable") if shown[i]]
