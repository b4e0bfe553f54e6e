"""The environment variable HYPERBURG_NETWORK, by which a whole computer can be kept offline."""

import os

_VARIABLE = "HYPERBURG_NETWORK"


def is_switched_off() -> bool:
    """Return whether no socket may be opened. The window then hides Play with friends."""
    return os.environ.get(_VARIABLE) == "off"


def may_use_public_relays() -> bool:
    """Return whether iroh's public relays may be used, which HYPERBURG_NETWORK can forbid."""
    return os.environ.get(_VARIABLE) not in ("off", "private")
