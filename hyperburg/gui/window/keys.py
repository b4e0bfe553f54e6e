"""What each key does, on any keyboard layout."""

from pyglet.window import key

from hyperburg.gui.widgets.actions import Action

# Each key's action, and its action with Shift if that is another.
BY_KEY = {
    key.TAB: (Action.NEXT, Action.PREVIOUS),
    key.N: (Action.NEXT_CELL, Action.PREVIOUS_CELL),
    key.R: (Action.ROTATE, Action.ROTATE_BACK),
    key.ENTER: (Action.CONFIRM,),
    key.SPACE: (Action.SKIP,),
    key.ESCAPE: (Action.ESCAPE,),
    key._1: (Action.VIEW_1,),
    key._2: (Action.VIEW_2,),
    key._3: (Action.VIEW_3,),
    key._4: (Action.VIEW_4,),
    key._5: (Action.VIEW_5,),
    key.F: (Action.FRAME,),
    key.HOME: (Action.START,),
    key.END: (Action.END,),
    key.L: (Action.LAST_MOVE,),
    key.B: (Action.BACK,),
    key.I: (Action.INSPECT,),
    key.V: (Action.FOLD,),
    key.T: (Action.TAGS,),
    key.S: (Action.SLICE,),
    key.X: (Action.SLICE_AXIS,),
    key.PAGEUP: (Action.SLICE_UP, Action.THICKER),
    key.PAGEDOWN: (Action.SLICE_DOWN, Action.THINNER),
    key.O: (Action.NEXT_HELD, Action.PREVIOUS_HELD),
    key.G: (Action.NEXT_FREE, Action.PREVIOUS_FREE),
    key.H: (Action.HINT,),
    key.C: (Action.COACH, Action.COACH_BACK),
    key.P: (Action.PAUSE,),
    key.F1: (Action.HELP,),
    key.F6: (Action.PANELS,),
    key.F11: (Action.FULL_SCREEN,),
    key.F12: (Action.SCREENSHOT,),
}

# These repeat while they are held, so they come from pyglet's text events.
BY_TEXT = {"+": Action.ZOOM_IN, "=": Action.ZOOM_IN, "-": Action.ZOOM_OUT, "?": Action.HELP}
BY_MOTION = {
    key.MOTION_LEFT: (Action.LEFT, Action.SHIFT_LEFT),
    key.MOTION_RIGHT: (Action.RIGHT, Action.SHIFT_RIGHT),
    key.MOTION_UP: (Action.UP, Action.SHIFT_UP),
    key.MOTION_DOWN: (Action.DOWN, Action.SHIFT_DOWN),
}

SIGNS = frozenset(map(ord, BY_TEXT))

# What a US keyboard has at each of the system's key codes.
_X11_ROWS = {10: b"12345", 24: b"qwertyuiop", 38: b"asdfghjkl", 52: b"zxcvbnm"}
X11_PLACES = {code: us for first, row in _X11_ROWS.items() for code, us in enumerate(row, first)}
_MAC_ROWS = {0: b"asdfhgzxcv", 11: b"bqweryt1234", 23: b"5", 31: b"ou", 34: b"ip", 37: b"lj"}
_MAC_ROWS |= {40: b"k", 45: b"nm"}
MAC_PLACES = {code: us for first, row in _MAC_ROWS.items() for code, us in enumerate(row, first)}
_KEYPAD = {key.NUM_ENTER: key.ENTER} | {key.NUM_1 + n: key._1 + n for n in range(5)}
_KEYPAD |= {key.NUM_LEFT: key.LEFT, key.NUM_RIGHT: key.RIGHT}
_KEYPAD |= {key.NUM_UP: key.UP, key.NUM_DOWN: key.DOWN}
_FUNCTION_KEYS = range(
    0xFF00, 0x10000
)  # Tab, the arrows and so on, wherever a layout has put them.


def shortcut_key(symbol: int, place: int | None) -> int:
    """Return the pyglet key symbol that shortcuts go by, on any layout.

    `symbol` is what the player's layout calls the key, and `place` is what a US keyboard has there.
    A Latin letter goes by its symbol. Other letters, and the digit keys, go by their place. The
    keypad's Enter, arrows and 1 to 5 become the main keys.
    """
    if place is None or symbol in SIGNS or symbol in _FUNCTION_KEYS:
        return _KEYPAD.get(symbol, symbol)
    return symbol if 0 < symbol < 128 and not chr(place).isdigit() else place


def is_command(modifiers: int) -> bool:
    """Return whether Ctrl, or Cmd on macOS, is held. Windows reports AltGr as Ctrl+Alt."""
    return bool(modifiers & key.MOD_ACCEL and not modifiers & key.MOD_ALT)


def is_paste(symbol: int, modifiers: int) -> bool:
    """Return whether a key is Ctrl+V (Cmd+V on macOS) or Shift+Insert."""
    if symbol == key.INSERT:
        return bool(modifiers & key.MOD_SHIFT)
    return symbol == key.V and is_command(modifiers)


def is_control(text: str) -> bool:
    """Return whether typed text is a control character, as some systems send for Enter or Tab."""
    return text < " " or text == "\x7f"


def action_of(symbol: int, modifiers: int) -> Action | None:
    """Return the action that a key with these modifiers asks for, if any."""
    shift = bool(modifiers & key.MOD_SHIFT)
    if symbol == key.F and modifiers & key.MOD_CTRL and modifiers & key.MOD_COMMAND:
        return Action.FULL_SCREEN
    if is_command(modifiers):
        return {key.Z: Action.REDO if shift else Action.UNDO, key.Y: Action.REDO}.get(symbol)
    if symbol not in BY_KEY or modifiers & (key.MOD_ALT | key.MOD_CTRL | key.MOD_COMMAND):
        return None
    return BY_KEY[symbol][-1 if shift else 0]
