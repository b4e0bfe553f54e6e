"""The deal of the day. It follows from the date alone, so nothing here may ever change."""

from datetime import date
from hashlib import sha256
from typing import NamedTuple

from hyperburg.storage.provenance import DAILY_ID_PREFIX

# Nine, so that each world meets each weekday's opponent.
_WORLDS = (
    ("classic", 60),
    ("hyperbolic", 72),
    ("canyons", 60),
    ("cube-3", 54),
    ("classic", 60),
    ("hexagons", 72),
    ("discovery", 60),
    ("classic", 60),
    ("squares", 72),
)
_OPPONENTS_FROM_MONDAY = "casual", "casual", "steady", "steady", "medium", "medium", "hard"
_SEEDS = range(100_000, 1_000_000)  # Short enough to tell a friend.


class DailyDeal(NamedTuple):
    """A game for two, in which the person moves first."""

    day: date
    rules: str
    moves: int
    seed: int
    opponent: str

    @property
    def id(self) -> str:
        """The id that every try at this deal shares, so that only the first result counts."""
        return DAILY_ID_PREFIX + self.day.isoformat()


def deal_of(day: date) -> DailyDeal:
    """Return the deal for a date."""
    digest = sha256(f"hyperburg {day.isoformat()}".encode()).digest()
    seed = _SEEDS[int.from_bytes(digest[:8], "big") % len(_SEEDS)]
    rules, moves = _WORLDS[day.toordinal() % len(_WORLDS)]
    return DailyDeal(day, rules, moves, seed, _OPPONENTS_FROM_MONDAY[day.weekday()])


def deal_with_id(game_id: str) -> DailyDeal | None:
    """Return the deal that a game's id names, or None if the game is not a deal of the day."""
    if not game_id.startswith(DAILY_ID_PREFIX):
        return None
    try:
        return deal_of(date.fromisoformat(game_id.removeprefix(DAILY_ID_PREFIX)))
    except ValueError:
        return None
