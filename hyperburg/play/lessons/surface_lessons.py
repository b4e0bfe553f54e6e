"""The short courses on surfaces: meadows, and curvature.

The start tile has its city on edge 0, a road across edges 1 and 3, and meadow on edge 2.
"""

from hyperburg.core.formats.move_scripts import moves_in
from hyperburg.core.messages import Message
from hyperburg.play.lessons.course import Lesson, LessonSetting
from hyperburg.play.lessons.goals import AngleQuestion, LessonGoal, Skill

_SKIP = Message("The road has your chip already. End your move: press Space.")

FARMER = LessonSetting("CPPP/P 0,0; RPRP/P 0,3", "RPRP/P", world="squares")
SECOND_CITY = LessonSetting(
    f"{FARMER.script}; RPRP/P 0,1 edge1; RCRP/P 3,2", "CPPP/P", world="squares", continues=FARMER
)
THIRD_CITY = LessonSetting(
    f"{SECOND_CITY.script}; CPPP/P 4,1 edge0; RPRC/P 2,2 edge3",
    "RRPP/P",
    world="squares",
    continues=SECOND_CITY,
)

# The very same moves leave one cell around their corner on the flat, and two on the plane.
_THREE_BENDS = "PRRP/P 0,2 edge1; RPPR/P 1,1; RPPR/P 2,3; CPPP/P 0,0"
FLAT_RING = LessonSetting(_THREE_BENDS, "RRPP/P", world="squares", framed=slice(1, 4))
OPEN_RING = FLAT_RING._replace(world="hyperbolic")
WIDE_RING = OPEN_RING._replace(
    script=f"{_THREE_BENDS}; RPPR/P 3,3; RPRP/P 0,3", continues=OPEN_RING
)
CLOSED_RING = WIDE_RING._replace(
    script=f"{WIDE_RING.script}; RPPR/P 5,3; RPRP/P 6,2", framed=slice(1, 8, 2), continues=WIDE_RING
)
CUBE_RING = FLAT_RING._replace(
    script="PPPP/M 0,2; CPPP/P 0,0; PPRR/P 1,1 edge2; RPPR/P 3,2",
    world="cube-3",
    framed=slice(3, 5),
)


def _goal_for_move(setting: LessonSetting, move: str) -> LessonGoal:
    """Return the goal of laying the tile as a script's `move` would, after a setting's moves."""
    tile, cell, _, _ = moves_in(f"{setting.script}; {move}", setting.world)[-1]
    return LessonGoal((cell,), way=str(tile))


MEADOWS = (
    Lesson(
        "farmer",
        Message("A farmer"),
        FARMER,
        _goal_for_move(FARMER, "RPRP/P 0,1")._replace(claim="meadow", least_gain=3),
        Message(
            "Here the grass takes chips too. Roads and cities cut it into meadows. First make the"
            " road longer: click the green space, or press Tab, then Enter."
        ),
        Message(
            "The road runs between two meadows. Put a chip on the one that touches the little city:"
            " click its blue ball, or choose it with Tab and Enter."
        ),
        Message(
            "A chip on a meadow is a farmer, and never comes back. At the end of the game it pays 3"
            " points for each finished city that its meadow touches."
        ),
    ),
    Lesson(
        "second city",
        Message("Cities pay the farmer"),
        SECOND_CITY,
        _goal_for_move(SECOND_CITY, "CPPP/P 4,1")._replace(claim="city"),
        Message(
            "Rival has started another city next to your meadow. An unfinished city pays a farmer"
            " nothing, so finish it, on the green space."
        ),
        Message(
            "The city has no chip, so you can take its points too. Click its blue ball, or press"
            " Tab, then Enter."
        ),
        Message(
            "Your meadow touches 2 finished cities, so your farmer is worth 6 points. It does not"
            " matter who built them, or how big they are."
        ),
    ),
    Lesson(
        "reading a meadow",
        Message("Following a meadow"),
        THIRD_CITY,
        Skill.POINT,
        Message(
            "A meadow can wind a long way. Point at your farmer, or at its row under “What you are"
            " building”. With keys: I, then Tab."
        ),
        outcome=Message(
            "The meadow lights up, with the cities that pay it. If two meadows join, the player"
            " with the most farmers takes it all. Ready for a game?"
        ),
    ),
)

CURVATURE = (
    Lesson(
        "flat ring",
        Message("A ring on a flat board"),
        FLAT_RING,
        _goal_for_move(FLAT_RING, "RPPR/P 3,3"),
        Message(
            "On a table, four squares meet at each corner. Your road bends around one corner. Close"
            " the ring: click the green space, or press Tab, then Enter."
        ),
        _SKIP,
        Message("A ring road of 4 tiles pays 4 points. Now for a world that is not flat."),
    ),
    Lesson(
        "cube ring",
        Message("A ring on a cube"),
        CUBE_RING,
        _goal_for_move(CUBE_RING, "RPPR/P 4,3"),
        Message(
            "At each corner of a cube, only three squares meet. Your road has two bends around this"
            " corner. Add the next one. Drag to turn the planet."
        ),
        _SKIP,
        Message(
            "The ring is closed already, with 3 tiles. A square is missing at that corner, so the"
            " world curls up. Paths meet sooner, and the room runs out."
        ),
    ),
    Lesson(
        "open ring",
        Message("A ring on the Lobachevsky plane"),
        OPEN_RING,
        _goal_for_move(OPEN_RING, "RPPR/P 3,3"),
        Message(
            "Here are the same three bends. Add the fourth, around the same corner. All these"
            " squares are equal: the far ones only look small. Drag to slide the board."
        ),
        _SKIP,
        Message("Four bends, and the ring is still open! Here five squares meet at every corner."),
    ),
    Lesson(
        "fifth bend",
        Message("The fifth bend"),
        WIDE_RING,
        _goal_for_move(WIDE_RING, "RPPR/P 5,3"),
        Message(
            "One more square fits around that corner, and you have one more bend. Close the ring."
        ),
        _SKIP,
        Message(
            "This ring has 5 tiles, and pays 5 points. With an extra square at every corner, paths"
            " drift apart. There is room everywhere, so it is hard to block."
        ),
    ),
    Lesson(
        "angles",
        Message("The angles at a corner"),
        CLOSED_RING,
        AngleQuestion((1, 2, 3, 5, 7), (60, 72, 90)),
        Message(
            "A full turn is 360°. On a table, four squares share it, and each gets 90°. Here five"
            " equal squares share it. How much does each get? With keys: F6."
        ),
        outcome=Message(
            "Yes, 72°! These squares have sharper corners than any on a table. At a cube's corner,"
            " three squares make only 270°, so it folds. Ready for a game?"
        ),
        hidden=frozenset({"shelf", "rotate", "hint"}),
    ),
)
