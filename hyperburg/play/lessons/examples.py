"""A page of illustrated rules: a few words on one topic, and small fields that show it.

The points in a caption are those that the rules give its field.
"""

from typing import NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.engine.scoring import Award
from hyperburg.play.lessons.staging import staged
from hyperburg.text.features import award_text
from hyperburg.text.phrases import sentence

NAMES = "Red", "Yellow"


class Example(NamedTuple):
    """A field after the moves of a `script`, or else one `tile` by itself."""

    words: str
    script: str = ""
    tile: str = ""
    scored: bool = False
    """Whether the caption goes on to say what it scores."""
    swing: float = 0.0
    world: str = DEFAULT_RULES

    def game(self) -> TileGame:
        return staged(self.script, NAMES, world=self.world)

    def awards(self) -> list[Award]:
        """What its last move scored, or else what the end of the game would."""
        position = self.game().position
        return list(position.steps[-1].awards or position.final_awards()) if self.scored else []

    def caption(self) -> str:
        scores = [award_text(award, NAMES) for award in self.awards()]
        return " ".join([self.words, *map(sentence, scores)])


class Topic(NamedTuple):
    """One page of the rules: its pictures and its paragraphs."""

    name: str
    """In the names of the manual's pictures."""
    title: str
    examples: tuple[Example, ...]
    paragraphs: tuple[str, ...]
