"""Old names, for the code that has not moved to the engine yet."""

from hyperburg.engine.space import *  # noqa: F403
from hyperburg.spaces.cubic import *  # noqa: F403
from hyperburg.spaces.cubic import sides

around = sides
