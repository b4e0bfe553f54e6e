"""The table of courses: which lessons lead to a game in which world."""

from hyperburg.lessons.classic_lessons import LESSONS
from hyperburg.lessons.course import Course
from hyperburg.lessons.solid_lessons import CANYON_LESSONS, DISCOVERY_LESSONS
from hyperburg.lessons.surface_lessons import CURVATURE, MEADOWS
from hyperburg.rules import RULE_SETS, surfaces
from hyperburg.spaces.tiling import Tiling

OFFERED = (
    Course("classic", LESSONS, "Hyperburg", "The whole game from the start. Begin here."),
    Course("canyons", CANYON_LESSONS, "Canyons", "Slits that line up, invading, and majorities"),
    Course("discovery", DISCOVERY_LESSONS, "Discovery", "Claim or recall, and what a region pays"),
    Course("squares", MEADOWS, "Meadows", "Farmers, on every world that is a surface"),
    Course("hyperbolic", CURVATURE, "Curvature", "A ring road of three, four and five tiles"),
)
_BY_WORLD = {course.world: course for course in OFFERED}


def course_for(world: str) -> Course | None:
    """A world's own course. A surface with none has the one on meadows if flat, or on curvature."""
    rules = RULE_SETS[world]
    if world in _BY_WORLD or rules.kinds is not surfaces.KINDS:
        return _BY_WORLD.get(world)
    is_flat = isinstance(rules.space, Tiling) and not rules.space.curvature
    return _BY_WORLD["squares" if is_flat else "hyperbolic"]._replace(world=world)
