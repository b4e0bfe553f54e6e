"""The daily game. It follows from the date alone, so nothing here may ever change."""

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
    """The setup of one day's daily game: two players, of whom the person moves first."""

    day: date
    rules: str
    moves: int
    seed: int
    opponent: str

    @property
    def id(self) -> str:
        """The game id that every try at this daily game shares, so that only one result counts."""
        return DAILY_ID_PREFIX + self.day.isoformat()


def deal_of(day: date) -> DailyDeal:
    """Return the setup of a date's daily game: its world, length, seed and opponent."""
    digest = sha256(f"hyperburg {day.isoformat()}".encode()).digest()
    seed = _SEEDS[int.from_bytes(digest[:8], "big") % len(_SEEDS)]
    rules, moves = _WORLDS[day.toordinal() % len(_WORLDS)]
    return DailyDeal(day, rules, moves, seed, _OPPONENTS_FROM_MONDAY[day.weekday()])


def deal_with_id(game_id: str) -> DailyDeal | None:
    """Return the setup of the daily game that has this id; None for any other game's id."""
    if not game_id.startswith(DAILY_ID_PREFIX):
        return None
    try:
        return deal_of(date.fromisoformat(game_id.removeprefix(DAILY_ID_PREFIX)))
    except ValueError:
        return None
