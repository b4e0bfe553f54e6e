"""What the commands and the list of saved games say of each kind of game."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.formats.game_kind import GameKind, Setup
from hyperburg.core.formats.kinds import SCHOOL_GAMES, TILE_GAMES
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.school.game import PaperGame
from hyperburg.text.phrases import counted

if TYPE_CHECKING:  # Storage needs a package, which the commands start without.
    from hyperburg.storage.summary import Summary


class ReportWords(NamedTuple):
    """The words on one kind of game."""

    standing: Callable[[Any, Sequence[str]], str]
    """A game's standing as lines of text, given a label for each seat."""
    setup: Callable[[Setup], str]
    """What follows the word "games", as in "of 60 moves"."""
    ties: str
    points: str
    """What `GameKind.points` counts."""
    title: Callable[["Summary"], str]
    progress: Callable[["Summary"], str]


def _tile_standing(game: TileGame, labels: Sequence[str]) -> str:
    heading = f"{RULE_SETS[game.rules].title}, {game.turn} of {game.moves} moves made"
    if game.out_of_room:
        heading += "; no tile fits anywhere"
    # Names come last, where their width on the screen cannot shift the columns.
    rows = zip(game.scores, game.projected, game.chips, labels, strict=True)
    row = "{:>6}  {:>9}  {:>5}  {}".format
    return "\n".join(
        [heading, row("Points", "Projected", "Chips", "Player"), *(row(*each) for each in rows)]
    )


def _tile_setup(setup: Setup) -> str:
    world = "" if setup.rules == DEFAULT_RULES else f" in {setup.rules}"
    return f"of {setup.size} moves{world}"


def _tile_progress(summary: "Summary") -> str:
    if summary.over:
        return f"Finished after {summary.turn:,} moves"
    return f"Move {summary.turn + 1:,} of {summary.length:,}"


def _school_standing(game: PaperGame, labels: Sequence[str]) -> str:
    moves = counted(game.turn, "move")
    return f"School game, {game.size}x{game.size}, {moves} made\n{' against '.join(labels)}"


def _school_setup(setup: Setup) -> str:
    return f"on {setup.size}x{setup.size} squares"


REPORT_WORDS: dict[GameKind[Any], ReportWords] = {
    TILE_GAMES: ReportWords(
        _tile_standing,
        _tile_setup,
        "Ties",
        "score",
        title=lambda summary: RULE_SETS[summary.rules].title,
        progress=_tile_progress,
    ),
    SCHOOL_GAMES: ReportWords(
        _school_standing,
        _school_setup,
        "Draws",
        "squares",
        title=lambda summary: f"School game {summary.size}×{summary.size}",
        progress=lambda summary: "Finished" if summary.over else f"Move {summary.turn + 1}",
    ),
}
