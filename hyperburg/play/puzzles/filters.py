"""Which of the book's puzzles the player has chosen to see."""

from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.puzzles.book import book
from hyperburg.play.worlds import families_of, world_named
from hyperburg.storage.library import Library
from hyperburg.storage.progress import world_played
from hyperburg.storage.results_store import Results
from hyperburg.storage.settings import Settings

TRIED = "tried"
ALL = "all"
FILTERS = (TRIED, ALL, *families_of(list(RULE_SETS)))
"""What can be chosen: the worlds that the player has tried, every world, or one family of them."""


def puzzles_in(choice: str, results: Results, settings: Settings) -> list[int]:
    """Return the indexes in the book of the puzzles that one of `FILTERS` lets through."""
    families = _families_tried(results, settings) if choice == TRIED else {choice}
    return [
        index
        for index, puzzle in enumerate(book())
        if choice == ALL or choice not in FILTERS or world_named(puzzle.world).family in families
    ]


def _families_tried(results: Results, settings: Settings) -> set[str]:
    """Return the families of worlds in which the player has begun a game or a lesson.

    Hyperburg's own family is always among them.
    """
    worlds = {DEFAULT_RULES, *settings.lessons}
    worlds.update(result.rules for result in results.by_id.values())
    recorded = {result.file for result in results.by_id.values()}
    worlds.update(world_played(game.path) for game in Library().games if game.name not in recorded)
    return {world_named(world).family for world in worlds if world in RULE_SETS}
