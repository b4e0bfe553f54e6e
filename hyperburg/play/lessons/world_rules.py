"""The illustrated rules of the other worlds, and of the school game."""

from collections.abc import Sequence
from functools import partial

from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.messages import Message
from hyperburg.core.rules import surfaces
from hyperburg.core.rules.canyons import CANYONS
from hyperburg.core.rules.classic import CLASSIC
from hyperburg.core.rules.discovery import DISCOVERY
from hyperburg.play.lessons import solid_lessons, surface_lessons
from hyperburg.play.lessons.classic_rules import TOPICS
from hyperburg.play.lessons.examples import Example, Topic, steps_of_a_turn


def summary_of(rules: RuleSet) -> tuple[Message, ...]:
    """Return a world's rules in short: the steps of a turn, and how the game ends."""
    if rules.space.size:
        end = Message(
            "After the last move, or once no tile fits anywhere, features that still have chips pay"
            " as unfinished."
        )
    else:
        end = Message("After the last move, features that still have chips pay as unfinished.")
    return *steps_of_a_turn(rules), end


def topics_of(rules: RuleSet) -> Sequence[Topic]:
    """Return the illustrated pages of a world's rules, or none if none were written for it."""
    if rules.kinds is surfaces.KINDS:
        return _SURFACES
    return {CLASSIC: TOPICS, CANYONS: _CANYONS, DISCOVERY: _DISCOVERY}.get(rules, ())


def has_complete_topics(rules: RuleSet) -> bool:
    """Return whether a world's illustrated pages cover all its rules, as Hyperburg's do."""
    return topics_of(rules) is TOPICS


_on_squares = partial(Example, world="squares")
_in_canyons = partial(Example, world=CANYONS.name)
_in_discovery = partial(Example, world=DISCOVERY.name)

_INVADING = Message(
    "You cannot put a chip on a feature that has one. But you can start your own next to it, and"
    " join the two. The player with the most chips takes it all. In a tie, each gets all the"
    " points."
)

_SURFACES = (
    Topic(
        "surface-roads",
        Message("Roads and monasteries"),
        (
            _on_squares(
                Message("Both ends are closed. It has 3 tiles, so Red gets 3 points."),
                "RRRP/P 0,1 edge0; RPPP/M 0,3",
            ),
            _on_squares(
                Message("It has 2 neighbors. At the end, it would pay Red 3 points."),
                "PPPP/M 0,2 center; RPRP/P 0,1",
            ),
        ),
        (
            Message(
                "A road ends at a village, a gate or a monastery, or it makes a ring. A monastery"
                " is finished when it has a tile on every side and at every corner. The pictures"
                " show squares, but the rules are the same for all flat tiles."
            ),
        ),
        ("road", "monastery"),
    ),
    Topic(
        "surface-cities",
        Message("Cities"),
        (
            _on_squares(
                Message("It is open. At the end, 2 tiles and 1 banner would pay Red 3 points."),
                "CCPP/B 0,0 edge0",
            ),
            _on_squares(
                Message("Closed all around. It has 3 tiles and 1 banner, so Red gets 8 points."),
                "CCPP/B 0,0 edge0; CPPP/P 1,1",
            ),
        ),
        (Message("A city is finished when it has no gaps."), _INVADING),
        ("city",),
    ),
    Topic(
        "surface-meadows",
        Message("Meadows"),
        (
            _on_squares(
                Message("Only 1 city is finished, so Red's farmer is worth 3 points."),
                surface_lessons.SECOND_CITY.script,
            ),
            _on_squares(
                Message("Now 2 cities are finished, so Red's farmer is worth 6 points."),
                f"{surface_lessons.SECOND_CITY.script}; CPPP/P 4,1",
            ),
        ),
        (
            Message(
                "Roads and cities cut the grass into meadows. A chip on a meadow is a farmer, and"
                " stays to the end. It does not matter who built the cities that its meadow"
                " touches, or how big they are. If meadows join, the player with the most farmers"
                " takes it all."
            ),
        ),
        ("meadow",),
    ),
)

_CANYONS = (
    Topic(
        "canyon-slits",
        Message("Canyons"),
        (
            _in_canyons(Message("This canyon has a slit on three sides."), tile="YYPPYP/Y"),
            _in_canyons(
                Message("A flat canyon and an upright one can never join."),
                solid_lessons.CROSSED.script,
            ),
        ),
        (
            Message(
                "A canyon is a sheet of rock through the middle of a tile. On a side it shows as a"
                " slit, and slits that touch must line up. No tile can finish a canyon, so its"
                " chips stay to the end."
            ),
            Message(
                "Roads, cities and monasteries are as in Hyperburg. Finishing one brings its chips"
                " back and keeps rivals out, but it pays no extra."
            ),
        ),
    ),
    Topic(
        "canyon-fights",
        Message("Invading"),
        (
            _in_canyons(
                Message("Red has two chips waiting next to Yellow's canyon."),
                solid_lessons.TWO_CHIPS.script,
            ),
            _in_canyons(
                Message("Joined, it has 7 tiles. At the end, Red would get all 14 points."),
                f"{solid_lessons.TWO_CHIPS.script}; YYPPYY/Y 0,0,1",
            ),
        ),
        (
            _INVADING,
            Message("Most points come at the end. The scores show how many each player will get."),
        ),
    ),
)

_DISCOVERY = (
    Topic(
        "regions",
        Message("Regions"),
        (
            _in_discovery(Message("The start tile has a town."), tile="GGHSDD/T"),
            _in_discovery(Message("Matching sides that touch are one region."), tile="GHGHGH/P"),
            _in_discovery(Message("Desert next to sea makes an oasis."), tile="DGSGDG/P"),
        ),
        (
            Message(
                "Each side is grass, mountain, sea or desert. Matching sides that touch make a"
                " region, which grows from tile to tile. Opposite sides of a tile do not touch."
            ),
            Message(
                "A region's towns are the towns on its tiles. A desert has an oasis on each tile"
                " where it touches a sea side."
            ),
        ),
    ),
    Topic(
        "recalls",
        Message("Taking a chip back"),
        (
            _in_discovery(
                Message("This grassland has 5 tiles. Unfinished, it pays only 4 points."),
                solid_lessons.WIDE_GRASS.script,
            ),
            _in_discovery(
                Message("This mountain is finished. It has 3 towns, so Red gets 12 points."),
                f"{solid_lessons.RANGE.script}; GHSSDD/P 1,1,1 0,1,0",
            ),
        ),
        (
            Message(
                "Once your tile is down, you may take back one of your chips instead of putting one"
                " down. You get the points for its region. If you discard your tile, you cannot"
                " take a chip back."
            ),
            Message("A chip left out at the end pays as if its region were unfinished."),
        ),
    ),
)

SCHOOL_PARAGRAPHS = (
    Message(
        "This is a duel on squared paper. The center square belongs to both players, and Red"
        " starts. Take turns to fill an empty square that touches one of yours, by a side or a"
        " corner."
    ),
    Message("You must move. If you cannot, you lose. If the board is full, it is a draw."),
    Message(
        "So wall the other player in. Join your wall side to side, or they will slip through a"
        " corner."
    ),
)
SCHOOL_SIZE = 5
_SCHOOL_GAME = [
    (3, 1), (2, 3), (1, 1), (3, 4), (2, 1), (4, 3), (1, 3), (4, 4),
    (1, 2), (2, 4), (1, 4), (3, 3), (4, 1), (3, 2), (4, 2),
]  # fmt: skip
SCHOOL_EXAMPLES = {
    Message("It is Red's turn. The dots show where Red can move."): _SCHOOL_GAME[:4],
    Message("Blue is walled in and cannot move, so Red wins."): _SCHOOL_GAME,
}
