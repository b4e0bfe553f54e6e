"""The rule sets by name, for `Game(rules=…)` and `Tile.parse`. `core.rules` registers them."""

import re
from typing import Any

DEFAULT_RULES = "classic"

REGISTERED: dict[str, Any] = {}
"""The values are `RuleSet`s. They are made of tiles, so the tiles' module cannot name them."""


def rules_named(name: object) -> Any:
    """Return the rule set of that name, or raise a ValueError that lists the known names.

    The first call for a world checks its deck, and raises ValueError if that is wrong.
    """
    if not isinstance(name, str) or name not in REGISTERED:
        raise ValueError(f"unknown rules {name!r}: choose from {', '.join(REGISTERED)}")
    return REGISTERED[name].with_deck_checked()


def register(name: str, rules: Any) -> None:
    """Add a rule set to the registry, under a name that a saved game and a command can hold.

    Raises ValueError for any other name, or one that another rule set has.
    """
    if not re.fullmatch("[a-z0-9-]+", name):
        raise ValueError(f"a world's name has only small letters, digits and hyphens, not {name!r}")
    if REGISTERED.setdefault(name, rules) is not rules:
        raise ValueError(f"two worlds are named {name}")
