"""The illustrated rules of each world. The points in them come from its score table."""

from collections.abc import Sequence

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.rules import RULE_SETS, surfaces
from hyperburg.core.rules.canyons import CANYONS
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.rules.discovery import DISCOVERY
from hyperburg.play.lessons import solid_lessons, surface_lessons
from hyperburg.play.lessons.classic_rules import TOPICS
from hyperburg.play.lessons.examples import Example, Topic
from hyperburg.text.score_table import pay_text

_SQUARES = RULE_SETS["squares"]


def turn_in(rules: RuleSet) -> list[str]:
    """The steps of a turn, and how the game ends."""
    recall = " Or recall one of your chips from anywhere, and score it." * rules.recalls
    scoring = (
        "Every feature that is now complete scores for whoever has the most chips on it, and they"
        " go home."
        if rules.majorities
        else "Nothing scores by itself, and every chip scores in full."
    )
    full = ", or once no tile fits anywhere" * bool(rules.space.size)
    return [
        "1. Place your tile against the field, turned so that all that touches matches. Or pass.",
        f"2. If you like, put one of your {rules.chips} chips on a piece of that tile whose feature"
        f" holds none.{recall}",
        f"3. {scoring} After the last move{full}, what still holds chips scores as unfinished.",
    ]


def topics_of(rules: RuleSet) -> Sequence[Topic]:
    """A world's pages. It has none if these do not know its features."""
    if rules.kinds is surfaces.KINDS:
        return _SURFACES
    return {CLASSIC: TOPICS, CANYONS: _CANYONS, DISCOVERY: _DISCOVERY}.get(rules, ())


def topics_say_all(rules: RuleSet) -> bool:
    """Whether a world's pages need no overview and no score table before them."""
    return topics_of(rules) is TOPICS


def _shown(rules: RuleSet, words: str, *script: str, scored: bool = True) -> Example:
    return Example(words, ";".join(script), scored=scored, world=rules.name)


def _pays(rules: RuleSet, terrain: str) -> str:
    return f"{terrain.capitalize()}. {pay_text(rules.kind_by_terrain[terrain])}"


_SURFACES = (
    Topic(
        "surface-roads",
        "Roads and monasteries",
        (
            _shown(_SQUARES, "Both ends are closed.", "RRRP/P 0,1 edge0; RPPP/M 0,3"),
            _shown(_SQUARES, "It counts the tiles around.", "PPPP/M 0,2 center; RPRP/P 0,1"),
        ),
        (
            "A road ends at a hamlet, a gate or a monastery, or makes a ring. A monastery is"
            " complete when every cell that shares an edge or a corner with it is filled. These"
            " pictures show flat squares, but the rules are the same on every surface.",
            _pays(_SQUARES, "road"),
            _pays(_SQUARES, "monastery"),
        ),
    ),
    Topic(
        "surface-cities",
        "Cities",
        (
            _shown(_SQUARES, "Open, and it has a banner.", "CCPP/B 0,0 edge0"),
            _shown(_SQUARES, "Walled all round.", "CCPP/B 0,0 edge0; CPPP/P 1,1"),
        ),
        (
            "A city is complete when none of its edges looks onto an empty cell. You cannot claim"
            " one that holds a chip, but you can start another beside it and join the two. The"
            " most chips then take it all, and a tie pays everyone in full.",
            _pays(_SQUARES, "city"),
        ),
    ),
    Topic(
        "surface-meadows",
        "Meadows",
        (
            _shown(_SQUARES, "One city is still open.", surface_lessons.SECOND_CITY.script),
            _shown(_SQUARES, "Now both pay.", surface_lessons.SECOND_CITY.script, "CPPP/P 4,1"),
        ),
        (
            "Roads and cities cut the grass into meadows. A chip on one is a farmer, and stays to"
            " the end. Whose cities its meadow borders does not matter, and neither does their"
            " size. Where meadows have joined, the most farmers take it all.",
            _pays(_SQUARES, "meadow"),
        ),
    ),
)

_CANYONS = (
    Topic(
        "canyon-slits",
        "Canyons",
        (
            Example("A sheet, with a slit on three faces.", tile="YYPPYP/Y", world=CANYONS.name),
            _shown(
                CANYONS,
                "A level and an upright canyon can never join.",
                solid_lessons.CROSSED.script,
                scored=False,
            ),
        ),
        (
            "A canyon is a sheet through the middle of a cube, and meets a face as a slit. Slits"
            " that touch must line up. No tile closes a canyon, so its scouts stay to the end.",
            "Roads, cities and monasteries are as in Hyperburg. Completing one returns its chips"
            " and shuts out invaders, but pays no more.",
        ),
    ),
    Topic(
        "canyon-fights",
        "Invading",
        (
            _shown(
                CANYONS,
                "Two scouts lie in wait beside Yellow's canyon.",
                solid_lessons.TWO_SCOUTS.script,
                scored=False,
            ),
            _shown(CANYONS, "Joined.", solid_lessons.TWO_SCOUTS.script, "YYPPYY/Y 0,0,1"),
        ),
        (
            "You cannot claim a feature that holds a chip, but you can start another beside it and"
            " join the two. The most chips take it all, and a tie pays everyone in full.",
            "Most points come at the end, so judge the game by the number after “end”.",
        ),
    ),
)

_DISCOVERY = (
    Topic(
        "regions",
        "Regions",
        (
            Example("The start tile, with a town.", tile="GGHSDD/T", world=DISCOVERY.name),
            Example("Touching faces are one piece.", tile="GHGHGH/P", world=DISCOVERY.name),
            Example("Desert beside sea is an oasis.", tile="DGSGDG/P", world=DISCOVERY.name),
        ),
        (
            "Each face is grass, mountain, sea or desert. Faces of one terrain that touch are one"
            " piece; opposite faces do not touch. Pieces join across tiles into regions.",
            "A region's towns are those in its cells. An oasis is a cell where one of a desert's"
            " faces touches a sea face of the same tile.",
        ),
    ),
    Topic(
        "recalls",
        "Recalling",
        (
            _shown(DISCOVERY, "Large, but open.", solid_lessons.WIDE_GRASS.script),
            _shown(
                DISCOVERY,
                "Complete, and recalled.",
                solid_lessons.RANGE.script,
                "GHSSDD/P 1,1,1 0,1,0",
            ),
        ),
        (
            "Instead of claiming, you may take back one of your chips from anywhere, and score its"
            " region as it stands once your tile is down. A pass recalls nothing.",
            "A chip that is left at the end scores as unfinished, even on a complete region.",
        ),
    ),
)
