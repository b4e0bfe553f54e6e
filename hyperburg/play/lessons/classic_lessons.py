"""The lessons on Hyperburg itself."""

from hyperburg.core.messages import Message
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.play.lessons import positions
from hyperburg.play.lessons.course import Lesson
from hyperburg.play.lessons.goals import LessonGoal, Skill

_SKIP = Message("Now end your move: press Skip, or Space.")
_CHIP_OR_SKIP = Message("Now end your move: click a blue ball to put a chip there, or press Skip.")

LESSONS = (
    Lesson(
        "turn the board",
        Message("Looking around"),
        positions.START,
        Skill.TURN_FIELD,
        Message(
            "Welcome! Every game grows from this one tile. Look at it from another side: drag the"
            " board, or press an arrow key."
        ),
    ),
    Lesson(
        "zoom",
        Message("Looking around"),
        positions.START,
        Skill.ZOOM,
        Message(
            "Good. Now zoom in or out: turn the mouse wheel, or press + or −. If you ever lose the"
            " board, press F to bring it back."
        ),
    ),
    Lesson(
        "turn the tile",
        Message("Your tile"),
        positions.START,
        Skill.TURN_TILE,
        Message(
            "On each turn you get a tile. This one has a bend of road, and four empty sides. Drag"
            " it in its window, or press Turn, or R."
        ),
    ),
    Lesson(
        "first chip",
        Message("A tile and a chip"),
        positions.START,
        LessonGoal(((1, 0, 0), (-1, 0, 0)), claim=Terrain.ROAD),
        Message(
            "Sides that touch must match. Your tile turns itself to fit. Make the road longer:"
            " click the marked space, or press Tab, then Enter."
        ),
        Message(
            "A blue ball shows where you can put a chip. Put one on the road: click the ball, or"
            " press Tab, then Enter."
        ),
        Message(
            "The star is one of your 8 chips. It stays until the road is finished. “What you are"
            " building” now shows your road and its gaps: the empty spaces at its ends."
        ),
    ),
    Lesson(
        "roads",
        Message("Roads"),
        positions.ROAD,
        LessonGoal(((1, 1, 0),), skip=True),
        Message(
            "A road ends at a town (a house), a city or a monastery. Rival has closed one end of"
            " yours. Close the other end, on the marked space."
        ),
        Message(
            "You could put a chip on this tile's river, but you never have to. Keep your chip:"
            " press Skip, or Space."
        ),
        Message(
            "A finished road pays 1 point for each tile. Yours has 4 tiles, so you get 4 points."
            " Your chip comes back."
        ),
    ),
    Lesson(
        "rivers",
        Message("Rivers"),
        positions.RIVER,
        LessonGoal(((0, 0, 2),), claim=Terrain.RIVER),
        Message(
            "A river ends at a sea, or at a spring like the pond in your tile. This river has no"
            " chip yet. Put your tile on its open end."
        ),
        Message(
            "You may put a chip on something that you have just finished. Click the blue ball, or"
            " press Tab, then Enter."
        ),
        Message(
            "A river also pays 1 point for each tile. This one has 4 tiles, so you get 4 points."
            " Your chip comes straight back."
        ),
    ),
    Lesson(
        "cities",
        Message("Cities"),
        positions.CITY,
        LessonGoal(((2, 1, 0),)),
        Message("A city is finished when it has no gaps. Yours has one gap left. Fill it."),
        Message("The city has your chip already. End your move: press Skip, or Space."),
        Message(
            "A finished city pays 2 points for each tile. Yours has 4 tiles, so you get 8 points."
        ),
    ),
    Lesson(
        "seas",
        Message("Seas and ports"),
        positions.SEA,
        LessonGoal(((2, 0, 1),)),
        Message(
            "A sea pays only for ports. A port is where a river flows in, or where a city touches"
            " the sea. Finish your sea: this tile's city adds a port."
        ),
        _CHIP_OR_SKIP,
        Message(
            "A finished sea pays 2 points for each port. One river and two cities make 3 ports, so"
            " you get 6 points."
        ),
    ),
    Lesson(
        "monasteries",
        Message("Monasteries"),
        positions.MONASTERY,
        LessonGoal(((1, 0, 1),)),
        Message(
            "A monastery is finished when it has a tile on all six sides. Anyone may put them"
            " there. Yours needs one more. Fill the gap."
        ),
        _CHIP_OR_SKIP,
        Message("A finished monastery pays 7 points: one for itself, and one for each neighbor."),
    ),
    Lesson(
        "your features",
        Message("What you are building"),
        positions.LARGE,
        Skill.POINT,
        Message(
            "The board soon gets big. “What you are building” lists everything that has your chip."
            " Point at one of its rows. With keys: I, then Tab."
        ),
        outcome=Message(
            "It lights up on the board. Click a row for a close-up, which shows the sides that each"
            " gap needs. Esc goes back to the board."
        ),
    ),
    Lesson(
        "last move",
        Message("The last move"),
        positions.LARGE,
        Skill.LAST_MOVE,
        Message("Where did Rival just play? Press L to go there."),
        outcome=Message(
            "There is Rival's last tile. To see the whole board again, open View and choose Show"
            " everything, or press F."
        ),
    ),
    Lesson(
        "slice",
        Message("Looking inside"),
        positions.LARGE,
        Skill.SLICE,
        Message(
            "You can cut the board open to look inside. Open View and choose Slice, or press S."
        ),
        outcome=Message(
            "One layer looks like a flat board, and you can build in it. Page Up and Page Down go"
            " to other layers. Press S again for the whole board."
        ),
    ),
    Lesson(
        "own move",
        Message("Finding your own move"),
        positions.LARGE,
        LessonGoal(scores=True),
        Message(
            "Your tile has one city side, so it could finish a city. White cubes show your gaps"
            " that it fits. Click one that finishes a city. With keys: N, then Enter."
        ),
        _CHIP_OR_SKIP,
        Message(
            "Well done! That is how a turn goes: see what your tile has, and find a gap that needs"
            " it. If you are ever stuck, press Hint."
        ),
    ),
    Lesson(
        "blocking",
        Message("Blocking"),
        positions.BLOCKING,
        LessonGoal(((1, 0, 2),), way="PPPPPV/S"),
        Message(
            "Rival's gap needs two roads and a river. Make it harder! Put your spring on the marked"
            " space, and turn it until it flows into the gap."
        ),
        Message("No tile has a road and a river that cross. End your move: press Skip, or Space."),
        Message(
            "No tile will ever fit that gap, so Rival's two chips are stuck for the rest of the"
            " game. Watch out: the same can happen to you!"
        ),
    ),
    Lesson(
        "invading",
        Message("Invading"),
        positions.INVADING,
        LessonGoal(((1, 0, 0),), way="RRCPPP/R", claim=Terrain.CITY),
        Message(
            "You cannot put a chip on Rival's city, but you can start your own next to it. Put your"
            " tile on the marked space, with its city facing up."
        ),
        Message(
            "Put a chip on your new city: click its blue ball, or choose it with Tab and Enter."
        ),
        Message(
            "Now the two cities share a gap, and one tile there would join them. “What you are"
            " building” tells you when a rival is this close."
        ),
    ),
    Lesson(
        "sharing",
        Message("Sharing"),
        positions.INVADED,
        LessonGoal(((1, 1, 0),)),
        Message(
            "Rival has played somewhere else, and you have drawn just the right tile. Put it in the"
            " gap between the two cities."
        ),
        _SKIP,
        Message("You have one chip each, so you both get all the points: 8 for you, 8 for Rival."),
    ),
    Lesson(
        "outnumbering",
        Message("More chips win"),
        positions.MAJORITY,
        LessonGoal(((1, 1, 0),)),
        Message("Here two small cities of yours and one of Rival's share a gap. Join all three."),
        _SKIP,
        Message(
            "The player with the most chips takes it all. You get 10 points, and Rival gets none."
            " Everyone's chips come back."
        ),
    ),
    Lesson(
        "the end",
        Message("The end of a game"),
        positions.LAST_MOVE,
        LessonGoal(),
        Message(
            "A game lasts a set number of moves, and this is the last one. Put your tile wherever"
            " you like."
        ),
        Message("You have no use for spare chips now. Put one on a blue ball if you can, or Skip."),
        Message(
            "At the end, everything that still has a chip pays too. Unfinished cities and seas pay"
            " half. The highest score wins. Ready for a game?"
        ),
    ),
)
