"""The choices for a picture of a whole game. The commands import this, so it loads no library."""

from enum import StrEnum
from typing import NamedTuple


class Background(StrEnum):
    """What lies behind the board in a picture."""

    SKY = "sky"
    """Whatever the window shows there."""
    WHITE = "white"
    NONE = "none"


class PictureStyle(NamedTuple):
    """How a picture or a time-lapse of a game looks."""

    size: tuple[int, int]
    view: str
    """The name of a view. A game that has no such view is drawn in its usual one."""
    background: Background = Background.SKY
    plain: bool = False
    """Whether to use the plain style instead of the storybook's models."""
    seconds: float = 0
    """The time on the world's clock, which moves the water and the flags. At 0 all is at rest."""
    spares_memory: bool = False
    """Whether a huge picture of cubes is painted in bands, which is slower."""


PICTURE_VIEW = "focus"
TIME_LAPSE_VIEW = "unfolded"
"""A globe would hide half of the moves. Every world but a planet falls back to its usual view."""
TIME_LAPSE_SIZE = 960, 720
