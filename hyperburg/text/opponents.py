"""The characters who stand for the bots' levels in the window."""

from typing import NamedTuple

from hyperburg.core.messages import ContextMessage, Message
from hyperburg.core.printable import printable
from hyperburg.text.translation import tr, translate


class _OpponentWords(NamedTuple):
    name: Message
    challenge: Message
    """The label of a button that starts a game against the character."""
    line: Message


_WORDS = {
    "random": _OpponentWords(
        ContextMessage("opponent", "Jester"),
        Message("Play the Jester"),
        Message("Plays anywhere, just for laughs."),
    ),
    "easy": _OpponentWords(
        ContextMessage("opponent", "Page"),
        Message("Play the Page"),
        Message("Grabs quick points and never plans."),
    ),
    "casual": _OpponentWords(
        ContextMessage("opponent", "Squire"),
        Message("Play the Squire"),
        Message("Builds bravely, but forgets to watch you."),
    ),
    "steady": _OpponentWords(
        ContextMessage("opponent", "Knight"),
        Message("Play the Knight"),
        Message("Guards his cities. May ride into yours."),
    ),
    "medium": _OpponentWords(
        ContextMessage("opponent", "Baron"),
        Message("Play the Baron"),
        Message("Counts everything, and wants it all."),
    ),
    "hard": _OpponentWords(
        ContextMessage("opponent", "Queen"),
        Message("Play the Queen"),
        Message("Knows your plan before you do."),
    ),
    "mirror": _OpponentWords(
        ContextMessage("opponent", "Mirror"),
        Message("Play the Mirror"),
        Message("Has a secret, and never loses."),
    ),
}
_SCHOOL_LINES = {"easy": Message("Is in a hurry, and makes mistakes.")}
"""The lines that differ in the school game, which has no points."""


def opponent_name(level: str) -> str:
    """Return the name of a bot level's character, such as "Knight", or an unknown level's id."""
    return translate(_WORDS[level].name) if level in _WORDS else printable(level)


def opponent_line(level: str, school: bool = False) -> str:
    """Return the sentence that says how a bot level's character plays, or "" for an unknown level.

    With `school`, it is the level's sentence for the school game, if it has one.
    """
    if school and level in _SCHOOL_LINES:
        return translate(_SCHOOL_LINES[level])
    return translate(_WORDS[level].line) if level in _WORDS else ""


def challenge_label(level: str) -> str:
    """Return the label of a button that starts a game against a level: "Play the Knight"."""
    return translate(_WORDS[level].challenge) if level in _WORDS else tr("Play")
