"""What a key, a button or a drag can ask for."""

import sys
from collections.abc import Callable
from enum import Enum, auto

MAC = sys.platform == "darwin"
COMMAND = "Cmd" if MAC else "Ctrl"


class Action(Enum):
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
    VIEW_FOCUS = auto()
    VIEW_NORMAL = auto()
    VIEW_FACES = auto()
    VIEW_SHAPES = auto()
    VIEW_CHIPS = auto()
    FRAME = auto()
    LAST_MOVE = auto()
    BACK = auto()
    INSPECT = auto()
    FOLD = auto()
    TAGS = auto()
    SLICE = auto()
    SLICE_AXIS = auto()
    SLICE_UP = auto()
    SLICE_DOWN = auto()
    THICKER = auto()
    THINNER = auto()
    HINT = auto()
    COACH = auto()
    COACH_BACK = auto()
    START = auto()
    END = auto()
    PAUSE = auto()
    UNDO = auto()
    REDO = auto()
    MENU = auto()
    HELP = auto()
    PANELS = auto()
    FULL_SCREEN = auto()
    SCREENSHOT = auto()


Press = Callable[[Action], object]
"""What a button calls to do what a key does."""

ANYWHERE = (Action.HELP, Action.FULL_SCREEN, Action.SCREENSHOT)
"""These work in dialogs and text fields too."""
STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}
CELL_STEPS = {Action.NEXT_CELL: 1, Action.PREVIOUS_CELL: -1}
ARROWS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}


class Drag(Enum):
    """What a drag is to do to the camera."""

    TURN = auto()
    MOVE = auto()
    ZOOM = auto()
