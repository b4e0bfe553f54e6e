"""The illustrated rules of Hyperburg itself."""

from hyperburg.core.engine.game import LENGTHS, PLAYERS
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.play.lessons import positions
from hyperburg.play.lessons.examples import Example, Topic

_WHOLE_MONASTERY = CLASSIC.kind_by_terrain[Terrain.MONASTERY].points(7, 0, complete=True)


def _scored(words: str, *script: str, swing: float = 0.0) -> Example:
    return Example(words, ";".join(script), scored=True, swing=swing)


def _pays(terrain: Terrain, unit: str = "cell") -> str:
    kind = CLASSIC.kind_by_terrain[terrain]
    unfinished, complete = (kind.points(1, 1, done) for done in (False, True))
    return f"Points for each {unit}: {complete} if complete, {unfinished} if unfinished at the end."


TOPICS = (
    Topic(
        "tiles",
        "Tiles and zones",
        (
            Example("The start tile: a road, a city on top and a bent river.", tile="RRCVVP/R"),
            Example("Opposite faces do not touch: two cities.", tile="CCPPPP/P"),
            Example("A city center joins them into one.", tile="CCPPPP/C"),
        ),
        (
            "Players build one field out of cubes, claim its roads, rivers, cities, seas and"
            " monasteries, and score by completing them.",
            "A tile has seven zones: six faces and a center. Any two of them touch, except"
            " opposite faces. City zones that touch are one city, and so are sea zones.",
        ),
    ),
    Topic(
        "centers",
        "Centers",
        (
            Example("A town ends each road that enters it.", tile="RRPPRP/C"),
            Example("A spring ends a river.", tile="PPPPVP/S"),
            Example("A monastery, with a road that ends at it.", tile="RPPPPP/M"),
        ),
        (
            "Two road faces side by side, and no third, make a bend that passes the center by."
            " Otherwise each road enters the center. Rivers do the same.",
            "A town is a city center with no city face, and a spring is a sea center with no sea"
            " face. Neither takes a chip.",
        ),
    ),
    Topic(
        "turn",
        "A turn",
        (
            Example("Road meets road, so the tile fits.", "PRPPRP/P 1,0,0"),
            Example("Red claims the road with a chip.", "PRPPRP/P 1,0,0 -x"),
        ),
        (
            "1. Place your tile against the field, turned any way. Every face that touches a tile"
            " must match it. Or pass, and lose the tile.",
            f"2. If you like, put one of your {CLASSIC.chips} chips on a piece of that tile, unless"
            " the feature it belongs to holds a chip already.",
            "3. Every feature that is now complete scores, and its chips go home.",
        ),
    ),
    Topic(
        "roads",
        "Roads",
        (
            _scored("Both ends are closed.", positions.ROAD.script, "PPPRPP/C 1,1,0"),
            _scored(
                "A ring is complete too.",
                "RPRPPP/P 0,0,-1 +x; PRRPPP/P 1,0,-1",
                "PRPRPP/P 1,1,-1; RPPRPP/P 0,1,-1",
            ),
        ),
        (
            "A road ends at a town, a city or a monastery. It is complete when none of its ends"
            " looks onto an empty cell. A chip on a road is a thief.",
            _pays(Terrain.ROAD),
        ),
    ),
    Topic(
        "rivers",
        "Rivers",
        (
            _scored("From spring to spring.", "PPVPPP/S 0,-1,0 +y; PPPPPV/S 0,0,1"),
            _scored(
                "Branches are one river.",
                "VVPPPV/V 0,0,1 -z; PVPPPP/S 1,0,1; VPPPPP/S -1,0,1; PPVPPP/S 0,-1,0",
            ),
        ),
        (
            "A river ends at a spring or a sea. Unlike a road it can branch, and is complete only"
            " when every branch is closed. A chip on a river is a pirate.",
            _pays(Terrain.RIVER),
        ),
    ),
    Topic(
        "cities",
        "Cities",
        (
            _scored("One face is still open.", positions.CITY.script),
            _scored("Closed all round.", positions.CITY.script, "PCPPPP/P 2,1,0"),
        ),
        (
            "A city is complete when none of its faces looks onto an empty cell. A cell counts"
            " once, however much of the city lies in it. A chip in a city is a knight.",
            _pays(Terrain.CITY),
        ),
    ),
    Topic(
        "seas",
        "Seas and ports",
        (
            _scored(
                "A river mouth and two shores.",
                positions.SEA.script,
                "PSPCPP/P 2,0,1",
                swing=positions.SEA.swing,
            ),
            _scored("No river and no city.", "SPPPPP/P 0,0,-1 +x; PSPPPP/P 1,0,-1"),
        ),
        (
            "A sea closes as a city does, but pays only for ports. Each piece of it has one port"
            " if a river flows into it at the tile's center, and one if it touches a city or a"
            " town on the same tile. A chip on a sea is a sailor.",
            _pays(Terrain.SEA, "port"),
        ),
    ),
    Topic(
        "monasteries",
        "Monasteries",
        (
            _scored("Early days.", "PRPPPP/M 1,0,0 center; PPPPPP/P 1,-1,0"),
            _scored("Surrounded.", positions.MONASTERY.script, "PPPPPP/P 1,0,1"),
        ),
        (
            "A monastery is complete when the six cells that share a face with it are filled."
            " Cells that meet it only at an edge or a corner do not count. Its chip is a monk.",
            f"Points: {_WHOLE_MONASTERY} if complete. If unfinished at the end, 1, and 1 for each"
            " neighbor.",
        ),
    ),
    Topic(
        "majorities",
        "Majorities",
        (
            _scored("One chip each.", positions.TIE.script, "PCPCPP/P 1,1,0"),
            _scored("Two against one.", positions.MAJORITY.script, "CCPCPP/P 1,1,0"),
        ),
        (
            "You cannot add a chip to a feature that holds one, but a tile can join features that"
            " were claimed apart.",
            "Whoever has the most chips on a feature gets its points. Players who tie for the"
            " most each get them in full.",
        ),
    ),
    Topic(
        "end",
        "The end",
        (_scored("The last move is made.", "PRPPRP/P 1,0,0 -x; PCPCPP/P 0,1,0 -y"),),
        (
            f"{PLAYERS[0]} to {PLAYERS[-1]} players agree on a number of moves, from"
            f" {LENGTHS[0]} to {LENGTHS[-1]:,}, counted over all of them.",
            "After the last move, every feature that still holds chips scores as unfinished. The"
            " highest score wins, and a tie is shared.",
        ),
    ),
)
