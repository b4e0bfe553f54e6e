"""The help's lists of controls."""

from hyperburg.engine.position import Position
from hyperburg.engine.rule_set import RuleSet
from hyperburg.scene.land.charts import charts_of
from hyperburg.scene.land.stage import Stage
from hyperburg.screens.learn.pages import TablePage
from hyperburg.spaces.surface import Surface
from hyperburg.ui import actions

Row = tuple[str, str]

_ZOOM = [("Wheel; Ctrl + drag", "Zooms"), ("+ or =, and −", "Zooms in and out")]
_LAST_MOVE = "L", "Flies to each player's last tile in turn"
_CUBES_CAMERA = [
    ("Drag; the arrows", "Turns the field"),
    ("Right drag; Shift + drag", "Moves the camera sideways"),
    ("Shift + the arrows", "The same, with keys"),
    *_ZOOM,
    ("F, Home", "Shows the whole field, and follows it; again, from the first angle"),
    _LAST_MOVE,
    ("The pad in the field's corner", "Turns, moves and zooms with one mouse button"),
]
_LOOKING = [
    ("Click it", "Pins it, until Esc or another click"),
    ("Point at a player", "Lights up all of their features"),
    ("I", "Inspect: point at anything, or step through held features with Tab"),
    ("T", "Hides the tags and the gaps' marks, or shows them"),
    ("V", "Folds the column away, or brings it back"),
]
_CUBES_LOOKING = [
    ("Point at a chip or its tag", "Lights up its feature, with its worth and its gaps"),
    *_LOOKING,
    ("1, 2, 3, 4, 5", "The views: focus, normal, faces, shapes, chips"),
    ("S", "Slice: shows one layer of the field, or all of it again"),
    ("Page Up, Page Down", "Moves the slice"),
    ("Shift+Page Up, Shift+Page Down", "Makes the slice thicker or thinner"),
    ("X", "Slices along the next axis"),
]
_SURFACE_LOOKING = [
    ("Point at anything on a tile", "Lights up its feature; a meadow, with its cities"),
    *_LOOKING,
]


def _move_rows(rules: RuleSet) -> list[Row]:
    place = (
        "a marked cell" if isinstance(rules.space, Surface) else "an outer face, or a gap's mark"
    )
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


def _surface_camera(rules: RuleSet) -> list[Row]:
    charts = charts_of(Stage(Position(1, rules)))
    views = [(str(key), f"{each.title}. {each.tip}") for key, each in enumerate(charts, 1)]
    return [
        ("Drag; the arrows", "Turns the planet" if charts[0].is_solid else "Slides the plane"),
        *_ZOOM,
        ("F, Home", "Shows as much of the field as can be seen at once"),
        _LAST_MOVE,
        (
            "Click a pointer on the rim",
            "Goes to a chip, a last tile or a place that is out of sight",
        ),
        ("B", "Comes back from the last such trip"),
        *(views if len(views) > 1 else ()),
    ]


def control_pages(rules: RuleSet) -> list[TablePage]:
    """They list only what works in that world."""
    command, full_screen = actions.COMMAND, "Ctrl+Cmd+F, F11" if actions.MAC else "F11"
    camera, looking = _CUBES_CAMERA, _CUBES_LOOKING
    if isinstance(rules.space, Surface):
        camera, looking = _surface_camera(rules), _SURFACE_LOOKING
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
        TablePage("Making a move", _move_rows(rules)),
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
        ("I", "Shades the squares that a player is nearer to, or alone can reach"),
        ("H", "A hint"),
        (f"{actions.COMMAND}+Z, {actions.COMMAND}+Shift+Z", "Takes back a move, or makes it again"),
        ("Esc", "The menu"),
    ]
    return TablePage("Its controls", rows)
