"""The short courses on Canyons and Discovery.

Canyons starts with a level canyon that is open on four sides, under a city. Discovery starts with
grass along x, a mountain on top, sea below and desert along z.
"""

from hyperburg.core.engine.kinds import SMALL
from hyperburg.core.rules.canyons import CANYONS
from hyperburg.core.rules.discovery import DISCOVERY
from hyperburg.play.advice.effect import Verb
from hyperburg.play.lessons.course import Lesson
from hyperburg.play.lessons.goals import LessonGoal
from hyperburg.play.lessons.staging import Setting

_CANYON = CANYONS.kind_by_terrain["canyon"]
_GRASS = DISCOVERY.kind_by_terrain["grass"]
_MOUNTAIN = DISCOVERY.kind_by_terrain["mountain"]
_BY_KEYS = "click it, or choose it with Tab and press Enter."

SCOUT = Setting("", "YYPPYP/Y", world=CANYONS.name)
CROSSED = Setting(
    "YYPPYP/Y 1,0,0 +x; ZZZPPP/Z 1,1,0 +x; ZZPZPP/Z 2,1,0; RPPRPP/P 0,-1,0",
    "YYPPYY/Y",
    world=CANYONS.name,
)
BESIDE = Setting("RPPRPP/P 0,-1,0; YYPPPY/Y 1,0,0 +x", "YYPPYP/Y", world=CANYONS.name)
TWO_SCOUTS = Setting(
    f"{BESIDE.script}; YYPPYP/Y 1,0,1 +x; YYPPPY/Y -1,0,0; YYPPYP/Y -1,0,1 +x; YYPPYY/Y 0,0,-1",
    "YYPPYY/Y",
    continues=BESIDE,
    world=CANYONS.name,
)

EXPLORER = Setting("", "GGGHSD/P", world=DISCOVERY.name)
WIDE_GRASS = Setting(
    "DGGHGS/P 1,0,0 -x; GDHSSG/P 1,0,1; SGGDHD/T 2,0,1; GHSGHD/T 1,1,0",
    "SSGGGD/P",
    swing=-0.9,
    world=DISCOVERY.name,
)
RANGE = Setting("DSGHHS/T 0,1,0 -y; HSGDDH/T 0,1,1", "GHSSDD/P", world=DISCOVERY.name)

CANYON_LESSONS = (
    Lesson(
        "A scout",
        SCOUT,
        LessonGoal("continue the canyon", ((1, 0, 0),), claim="canyon", among_others=True),
        "A canyon is a flat sheet of rock, and meets a face as a slit. Continue this one: click"
        " the marked cell, or press Tab, then Enter.",
        f"Claim the canyon with its blue ball: {_BY_KEYS}",
        f"The chip is a scout, one of your {CANYONS.chips}. A canyon never closes, so it stays to"
        " the end, and is paid then: {worth} points so far.",
    ),
    Lesson(
        "Slits line up",
        CROSSED,
        LessonGoal("extend your canyon", ((0, 0, 1),), among_others=True),
        "Slits must line up. Your canyon lies level and Rival's stands upright, so the cell that"
        " both look onto has a cross: no tile will ever fit. Extend yours on the marked cell.",
        "The canyon is yours already. End the move: press Done, or Space.",
        f"Up to {SMALL} cells, any feature pays {_CANYON.points(1, 0, False)} point a cell. From"
        f" {SMALL + 1} on it pays {_CANYON.unfinished.cell} a cell, complete or not. Yours is now"
        " worth {worth}.",
    ),
    Lesson(
        "Invading",
        BESIDE,
        LessonGoal(
            "lie level with Rival's canyon",
            ((1, 0, 1),),
            "canyon",
            way="YYPPYP/Y",
            among_others=True,
        ),
        "This canyon is Rival's, so you cannot claim it. Start your own beside it: put the tile on"
        " the marked cell, and turn it until it lies level too.",
        f"Claim your new canyon with its blue ball: {_BY_KEYS}",
        "The ring in both colors is a shared gap. One level tile there would join the two, and"
        " with one scout each you would both be paid for all of it.",
    ),
    Lesson(
        "The majority",
        TWO_SCOUTS,
        LessonGoal("join the three canyons", ((0, 0, 1),), verb=Verb.JOINS),
        "A few moves on, you have two scouts beside Rival's one. Join all three canyons.",
        "End the move: press Done, or Space.",
        "The most chips take it all: {worth} points to you at the end, and none to Rival, unless"
        " Rival invades in turn. So watch the number after “end”. Ready for a game?",
    ),
)

DISCOVERY_LESSONS = (
    Lesson(
        "Claiming",
        EXPLORER,
        LessonGoal("continue the grass", ((1, 0, 0), (-1, 0, 0)), claim="grass"),
        "Every face is grass, mountain, sea or desert, and joins a region of its kind. Continue"
        " the grass: click the marked cell, or press Tab, then Enter.",
        f"Claim the grass with its blue ball: {_BY_KEYS}",
        f"You have only {DISCOVERY.chips} chips, and nothing scores by itself. In each move you"
        " may claim, or else recall a chip and score its region.",
    ),
    Lesson(
        f"Recalling, and the limit of {_GRASS.unfinished.most}",
        WIDE_GRASS,
        LessonGoal("extend your grass", ((2, 1, 1),), recall=True, among_others=True),
        "Your grass has grown large, but it is still open. Extend it once more, on the"
        " marked cell. Then you can take the chip back, wherever it stands.",
        f"Your chip now shows what it would score. Recall it by that number: {_BY_KEYS}",
        f"{{size}}, but only {{points}} points: an unfinished region never pays more than"
        f" {_GRASS.unfinished.most}. Once it has reached that, either complete it or move on.",
    ),
    Lesson(
        "A complete region",
        RANGE,
        LessonGoal("complete your mountain", ((1, 1, 1),), recall=True),
        f"A complete region of {_MOUNTAIN.fewest_cells} cells or more pays far better, with no"
        " limit. Your mountain has one open face left. Cover it.",
        f"It is complete, but it pays only when you recall the chip, by its number: {_BY_KEYS}",
        f"{{size}} at {_MOUNTAIN.points(_MOUNTAIN.fewest_cells, 1, True)} each: {{points}} points."
        " A chip that is left out at the end pays as unfinished, even here. Ready for a game?",
    ),
)
