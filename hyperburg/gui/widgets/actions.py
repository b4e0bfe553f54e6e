"""What a key, a button or a drag can ask for."""

import sys
from collections.abc import Callable
from enum import Enum, auto

from hyperburg.core.messages import ContextMessage

MAC = sys.platform == "darwin"
COMMAND = ContextMessage("key", "Cmd") if MAC else ContextMessage("key", "Ctrl")


class Action(Enum):
    """One thing that a key or a button asks for. A screen or a view ignores those that it lacks."""

    NEXT = auto()
    PREVIOUS = auto()
    NEXT_CELL = auto()
    PREVIOUS_CELL = auto()
    ROTATE = auto()
    ROTATE_BACK = auto()
    CONFIRM = auto()
    SKIP = auto()
    ESCAPE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    SHIFT_LEFT = auto()
    SHIFT_RIGHT = auto()
    SHIFT_UP = auto()
    SHIFT_DOWN = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    VIEW_1 = auto()
    VIEW_2 = auto()
    VIEW_3 = auto()
    VIEW_4 = auto()
    VIEW_5 = auto()
    FRAME = auto()  # Show the whole board.
    LAST_MOVE = auto()
    BACK = auto()  # Return the camera to where it was.
    INSPECT = auto()
    FOLD = auto()  # Hide or show the column beside the board.
    TAGS = auto()  # Label the held features.
    SLICE = auto()
    SLICE_AXIS = auto()
    SLICE_UP = auto()
    SLICE_DOWN = auto()
    THICKER = auto()
    THINNER = auto()
    NEXT_HELD = auto()  # Look closely at the next held feature.
    PREVIOUS_HELD = auto()
    NEXT_FREE = auto()  # Look closely at the next free feature.
    PREVIOUS_FREE = auto()
    VIEW_MENU = auto()
    LOG = auto()
    DISCARD = auto()
    HINT = auto()
    COACH = auto()
    COACH_BACK = auto()
    START = auto()
    END = auto()
    END_REVIEW = auto()
    PAUSE = auto()
    UNDO = auto()
    REDO = auto()
    MENU = auto()
    FRIENDS = auto()
    PASTE = auto()
    HELP = auto()
    PANELS = auto()  # Move the keyboard between the board and the panels.
    FULL_SCREEN = auto()
    SCREENSHOT = auto()


Press = Callable[[Action], object]
"""What a button calls to do what a key does."""

ANYWHERE = (Action.HELP, Action.FULL_SCREEN, Action.SCREENSHOT, Action.PASTE)
"""These work in dialogs and text fields too."""
STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}
CELL_STEPS = {Action.NEXT_CELL: 1, Action.PREVIOUS_CELL: -1}
ARROWS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}
SHIFTED_ARROWS = {Action[f"SHIFT_{action.name}"]: step for action, step in ARROWS.items()}
VIEW_KEYS = Action.VIEW_1, Action.VIEW_2, Action.VIEW_3, Action.VIEW_4, Action.VIEW_5
"""Each kind of picture gives them to its own ways of seeing the board, in order."""


class Drag(Enum):
    """What a drag is to do to the camera."""

    TURN = auto()
    MOVE = auto()
    ZOOM = auto()
