"""The names of the players and of their colors, and who won."""

import unicodedata
from collections.abc import Iterable, Sequence

from hyperburg.core.messages import ContextMessage
from hyperburg.core.printable import printable
from hyperburg.core.seats import Seat
from hyperburg.text.opponents import opponent_name
from hyperburg.text.translation import format_list, pgettext, tr, translate

_COLORS = {
    "Red": ContextMessage("player", "Red"),
    "Yellow": ContextMessage("player", "Yellow"),
    "Green": ContextMessage("player", "Green"),
    "Violet": ContextMessage("player", "Violet"),
    "Pink": ContextMessage("player", "Pink"),
    "Blue": ContextMessage("player", "Blue"),
}


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """Return the players' names as they are shown: printable, and "Player 2" for a blank one.

    A player who typed no name is saved under a color's English name, which is translated here.
    """
    cleaned = (color_name(name) if name in _COLORS else printable(name).strip() for name in names)
    return tuple(
        name if _is_visible(name) else tr("Player {number}", number=number)
        for number, name in enumerate(cleaned, 1)
    )


def player_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    """Return the names that the window shows for the players.

    A bot that was given no name is called after its character, with a number if two are alike.
    """
    names = list(shown_names([seat.name for seat in seats]))
    unnamed_bots = {
        i: seat.bot for i, seat in enumerate(seats) if seat.bot and seat.name in _COLORS
    }
    for player, level in unnamed_bots.items():
        names[player] = opponent_name(level)
    numbered = list(names)
    for player in unnamed_bots:
        name = names[player]
        if names.count(name) > 1:
            number = names[: player + 1].count(name)
            numbered[player] = pgettext("opponent", "{name} {number}", name=name, number=number)
    return tuple(numbered)


def color_name(color: str) -> str:
    """Return the translation of a default player's name, which is a color such as "Red"."""
    return translate(_COLORS[color])


def practice_names() -> tuple[str, str]:
    """Return the two seats' names in a lesson or a puzzle: "Red" for the player, and "Rival".

    Only "Rival" is translated here. "Red" is a default name, which `shown_names` translates.
    """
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
    """Return whether a text has any character besides spaces and invisible marks."""
    return any(unicodedata.category(char) not in ("Cf", "Zs") for char in text)
