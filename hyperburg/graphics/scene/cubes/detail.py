"""Which chunks a lens sees, and how much detail each of them gets."""

from typing import NamedTuple

import numpy as np

from hyperburg.graphics.scene.cubes.chunks import Chunk, Chunks
from hyperburg.graphics.scene.cubes.layers import Detail
from hyperburg.graphics.scene.cubes.mesh import PieceGroup
from hyperburg.graphics.scene.lens import Lens


class DetailRule(NamedTuple):
    """A detail, for tiles that cover at least `pixels`, and only for the `most` nearest ones."""

    detail: Detail
    pixels: float = 0
    most: int = 1_000_000


DetailRules = tuple[DetailRule, ...]
"""From the most detail to the least. The first rule that applies is used."""

_FAR = DetailRule(Detail.FAR_ZONES)
# The limits on tiles bound the memory, and the time that a picture takes.
_STORYBOOK = (
    DetailRule(Detail.FINE_MODELS, 34, 600),
    DetailRule(Detail.ROUGH_MODELS, 17, 1800),
    _FAR,
)
_STORYBOOK_DRAFT = DetailRule(Detail.DRAFT_MODELS, 20, 600), _FAR
_STORYBOOK_SMALL = (
    DetailRule(Detail.FINE_MODELS, 13, 80),
    DetailRule(Detail.ROUGH_MODELS, 8, 300),
    _FAR,
)
_PLAIN = DetailRule(Detail.FINE_ZONES, 24, 3000), DetailRule(Detail.ROUGH_ZONES, 16), _FAR
_PLAIN_DRAFT = DetailRule(Detail.FINE_ZONES, 110, 3000), DetailRule(Detail.ROUGH_ZONES, 26), _FAR
_PLAIN_SMALL = DetailRule(Detail.FINE_ZONES, 13, 300), _FAR
_MOST_MODELS_IN_A_GROUP = 400


def detail_rules(plain: bool, draft: bool = False, small: bool = False) -> DetailRules:
    """Return the table that picks a tile's level of detail by its size and distance.

    There is one for each style, and for a fine picture, a quick `draft` and a `small` picture.
    """
    if draft:
        return _PLAIN_DRAFT if plain else _STORYBOOK_DRAFT
    if small:
        return _PLAIN_SMALL if plain else _STORYBOOK_SMALL
    return _PLAIN if plain else _STORYBOOK


def detail_of_group(group: PieceGroup, lens: Lens, plain: bool, draft: bool) -> Detail:
    """Return the level of detail for outlined or highlighted pieces.

    It is that of the tiles, except that a very large group gets no models.
    """
    count = len(group.pieces)
    rules = detail_rules(plain or count > _MOST_MODELS_IN_A_GROUP, draft)
    return _detail_for(rules, _cell_pixels(lens, 0), count)


def chunks_in_sight(chunks: Chunks, lens: Lens, rules: DetailRules) -> list[tuple[Chunk, Detail]]:
    """Return the chunks that a lens may see, each paired with its level of detail.

    A block with models is given as its eighths, and those come first. Within each of the two groups
    the nearest come first, so that depth tests save work.
    """
    blocks = _chunks_seen(list(chunks.blocks.values()), lens)
    # A block is drawn whole, with one call, unless some of it gets models.
    block_of = {
        eighth: block
        for block, depth in blocks
        if _detail_for(rules, _cell_pixels(lens, depth - block.side / 2), 0).has_models
        for eighth in block.eighths.values()
    }
    eighths = _with_details(_chunks_seen(list(block_of), lens), lens, rules)
    split = {block_of[eighth] for eighth, detail in eighths if detail.has_models}
    zone_rules = tuple(rule for rule in rules if not rule.detail.has_models)
    whole = [(block, depth) for block, depth in blocks if block not in split]
    in_split_blocks = [(eighth, detail) for eighth, detail in eighths if block_of[eighth] in split]
    return in_split_blocks + _with_details(whole, lens, zone_rules)


def _detail_for(rules: DetailRules, cell_pixels: float, nearer_tiles: int) -> Detail:
    """Return the level of detail for a tile that is `cell_pixels` wide, behind `nearer_tiles`."""
    allowed = (rule for rule in rules if cell_pixels >= rule.pixels and nearer_tiles < rule.most)
    return next(allowed).detail


def _with_details(
    seen: list[tuple[Chunk, float]], lens: Lens, rules: DetailRules
) -> list[tuple[Chunk, Detail]]:
    """Return each chunk with its level of detail, given chunks and depths, nearest first."""
    detailed = []
    tiles = 0
    for chunk, depth in seen:
        detailed.append((chunk, _detail_for(rules, _cell_pixels(lens, depth), tiles)))
        tiles += len(chunk.cells)
    return detailed


def _cell_pixels(lens: Lens, depth: float) -> float:
    """Return a cell's width in pixels at a depth, but no more than at the camera's target.

    That limit keeps the detail of near tiles from flickering as the camera turns.
    """
    return lens.focal / max(depth, lens.pose.distance)


def _chunks_seen(chunks: list[Chunk], lens: Lens) -> list[tuple[Chunk, float]]:
    """Return the chunks that may be in the camera's view, with their depths, nearest first.

    The chunks must be equally wide.
    """
    if not chunks:
        return []
    middles = np.array([chunk.middle for chunk in chunks]) - lens.eye
    half = chunks[0].side / 2
    right, up, back = lens.basis
    across, high = np.divide(lens.size, 2 * lens.focal)
    # The outward directions of the four sides of what the lens sees, and of its near plane.
    sides = [
        sign * axis + slope * back
        for axis, slope in ((right, across), (up, high))
        for sign in (1, -1)
    ]
    walls = np.array([*sides, back])
    beyond = middles @ walls.T - half * np.abs(walls).sum(axis=1) + (0, 0, 0, 0, lens.near)
    depths = -(middles @ back)
    shown = (beyond < 0).all(axis=1)
    return [(chunks[i], float(depths[i])) for i in np.argsort(depths, kind="stable") if shown[i]]
