"""The table of courses: which lessons lead to a game in which world."""

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.lessons.classic_lessons import LESSONS
from hyperburg.play.lessons.course import Course
from hyperburg.play.lessons.solid_lessons import CANYON_LESSONS, DISCOVERY_LESSONS
from hyperburg.play.lessons.surface_lessons import CURVATURE, MEADOWS

OFFERED = (
    Course(
        "classic",
        LESSONS,
        Message("Hyperburg"),
        Message("The whole game from the start. Begin here."),
    ),
    Course(
        "canyons",
        CANYON_LESSONS,
        ContextMessage("world", "Canyons"),
        Message("Line up the slits, and win a canyon from your rival."),
    ),
    Course(
        "discovery",
        DISCOVERY_LESSONS,
        ContextMessage("world", "Discovery"),
        Message("Learn when to take a chip back, and what it pays."),
    ),
    Course(
        "squares",
        MEADOWS,
        Message("Meadows"),
        Message("Put farmers on the grass, in any world with flat tiles."),
    ),
    Course(
        "hyperbolic",
        CURVATURE,
        Message("Curvature"),
        Message("Build a ring road of three, four and five tiles."),
    ),
)
_BY_WORLD = {course.world: course for course in OFFERED}


def course_for(world: str) -> Course | None:
    """Return a world's own course, or else that of a world with the same features and flatness."""
    if world in _BY_WORLD:
        return _BY_WORLD[world]
    rules = RULE_SETS[world]
    for course in OFFERED:
        taught = RULE_SETS[course.world]
        if taught.kinds is rules.kinds and taught.space.is_flat == rules.space.is_flat:
            return course._replace(world=world)
    return None
