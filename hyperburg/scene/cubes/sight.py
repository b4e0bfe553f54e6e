"""Which chunks a lens sees, and how much detail each gets."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from hyperburg.scene.cubes.chunks import Chunk, Chunks
from hyperburg.scene.cubes.layers import Detail
from hyperburg.scene.cubes.mesh import Excerpt
from hyperburg.scene.lens import Lens


class Rung(NamedTuple):
    """A detail, for tiles that cover at least `pixels`, and only for the `most` nearest ones."""

    detail: Detail
    pixels: float = 0
    most: int = 1_000_000


Ladder = tuple[Rung, ...]
"""From the most detail to the least."""

_FAR = Rung(Detail.FAR_ZONES)
# The limits on tiles bound the memory, and the time that a picture takes.
_STORYBOOK = Rung(Detail.FINE_MODELS, 34, 420), Rung(Detail.ROUGH_MODELS, 17, 1600), _FAR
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
    pieces, ladder = len(excerpt.pieces), ladder_of(plain, draft)
    if pieces > _MOST_PIECES:
        return detail_for(ladder_of(True, draft), _cell_pixels(lens, 0), pieces)
    if plain:
        return Detail.FINE_ZONES
    return detail_for(ladder, max(_cell_pixels(lens, 0), ladder[-2].pixels), pieces)


def chunks_in_sight(chunks: Chunks, lens: Lens, ladder: Ladder) -> list[tuple[Chunk, Detail]]:
    """Nearest first, so that depth tests save work."""
    found, tiles = [], 0
    for block, depth in _seen(chunks.blocks.values(), lens):
        detail = detail_for(ladder, _cell_pixels(lens, depth - block.side / 4), tiles)
        parts = _seen(block.eighths.values(), lens) if detail.has_models else [(block, depth)]
        for chunk, own_depth in parts:
            found.append((chunk, detail_for(ladder, _cell_pixels(lens, own_depth), tiles)))
            tiles += len(chunk.cells)
    return found


def _cell_pixels(lens: Lens, depth: float) -> float:
    """What lies before the camera's target counts as no nearer: detail must not flicker there."""
    return lens.focal / max(depth, lens.pose.distance)


def _seen(among: Iterable[Chunk], lens: Lens) -> Iterator[tuple[Chunk, float]]:
    """The chunks that may show, each with its depth."""
    chunks = list(among)
    seen = lens.project(np.reshape([chunk.middle for chunk in chunks], (-1, 3))).tolist()
    for (x, y, depth), chunk in sorted(zip(seen, chunks, strict=True), key=lambda p: p[0][2]):
        radius = chunk.side * 3**0.5 / 2
        reach = 1.2 * radius * lens.focal / max(depth - radius, 1e-3)
        beside = max(-x, x - lens.size[0], -y, y - lens.size[1]) > reach
        if not beside and depth + radius > lens.near:
            yield chunk, depth
