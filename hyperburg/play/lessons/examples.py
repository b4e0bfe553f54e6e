"""A page of illustrated rules: a few paragraphs on one topic, and small boards that show it.

The numbers in a caption are written out. The tests check each against what the rules pay.
"""

from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.scoring import Award
from hyperburg.core.messages import Message, PluralMessage
from hyperburg.play.lessons.course import game_after


class Example(NamedTuple):
    """The board after the moves of a `script`, or else one `tile` by itself."""

    caption: Message
    script: str = ""
    tile: str = ""
    swing: float = 0.0
    """How far to turn the camera, in radians, from where it usually looks."""
    world: str = DEFAULT_RULES

    def game(self) -> TileGame:
        """Return a new game in which the script's moves have been made."""
        return game_after(self.script, self.world)

    def awards(self) -> list[Award]:
        """Return the awards of the example's last move, or else those of the final scoring.

        An example of a lone tile has none.
        """
        position = self.game().position
        return list(position.steps[-1].awards or position.final_awards()) if self.script else []


class Topic(NamedTuple):
    """One page of the rules: its pictures and its paragraphs."""

    name: str
    """An id, which also names the manual's picture."""
    title: Message
    examples: tuple[Example, ...]
    paragraphs: tuple[Message, ...]
    terrains: tuple[str, ...] = ()
    """The features whose rows of the score table follow the paragraphs."""


def steps_of_a_turn(rules: RuleSet) -> tuple[Message, ...]:
    """Return the three numbered paragraphs that explain a turn in a world."""
    place = Message(
        "1. Put your tile next to the board, turned so that sides that touch match. Or discard it."
    )
    if rules.recalls:
        chip = PluralMessage(
            "2. You have {n} chip. You may put one on a feature of that tile that has none. Or you"
            " may take one back from anywhere, and get its points.",
            "2. You have {n} chips. You may put one on a feature of that tile that has none. Or you"
            " may take one back from anywhere, and get its points.",
            rules.chips,
        )
    else:
        chip = PluralMessage(
            "2. You have {n} chip. You may put one on a feature of that tile that has none.",
            "2. You have {n} chips. You may put one on a feature of that tile that has none.",
            rules.chips,
        )
    if rules.majorities:
        score = Message(
            "3. Each feature that is now finished pays the player with the most chips on it. Its"
            " chips come back."
        )
    else:
        score = Message("3. Nothing scores by itself, and every chip gets its full points.")
    return place, chip, score
