"""`hyperburg analyze`: compare each move of a saved game with the best that the coach finds."""

import argparse
import json
from textwrap import fill
from typing import TYPE_CHECKING, Any

from hyperburg.cli.arguments import Commands, add_command
from hyperburg.cli.failure import CommandError
from hyperburg.cli.streams import progress_interval
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.formats import kind_of, load_game
from hyperburg.core.formats.kinds import as_tile_game
from hyperburg.core.rules import RULE_SETS
from hyperburg.text.phrases import counted, shown_names

if TYPE_CHECKING:  # The coach is imported late, since every other command would wait for it.
    from hyperburg.play.advice.analysis import Analysis
    from hyperburg.play.advice.findings import Judgement

_WIDTH = 80
_BAR = "{percentage:3.0f}%|{bar}| {elapsed}<{remaining}"


def add_parser(commands: Commands) -> None:
    parser = add_command(
        commands,
        "analyze",
        "compare each move of a saved game with the best that is found",
        ["hyperburg analyze evening.hyperburg", "hyperburg analyze evening.hyperburg --json"],
    )
    parser.add_argument("file", metavar="FILE", help="a saved game of any tile world")
    parser.add_argument("--json", action="store_true", help="print JSON, for other programs")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from hyperburg.play.advice.analysis import Analysis, work_through

    game = as_tile_game(load_game(args.file))
    if game is None:
        raise CommandError(f"{args.file} is a school game; the coach analyzes only the tile games")
    analysis = Analysis(game)
    with tqdm(total=100, bar_format=_BAR, mininterval=progress_interval()) as bar:
        for _ in work_through(analysis, game):
            bar.update(int(100 * analysis.progress) - bar.n)
    print((_json if args.json else _report)(game, analysis))
    return 0


def _json(game: TileGame, analysis: "Analysis") -> str:
    """The keys are a promise to other programs, so they are spelled out here."""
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
        found = analysis.highlights(player)
        parts = analysis.parts_of_lead(player)[-1]
        players.append(
            {
                "costliest": [each.turn + 1 for each in found.costliest],
                "best": found.best.turn + 1 if found.best else None,
                "mean_loss": None if found.mean_loss is None else round(found.mean_loss, 2),
                "lead": round(parts.lead, 2),
                "choices": round(parts.choices, 2),
                "luck": round(parts.luck, 2),
            }
        )
    return json.dumps({"moves": moves, "players": players})


def _best_turns(game: TileGame, analysis: "Analysis") -> list[dict[str, Any]]:
    """Each best move, as a saved game would have it in place of the move played."""
    notation = kind_of(game).notation(game.rules)
    turns = []
    for turn, played in enumerate(analysis.history):
        best: Move = analysis.judgements[turn].best
        turns.append(notation.write(best))
        notation.forget([best])
        notation.skip([played])
    return turns


def _report(game: TileGame, analysis: "Analysis") -> str:
    from hyperburg.text.coach import mean_loss_text, parts_text, verdict_text, why_text

    names = shown_names(game.names)
    best = _best_turns(game, analysis)

    def told(judgement: "Judgement", title: str) -> list[str]:
        why = why_text(judgement, names, None)
        lines = [f"  Move {judgement.turn + 1:,}: {title}"]
        lines.append(fill(why, _WIDTH, initial_indent="    ", subsequent_indent="    "))
        return lines + [f"    Better: {json.dumps(best[judgement.turn])}"] * bool(judgement.loss)

    lines = [f"{RULE_SETS[game.rules].title}, {counted(game.turn, 'move')} analyzed"]
    for player, name in enumerate(names):
        found = analysis.highlights(player)
        if found.mean_loss is None:
            continue
        lines += ["", f"{name} {mean_loss_text(found)}."]
        lines.append(f"  {parts_text(analysis.parts_of_lead(player)[-1])}.")
        for each in found.costliest:
            lines += told(each, verdict_text(each))
        lines += told(found.best, "the best") if found.best else []
    return "\n".join(lines)
