"""Counting, listing and naming, and the sentences about a game as a whole."""

import unicodedata
from collections.abc import Sequence

from hyperburg.core.printable import printable

YOU = "You"
"""The one name that grammar has to know: the tutorial gives it, and so may a player."""
UNCOUNTED = frozenset({"grass"})
_PLURAL_ENDINGS = {"ief": "ieves", "sis": "ses", "ss": "sses", "ty": "ties", "ry": "ries"}


def counted(count: int, noun: str) -> str:
    """As in "1 city" or "2 cities"."""
    if count == 1:
        return f"1 {noun}"
    ending = next((ending for ending in _PLURAL_ENDINGS if noun.endswith(ending)), "")
    return f"{count:,} {noun.removesuffix(ending)}{_PLURAL_ENDINGS.get(ending, 's')}"


def one(noun: str) -> str:
    """As in "a road", "a free road" or "an explorer"; but "grass", which is not counted."""
    if UNCOUNTED.intersection(noun.split()[:2]):
        return noun
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def sentence(clause: str) -> str:
    """A clause with a capital letter and a full stop."""
    return f"{clause[0].upper()}{clause[1:]}."


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """The players' names on one line each, and never blank."""
    shown = (printable(name).strip() for name in names)
    return tuple(name if _has_ink(name) else f"Player {n}" for n, name in enumerate(shown, 1))


def _has_ink(text: str) -> bool:
    return any(unicodedata.category(char) not in ("Cf", "Zs") for char in text)


def named(players: Sequence[int], names: Sequence[str]) -> str:
    return listed([names[player] for player in players])


def whose(
    players: Sequence[int], names: Sequence[str], you: int, own: str = "your", alone: bool = False
) -> str:
    """As in "your and Red's". With `alone` no noun follows, as in "yours and Red's"."""

    def possessive(player: int) -> str:
        if names[player] == YOU or player == you:
            return ("your" if names[player] == YOU else own) + "s" * alone
        return f"{names[player]}'s"

    return listed([possessive(player) for player in sorted(players, key=lambda p: p != you)])


def owner_text(holders: Sequence[int], names: Sequence[str], you: int, own: str = "your") -> str:
    """As `whose`; but "your shared" for what you hold with several others."""
    if len(holders) > 2 and you in holders:
        return f"{whose([you], names, you, own)} shared"
    return whose(holders, names, you, own)


def result_text(winners: Sequence[int], names: Sequence[str]) -> str:
    who = named(winners, names)
    return f"{who} {'share the win' if len(winners) > 1 else 'win' if who == YOU else 'wins'}"


def playing_time(moves: int, people: int, players: int) -> str:
    """Roughly: half a minute for a person's move, and two seconds for a bot's."""
    minutes = moves * (30 * people + 2 * (players - people)) / players / 60
    if minutes < 90:
        return f"about {counted(max(1, round(minutes / 5) * 5 or round(minutes)), 'minute')}"
    return f"about {counted(round(minutes / 60), 'hour')}"
