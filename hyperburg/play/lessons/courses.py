"""The table of courses: which lessons lead to a game in which world."""

from hyperburg.core.rules import RULE_SETS
from hyperburg.play.lessons.classic_lessons import LESSONS
from hyperburg.play.lessons.course import Course
from hyperburg.play.lessons.solid_lessons import CANYON_LESSONS, DISCOVERY_LESSONS
from hyperburg.play.lessons.surface_lessons import CURVATURE, MEADOWS

OFFERED = (
    Course("classic", LESSONS, "Hyperburg", "The whole game from the start. Begin here."),
    Course("canyons", CANYON_LESSONS, "Canyons", "Slits that line up, invading, and majorities"),
    Course("discovery", DISCOVERY_LESSONS, "Discovery", "Claim or recall, and what a region pays"),
    Course("squares", MEADOWS, "Meadows", "Farmers, on every world that is a surface"),
    Course("hyperbolic", CURVATURE, "Curvature", "A ring road of three, four and five tiles"),
)
_BY_WORLD = {course.world: course for course in OFFERED}


def course_for(world: str) -> Course | None:
    """A world's own course; or else one of a world with the same features, and as flat."""
    if world in _BY_WORLD:
        return _BY_WORLD[world]
    rules = RULE_SETS[world]
    for course in OFFERED:
        taught = RULE_SETS[course.world]
        if taught.kinds is rules.kinds and taught.space.is_flat == rules.space.is_flat:
            return course._replace(world=world)
    return None
