"""The stand-alone name of a feature, with whose it is, as in "Your city" or "Free meadow"."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.messages import Message
from hyperburg.text.translation import tr, translate


class _NamesByOwner(NamedTuple):
    """The names of one terrain's features. Each is whole, since languages inflect them."""

    yours: Message
    named: Message
    shared: Message
    free: Message


_NAMES = {
    "road": _NamesByOwner(
        Message("Your road"),
        Message("{name}'s road"),
        Message("Shared road"),
        Message("Free road"),
    ),
    "river": _NamesByOwner(
        Message("Your river"),
        Message("{name}'s river"),
        Message("Shared river"),
        Message("Free river"),
    ),
    "city": _NamesByOwner(
        Message("Your city"),
        Message("{name}'s city"),
        Message("Shared city"),
        Message("Free city"),
    ),
    "sea": _NamesByOwner(
        Message("Your sea"),
        Message("{name}'s sea"),
        Message("Shared sea"),
        Message("Free sea"),
    ),
    "monastery": _NamesByOwner(
        Message("Your monastery"),
        Message("{name}'s monastery"),
        Message("Shared monastery"),
        Message("Free monastery"),
    ),
    "meadow": _NamesByOwner(
        Message("Your meadow"),
        Message("{name}'s meadow"),
        Message("Shared meadow"),
        Message("Free meadow"),
    ),
    "canyon": _NamesByOwner(
        Message("Your canyon"),
        Message("{name}'s canyon"),
        Message("Shared canyon"),
        Message("Free canyon"),
    ),
    "grass": _NamesByOwner(
        Message("Your grass"),
        Message("{name}'s grass"),
        Message("Shared grass"),
        Message("Free grass"),
    ),
    "mountain": _NamesByOwner(
        Message("Your mountain"),
        Message("{name}'s mountain"),
        Message("Shared mountain"),
        Message("Free mountain"),
    ),
    "desert": _NamesByOwner(
        Message("Your desert"),
        Message("{name}'s desert"),
        Message("Shared desert"),
        Message("Free desert"),
    ),
}


def feature_name(
    terrain: str, holders: Sequence[int], names: Sequence[str], you: int | None
) -> str:
    """Return the name of a feature that would pay `holders`, as the player `you` would say it."""
    choices = _NAMES[terrain]
    if not holders:
        return translate(choices.free)
    if len(holders) > 1:
        return translate(choices.shared)
    if holders[0] == you:
        return translate(choices.yours)
    return tr(choices.named.english, name=names[holders[0]])
