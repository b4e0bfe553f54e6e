"""What a saved game holds beside its moves, under the file's `window` key.

That key mixes two things, which the code keeps apart: the `TableState`, which concerns everyone at
the table, and one screen's private view of the game, such as its camera.
"""

from dataclasses import dataclass, field
from typing import Any

from hyperburg.core.formats import SavedGame, kind_of
from hyperburg.core.formats.writing import Snapshot
from hyperburg.play.options import Options
from hyperburg.storage import provenance
from hyperburg.storage.provenance import Provenance

ViewState = dict[str, Any]
"""What a screen saves with a game for itself."""

_TABLE_KEYS = frozenset({"table", provenance.KEY, "undone", "played_out_from"})


@dataclass
class TableState:
    """The options, the game's identity and marks, and the moves that can be made again."""

    options: Options
    provenance: Provenance = field(default_factory=Provenance)
    undone: list[Any] = field(default_factory=list)
    """The moves taken back, as a file writes them. The last is the next to be made again."""
    played_out_from: int | None = None
    """The move after which a settled school game was finished in one step."""

    @classmethod
    def of(cls, saved: SavedGame) -> "TableState":
        """Read the options, id, marks and redo list from a saved game, with defaults for damage."""
        game, window, source = saved
        state = cls(Options.from_json(window.get("table"), game))
        if source or provenance.stored_id(window):
            state.provenance = Provenance.of(Snapshot.of(game), window)
        if isinstance(window.get("undone"), list):
            state.undone = list(window["undone"])
        start = window.get("played_out_from")
        if not kind_of(game).has_length and type(start) is int and start >= 0:
            state.played_out_from = start
        return state

    def to_json(self) -> dict[str, Any]:
        """Return the options, id, marks and redo list, as keys of a saved game's `window`."""
        stored: dict[str, Any] = {
            "table": self.options.to_json(),
            "undone": self.undone,
            provenance.KEY: self.provenance.to_json(),
        }
        if self.played_out_from is not None:
            stored["played_out_from"] = self.played_out_from
        return stored


def view_state_of(saved: SavedGame) -> ViewState:
    """Return what a screen saved with a game for itself, such as its camera."""
    return {key: value for key, value in saved.window.items() if key not in _TABLE_KEYS}
