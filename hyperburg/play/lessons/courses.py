"""The table of courses: which lessons lead to a game in which world."""

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.lessons import classic_lessons
from hyperburg.play.lessons.course import Course
from hyperburg.play.lessons.solid_lessons import CANYON_LESSONS, DISCOVERY_LESSONS
from hyperburg.play.lessons.surface_lessons import CURVATURE, MEADOWS

ON_HYPERBURG = (
    Course(
        "classic",
        "classic",
        classic_lessons.FIRST_GAME,
        Message("First steps"),
        Message("All you need for your first game, in three minutes."),
        "emblem-learn",
    ),
    Course(
        "finishing",
        "classic",
        classic_lessons.FINISHING,
        Message("Finishing"),
        Message("Use the shelf to find the moves that pay."),
        "emblem-cup",
    ),
    Course(
        "seas",
        "classic",
        classic_lessons.SEAS,
        Message("Rivers and seas"),
        Message("Build ports, and make a sea rich."),
        "bust-easy",
    ),
    Course(
        "blocking",
        "classic",
        classic_lessons.BLOCKING,
        Message("Blocking"),
        Message("Leave your rival a gap that no tile fits."),
        "bust-medium",
    ),
    Course(
        "invading",
        "classic",
        classic_lessons.INVADING,
        Message("Invading"),
        Message("Share your rival's city, or take it all."),
        "bust-steady",
    ),
    Course(
        "views",
        "classic",
        classic_lessons.VIEWS,
        Message("Looking inside"),
        Message("Find your way around a big board."),
        "bust-casual",
    ),
)
ON_OTHER_WORLDS = (
    Course(
        "canyons",
        "canyons",
        CANYON_LESSONS,
        ContextMessage("world", "Canyons"),
        Message("Line up the slits, and win a canyon from your rival."),
    ),
    Course(
        "discovery",
        "discovery",
        DISCOVERY_LESSONS,
        ContextMessage("world", "Discovery"),
        Message("Learn when to take a chip back, and what it pays."),
    ),
    Course(
        "squares",
        "squares",
        MEADOWS,
        Message("Meadows"),
        Message("Put farmers on the grass, in any world with flat tiles."),
    ),
    Course(
        "hyperbolic",
        "hyperbolic",
        CURVATURE,
        Message("Curvature"),
        Message("Build a ring road of three, four and five tiles."),
    ),
)
OFFERED = (*ON_HYPERBURG, *ON_OTHER_WORLDS)
_BY_ID = {course.id: course for course in OFFERED}


def course_for(name: str) -> Course | None:
    """Return the course with an id, or the one that introduces the world with that name.

    A world with no course of its own gets that of a world with the same features and flatness, or
    None if there is no such course. Any other name raises KeyError.
    """
    if name in _BY_ID:
        return _BY_ID[name]
    rules = RULE_SETS[name]
    for course in OFFERED:
        taught = RULE_SETS[course.world]
        if taught.kinds is rules.kinds and taught.space.is_flat == rules.space.is_flat:
            return course._replace(world=name)
    return None
