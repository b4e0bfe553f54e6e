"""The short courses on surfaces: meadows, and curvature.

The start tile has its city on edge 0, a road across edges 1 and 3, and meadow on edge 2.
"""

from hyperburg.core.formats.scripts import moves_in
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.lessons.course import Lesson
from hyperburg.play.lessons.goals import LessonGoal, Skill
from hyperburg.play.lessons.staging import Setting
from hyperburg.play.options import Assistance

_PER_CITY = RULE_SETS["squares"].kind_by_terrain["meadow"].points(0, 1, complete=False)
_END_THE_MOVE = "The road is yours already. End the move with Skip, or Space."

FARMER = Setting("CPPP/P 0,0; RPRP/P 0,3", "RPRP/P", world="squares")
SECOND_CITY = Setting(
    f"{FARMER.script}; RPRP/P 0,1 edge1; RCRP/P 3,2", "CPPP/P", world="squares", continues=FARMER
)
THIRD_CITY = Setting(
    f"{SECOND_CITY.script}; CPPP/P 4,1 edge0; RPRC/P 2,2 edge3",
    "RRPP/P",
    world="squares",
    continues=SECOND_CITY,
)

# The very same moves leave one cell round their corner on the flat, and two on the plane.
_THREE_BENDS = "PRRP/P 0,2 edge1; RPPR/P 1,1; RPPR/P 2,3; CPPP/P 0,0"
FLAT_RING = Setting(_THREE_BENDS, "RRPP/P", world="squares", framed=slice(1, 4))
OPEN_RING = FLAT_RING._replace(world="hyperbolic")
WIDE_RING = OPEN_RING._replace(
    script=f"{_THREE_BENDS}; RPPR/P 3,3; RPRP/P 0,3", continues=OPEN_RING
)
CUBE_RING = FLAT_RING._replace(
    script="PPPP/M 0,2; CPPP/P 0,0; PPRR/P 1,1 edge2; RPPR/P 3,2",
    world="cube-3",
    framed=slice(3, 5),
)


def _laying(setting: Setting, move: str, purpose: str) -> LessonGoal:
    """The goal of laying the tile just as one more move of the setting's script would."""
    tile, cell, _, _ = moves_in(f"{setting.script}; {move}", setting.world)[-1]
    return LessonGoal(purpose, (cell,), way=str(tile))


MEADOWS = (
    Lesson(
        "A farmer",
        FARMER,
        _laying(FARMER, "RPRP/P 0,1", "continue the road")._replace(
            among_others=True,
            claim="meadow",
            gains=_PER_CITY,
            shortfall="That meadow borders no complete city.",
        ),
        "On a surface the grass can be claimed too. Roads and cities cut it into meadows. First"
        " continue the road: click the marked cell, or press Tab, then Enter.",
        "The road parts two meadows. Claim the one that reaches the little city: click its blue"
        " ball, or choose it with Tab and press Enter.",
        "A chip on a meadow is a farmer, and never comes back. At the end of the game it pays"
        f" {_PER_CITY} points for each complete city that its meadow borders: {{worth}} so far.",
        Assistance.MARKS,
    ),
    Lesson(
        "Cities pay the farmer",
        SECOND_CITY,
        _laying(SECOND_CITY, "CPPP/P 4,1", "complete the city")._replace(claim="city"),
        "Rival has begun another city beside your meadow. An unfinished city pays a farmer"
        " nothing, so complete it, on the marked cell.",
        "Nobody holds the city, so claim it and score it at once: click its blue ball, or press"
        " Tab, then Enter.",
        "Two complete cities: your farmer is now worth {worth} points. Whose cities they were does"
        " not matter, and neither does their size.",
        Assistance.MARKS,
    ),
    Lesson(
        "Reading a meadow",
        THIRD_CITY,
        Skill.POINT,
        "Meadows wind a long way, so let the game trace them. Point at your farmer or its tag."
        " With keys: I, then Tab.",
        outcome="A meadow lights up with the cities that pay it, and more dimly those that still"
        " could. If meadows join, the most farmers take it all. Ready for a game?",
        assistance=Assistance.MARKS,
    ),
)

CURVATURE = (
    Lesson(
        "A ring on the flat",
        FLAT_RING,
        _laying(FLAT_RING, "RPPR/P 3,3", "close the ring"),
        "On a table, four squares meet at each corner. Your road bends round one corner. Close"
        " the ring: click the marked cell, or press Tab, then Enter.",
        _END_THE_MOVE,
        "A ring road of {size}: {points} points. Now for a world that is not flat.",
        Assistance.MARKS,
    ),
    Lesson(
        "A ring on the cube",
        CUBE_RING,
        _laying(CUBE_RING, "RPPR/P 4,3", "close the ring"),
        "At each of the cube's eight corners only three squares meet. Your road has two bends"
        " round this one. Lay the next. Dragging turns the planet.",
        _END_THE_MOVE,
        "Closed already, with {size}. A square is missing at that corner, so the world curls up:"
        " paths meet sooner, and the room runs out.",
        Assistance.MARKS,
    ),
    Lesson(
        "A ring on the Lobachevsky plane",
        OPEN_RING,
        _laying(OPEN_RING, "RPPR/P 3,3", "bend round the same corner")._replace(among_others=True),
        "These are the same three bends as on the flat. Lay the fourth, round the same corner."
        " All these squares are equal: the far ones only look small. Dragging slides the plane.",
        _END_THE_MOVE,
        "Four bends, and the ring is still open! Here five squares meet at every corner.",
        Assistance.MARKS,
    ),
    Lesson(
        "The fifth bend",
        WIDE_RING,
        _laying(WIDE_RING, "RPPR/P 5,3", "close the ring"),
        "One more square fits round that corner, and you have drawn one more bend. Close the ring.",
        _END_THE_MOVE,
        "{size}, {points} points. With a square too many at every corner, paths drift apart:"
        " there is room everywhere, and it is hard to block or to invade. Ready for a game?",
        Assistance.MARKS,
    ),
)
