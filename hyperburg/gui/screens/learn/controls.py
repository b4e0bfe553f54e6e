"""The help's lists of controls."""

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.gui.screens.learn.pages import TablePage
from hyperburg.gui.widgets import actions
from hyperburg.text.translation import tr

KeyRow = tuple[str, str]
"""An input, and what it does."""


def control_pages(rules: RuleSet) -> list[TablePage]:
    """Return the help's pages that list the keys and clicks that work in a world."""
    on_cubes = rules.space.dimensions == 3
    return [
        TablePage(tr("Making a move"), _move_rows(on_cubes, rules.recalls)),
        TablePage(tr("Looking closer"), _looking_rows()),
        TablePage(tr("The camera"), _cube_camera_rows() if on_cubes else _surface_camera_rows()),
        TablePage(tr("Game and window"), _window_rows()),
        TablePage(tr("Reviewing a game"), _review_rows()),
    ]


def school_controls() -> TablePage:
    """Return the help's page that lists the keys and clicks of the school game."""
    rows = [
        (tr("Click a square"), tr("Fills it")),
        (tr("The arrows, then Enter"), tr("Choose a square, and fill it")),
        (tr("Tab, Shift+Tab"), tr("Steps through the squares that you may fill")),
        ("I", tr("Shows which squares each player is closer to")),
        ("H", tr("A hint")),
        _undo_row(),
        (tr("Esc"), tr("The menu")),
    ]
    return TablePage(tr("Its controls"), rows)


def _move_rows(on_cubes: bool, recalls: bool) -> list[KeyRow]:
    """Return the help's rows on the inputs for making a move, each with what it does."""
    place = tr("Click a side of a cube") if on_cubes else tr("Click a white space")
    turn = tr("R; click your tile") if on_cubes else tr("R; click your tile; right click")
    rows = [
        (place, tr("Puts your tile down there. You can still take it back.")),
        (tr("Tab, Shift+Tab, then Enter"), tr("Steps through the places, and puts the tile down")),
        (tr("N, Shift+N"), tr("Steps through your own gaps that the tile fits")),
        (turn, tr("Turns your tile to the next way that fits. Shift+R turns it back.")),
        (tr("Click a blue ball; or Tab, Enter"), tr("Ends your move with a chip there")),
        (tr("Space"), tr("Skip: ends your move with no chip")),
        (tr("Esc"), tr("Takes the tile back, leaves a close-up, or opens the menu")),
        ("H", tr("A hint: the move that a strong player would make")),
    ]
    if recalls:
        rows.insert(5, (tr("Click a number"), tr("Ends your move by taking that chip back")))
    return rows


def _looking_rows() -> list[KeyRow]:
    """Return the help's rows on the inputs for looking at features, each with what it does."""
    return [
        (tr("Point at a chip or a shelf row"), tr("Lights up what it stands for")),
        (tr("Click a chip or a shelf row"), tr("Opens the close-up, with its gaps")),
        (tr("O, Shift+O"), tr("Opens the close-up of each thing that has a chip, yours first")),
        (tr("G, Shift+G"), tr("Opens the close-up of each free thing that your tile can join")),
        ("I", tr("Inspect: point at anything on a tile, or at an empty space")),
        ("L", tr("Goes to each tile that the others have just put down")),
        ("T", tr("Tags: labels everything that has a chip")),
        ("V", tr("Hides the panel at the right, or brings it back")),
    ]


def _camera_rows() -> list[KeyRow]:
    """Return the help's rows on the camera's inputs that every world has."""
    return [
        (tr("Wheel; Ctrl + drag; + and −"), tr("Zooms")),
        (tr("F, Home"), tr("Shows everything")),
        ("B", tr("Goes back to where you were before")),
    ]


def _cube_camera_rows() -> list[KeyRow]:
    """Return the help's rows on the inputs for the camera and the slice, on cubes."""
    return [
        (tr("Drag; the arrows"), tr("Turns the board")),
        (tr("Right drag; Shift + drag or arrows"), tr("Slides the board")),
        *_camera_rows(),
        ("1, 2, 3, 4, 5", tr("The five views in the View menu")),
        ("S", tr("Slice: shows one layer of the board, or all of it again")),
        (tr("Page Up, Page Down"), tr("Moves the slice. With Shift, makes it thicker or thinner.")),
        ("X", tr("Slices in another direction")),
    ]


def _surface_camera_rows() -> list[KeyRow]:
    """Return the help's rows on the inputs for the camera, on a surface."""
    return [
        (tr("Drag; the arrows"), tr("Slides the board, or turns the planet")),
        *_camera_rows(),
        (tr("Click a pointer at the edge"), tr("Goes to something that is out of sight")),
        ("1, 2", tr("The views in the View menu, if the world has more than one")),
    ]


def _undo_row() -> KeyRow:
    """Return the help's row on the keys for Undo and Redo."""
    keys = tr("{key}+Z, {key}+Shift+Z", key=actions.COMMAND)
    return keys, tr("Takes back a move, or makes it again")


def _window_rows() -> list[KeyRow]:
    """Return the help's rows on the inputs for the whole game and the window."""
    return [
        _undo_row(),
        ("P", tr("Pauses the computer players, or lets them play")),
        (tr("{key}+V", key=actions.COMMAND), tr("Pastes a message from a friend")),
        ("F1, ?", tr("This help")),
        ("F6", tr("Moves the keys to the buttons and the shelf, until Esc")),
        (tr("Tab, the arrows, Enter"), tr("In menus: go from button to button, and press one")),
        ("Ctrl+Cmd+F, F11" if actions.MAC else "F11", tr("Full screen")),
        ("F12", tr("Saves a screenshot")),
        (tr("Drop a saved game on the window"), tr("Opens it")),
    ]


def _review_rows() -> list[KeyRow]:
    """Return the help's rows on the keys in Review, each with what it does."""
    return [
        (tr("Tab, Shift+Tab"), tr("One move forward or back")),
        (tr("N, Shift+N"), tr("To the next or previous move that scored")),
        (tr("Home, End"), tr("To the start or the end")),
        ("H", tr("The best move here, with the tile that came next")),
        (tr("C, Shift+C"), tr("Starts the coach, then goes to each move that it marked")),
        ("R", tr("Shows the move played, or the better one")),
        (tr("Space, P"), tr("Plays through the game, or stops")),
        (tr("Esc"), tr("Back to the game")),
    ]
