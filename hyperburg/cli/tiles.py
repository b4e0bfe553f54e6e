"""`hyperburg tiles`: list every tile with the chance of drawing it."""

import argparse
import json

from hyperburg.cli.arguments import Commands, add_command
from hyperburg.rules.draws import tile_odds


def add_parser(commands: Commands) -> None:
    parser = add_command(
        commands,
        "tiles",
        "list the 755 tiles, likeliest first",
        ["hyperburg tiles", "hyperburg tiles --json"],
    )
    parser.add_argument("--json", action="store_true", help="print JSON, at full precision")


def run(args: argparse.Namespace) -> int:
    odds = [(str(tile), chance) for tile, chance in tile_odds().items()]
    if args.json:
        rows = [json.dumps({"tile": tile, "probability": chance}) for tile, chance in odds]
        print("[\n  " + ",\n  ".join(rows) + "\n]")
    else:
        for tile, chance in odds:
            print(f"{tile}  {chance:10.7%}")
    return 0
