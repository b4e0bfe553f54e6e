"""The colors of the board, and each player's color and star."""

from typing import NamedTuple

from hyperburg.graphics.color import Color, rgb

BACKGROUND = rgb("#151C33")
GLASS = rgb("#A9BEEA")
CLASH = rgb("#BE0AFF")
"""What is illegal. Every red and orange is too like a player's color to some color-blind eye."""

TERRAIN_COLORS = {
    "plain": GLASS,
    "road": rgb("#F5EBD0"),
    "river": rgb("#4FE0F0"),
    "city": rgb("#FF9A4A"),
    "sea": rgb("#2F7CF5"),
    "monastery": rgb("#A56BF0"),
    "canyon": rgb("#DC5236"),
    "grass": rgb("#72C94A"),
    "mountain": rgb("#B4ACD4"),
    "desert": rgb("#F5BE62"),
    "town": rgb("#EE7C3E"),
    "oasis": rgb("#3FD08A"),
}
"""One color for each terrain of any world, a town and an oasis: for badges and plain pictures."""


class PlayerLook(NamedTuple):
    """A player's color and star.

    The star differs by its number of points too, so that color is never the only sign.
    """

    color: Color
    star_points: int


# In the order of `TileGames.colors`, which names them.
PLAYER_LOOKS = (
    PlayerLook(rgb("#FF5468"), 5),
    PlayerLook(rgb("#FFE14D"), 4),
    PlayerLook(rgb("#4FE8A2"), 6),
    PlayerLook(rgb("#B08CFF"), 3),
    PlayerLook(rgb("#FFB8E6"), 9),
)
