"""A game or a tile of any world as a small picture, painted in short steps for an `Album`.

Each kind of picture is imported when first painted, so that a dialog opens without it.
"""

from collections.abc import Iterable

from hyperburg.engine.game import Game, position_of
from hyperburg.engine.rule_set import RuleSet
from hyperburg.engine.tile import Tile
from hyperburg.render.canvas import Size
from hyperburg.render.painter import Painter
from hyperburg.screens.album import PictureSteps
from hyperburg.spaces.surface import Surface


def portrait(painter: Painter, moments: Iterable[Game], plain: bool, size: Size) -> PictureSteps:
    """The last of a game's `moments`, between which it may pause."""
    for game in moments:
        position = position_of(game)
        yield None
    if isinstance(position.rules.space, Surface):
        from hyperburg.screens.land import portraits as land

        yield from land.field_portrait(painter, position, size)
    else:
        from hyperburg.screens.cubes import portraits as cubes

        yield from cubes.field_portrait(painter, position, plain, size)


def tile_portrait(
    painter: Painter, rules: RuleSet, tile: Tile, plain: bool, size: Size
) -> PictureSteps:
    if isinstance(rules.space, Surface):
        from hyperburg.screens.land import portraits as land

        return land.tile_portrait(painter, rules, tile, size)
    from hyperburg.screens.cubes import portraits as cubes

    return cubes.tile_portrait(painter, rules, tile, plain, size)
