"""Mine one-move puzzles from self-play, and fill the places that the book has open.

    python tools/mine_puzzles.py find classic --games 500 >> finds.txt
    python tools/mine_puzzles.py fill finds.txt

The same arguments give the same finds. A puzzle that is in the book stays there, since players'
records hold its id; `tools/mining/choosing.py` has the plan of what the book is to hold.
"""

import argparse
from pathlib import Path

from mining.finding import Find
from mining.prospecting import prospect

from hyperburg.core.rules import RULE_SETS
from hyperburg.play.puzzles.book import BOOK, read_book


def find(arguments: argparse.Namespace) -> None:
    for each in prospect(
        arguments.world, range(arguments.first, arguments.first + arguments.games)
    ):
        print(each.line, flush=True)


def fill(arguments: argparse.Namespace) -> None:
    from mining.choosing import filled

    lines = arguments.finds.read_text(encoding="utf-8").splitlines()
    puzzles, unfilled = filled(read_book(arguments.book), list(map(Find.from_line, lines)))
    text = "".join(f"{puzzle.line}\n" for puzzle in puzzles)
    arguments.book.write_text(text, encoding="utf-8", newline="\n")
    print(f"The book has {len(puzzles)} puzzles.")
    for place in unfilled:
        print("Nothing was found for:", *place)


def main(words: list[str] | None = None) -> None:
    layout = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=layout)
    commands = parser.add_subparsers(required=True)
    finding = commands.add_parser("find", help="print the puzzles in some games, one on a line")
    finding.add_argument("world", choices=RULE_SETS)
    finding.add_argument("--games", type=int, default=100)
    finding.add_argument("--first", type=int, default=0, help="the first game's seed")
    finding.set_defaults(run=find)
    filling = commands.add_parser("fill", help="put the best of such lines in the book")
    filling.add_argument("finds", type=Path)
    filling.add_argument("--book", type=Path, default=BOOK)
    filling.set_defaults(run=fill)
    arguments = parser.parse_args(words)
    arguments.run(arguments)


if __name__ == "__main__":
    main()
