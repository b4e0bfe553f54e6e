"""The errors and progress messages of setting up."""

import sys


class SetupError(Exception):
    """Something that the user must put right. The message says what, and how."""


def say(message: str) -> None:
    """Report progress on standard error, which leaves standard output to the game's results."""
    print(message, file=sys.stderr, flush=True)
