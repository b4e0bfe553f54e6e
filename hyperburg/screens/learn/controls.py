"""The help's lists of controls."""

from hyperburg.screens.learn.pages import TablePage
from hyperburg.ui import actions


def control_pages() -> list[TablePage]:
    command, full_screen = actions.COMMAND, "Ctrl+Cmd+F, F11" if actions.MAC else "F11"
    move = [
        (
            "Click an outer face, or a gap's mark",
            "Puts the tile down there. That never ends the move.",
        ),
        (
            "Tab, Shift+Tab, then Enter",
            "Steps through placements that differ in effect; puts it down",
        ),
        ("N, Shift+N", "The next or previous cell with the same effect, or gap of yours"),
        (
            "R, Shift+R; click the tile put down",
            "The next or previous way that the tile fits there",
        ),
        ("Drag the tile in hand", "Turns it"),
        ("Click a blue ball; or Tab, Enter", "Ends the move with a chip on that piece"),
        ("Skip or Done; Space", "Ends the move with no chip, as Enter does with no ball chosen"),
        ("Esc", "Lifts the tile again. Otherwise it opens the menu; it never quits."),
        ("H", "A hint: the move that a strong bot would make"),
        ("Pass", "Gives up the tile. It asks first."),
    ]
    camera = [
        ("Drag; the arrows", "Turns the field"),
        ("Right drag; Shift + drag", "Moves the camera sideways"),
        ("Shift + the arrows", "The same, with keys"),
        ("Wheel; Ctrl + drag", "Zooms"),
        ("+ or =, and −", "Zooms in and out"),
        ("F, Home", "Shows the whole field, and follows it; again, from the first angle"),
        ("L", "Flies to each player's last tile in turn"),
        ("B", "On a surface: goes back to where the view was before it flew"),
        ("The pad in the field's corner", "Turns, moves and zooms with one mouse button"),
    ]
    looking = [
        ("Point at a chip or its tag", "Lights up its feature, with its worth and its gaps"),
        ("Click it", "Pins it, until Esc or another click"),
        ("Point at a player", "Lights up all of their features"),
        ("I", "Inspect: point at anything, or step through held features with Tab"),
        ("T", "Hides the tags and the gaps' marks, or shows them"),
        ("V", "Folds the column away, or brings it back"),
        ("1, 2, 3, 4, 5", "The views: focus, normal, faces, shapes, chips"),
        ("S", "Slice: shows one layer of the field, or all of it again"),
        ("Page Up, Page Down", "Moves the slice"),
        ("Shift+Page Up, Shift+Page Down", "Makes the slice thicker or thinner"),
        ("X", "Slices along the next axis"),
    ]
    window = [
        (f"{command}+Z", "Lifts the tile, or takes back the last move"),
        (f"{command}+Shift+Z, {command}+Y", "Makes the move again"),
        ("P", "Pauses the bots, or lets them play"),
        ("F1, ?", "This help"),
        ("F6", "Moves the keys into the panels, until Esc"),
        ("Tab, the arrows, Enter", "In panels and menus: go from control to control, and use one"),
        (full_screen, "Full screen"),
        ("F12", "Saves a screenshot"),
        ("Drop a saved game on the window", "Opens it"),
    ]
    review = [
        ("Tab, Shift+Tab", "One move forward or back"),
        ("N, Shift+N", "To the next or previous move that scored"),
        ("Space, P", "Plays through the game, or stops"),
        ("Drag the timeline", "To any move"),
        ("Esc", "Back to the game"),
    ]
    return [
        TablePage("Making a move", move),
        TablePage("The camera", camera),
        TablePage("Looking closely", looking),
        TablePage("Game and window", window),
        TablePage("Reviewing a game", review),
    ]


def school_controls() -> TablePage:
    rows = [
        ("Click a square", "Fills it"),
        ("The arrows, then Enter", "Choose a square, and fill it"),
        ("Tab, Shift+Tab", "Steps through the squares that you may fill"),
        ("I", "Shades the squares that only one player can still reach"),
        ("H", "A hint"),
        (f"{actions.COMMAND}+Z, {actions.COMMAND}+Shift+Z", "Takes back a move, or makes it again"),
        ("Esc", "The menu"),
    ]
    return TablePage("Its controls", rows)
