"""The illustrated rules of Hyperburg itself."""

from hyperburg.core.engine.game import LENGTHS, PLAYERS
from hyperburg.core.messages import Message
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.play.lessons import positions
from hyperburg.play.lessons.examples import Example, Topic, steps_of_a_turn

TOPICS = (
    Topic(
        "tiles",
        Message("Tiles"),
        (
            Example(Message("The start tile has a road, a city and a river."), tile="RRCVVP/R"),
            Example(Message("Opposite sides do not touch: these are two cities."), tile="CCPPPP/P"),
            Example(Message("A city in the center joins them into one."), tile="CCPPPP/C"),
        ),
        (
            Message(
                "You build one board together, out of cubes. Its roads, rivers, cities, seas and"
                " monasteries are called features. Put your chips on them, and finish them to get"
                " points."
            ),
            Message(
                "A tile has six sides and a center. They all touch each other, except for opposite"
                " sides. Parts of a city that touch are one city. The same goes for seas."
            ),
        ),
    ),
    Topic(
        "centers",
        Message("Centers"),
        (
            Example(Message("A town ends every road that enters it."), tile="RRPPRP/C"),
            Example(Message("A spring ends a river."), tile="PPPPVP/S"),
            Example(Message("A monastery ends a road too."), tile="RPPPPP/M"),
        ),
        (
            Message(
                "If a tile has just two road sides, next to each other, they make a bend. Otherwise"
                " each road runs to the center. Rivers do the same."
            ),
            Message(
                "A town is a house in the center of a tile, and a spring is a pond there. You"
                " cannot put a chip on either."
            ),
        ),
    ),
    Topic(
        "turn",
        Message("A turn"),
        (
            Example(Message("Road meets road, so the tile fits."), "PRPPRP/P 1,0,0"),
            Example(Message("Red puts a chip on the road."), "PRPPRP/P 1,0,0 -x"),
        ),
        steps_of_a_turn(CLASSIC),
    ),
    Topic(
        "roads",
        Message("Roads"),
        (
            Example(
                Message("Both ends are closed. It has 4 tiles, so Red gets 4 points."),
                "PRRPPP/P 1,0,0 -x; RPPPPP/C -1,0,0; PPPRPP/C 1,1,0",
            ),
            Example(
                Message("A ring is finished too. It has 4 tiles, so Red gets 4 points."),
                "RPRPPP/P 0,0,-1 +x; PRRPPP/P 1,0,-1; PRPRPP/P 1,1,-1; RPPRPP/P 0,1,-1",
            ),
        ),
        (
            Message(
                "A road ends at a town, a city or a monastery. An empty space at an open end is"
                " called a gap. The road is finished when it has no gaps."
            ),
        ),
        (Terrain.ROAD,),
    ),
    Topic(
        "rivers",
        Message("Rivers"),
        (
            Example(
                Message("From spring to spring. It has 3 tiles, so Red gets 3 points."),
                "PPVPPP/S 0,-1,0 +y; PPPPPV/S 0,0,1",
            ),
            Example(
                Message("The branches are one river. It has 5 tiles, so Red gets 5 points."),
                "VVPPPV/V 0,0,1 -z; PVPPPP/S 1,0,1; VPPPPP/S -1,0,1; PPVPPP/S 0,-1,0",
            ),
        ),
        (
            Message(
                "A river ends at a spring or a sea. Unlike a road, it can branch. It is finished"
                " when every branch is closed."
            ),
        ),
        (Terrain.RIVER,),
    ),
    Topic(
        "cities",
        Message("Cities"),
        (
            Example(
                Message("One gap is left. At the end, its 3 tiles would pay Red 3 points."),
                positions.CITY.script,
            ),
            Example(
                Message("Closed all around. It has 4 tiles, so Red gets 8 points."),
                f"{positions.CITY.script}; PCPPPP/P 2,1,0",
            ),
        ),
        (
            Message(
                "A city is finished when it has no gaps. Each tile counts once, however much of the"
                " city is on it."
            ),
        ),
        (Terrain.CITY,),
    ),
    Topic(
        "seas",
        Message("Seas and ports"),
        (
            Example(
                Message("One river and two cities make 3 ports, so Red gets 6 points."),
                f"{positions.SEA.script}; PSPCPP/P 2,0,1",
                swing=positions.SEA.swing,
            ),
            Example(
                Message("This sea touches no river or city. With 0 ports, Red gets 0 points."),
                "SPPPPP/P 0,0,-1 +x; PSPPPP/P 1,0,-1",
            ),
        ),
        (
            Message(
                "A sea is finished when it has no gaps, but it pays only for ports. On each tile, a"
                " sea has one port if a river flows into it, and one if it touches a city or a"
                " town. Each port has a lighthouse."
            ),
        ),
        (Terrain.SEA,),
    ),
    Topic(
        "monasteries",
        Message("Monasteries"),
        (
            Example(
                Message("It has 2 neighbors. At the end, it would pay Red 3 points."),
                "PRPPPP/M 1,0,0 center; PPPPPP/P 1,-1,0",
            ),
            Example(
                Message("It has all 6 neighbors, so Red gets 7 points."),
                f"{positions.MONASTERY.script}; PPPPPP/P 1,0,1",
            ),
        ),
        (
            Message(
                "A monastery is finished when it has a tile on all six sides. Tiles that touch it"
                " only at an edge or a corner do not count."
            ),
        ),
        (Terrain.MONASTERY,),
    ),
    Topic(
        "majorities",
        Message("Sharing"),
        (
            Example(
                Message(
                    "One chip each. The city has 4 tiles, so Red and Yellow both get 8 points."
                ),
                f"{positions.TIE.script}; PCPCPP/P 1,1,0",
            ),
            Example(
                Message("Two chips against one. The city has 5 tiles, so Red gets all 10 points."),
                f"{positions.MAJORITY.script}; CCPCPP/P 1,1,0",
            ),
        ),
        (
            Message(
                "You cannot put a chip on a feature that has one. But a tile can join two features"
                " that both have chips."
            ),
            Message(
                "The player with the most chips on a feature gets its points. If players tie for"
                " the most, they each get all the points."
            ),
        ),
    ),
    Topic(
        "end",
        Message("The end"),
        (
            Example(
                Message(
                    "The game is over. Yellow's city and Red's road have 2 tiles each, so each"
                    " pays 2 points."
                ),
                "PRPPRP/P 1,0,0 -x; PCPCPP/P 0,1,0 -y",
            ),
        ),
        (
            Message(
                "A game has {fewest} to {most} players. Before you start, agree on how many moves"
                " it lasts in all: from {shortest} to {longest}.",
                fewest=PLAYERS[0],
                most=PLAYERS[-1],
                shortest=LENGTHS[0],
                longest=LENGTHS[-1],
            ),
            Message(
                "After the last move, every feature that still has chips pays as unfinished. The"
                " highest score wins. Players who tie share the win."
            ),
        ),
    ),
)
