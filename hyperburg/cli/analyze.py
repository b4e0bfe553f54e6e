"""`hyperburg analyze`: compare each move of a saved game with the best that the coach finds."""

import argparse
import json
from textwrap import fill
from typing import TYPE_CHECKING, Any

from hyperburg.cli.arguments import Commands, add_command
from hyperburg.cli.failure import CommandError
from hyperburg.cli.streams import progress_interval
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import kind_of, load_game
from hyperburg.core.formats.kind_lookup import as_tile_game
from hyperburg.core.rules import RULE_SETS
from hyperburg.text.players import shown_names

if TYPE_CHECKING:  # The coach is imported late, since every other command would wait for it.
    from hyperburg.play.advice.analysis import Analysis

_WIDTH = 80
_INDENT = "    "
_BAR = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


def add_parser(commands: Commands) -> None:
    """Add the command and its arguments to the command line."""
    parser = add_command(
        commands,
        "analyze",
        "compare each move of a saved game with the best that is found",
        ["hyperburg analyze evening.hyperburg", "hyperburg analyze evening.hyperburg --json"],
    )
    parser.add_argument("file", metavar="FILE", help="a saved game of any tile world")
    parser.add_argument("--json", action="store_true", help="print JSON, for other programs")


def run(args: argparse.Namespace) -> int:
    """Analyze a saved game behind a progress bar, print the report or the JSON, and return 0.

    Raises CommandError for a school game.
    """
    from tqdm import tqdm

    from hyperburg.play.advice.analysis import Analysis, work_through

    game = as_tile_game(load_game(args.file))
    if game is None:
        raise CommandError(f"{args.file} is a school game; the coach analyzes only the tile games")
    analysis = Analysis(game)
    with tqdm(total=100, bar_format=_BAR, mininterval=progress_interval()) as bar:
        for _ in work_through(analysis, game):
            bar.update(int(100 * analysis.progress) - bar.n)
    print(_json(game, analysis) if args.json else _report(game, analysis))
    return 0


def _json(game: TileGame, analysis: "Analysis") -> str:
    """Return the analysis as JSON text: each move's loss and best move, and each player's summary.

    Its keys are a promise to other programs.
    """
    from hyperburg.text.coach import why_text

    names = shown_names(game.names)
    best = _best_turns(game, analysis)
    moves = [
        {
            "turn": turn + 1,
            "player": judgement.player,
            "loss": round(judgement.loss, 2),
            "best": best[turn],
            "why": why_text(judgement, names, None),
        }
        for turn, judgement in sorted(analysis.judgements.items())
    ]
    players = []
    for player in range(len(names)):
        highlights = analysis.highlights(player)
        mean_loss = highlights.mean_loss
        parts = analysis.parts_of_lead(player)[-1]
        players.append(
            {
                "costliest": [move.turn + 1 for move in highlights.costliest],
                "best": highlights.best.turn + 1 if highlights.best else None,
                "mean_loss": None if mean_loss is None else round(mean_loss, 2),
                "lead": round(parts.lead, 2),
                "choices": round(parts.choices, 2),
                "luck": round(parts.luck, 2),
            }
        )
    return json.dumps({"moves": moves, "players": players})


def _best_turns(game: TileGame, analysis: "Analysis") -> list[dict[str, Any]]:
    """Return, for each move, the coach's best one as a saved game's turn, which is a dict.

    Each is written as if it stood in place of the move played.
    """
    notation = kind_of(game).notation(game.rules)
    turns = []
    for turn, played in enumerate(analysis.history):
        best = analysis.judgements[turn].best
        turns.append(notation.write(best))
        notation.forget([best])
        notation.skip([played])
    return turns


def _report(game: TileGame, analysis: "Analysis") -> str:
    """Return a report as text: each player's mean loss, lead, costliest moves and best move."""
    from hyperburg.text import coach

    names = shown_names(game.names)
    best_turns = _best_turns(game, analysis)
    moves = "1 move" if game.turn == 1 else f"{game.turn:,} moves"
    lines = [f"{RULE_SETS[game.rules].title}, {moves} analyzed"]
    for player, name in enumerate(names):
        highlights = analysis.highlights(player)
        if highlights.mean_loss is None:
            continue
        lines += ["", name, f"  {coach.mean_loss_text(highlights.mean_loss)}"]
        lines.append(f"  {coach.lead_text(analysis.parts_of_lead(player)[-1])}")
        for judgement in highlights.moves:
            lines.append(f"  {coach.move_heading(judgement)}")
            for paragraph in coach.explanation(judgement, names, None):
                text = coach.paragraph_text(paragraph)
                lines.append(fill(text, _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT))
            if judgement.is_mistake:
                lines.append(f"{_INDENT}Best turn: {json.dumps(best_turns[judgement.turn])}")
    return "\n".join(lines)
