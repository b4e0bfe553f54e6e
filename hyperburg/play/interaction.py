"""What the person at a tile game is doing: the move in hand, and what is pointed at or pinned.

It needs no window. Input changes it, and the panels and the field only read it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.choices import Choice
from hyperburg.play.advice.history import last_tiles
from hyperburg.play.advice.holdings import FeatureFacts, facts_of, holdings
from hyperburg.play.advice.move_notes import MoveNotes
from hyperburg.play.claims import Claim
from hyperburg.play.coach import Comparison
from hyperburg.play.hand import Hand
from hyperburg.play.session import Play
from hyperburg.play.table import Stamp, Table

_DWELL_SECONDS = 0.16
"""A chip lights its feature only after this, so that crossing the field never flickers."""
_FLASH_SECONDS = 2.5


class Target(NamedTuple):
    """What the pointer or the keys are on: something on the field, or a row of a panel."""

    cell: Cell | None = None
    """An empty cell to show the ghost on."""
    choice: Choice | None = None
    claim: Claim | None = None
    feature: Feature | None = None
    laid: Cell | None = None
    """The cell of a tile that lies on the field."""
    player: int | None = None
    on_field: bool = False


class Interaction:
    """The state of one tile game's screen. Call `follow` after the table may have changed."""

    def __init__(self, table: Table[TileGame]) -> None:
        self.table = table
        self.hand: Hand | None = None
        """The move in the making, while a person is to move."""
        self.comparison: Comparison | None = None
        """The move that the coach shows, in a review."""
        self.pointed = Target()
        self.pointing = False
        """Whether the pointer has moved since the keys last chose a place."""
        self.inspecting = False
        self.halted = False
        """Whether nobody is to move next although the game could go on, as after a lesson."""
        self.holdings: list[list[FeatureFacts]] = []
        self.last_tiles: list[tuple[int, Cell]] = []
        self.discarded: list[Tile] = []
        self.notes = MoveNotes(self.position)
        self._seen: Stamp | None = None
        self._pin: tuple[Cell, int] | None = None  # Not the feature itself: it may merge.
        self._facts: dict[Feature, FeatureFacts] = {}
        self._dwell_left = 0.0
        self._flashed: Cell | None = None
        self._flash_left = 0.0
        self._last_tiles_visited = 0
        self._hand_shown: Hand | None = None
        self.follow()

    @property
    def game(self) -> TileGame:
        """The game shown: the table's, or in a review its copy."""
        return self.table.shown

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def ended(self) -> bool:
        """Whether the result is to be shown."""
        return self.game.over and not self.looking_back

    @property
    def looking_back(self) -> bool:
        """Whether the subject is the move just made, not the next one."""
        return bool(self.table.review) or self.halted

    @property
    def viewer(self) -> int:
        """The person who moves next, for whom the field is marked while the bots play too."""
        seats = self.game.seats
        current = 0 if self.table.review else self.game.current - self.halted
        order = ((current + step) % len(seats) for step in range(len(seats)))
        people = self.table.session.people
        return next((player for player in order if player in people), 0)

    @property
    def cells_left(self) -> int | None:
        """How many are empty, if the world has an end."""
        size = self.position.rules.space.size
        return None if size is None else size - len(self.position.field.tiles)

    def follow(self) -> None:
        """Catch up with the table, if it has changed."""
        table = self.table
        game = self.game
        position = self.position
        if self._seen == table.stamp:
            return
        self._seen = table.stamp
        self.comparison = None
        if self.notes.position is not position:
            self.notes = MoveNotes(position)
        playing = table.person_to_move and not self.looking_back
        self.hand = Hand(game, table.options.assistance[game.current]) if playing else None
        self.holdings = holdings(position)
        self._facts = {facts.feature: facts for held in self.holdings for facts in held}
        self.discarded = game.discarded()
        self.last_tiles = last_tiles(position)
        self.pointed = Target()
        self._last_tiles_visited = 0

    def advance(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is something new to draw."""
        dwelling = self._dwell_left > 0
        self._dwell_left = self._dwell_left - seconds
        flashing = self._flash_left > 0
        self._flash_left = self._flash_left - seconds
        return self._group_choices() or dwelling or (flashing and self._flash_left <= 0)

    def _group_choices(self) -> bool:
        """Carry on with a long list, but not before the frame that shows the last move."""
        hand = self.hand
        shown = self._hand_shown
        self._hand_shown = self.hand
        return bool(hand and hand.choices and (hand is not shown or hand.choices.advance()))

    # The move in hand.

    @property
    def placing(self) -> Hand | None:
        """The hand, unless inspecting has put it aside."""
        return None if self.inspecting else self.hand

    @property
    def claim(self) -> Claim | None:
        """The claim that is pointed at, or else chosen with the keys."""
        hand = self.placing
        return (self.pointed.claim or hand.claim) if hand and hand.down else None

    @property
    def previewed(self) -> Move | None:
        """The move whose effects are shown: the tile that is down, or else a ghost that fits."""
        if not (hand := self.placing):
            return None
        if hand.down:
            return self.claim.move if self.claim else hand.down
        ghost = hand.ghost
        return Move(ghost.tile, ghost.cell) if ghost and not ghost.clashes else None

    @property
    def tile_shown(self) -> Tile | None:
        """The tile in hand; when looking back, the one just laid."""
        game = self.game
        if self.comparison:
            return self.comparison.move.tile
        if self.looking_back and not self.ended:
            move = self.position.steps[-1].move if game.turn else None
            return move.tile if move else None
        return self.hand.tile if self.hand else game.tile

    def put_down(self) -> bool:
        """Lay the tile where its ghost is. Returns whether it now lies there."""
        if not (self.placing and self.placing.put_down()):
            return False
        self.pin(None)
        return True

    def end_move(self, move: Move | None) -> None:
        """Make the move; None is a pass."""
        if not self.hand:
            return
        self.pin(None)
        self.pointing = False
        self.table.session.submit(self.hand.player, self.hand.turn, Play(move))
        self.follow()

    def attend_to_hand(self) -> None:
        """Put aside all that is looked at, since the keys or the list have chosen a place."""
        self.pointing = self.inspecting = False
        self._pin = None
        self._flash_left = 0.0

    # Looking.

    def point_at(self, target: Target) -> None:
        if target.feature is not self.pointed.feature:
            self._dwell_left = _DWELL_SECONDS if target.feature and target.on_field else 0.0
        self.pointed = target
        if self.hand:
            self.hand.point(target.cell, None if target.cell is None else target.choice)

    @property
    def pointed_feature(self) -> Feature | None:
        return self.pointed.feature if self.inspecting or self._dwell_left <= 0 else None

    @property
    def pinned(self) -> Feature | None:
        if self._pin and self._pin[0] in self.position.field.tiles:
            return self.position.features.at(*self._pin)
        return None

    def pin(self, feature: Feature | None) -> None:
        """Keep a feature lit. Pinning it again lets it go."""
        if feature is None or feature is self.pinned:
            self._pin = None
        else:
            cell, piece = feature.pieces[0]
            self._pin = cell, piece.zones[0]

    def set_inspecting(self, inspecting: bool) -> None:
        self.inspecting = inspecting
        self._pin = None

    @property
    def facts(self) -> FeatureFacts | None:
        """The facts of the feature that is pointed at, or else pinned."""
        feature = self.pointed_feature or self.pinned
        return self.facts_about(feature) if feature else None

    def facts_about(self, feature: Feature) -> FeatureFacts:
        if feature not in self._facts:
            self._facts[feature] = facts_of(self.position, feature)
        return self._facts[feature]

    @property
    def pointed_holdings(self) -> Sequence[FeatureFacts]:
        """All the features of the player who is pointed at."""
        return () if self.pointed.player is None else self.holdings[self.pointed.player]

    @property
    def lit(self) -> Sequence[FeatureFacts]:
        """The features that the person is looking at."""
        return self.pointed_holdings or ([self.facts] if self.facts else [])

    @property
    def lit_tile(self) -> Cell | None:
        """The cell of the tile that a line of the log is about, or that was just flown to."""
        flashed = self._flashed if self._flash_left > 0 else None
        cell = flashed if self.pointed.laid is None else self.pointed.laid
        return cell if cell in self.position.field.tiles else None

    def flash(self, cell: Cell) -> None:
        """Light up one tile for a moment, in place of whatever was pinned."""
        self._flashed = cell
        self._flash_left = _FLASH_SECONDS
        self._pin = None
        self.pointing = False

    @property
    def focus(self) -> Cell:
        """The cell where the action is: the ghost's, or else the newest tile's."""
        if self.comparison:
            return self.comparison.move.at
        ghost = self.hand.ghost if self.hand else None
        return ghost.cell if ghost else self._last_cells()[0]

    def next_last_tile(self) -> Cell:
        """The cell of each player's last tile in turn."""
        cells = self._last_cells()
        self._last_tiles_visited = self._last_tiles_visited + 1
        return cells[(self._last_tiles_visited - 1) % len(cells)]

    def held_after_pinned(self, step: int) -> Feature | None:
        """The next or the previous held feature; None if there is no other."""
        held = self.position.held()
        pinned = self.pinned
        if not held or held == [pinned]:
            return None
        return held[(held.index(pinned) + step) % len(held) if pinned in held else 0]

    def _last_cells(self) -> list[Cell]:
        return [cell for _, cell in self.last_tiles] or [next(iter(self.position.field.tiles))]
