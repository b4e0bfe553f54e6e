"""Old names, for the code that has not moved to the engine yet."""

from hyperburg.rules.classic import KINDS
from hyperburg.rules.classic.terrain import *  # noqa: F403

CHIP_NAMES = {kind.terrain: kind.chip for kind in KINDS}
