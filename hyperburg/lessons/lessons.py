"""The tutorial's lessons: a position, one thing to do in it, and what to say."""

from typing import NamedTuple

from hyperburg.engine.game import Game, deal, position_of
from hyperburg.engine.tile import Tile
from hyperburg.lessons import positions
from hyperburg.lessons.goals import Goal, Skill
from hyperburg.lessons.positions import Setting
from hyperburg.lessons.staging import moves_in, staged
from hyperburg.rules.classic import CLASSIC
from hyperburg.rules.classic.terrain import Terrain
from hyperburg.wording.features import amount
from hyperburg.wording.phrases import YOU

NAMES = YOU, "Rival"

_END_THE_MOVE = "Now end the move: press Done, or Space."
_CHIP_OR_SKIP = "Now end the move, with a chip on a blue ball or with Skip (Space)."


class Lesson(NamedTuple):
    """One step of the tutorial."""

    title: str
    setting: Setting
    goal: Goal | Skill
    task: str
    then: str = ""
    """The second half of the task: once the tile lies well, or the slice is open."""
    outcome: str = ""
    """Shown once it is done; `{size}` and `{points}` are those of what scored. With none, the
    next lesson follows at once, in the same setting."""

    def game(self) -> Game:
        game = staged(moves_in(self.setting.script), NAMES, self.setting.length)
        deal(game, Tile.parse(self.setting.tile))
        return game

    def outcome_in(self, game: Game) -> str:
        awards = position_of(game).steps[-1].awards if game.turn else ()
        if not awards:
            return self.outcome
        score, extent, _ = awards[0]
        return self.outcome.format(size=amount(extent), points=score.points)


def _rate(terrain: Terrain) -> int:
    """What a complete feature pays for each of the things that it counts."""
    return CLASSIC.kind_of[terrain].points(1, 1, complete=True)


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
        Goal("continue the road", ((1, 0, 0), (-1, 0, 0)), claim=Terrain.ROAD),
        "Faces that touch must match, and the tile turns itself to fit. Continue the road: click"
        " the marked cell, or press Tab, then Enter.",
        "A blue ball marks what you can claim. Put a chip on the road: click the ball, or press"
        " Tab, then Enter.",
        f"The star is your chip, one of {CLASSIC.chips}; on a road, a thief. It stays until the"
        " road is complete. The list on the left counts the road's gaps: the empty cells at its"
        " ends.",
    ),
    Lesson(
        "Roads",
        positions.ROAD,
        Goal("finish your road", ((1, 1, 0),), skip=True),
        "Each lesson sets up a field of its own. A road ends at a town (a house), a city or a"
        " monastery. Rival has closed one end of yours. Close the other, on the marked cell.",
        "You could claim this tile's river, but you never have to. Keep your chip: press Skip, at"
        " the bottom right, or Space.",
        f"A complete road pays {_rate(Terrain.ROAD)} point a cell: {{size}}, {{points}} points."
        " Your chip is back in your hand.",
    ),
    Lesson(
        "Rivers",
        positions.RIVER,
        Goal("finish the river", ((0, 0, 2),), claim=Terrain.RIVER),
        "A river ends at a sea, or at a spring: the small blue block in your tile. Nobody holds"
        " this river. Put the tile on its open end.",
        "You may claim what you have just completed. Click the blue ball, or press Tab, then"
        " Enter.",
        f"A river pays {_rate(Terrain.RIVER)} point a cell too: {{size}}, {{points}} points. The"
        " chip scored and came straight back.",
    ),
    Lesson(
        "Cities",
        positions.CITY,
        Goal("finish your city", ((2, 1, 0),)),
        "A city is complete when none of its orange faces looks onto an empty cell. Yours has"
        " one open face left. Cover it.",
        f"The city holds a chip already, so there is nothing to claim. {_END_THE_MOVE}",
        f"A complete city pays {_rate(Terrain.CITY)} points a cell: {{size}}, {{points}} points.",
    ),
    Lesson(
        "Seas and ports",
        positions.SEA,
        Goal("finish your sea", ((2, 0, 1),)),
        "A sea pays only for its ports: where a river flows into it, or a city touches it. Close"
        " your sea with this tile, whose city adds a port.",
        _CHIP_OR_SKIP,
        f"One river mouth and two city shores make {{size}}. At {_rate(Terrain.SEA)} points a"
        " port, that is {points} points.",
    ),
    Lesson(
        "Monasteries",
        positions.MONASTERY,
        Goal("finish your monastery", ((1, 0, 1),)),
        "A monastery is complete when all six cells that share a face with it are filled, by"
        " anyone. Yours lacks one. Fill it.",
        _CHIP_OR_SKIP,
        "A complete monastery pays {points} points: one for itself, and one for each neighbor.",
    ),
    Lesson(
        "Sharing",
        positions.TIE,
        Goal("join the two cities", ((1, 1, 0),)),
        "You cannot put a chip on Rival's city, but you can join your own to it. Put the tile"
        " between the two.",
        _END_THE_MOVE,
        "One chip each is a tie, and a tie pays everyone in full: {points} points to you, and"
        " {points} to Rival.",
    ),
    Lesson(
        "Outnumbering",
        positions.MAJORITY,
        Goal("join the three cities", ((1, 1, 0),)),
        "This time you hold two small cities beside Rival's one. Join all three.",
        _END_THE_MOVE,
        "The most chips take it all: {points} points to you, and none to Rival. Everyone's chips"
        " go home.",
    ),
    Lesson(
        "A large field: chips",
        positions.LARGE,
        Skill.POINT,
        "Later the field is a thicket, but only what holds a chip matters much. Point at a star,"
        " or at a row of Held features. With keys: I, then Tab.",
        outcome="The whole feature lights up. The outlined cells are its gaps, each with the share"
        " of tiles that fit there. Point at your name to see all of yours; click to go closer.",
    ),
    Lesson(
        "A large field: the last move",
        positions.LARGE,
        Skill.LAST_MOVE,
        "What did Rival just play? Press Last move, or L.",
        outcome="The tile lights up for a moment, and corners in its player's color stay. L again"
        " flies to the next one, and F shows the whole field.",
    ),
    Lesson(
        "A large field: the slice",
        positions.LARGE,
        Skill.SLICE,
        "To look inside, cut the field open: press Slice, or S.",
        "One layer reads like a flat board. Go to another: drag the slider, or press Page Up or"
        " Page Down.",
        "You can build in a slice too, even in a hole that is closed on all sides. S brings the"
        " whole field back.",
    ),
    Lesson(
        "A large field: the list",
        positions.LARGE,
        Goal("score for you", scores=True),
        "No need to search: the list sorts every place by what the tile would do there. Click"
        " its top row, or press Tab, then Enter.",
        "The card under the field says what will score. End the move, with a chip or without"
        " (Space).",
        "Tab steps down that list, and Other cell (N) through the places with the same effect.",
    ),
    Lesson(
        "A large field: diamonds",
        positions.LARGER,
        Goal("score for you", scores=True),
        "Diamonds mark the best cells. A hollow one continues someone's feature, and a filled one"
        " scores for you. Click the one pointed out, or press Tab, then Enter.",
        "End the move, with a chip or without (Space).",
        "F1 explains every sign. For other ways of seeing the field, try the five views at the"
        " bottom left.",
    ),
    Lesson(
        "The end of a game",
        positions.LAST_MOVE,
        Goal(),
        "A game lasts a set number of moves, and this is the last one. Put the tile wherever you"
        " like.",
        "A chip is no use in your hand now, so claim something if you can. End the move.",
        "Whatever still holds chips scores as unfinished, cities and seas at half their rate. The"
        " highest score wins. That is all: ready for a game?",
    ),
)
