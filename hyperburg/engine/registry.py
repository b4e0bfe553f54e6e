"""The rule sets by name, for `Game(rules=…)` and `Tile.parse`. `hyperburg.rules` enters them."""

from typing import Any

DEFAULT_RULES = "classic"

REGISTERED: dict[str, Any] = {}
"""The values are `RuleSet`s. They are made of tiles, so the tiles' module cannot name them."""


def registered(name: object) -> Any:
    """The rule set of that name. Raises ValueError, with the known names, if there is none."""
    if not isinstance(name, str) or name not in REGISTERED:
        raise ValueError(f"unknown rules {name!r}: choose from {', '.join(REGISTERED)}")
    return REGISTERED[name]
