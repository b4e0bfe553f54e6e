"""The one table from a world to its kind of picture.

Each kind is imported when first wanted, so that the first frame waits for no other.
"""

from typing import TYPE_CHECKING

from hyperburg.core.engine.rule_set import RuleSet

if TYPE_CHECKING:
    from hyperburg.gui.screens.picture_kind import PictureKind


def picture_kind_of(rules: RuleSet) -> "PictureKind":
    """Return the `PictureKind`, cubes or land, whose functions make a world's view and pictures."""
    if rules.space.dimensions == 3:
        from hyperburg.gui.screens.cubes.picture_kind import CUBES

        return CUBES
    from hyperburg.gui.screens.land.picture_kind import LAND

    return LAND
