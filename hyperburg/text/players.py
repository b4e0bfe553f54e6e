"""The names of the players, their colors and the bots' levels, and who won."""

import unicodedata
from collections.abc import Iterable, Sequence

from hyperburg.core.messages import ContextMessage
from hyperburg.core.printable import printable
from hyperburg.text.translation import format_list, tr, translate

_COLORS = {
    "Red": ContextMessage("player", "Red"),
    "Yellow": ContextMessage("player", "Yellow"),
    "Green": ContextMessage("player", "Green"),
    "Violet": ContextMessage("player", "Violet"),
    "Pink": ContextMessage("player", "Pink"),
    "Blue": ContextMessage("player", "Blue"),
}
_LEVELS = {
    "random": ContextMessage("bot", "Random"),
    "easy": ContextMessage("bot", "Easy"),
    "casual": ContextMessage("bot", "Casual"),
    "steady": ContextMessage("bot", "Steady"),
    "medium": ContextMessage("bot", "Medium"),
    "hard": ContextMessage("bot", "Hard"),
    "mirror": ContextMessage("bot", "Mirror"),
}


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """Return the players' names on one line each, with a number in place of a blank one.

    A player who typed no name is saved under a color's English name, which is translated here.
    """
    cleaned = (color_name(name) if name in _COLORS else printable(name).strip() for name in names)
    return tuple(
        name if _is_visible(name) else tr("Player {number}", number=number)
        for number, name in enumerate(cleaned, 1)
    )


def color_name(color: str) -> str:
    """Return the name of a player who is called after a color, such as "Red"."""
    return translate(_COLORS[color])


def level_name(level: str) -> str:
    """Return the label of a bot's level. A later release's level is shown as it was stored."""
    return translate(_LEVELS[level]) if level in _LEVELS else level


def practice_names() -> tuple[str, str]:
    """Return the names of the player and of the opponent in a lesson or a puzzle."""
    return "Red", tr("Rival")


def names_text(players: Iterable[int], names: Sequence[str]) -> str:
    """List some players by name, as in "Ann and Ben"."""
    return format_list(names[player] for player in players)


def winners_text(winners: Sequence[int], names: Sequence[str]) -> str:
    """Say who won a game, as a heading with no full stop."""
    if len(winners) > 1:
        return tr("{names} share the win", names=names_text(winners, names))
    return tr("{name} wins", name=names[winners[0]])


def _is_visible(text: str) -> bool:
    return any(unicodedata.category(char) not in ("Cf", "Zs") for char in text)
