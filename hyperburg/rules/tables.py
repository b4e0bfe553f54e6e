"""Old names, for the code that has not moved to the engine yet."""

from hyperburg.engine.tables import *  # noqa: F403
