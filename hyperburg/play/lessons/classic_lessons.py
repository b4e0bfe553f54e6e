"""The lessons on Hyperburg itself."""

from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.rules.classic.terrain import Terrain
from hyperburg.play.advice.effect import Verb
from hyperburg.play.lessons import positions
from hyperburg.play.lessons.course import Lesson
from hyperburg.play.lessons.goals import LessonGoal, Skill
from hyperburg.play.options import Assistance

_END_THE_MOVE = "Now end the move: press Done, or Space."
_CHIP_OR_SKIP = "Now end the move, with a chip on a blue ball or with Skip (Space)."


def _rate(terrain: Terrain) -> int:
    """What a complete feature pays for each of the things that it counts."""
    return CLASSIC.kind_by_terrain[terrain].points(1, 1, complete=True)


LESSONS = (
    Lesson(
        "The camera",
        positions.START,
        Skill.TURN_FIELD,
        "Welcome! Every game grows from this one cube, the start tile. Look at it from another"
        " side: drag the field, or press an arrow key.",
    ),
    Lesson(
        "The camera",
        positions.START,
        Skill.ZOOM,
        "Good. Now zoom in or out: turn the wheel, or press + or −. Should you ever lose the"
        " field, F brings it back.",
    ),
    Lesson(
        "The tile in hand",
        positions.START,
        Skill.TURN_TILE,
        "In each move you get a tile. This one has a bend of road, and four empty faces, called"
        " plains. Turn it over: drag it in its window, or press R.",
    ),
    Lesson(
        "Placing and claiming",
        positions.START,
        LessonGoal("continue the road", ((1, 0, 0), (-1, 0, 0)), claim=Terrain.ROAD),
        "Faces that touch must match, and the tile turns itself to fit. Continue the road: click"
        " the marked cell, or press Tab, then Enter.",
        "A blue ball marks what you can claim. Put a chip on the road: click the ball, or press"
        " Tab, then Enter.",
        f"The star is your chip, one of {CLASSIC.chips}; on a road, a thief. It stays until the"
        " road is complete. Its tag says 2 cells now, and at least 4 points once complete. The"
        " squares are its gaps: the empty cells at its ends.",
    ),
    Lesson(
        "Roads",
        positions.ROAD,
        LessonGoal("finish your road", ((1, 1, 0),), skip=True),
        "A road ends at a town (a house), a city or a"
        " monastery. Rival has closed one end of yours. Close the other, on the marked cell.",
        "You could claim this tile's river, but you never have to. Keep your chip: press Skip, or"
        " Space.",
        f"A complete road pays {_rate(Terrain.ROAD)} point a cell: {{size}}, {{points}} points."
        " Your chip is back in your hand.",
    ),
    Lesson(
        "Rivers",
        positions.RIVER,
        LessonGoal("finish the river", ((0, 0, 2),), claim=Terrain.RIVER),
        "A river ends at a sea, or at a spring: the pond in your tile. Nobody holds"
        " this river. Put the tile on its open end.",
        "You may claim what you have just completed. Click the blue ball, or press Tab, then"
        " Enter.",
        f"A river pays {_rate(Terrain.RIVER)} point a cell too: {{size}}, {{points}} points. The"
        " chip scored and came straight back.",
    ),
    Lesson(
        "Cities",
        positions.CITY,
        LessonGoal("finish your city", ((2, 1, 0),)),
        "A city is complete when none of its walled faces looks onto an empty cell. Yours has"
        " one open face left. Cover it.",
        f"The city holds a chip already, so there is nothing to claim. {_END_THE_MOVE}",
        f"A complete city pays {_rate(Terrain.CITY)} points a cell: {{size}}, {{points}} points.",
    ),
    Lesson(
        "Seas and ports",
        positions.SEA,
        LessonGoal("finish your sea", ((2, 0, 1),)),
        "A sea pays only for its ports: where a river flows into it, or a city touches it. Close"
        " your sea with this tile, whose city adds a port.",
        _CHIP_OR_SKIP,
        f"One river mouth and two city shores make {{size}}. At {_rate(Terrain.SEA)} points a"
        " port, that is {points} points.",
    ),
    Lesson(
        "Monasteries",
        positions.MONASTERY,
        LessonGoal("finish your monastery", ((1, 0, 1),)),
        "A monastery is complete when all six cells that share a face with it are filled, by"
        " anyone. Yours lacks one. Fill it.",
        _CHIP_OR_SKIP,
        "A complete monastery pays {points} points: one for itself, and one for each neighbor.",
    ),
    Lesson(
        "A large field: chips",
        positions.LARGE,
        Skill.POINT,
        "Later the field is a thicket, but only what holds a chip matters much. Each tag gives the"
        " terrain, the size and the worth. Point at a tag or a star. With keys: I, then Tab.",
        outcome="The whole feature lights up. The outlined cells are its gaps, each with the share"
        " of tiles that fit there. Point at your name to see all of yours; click to go closer.",
    ),
    Lesson(
        "A large field: the last move",
        positions.LARGE,
        Skill.LAST_MOVE,
        "What did Rival just play? Press Last move, or L.",
        outcome="The tile lights up for a moment, and white corners stay on it. L again flies to"
        " the next one, and F shows the whole field.",
    ),
    Lesson(
        "A large field: the slice",
        positions.LARGE,
        Skill.SLICE,
        "To look inside, cut the field open: press Slice, or S.",
        outcome="One layer reads like a flat board, and you can build in it. The slider, or Page Up"
        " and Page Down, go to other layers. S brings the whole field back.",
    ),
    Lesson(
        "Finding your own move",
        positions.LARGE,
        LessonGoal("complete anything of yours", scores=True, verb=Verb.COMPLETES),
        "Your tile has one city face, so it could close a city. Yours have red tags with a castle,"
        " and red squares at their gaps. Point at those to try the tile, and click where it fits."
        " With keys: N, then Enter.",
        "You found it: the card under the field says what will score. End the move, with a chip or"
        " without (Space).",
        "{points} points. That is a turn: see what your tile has, and find the gap that wants it. A"
        " square can be clicked even if other tiles lie in front of it.",
    ),
    Lesson(
        "Blocking",
        positions.BLOCKING,
        LessonGoal("block Rival's roads", ((1, 0, 2),), verb=Verb.BLOCKS),
        "Every tile beside a gap adds to what it needs. Rival's gap needs two roads and a river"
        " already. Put your spring on the marked cell, and turn it until it flows into the gap.",
        "No tile has a road and a river that cross. End the move, with Skip (Space) or a chip.",
        "The cross marks a hole that no tile will ever fit. Rival's two chips are stuck for the"
        " rest of the game. The same can be done to you!",
    ),
    Lesson(
        "Invading",
        positions.INVADING,
        LessonGoal("open a city toward Rival's gap", ((1, 0, 0),), Terrain.CITY, verb=Verb.MEETS),
        "You cannot put a chip on Rival's city, but you can start your own beside it. Put the tile"
        " on the marked cell, with its city facing up, toward Rival's gap.",
        "Claim the city: click the ball with the castle, or choose it with Tab and press Enter. The"
        " orange lines warn of what stays free, but your chip will take that city.",
        "The ring in both colors marks a shared gap: one tile there would join the two cities."
        " When you see one on your own feature, someone is invading you.",
    ),
    Lesson(
        "Sharing",
        positions.INVADED,
        LessonGoal("join the two cities", ((1, 1, 0),)),
        "Rival has played elsewhere, and you have drawn the tile that you need. Put it in the"
        " shared gap.",
        _END_THE_MOVE,
        "One chip each is a tie, and a tie pays everyone in full: {points} points to you, and"
        " {points} to Rival.",
    ),
    Lesson(
        "Outnumbering",
        positions.MAJORITY,
        LessonGoal("join the three cities", ((1, 1, 0),)),
        "Here two small cities of yours and one of Rival's share a gap. Join all three.",
        _END_THE_MOVE,
        "The most chips take it all: {points} points to you, and none to Rival. Everyone's chips"
        " go home.",
    ),
    Lesson(
        "Assistance",
        positions.LAST_MOVE,
        Skill.WEIGH,
        "If you want help, diamonds mark where the tile fits a held feature, and a list says what"
        " each player would gain if the game ended now. It knows nothing of your plans. Point at a"
        " row, or press Tab.",
        assistance=Assistance.FULL,
    ),
    Lesson(
        "The end of a game",
        positions.LAST_MOVE,
        LessonGoal(),
        "Each player chooses how much of that help to have, in New Game or under Esc. A game lasts"
        " a set number of moves, and this is the last one. Put the tile wherever you like.",
        "A chip is no use in your hand now, so claim something if you can. End the move.",
        "Whatever still holds chips scores as unfinished, cities and seas at half their rate. The"
        " highest score wins. That is all: ready for a game?",
        Assistance.FULL,
    ),
)
