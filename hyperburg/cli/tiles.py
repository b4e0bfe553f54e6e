"""`hyperburg tiles`: list every tile with the chance of drawing it."""

import argparse
import json

from hyperburg.cli.arguments import Commands, add_command, add_rules_option
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.rules import RULE_SETS


def add_parser(commands: Commands) -> None:
    """Add the command `tiles` and its arguments to the parser."""
    parser = add_command(
        commands,
        "tiles",
        "list a world's tiles with their odds, likeliest first",
        ["hyperburg tiles", "hyperburg tiles --rules hexagons --json"],
    )
    add_rules_option(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, at full precision")


def run(args: argparse.Namespace) -> int:
    """Print each tile of the world with the chance of drawing it."""
    tiles = RULE_SETS[args.rules or DEFAULT_RULES].with_deck_checked().tiles
    odds = [(str(tile), chance) for tile, chance in tiles.odds.items()]
    if args.json:
        rows = [json.dumps({"tile": tile, "probability": chance}) for tile, chance in odds]
        print("[\n  " + ",\n  ".join(rows) + "\n]")
    else:
        for tile, chance in odds:
            print(f"{tile} {chance:11.7%}")
    return 0
