"""The short courses on Canyons and Discovery.

Canyons starts with a level canyon that is open on four sides, under a city. Discovery starts with
grass along x, a mountain on top, sea below and desert along z.
"""

from hyperburg.core.messages import Message
from hyperburg.core.rules.canyons import CANYONS
from hyperburg.core.rules.discovery import DISCOVERY
from hyperburg.play.lessons.course import Lesson, LessonSetting
from hyperburg.play.lessons.goals import LessonGoal

_CLAIM_THE_CANYON = Message(
    "Put a chip on the canyon: click its blue ball, or choose it with Tab and Enter."
)

FIRST_CANYON = LessonSetting("", "YYPPYP/Y", world=CANYONS.name)
CROSSED = LessonSetting(
    "YYPPYP/Y 1,0,0 +x; ZZZPPP/Z 1,1,0 +x; ZZPZPP/Z 2,1,0; RPPRPP/P 0,-1,0",
    "YYPPYY/Y",
    world=CANYONS.name,
)
BESIDE = LessonSetting("RPPRPP/P 0,-1,0; YYPPPY/Y 1,0,0 +x", "YYPPYP/Y", world=CANYONS.name)
TWO_CHIPS = LessonSetting(
    f"{BESIDE.script}; YYPPYP/Y 1,0,1 +x; YYPPPY/Y -1,0,0; YYPPYP/Y -1,0,1 +x; YYPPYY/Y 0,0,-1",
    "YYPPYY/Y",
    continues=BESIDE,
    world=CANYONS.name,
)

FIRST_GRASS = LessonSetting("", "GGGHSD/P", world=DISCOVERY.name)
WIDE_GRASS = LessonSetting(
    "DGGHGS/P 1,0,0 -x; GDHSSG/P 1,0,1; SGGDHD/T 2,0,1; GHSGHD/T 1,1,0",
    "SSGGGD/P",
    swing=-0.9,
    world=DISCOVERY.name,
)
RANGE = LessonSetting("DSGHHS/T 0,1,0 -y; HSGDDH/T 0,1,1", "GHSSDD/P", world=DISCOVERY.name)

CANYON_LESSONS = (
    Lesson(
        "first canyon",
        Message("A canyon"),
        FIRST_CANYON,
        LessonGoal(((1, 0, 0),), claim="canyon"),
        Message(
            "A canyon is a flat sheet of rock. On a tile's side it shows as a slit. Make this one"
            " longer: click the green space, or press Tab, then Enter."
        ),
        _CLAIM_THE_CANYON,
        Message(
            "That is one of your 12 chips. A canyon is never finished, so the chip stays there and"
            " pays at the end. It is worth 2 points so far."
        ),
    ),
    Lesson(
        "slits",
        Message("Slits must line up"),
        CROSSED,
        LessonGoal(((0, 0, 1),)),
        Message(
            "Your canyon lies flat and Rival's stands upright, so no tile can ever join them. Make"
            " yours longer, on the green space."
        ),
        Message("The canyon has your chip already. End your move: press Space."),
        Message(
            "Here everything pays 1 point for each tile. Once it has 3 tiles, it pays 2 for each,"
            " finished or not. Your canyon is now worth 6 points."
        ),
    ),
    Lesson(
        "invading a canyon",
        Message("Invading"),
        BESIDE,
        LessonGoal(((1, 0, 1),), way="YYPPYP/Y", claim="canyon"),
        Message(
            "This canyon has Rival's chip, so start your own next to it. Put your tile on the"
            " green space, and turn it until its canyon lies flat too."
        ),
        _CLAIM_THE_CANYON,
        Message(
            "Now the two canyons share a gap, and one tile there would join them. With one chip"
            " each, you would both get all the points."
        ),
    ),
    Lesson(
        "majority",
        Message("More chips win"),
        TWO_CHIPS,
        LessonGoal(((0, 0, 1),)),
        Message(
            "A few moves later, you have two chips next to Rival's one. Join all three canyons."
        ),
        Message("Now end your move: press Space."),
        Message(
            "The player with the most chips takes it all. You will get 14 points at the end, unless"
            " Rival brings in more chips. Ready for a game?"
        ),
    ),
)

DISCOVERY_LESSONS = (
    Lesson(
        "first region",
        Message("Regions"),
        FIRST_GRASS,
        LessonGoal(((1, 0, 0), (-1, 0, 0)), claim="grass"),
        Message(
            "Every side is grass, mountain, sea or desert, and sides that match make a region. Add"
            " to the grassland: click the green space, or press Tab, then Enter."
        ),
        Message(
            "Put a chip on the grassland: click its blue ball, or choose it with Tab and Enter."
        ),
        Message(
            "You have only 4 chips, and nothing scores by itself. On each turn you may put a chip"
            " down, or take one back and get the points for its region."
        ),
    ),
    Lesson(
        "recall",
        Message("Taking a chip back"),
        WIDE_GRASS,
        LessonGoal(((2, 1, 1),), recall=True),
        Message(
            "Your grassland has grown large, but it is not finished. Add to it once more, on the"
            " green space. Then you can take your chip back."
        ),
        Message("Take your chip back: click the ball on it, or choose it with Tab and Enter."),
        Message(
            "Your grassland has 6 tiles, but you get only 4 points. An unfinished region never"
            " pays more than that, so finish it or move on."
        ),
    ),
    Lesson(
        "finished region",
        Message("A finished region"),
        RANGE,
        LessonGoal(((1, 1, 1),), recall=True),
        Message(
            "A finished region of 3 tiles or more pays much better, with no limit. Your mountain"
            " has one gap left. Fill it."
        ),
        Message(
            "It is finished, but it pays only when you take your chip back. Click the ball on your"
            " chip, or choose it with Tab and Enter."
        ),
        Message(
            "Your mountain has 3 towns, and each pays 4, so you get 12 points. A chip left out at"
            " the end pays as if its region were unfinished. Ready for a game?"
        ),
    ),
)
