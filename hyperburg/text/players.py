"""The players' names as the window shows them, and the sentence that says who won."""

import unicodedata
from collections.abc import Iterable, Sequence

from hyperburg.core.printable import printable
from hyperburg.text.translation import format_list, tr


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """Return the players' names on one line each, with a number in place of a blank one."""
    cleaned = (printable(name).strip() for name in names)
    return tuple(
        name if _is_visible(name) else tr("Player {number}", number=number)
        for number, name in enumerate(cleaned, 1)
    )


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
