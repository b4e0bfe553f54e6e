"""The lessons on Hyperburg itself: the first one, and the short ones that may follow a game."""

from hyperburg.core.messages import Message
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.play.lessons import positions
from hyperburg.play.lessons.course import LEARNER, RIVAL, Lesson
from hyperburg.play.lessons.goals import LessonGoal, Skill

_SKIP = Message("Now end your move: press Done, or Space.")
_CHIP_OR_SKIP = Message("Now end your move: click a blue ball to put a chip there, or press Space.")
_TOOLS = frozenset({"view", "undo", "rotate", "hint"})

FIRST_GAME = (
    Lesson(
        "first chip",
        Message("A tile and a chip"),
        positions.START,
        LessonGoal(((1, 0, 0),), claim=Terrain.ROAD),
        Message(
            "Welcome! On each turn you add one tile. Yours has a road, so make the road longer:"
            " click the green space. With keys: Tab, then Enter."
        ),
        Message(
            "Now make the road yours: click the blue ball to put a chip on it. With keys: Tab,"
            " then Enter."
        ),
        Message(
            "The star is one of your 8 chips. It stays on the road until the road is finished."
        ),
        hidden=_TOOLS | {"shelf", "scores"},
    ),
    Lesson(
        "roads",
        Message("Finish it, and get points"),
        positions.ROAD,
        LessonGoal(((2, 0, 0),), skip=True),
        Message(
            "Rival has closed one end of your road with a house. Your new tile has a house too."
            " Close the other end: click the green space."
        ),
        Message(
            "You could put a chip on this tile's river, but you never have to. Keep your chip:"
            " press Skip, or Space."
        ),
        Message(
            "Finished! A road pays 1 point for each tile. Yours has 4 tiles, so you get 4 points."
            " Your chip comes back."
        ),
        hidden=_TOOLS | {"shelf"},
    ),
    Lesson(
        "turn the board",
        Message("Look around"),
        positions.CITY,
        Skill.TURN_BOARD,
        Message(
            "Tiles can go above and below, too. Here you have a city. Look at it from another"
            " side: drag the board, or press an arrow key."
        ),
        outcome=Message("Good! The mouse wheel zooms. If you ever lose the board, press F."),
        hidden=_TOOLS | {"shelf"},
    ),
    Lesson(
        "cities",
        Message("Finish a city"),
        positions.CITY,
        LessonGoal(((2, 1, 0),)),
        Message(
            "The shelf on the right shows what you are building. Sides that touch must match, and"
            " a white cube marks a gap that your tile fits. Fill your city's last gap!"
        ),
        Message("The city has your chip already. End your move: press Done, or Space."),
        Message(
            "A city pays 2 points for each tile. Yours has 4 tiles, so you get 8 points. The most"
            " points win. Now try a real game against the Page, your first opponent."
        ),
        hidden=frozenset({"view", "undo"}),
    ),
)

FINISHING = (
    Lesson(
        "your features",
        Message("The shelf"),
        positions.LARGE,
        Skill.OWN_CLOSE_UP,
        Message(
            "On a big board, let the shelf help you. It has a row for everything with your chip."
            " Click a row for a close-up. With keys: I, then Tab."
        ),
        outcome=Message(
            "The close-up shows each gap, the sides that it needs, and how many tiles fit. Things"
            " with few gaps are the easiest to finish. Esc goes back to the board."
        ),
    ),
    Lesson(
        "own move",
        Message("Finding your own move"),
        positions.LARGE,
        LessonGoal(scores=True),
        Message(
            "Scroll the shelf to a city that says “Your tile can finish it”,"
            " click its row, and fill its gap. With keys: N, then Enter."
        ),
        _CHIP_OR_SKIP,
        Message(
            "Well done! You get the points, and your chip is free again. Start each turn with a"
            " look at the shelf."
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
        "the end",
        Message("The end of a game"),
        positions.LAST_MOVE,
        LessonGoal(),
        Message(
            "A game lasts a set number of moves, and this is the last one. Put your tile wherever"
            " you like."
        ),
        Message("You have no use for spare chips now. Click a blue ball, or else press Space."),
        Message(
            "At the end, everything that still has a chip pays too. But unfinished cities and seas"
            " pay only half, so finish them in time!"
        ),
    ),
)

SEAS = (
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
            "A river pays 1 point for each tile. This one has 4 tiles, so you get 4 points. Your"
            " chip comes straight back."
        ),
    ),
    Lesson(
        "ports",
        Message("Ports"),
        positions.SEA,
        Skill.OWN_CLOSE_UP,
        Message(
            "A big sea can be worth nothing! A sea pays only for its ports. Click your sea on the"
            " shelf to count them. With keys: I, then Tab."
        ),
        outcome=Message(
            "A port is where a river flows in, or where a city touches the sea. Each port has a"
            " lighthouse. Your sea has two so far, and one gap."
        ),
    ),
    Lesson(
        "seas",
        Message("Finishing a sea"),
        positions.SEA,
        LessonGoal(((2, 0, 1),)),
        Message("Your tile has a city by the sea, so it adds a port. Put it in the gap."),
        _CHIP_OR_SKIP,
        Message(
            "A finished sea pays 2 points for each port. One river and two cities make 3 ports, so"
            " you get 6 points."
        ),
        close_up_of=LEARNER,
    ),
)

BLOCKING = (
    Lesson(
        "rival's gap",
        Message("What does Rival need?"),
        positions.BLOCKING,
        Skill.RIVALS_CLOSE_UP,
        Message(
            "You can see your rival's plans. Click Rival's name on the shelf, then one of the"
            " rows. With keys: I, then Tab."
        ),
        outcome=Message(
            "Every tile next to a gap asks for one more matching side. The more sides a gap needs,"
            " the fewer tiles fit."
        ),
    ),
    Lesson(
        "blocking",
        Message("A gap that nothing fits"),
        positions.BLOCKING,
        LessonGoal(((1, 0, 2),), way="PPPPPV/S"),
        Message(
            "Rival's gap needs two roads and a river. Make it harder! Put your spring on the green"
            " space, and turn it until it flows into the gap."
        ),
        Message("No tile has a road and a river that cross. End your move: press Skip, or Space."),
        Message(
            "No tile will ever fit that gap, so Rival's two chips are stuck for the rest of the"
            " game. To stay safe, finish your own gaps before they get crowded."
        ),
        close_up_of=RIVAL,
    ),
)

INVADING = (
    Lesson(
        "invading",
        Message("Start next door"),
        positions.INVADING,
        LessonGoal(((1, 0, 0),), way="RRCPPP/R", claim=Terrain.CITY),
        Message(
            "You cannot put a chip on Rival's city, but you can start your own next to it. Put your"
            " tile on the green space, with its city facing up."
        ),
        Message(
            "Put a chip on your new city: click its blue ball, or choose it with Tab and Enter."
        ),
        Message(
            "Now the two cities share a gap, and one tile there would join them. The shelf always"
            " tells you when two players are this close."
        ),
    ),
    Lesson(
        "sharing",
        Message("Sharing"),
        positions.INVADED,
        LessonGoal(((1, 1, 0),)),
        Message(
            "The close-up shows both cities, and you have drawn just the right tile. Put it in the"
            " gap between them."
        ),
        _SKIP,
        Message("You have one chip each, so you both get all the points: 8 for you, 8 for Rival."),
        close_up_of=LEARNER,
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
)

VIEWS = (
    Lesson(
        "last move",
        Message("The last move"),
        positions.LARGE,
        Skill.LAST_MOVE,
        Message("Where did Rival just play? Open View and choose Last move, or press L."),
        outcome=Message(
            "There is Rival's last tile. To see the whole board again, open View and choose Show"
            " everything, or press F."
        ),
    ),
    Lesson(
        "a rival's feature",
        Message("One thing at a time"),
        positions.LARGE,
        Skill.RIVALS_CLOSE_UP,
        Message(
            "Anything that is hidden has a close-up. Click Rival's name on the shelf, then one of"
            " the rows. With keys: I, then Tab until it is Rival's."
        ),
        outcome=Message(
            "Only the tiles that matter are left. Drag to turn them. Esc goes back to the board."
        ),
    ),
    Lesson(
        "slice",
        Message("The slice"),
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
)
