"""What the person at a tile game is doing: the move in hand, and what is being looked at.

This needs no window. Input changes it, and the panels and the board only read it.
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
from hyperburg.play.advice.close_up import CloseUp, can_block
from hyperburg.play.advice.holdings import FeatureFacts, facts_of, holdings
from hyperburg.play.advice.move_notes import MoveNotes
from hyperburg.play.advice.shelf import ShelfRow, shelf_row
from hyperburg.play.claims import Claim
from hyperburg.play.coach import Comparison
from hyperburg.play.hand import Hand, stepped
from hyperburg.play.options import Assistance
from hyperburg.play.recent_moves import RecentMoves
from hyperburg.play.session import Play
from hyperburg.play.table import Stamp, Table

_DWELL_SECONDS = 0.16
"""A feature lights up only after this, so that moving across the board never flickers."""


class Target(NamedTuple):
    """What the pointer or the keys are on: something on the board, or a row of a panel."""

    cell: Cell | None = None
    """An empty cell to show the ghost on."""
    choice: Choice | None = None
    claim: Claim | None = None
    feature: Feature | None = None
    group: Sequence[Feature] = ()
    """Several features that light up together, such as all of one player's."""
    laid: Cell | None = None
    """The cell of a tile that lies on the board."""
    on_board: bool = False


class _Subject(NamedTuple):
    """What the close-up is about. A feature is named by a zone of a tile, since it may merge."""

    cell: Cell
    zone: int | None = None
    """None for a gap."""
    page: int = 0


class Interaction:
    """The state of one tile game's screen. Call `follow` after the table may have changed."""

    def __init__(self, table: Table[TileGame]) -> None:
        self.table = table
        self.hand: Hand | None = None
        """The move in the making, while a person is to move."""
        self.comparison: Comparison | None = None
        """The move that the coach shows, in a review."""
        self.close_up: CloseUp | None = None
        self.pointed = Target()
        self.pointing = False
        """Whether the pointer has moved since the keys last chose a place."""
        self.inspecting = False
        self.halted = False
        """Whether nobody is to move next although the game could go on, as after a lesson."""
        self.shelf_player = 0
        """Whose features the shelf shows."""
        self.holdings: list[list[FeatureFacts]] = []
        self.discarded: list[Tile] = []
        self.notes = MoveNotes(self.position)
        self.recent = RecentMoves(self.position, 0)
        self._seen: Stamp | None = None
        self._subject: _Subject | None = None
        self._facts: dict[Feature, FeatureFacts] = {}
        self._rows: dict[Feature, ShelfRow] = {}
        self._blockable: list[Feature] | None = None
        self._dwell_left = 0.0
        self._hand_shown: Hand | None = None
        self._last_viewer: int | None = None
        self.follow()

    @property
    def game(self) -> TileGame:
        """The game shown: the table's, or in a review its copy."""
        return self.table.shown

    @property
    def position(self) -> Position:
        """The position that is shown, which in a review is an earlier one."""
        return self.game.position

    @property
    def ended(self) -> bool:
        """Whether the game is over and its result is to be shown, and not an earlier move."""
        return self.game.over and not self.looking_back

    @property
    def looking_back(self) -> bool:
        """Whether the screen is about the move just made, as in a review or after a lesson."""
        return bool(self.table.review) or self.halted

    @property
    def viewer(self) -> int:
        """The player whose features are shown: the person here who moves next, or else player 0.

        In a review it is the first person here, and after a lesson the one who has just moved.
        """
        players = len(self.game.seats)
        first = 0 if self.table.review else self.game.current - self.halted
        order = ((first + step) % players for step in range(players))
        people = self.table.session.people
        return next((player for player in order if player in people), 0)

    @property
    def you(self) -> int | None:
        """The player who is addressed as "you": the viewer, or None if no person plays here."""
        return self.viewer if self.table.session.people else None

    @property
    def cells_left(self) -> int | None:
        """How many cells of the world are still empty; None if the world is endless."""
        size = self.position.rules.space.size
        return None if size is None else size - len(self.position.field.tiles)

    def follow(self) -> None:
        """If the table has changed, renew the hand, the shelf, the log's notes and the close-up.

        Any move in the making, the pointer's target and the coach's comparison are then dropped.
        """
        table = self.table
        if self._seen == table.stamp:
            return
        self._seen = table.stamp
        game = self.game
        position = self.position
        self.comparison = None
        if self.notes.position is not position:
            self.notes = MoveNotes(position)
        if table.review:
            self.notes.note_latest_moves()
        playing = table.person_to_move and not self.looking_back
        self.hand = Hand(game, table.options.assistance[game.current]) if playing else None
        self.holdings = holdings(position)
        self._facts = {facts.feature: facts for held in self.holdings for facts in held}
        self._rows = {}
        self._blockable = None
        # Asking makes the board keep its open cells sorted, which slows a jump in a review.
        self.discarded = [] if self.looking_back else game.discarded()
        self.recent = RecentMoves(position, None if self.looking_back else self.you)
        self.pointed = Target()
        if self.viewer != self._last_viewer:
            self._last_viewer = self.shelf_player = self.viewer
        self._show(None if self.ended else self._subject)

    def advance(self, seconds: float) -> bool:
        """Count down the delay before a feature lights up, and go on with the Advisor's list.

        Return whether there is something new to draw.
        """
        dwelling = self._dwell_left > 0
        self._dwell_left -= seconds
        return self._group_more_choices() or dwelling

    def _group_more_choices(self) -> bool:
        """Group more placements for the Advisor's list, and return whether to draw again.

        The first call for a new hand does no work, so that the last move is shown at once.
        """
        hand = self.hand
        is_new = hand is not self._hand_shown
        self._hand_shown = hand
        return bool(hand and hand.choices and (is_new or hand.choices.advance()))

    # The move in hand.

    @property
    def placing(self) -> Hand | None:
        """The move in the making; None while inspecting, or if no person is to move."""
        return None if self.inspecting else self.hand

    @property
    def claim(self) -> Claim | None:
        """The claim that is pointed at, or else chosen with the keys; None if there is neither."""
        hand = self.placing
        return (self.pointed.claim or hand.claim) if hand and hand.down else None

    @property
    def previewed(self) -> Move | None:
        """The move whose effects are shown: the tile that is down, a ghost that fits, or None."""
        if not (hand := self.placing):
            return None
        if hand.down:
            return self.claim.move if self.claim else hand.down
        ghost = hand.ghost
        return Move(ghost.tile, ghost.cell) if ghost and not ghost.clashes else None

    @property
    def tile_shown(self) -> Tile | None:
        """The tile to be played; when looking back, the one just laid, or the coach's move's.

        It may be a bot's or a friend's tile. None if there is no such tile, as after a pass.
        """
        if self.comparison:
            return self.comparison.move.tile
        if self.looking_back:
            move = self.position.steps[-1].move if self.game.turn else None
            return move.tile if move else None
        return self.hand.tile if self.hand else self.game.tile

    @property
    def assisted_tile(self) -> Tile | None:
        """The tile in hand, if its player wants to be shown where it is useful."""
        hand = self.hand
        return hand.tile if hand and hand.assistance is not Assistance.NONE else None

    def end_move(self, move: Move | None) -> None:
        """Submit a move for the person to move, close the close-up, and catch up with the table.

        None discards the tile. If no person is to move, nothing happens.
        """
        if hand := self.hand:
            self.pointing = False
            self.table.session.submit(hand.player, hand.turn, Play(move))
            self.close_close_up()
            self.follow()

    def attend_to_hand(self) -> None:
        """Stop inspecting and following the pointer, since the keys have chosen a place."""
        self.pointing = self.inspecting = False

    # Looking.

    def point_at(self, target: Target) -> None:
        """Note what is pointed at, move the ghost there, and start the delay before lighting up."""
        if target.feature is not self.pointed.feature:
            self._dwell_left = _DWELL_SECONDS if target.feature and target.on_board else 0.0
        self.pointed = target
        if self.hand:
            self.hand.point(target.cell, None if target.cell is None else target.choice)

    @property
    def pointed_feature(self) -> Feature | None:
        """The feature that has been pointed at for long enough to light up, or None."""
        return self.pointed.feature if self.inspecting or self._dwell_left <= 0 else None

    @property
    def lit(self) -> Sequence[Feature]:
        """The features to light up: the one pointed at, with the cities beside it if a meadow.

        Otherwise they are any that a pointed-at row of a panel stands for, such as all of one
        player's.
        """
        if feature := self.pointed_feature:
            return [feature, *self.facts_about(feature).bordering]
        return self.pointed.group

    @property
    def focus(self) -> Cell:
        """The cell of the action: the coach's move's, else the ghost's, else the newest tile's."""
        if self.comparison:
            return self.comparison.move.at
        ghost = self.hand.ghost if self.hand else None
        return ghost.cell if ghost else next(reversed(self.position.field.tiles))

    def facts_about(self, feature: Feature) -> FeatureFacts:
        """Return a feature's facts, which are worked out once a move."""
        if feature not in self._facts:
            self._facts[feature] = facts_of(self.position, feature)
        return self._facts[feature]

    def row_for(self, feature: Feature) -> ShelfRow:
        """Return a feature's row for the shelf, which is worked out once a move."""
        if feature not in self._rows:
            facts = self.facts_about(feature)
            self._rows[feature] = shelf_row(self.position, facts, self.assisted_tile)
        return self._rows[feature]

    @property
    def blockable(self) -> list[Feature]:
        """The rivals' features that the tile in hand can block, player by player.

        The list is empty if no person is to move, or that person wants no help.
        """
        if self._blockable is None:
            tile = self.assisted_tile
            held = dict.fromkeys(facts.feature for each in self.holdings for facts in each)
            self._blockable = [
                each for each in held if tile and can_block(self.position, self._facts[each], tile)
            ]
        return self._blockable

    # The close-up.

    @property
    def feature_in_close_up(self) -> Feature | None:
        """The close-up's feature; None if the close-up is closed or shows a lone gap."""
        return self.close_up.facts.feature if self.close_up and self.close_up.facts else None

    def open_feature(self, feature: Feature) -> None:
        """Show a feature in the close-up, and the shelf of someone who has a chip on it.

        Any tile that is down is taken back.
        """
        players = [chip.player for chip in feature.chips]
        if players and self.shelf_player not in players:
            self.shelf_player = self.viewer if self.viewer in players else players[0]
        cell, piece = feature.pieces[0]
        self._open(_Subject(cell, piece.zones[0]))

    def open_gap(self, cell: Cell) -> None:
        """Show an empty cell in the close-up, and take back any tile that is down."""
        self._open(_Subject(cell))

    def show_more_gaps(self) -> None:
        """Turn the close-up to its next page of gaps, wrapping around."""
        if self._subject:
            self._open(self._subject._replace(page=self._subject.page + 1))

    def close_close_up(self) -> None:
        """Close the close-up, and turn the shelf back to the viewer's features."""
        self._show(None)
        self.shelf_player = self.viewer

    def open_next_held(self, step: int) -> None:
        """Open the next (1) or previous (-1) held feature, beginning with the viewer's."""
        ordered = self.holdings[self.viewer :] + self.holdings[: self.viewer]
        self.open_next([facts.feature for held in ordered for facts in held], step)

    def open_next_free(self, step: int) -> None:
        """Open the next (1) or previous (-1) free feature that the tile in hand can join."""
        self.open_next(self.hand.free.features if self.hand else [], step)

    def open_next(self, features: Sequence[Feature], step: int) -> None:
        """Open the next (1) or previous (-1) feature of a list in the close-up, wrapping around."""
        if features:
            self.pointing = False
            self.open_feature(
                stepped(list(dict.fromkeys(features)), self.feature_in_close_up, step)
            )

    def _open(self, subject: _Subject) -> None:
        """Take back any tile that is down, and show a subject in the close-up."""
        if self.hand:
            self.hand.take_back()
        self._show(subject)

    def _show(self, subject: _Subject | None) -> None:
        """Make the close-up of a subject, and give its openings to the hand.

        The close-up is closed for None, or if an undo or a move has ended the subject.
        """
        position = self.position
        about: FeatureFacts | Cell | None = None
        if subject and subject.zone is None:
            about = None if subject.cell in position.field.tiles else subject.cell
        elif subject and subject.zone is not None and subject.cell in position.field.tiles:
            feature = position.features.at(subject.cell, subject.zone)
            about = self.facts_about(feature) if feature else None
        self._subject = self.close_up = None
        if subject and about is not None:
            self._subject = subject
            self.close_up = CloseUp(position, about, self.assisted_tile, subject.page)
        if self.hand:
            self.hand.openings = self.close_up.openings if self.close_up else {}
