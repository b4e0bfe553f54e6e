"""The help's lists of controls."""

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.gui.screens.learn.pages import TablePage
from hyperburg.gui.screens.picture_table import picture_kind_of
from hyperburg.gui.screens.view_help import KeyRow
from hyperburg.gui.widgets import actions


def _move_rows(rules: RuleSet, place: str) -> list[KeyRow]:
    recall = ("Click your chip's points; or Tab, Enter", "Ends the move by recalling that chip")
    return [
        (f"Click {place}", "Puts the tile down there. That never ends the move."),
        ("Tab, Shift+Tab, then Enter", "Steps through the places for the tile; puts it down"),
        ("N, Shift+N", "The next or previous cell with the same effect, or gap of yours"),
        (
            "R, Shift+R; click the tile put down",
            "The next or previous way that the tile fits there",
        ),
        ("Drag the tile in hand", "Turns it"),
        ("Click a blue ball; or Tab, Enter", "Ends the move with a chip on that piece"),
        *[recall] * rules.recalls,
        ("Skip or Done; Space", "Ends the move with no chip, as Enter does with no ball chosen"),
        ("Esc", "Lifts the tile again. Otherwise it opens the menu; it never quits."),
        ("H", "A hint: the move that a strong bot would make"),
        ("Pass", "Gives up the tile. It asks first."),
    ]


def control_pages(rules: RuleSet) -> list[TablePage]:
    """They list only what works in that world."""
    command = actions.COMMAND
    full_screen = "Ctrl+Cmd+F, F11" if actions.MAC else "F11"
    own = picture_kind_of(rules).help(rules)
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
        ("Home, End", "To the start or the end"),
        ("H", "Hint: the best move here, with the tile that came next"),
        ("C, Shift+C", "Has the coach analyze the game; then goes to the next or previous mark"),
        ("R", "Shows the move played, or the better one"),
        ("Space, P", "Plays through the game, or stops"),
        ("Drag the timeline", "To any move"),
        ("Esc", "Back to the game"),
    ]
    return [
        TablePage("Making a move", _move_rows(rules, own.place)),
        TablePage("The camera", own.camera_rows()),
        TablePage("Looking closely", own.looking_rows),
        TablePage("Game and window", window),
        TablePage("Reviewing a game", review),
    ]


def school_controls() -> TablePage:
    rows = [
        ("Click a square", "Fills it"),
        ("The arrows, then Enter", "Choose a square, and fill it"),
        ("Tab, Shift+Tab", "Steps through the squares that you may fill"),
        ("I", "Shades the squares that a player is nearer to, or alone can reach"),
        ("H", "A hint"),
        (f"{actions.COMMAND}+Z, {actions.COMMAND}+Shift+Z", "Takes back a move, or makes it again"),
        ("Esc", "The menu"),
    ]
    return TablePage("Its controls", rows)
