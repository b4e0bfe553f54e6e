"""Mine one-move puzzles from self-play, and fill the slots that the book has open.

    python tools/mine_puzzles.py find classic --games 500 >> finds.txt
    python tools/mine_puzzles.py fill finds.txt

The same arguments give the same finds. A puzzle that is in the book stays there, since players'
records hold its id; `tools/mining/book_plan.py` has the plan of what the book is to hold.

`find` prints each puzzle with its effort and its merit. Effort grows with the tiles and chips on
the board, the things that the answer does at once, and the spaces that tempt. `fill` gives each
open slot the best find, and the camera that hides least.
"""

import argparse
from pathlib import Path

from mining.rating import Candidate
from mining.search import search_games

from hyperburg.core.rules import RULE_SETS
from hyperburg.play.puzzles.book import BOOK, read_book


def find(arguments: argparse.Namespace) -> None:
    """Print a line for each candidate puzzle in some self-play games."""
    seeds = range(arguments.first, arguments.first + arguments.games)
    for candidate in search_games(arguments.world, seeds, arguments.rings):
        print(candidate.line, flush=True)


def fill(arguments: argparse.Namespace) -> None:
    """Put the best candidates from a file into the book's open slots."""
    from mining.book_plan import fill_book

    lines = arguments.finds.read_text(encoding="utf-8").splitlines()
    puzzles, unfilled = fill_book(read_book(arguments.book), list(map(Candidate.from_line, lines)))
    text = "".join(f"{puzzle.line}\n" for puzzle in puzzles)
    arguments.book.write_text(text, encoding="utf-8", newline="\n")
    print(f"The book has {len(puzzles)} puzzles.")
    for slot in unfilled:
        print("Nothing was found for:", *slot)


def main(command_line: list[str] | None = None) -> None:
    formatter = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    commands = parser.add_subparsers(required=True)
    finding = commands.add_parser("find", help="print the puzzles in some games, one on a line")
    finding.add_argument("world", choices=RULE_SETS)
    finding.add_argument("--games", type=int, default=100)
    finding.add_argument("--first", type=int, default=0, help="the first game's seed")
    finding.add_argument("--rings", action="store_true", help="on a surface, build around corners")
    finding.set_defaults(run=find)
    filling = commands.add_parser("fill", help="put the best of such lines in the book")
    filling.add_argument("finds", type=Path)
    filling.add_argument("--book", type=Path, default=BOOK)
    filling.set_defaults(run=fill)
    arguments = parser.parse_args(command_line)
    arguments.run(arguments)


if __name__ == "__main__":
    main()
