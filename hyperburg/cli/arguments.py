"""What the commands' parsers share: help with examples, checked values, short errors."""

import argparse
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any, NoReturn, TypeAlias

from hyperburg.cli.failure import UsageError
from hyperburg.core.engine.registry import DEFAULT_RULES
from hyperburg.core.rules import RULE_SETS

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"

RULES_HELP = f"the world: {', '.join(RULE_SETS)} (default: {DEFAULT_RULES})"


class Parser(argparse.ArgumentParser):
    """An argument parser that raises UsageError for a mistake, where argparse would exit."""

    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would have to work for good.
        options.setdefault("allow_abbrev", False)
        options.setdefault("formatter_class", argparse.RawDescriptionHelpFormatter)
        super().__init__(**options)

    def error(self, message: str) -> NoReturn:
        """Raise UsageError, with a pointer to `--help`, in place of printing and exiting."""
        raise UsageError(f"{message} (see '{self.prog} --help')")


def add_command(commands: Commands, name: str, summary: str, examples: Sequence[str]) -> Parser:
    """Add a command, and return its parser.

    `summary` is a lower-case phrase, and each example is a whole command line.
    """
    return commands.add_parser(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog=list_examples(examples),
    )


def list_examples(examples: Sequence[str]) -> str:
    """Return the text that ends a command's help: a heading, and an example on each line."""
    return "\n  ".join(["examples:", *examples])


def span(allowed: range) -> str:
    """Return a range as text with its first and last numbers, as in "2 to 5"."""
    return f"{allowed[0]} to {allowed[-1]}"


def number_in(allowed: range) -> Callable[[str], int]:
    """Make an argument type that accepts a whole number in a range."""

    def parse(text: str) -> int:
        with suppress(ValueError):
            if int(text) in allowed:
                return int(text)
        expected = "an odd number" if allowed.step == 2 else "a whole number"
        raise argparse.ArgumentTypeError(
            f"must be {expected} from {span(allowed)}, not {text[:40]!r}"
        )

    return parse


def one_of(kind: str, choices: Collection[str]) -> Callable[[str], str]:
    """Make an argument type that accepts one of some words, in any letter case.

    `kind` is what an error calls the word, such as "level".
    """

    def parse(text: str) -> str:
        word = text.strip().lower()
        if word not in choices:
            raise argparse.ArgumentTypeError(unknown_word_text(kind, text, choices))
        return word

    return parse


def rules_name(text: str) -> str:
    """Return an argument as a tile world's name in lower case, or raise ArgumentTypeError."""
    return one_of("rules", RULE_SETS)(text)


def add_rules_option(parser: Parser) -> None:
    """Add the option `--rules`, which names a world and is None if it is not given."""
    parser.add_argument("--rules", type=rules_name, metavar="NAME", help=RULES_HELP)


def unknown_word_text(kind: str, word: str, choices: Collection[str]) -> str:
    """Return the text that a word is unknown, with the closest choice or else all of them."""
    from difflib import get_close_matches  # Imported late, since only a mistake needs it.

    close = get_close_matches(word.lower(), choices, n=1)
    advice = f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(choices)}"
    return f"unknown {kind} {word[:40]!r}; {advice}"
