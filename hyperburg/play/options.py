"""What the players agree on beside the rules. It is saved with the game."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from hyperburg.core.formats import AnyGame
from hyperburg.core.seats import people_in

ChoiceT = TypeVar("ChoiceT", bound=StrEnum)


class TakeBacks(StrEnum):
    """How far Undo may go. Undoing shows the tiles to come, so the players choose."""

    ANY = "any"
    LAST = "last"
    NONE = "none"


class Assistance(StrEnum):
    """How much the screen tells a person about their moves."""

    NONE = "none"
    NORMAL = "marks"
    ADVISOR = "full"


def usual_take_backs(people: int) -> TakeBacks:
    """Return how far Undo goes by default: any move for one person, and the last for several."""
    return TakeBacks.LAST if people > 1 else TakeBacks.ANY


@dataclass
class Options:
    """A table's take-backs, and each seat's assistance."""

    take_backs: TakeBacks
    assistance: list[Assistance]
    bot_seed: int = 0
    """Kept with the game, so that reloading never rerolls a reply. It is not the game's seed."""

    @classmethod
    def from_json(cls, stored: Any, game: AnyGame) -> "Options":
        """Read a saved game's options, with a default for whatever is missing or damaged."""
        stored = stored if isinstance(stored, dict) else {}
        usual = usual_take_backs(len(people_in(game.seats)))
        by_seat = stored.get("assistance")
        by_seat = dict(enumerate(by_seat)) if isinstance(by_seat, list) else {}
        players = range(len(game.seats))
        seed = stored.get("bot_seed")
        return cls(
            take_backs=_one_of(stored.get("take_backs"), usual),
            assistance=[_one_of(by_seat.get(player), Assistance.NORMAL) for player in players],
            bot_seed=seed if type(seed) is int and 0 <= seed < 2**32 else 0,
        )

    def to_json(self) -> dict[str, Any]:
        """Return the options as the JSON object that is saved with the game."""
        return {
            "take_backs": self.take_backs.value,
            "assistance": [each.value for each in self.assistance],
            "bot_seed": self.bot_seed,
        }


def _one_of(stored: Any, default: ChoiceT) -> ChoiceT:
    """Return the member of `default`'s enum that a stored word names, or else `default`."""
    word = stored.strip().lower() if isinstance(stored, str) else None
    return next((member for member in type(default) if member == word), default)
