"""Old names, for the code that has not moved to the engine yet."""

from hyperburg.engine.position import *  # noqa: F403

CHIPS_EACH = 8
