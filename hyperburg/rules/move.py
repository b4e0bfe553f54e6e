"""Old names, for the code that has not moved to the engine yet."""

from hyperburg.engine.move import *  # noqa: F403
