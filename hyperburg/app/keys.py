"""What each key does, on any keyboard layout."""

import sys

from pyglet.window import BaseWindow, key

from hyperburg.ui.actions import Action

# Each key's action, and its action with Shift if that is another.
_PLAIN = {
    key.TAB: (Action.NEXT, Action.PREVIOUS),
    key.N: (Action.NEXT_CELL, Action.PREVIOUS_CELL),
    key.R: (Action.ROTATE, Action.ROTATE_BACK),
    key.ENTER: (Action.CONFIRM,),
    key.SPACE: (Action.SKIP,),
    key.ESCAPE: (Action.ESCAPE,),
    key._1: (Action.VIEW_FOCUS,),
    key._2: (Action.VIEW_NORMAL,),
    key._3: (Action.VIEW_FACES,),
    key._4: (Action.VIEW_SHAPES,),
    key._5: (Action.VIEW_CHIPS,),
    key.F: (Action.FRAME,),
    key.HOME: (Action.FRAME,),
    key.L: (Action.LAST_MOVE,),
    key.I: (Action.INSPECT,),
    key.S: (Action.SLICE,),
    key.X: (Action.SLICE_AXIS,),
    key.PAGEUP: (Action.SLICE_UP, Action.THICKER),
    key.PAGEDOWN: (Action.SLICE_DOWN, Action.THINNER),
    key.H: (Action.HINT,),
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

# X11 reports a letter that is not Latin by the key's place, and Shift+Tab too.
_X11_ROWS = {10: "12345", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM"}
_X11_PLACES = {key.user_key(23): key.TAB} | {
    key.user_key(first + place): ord(letter.lower())
    for first, letters in _X11_ROWS.items()
    for place, letter in enumerate(letters)
}
_AZERTY_DIGITS = {key.AMPERSAND: key._1, key.DOUBLEQUOTE: key._3, key.APOSTROPHE: key._4}
_AZERTY_DIGITS[key.PARENLEFT] = key._5
_KEYPAD = {key.NUM_ENTER: key.ENTER} | {key.NUM_1 + n: key._1 + n for n in range(5)}


def is_azerty(native: BaseWindow) -> bool:
    """Whether X11 reports the unshifted digit keys as the signs of a French or Belgian keyboard."""
    display = getattr(native, "_x_display", None)
    if display is None:
        return False
    from pyglet.libs.x11 import xlib

    return bool(xlib.XKeycodeToKeysym(display, min(_X11_ROWS), 0) == key.AMPERSAND)


def plain_key(symbol: int, modifiers: int, azerty: bool = False) -> int:
    """The key as a US keyboard would report it."""
    if sys.platform == "linux":
        symbol = _X11_PLACES.get(symbol, symbol)
        if azerty and not modifiers & key.MOD_SHIFT:
            symbol = _AZERTY_DIGITS.get(symbol, symbol)
    return _KEYPAD.get(symbol, symbol)


def action_of(symbol: int, modifiers: int) -> Action | None:
    shift = bool(modifiers & key.MOD_SHIFT)
    if symbol == key.F and modifiers & key.MOD_CTRL and modifiers & key.MOD_COMMAND:
        return Action.FULL_SCREEN
    if modifiers & key.MOD_ACCEL:
        return {key.Z: Action.REDO if shift else Action.UNDO, key.Y: Action.REDO}.get(symbol)
    if symbol not in _PLAIN or modifiers & (key.MOD_ALT | key.MOD_CTRL):
        return None
    return _PLAIN[symbol][-1 if shift else 0]
