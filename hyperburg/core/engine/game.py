"""A game in any tile world: a position, with its seats, its length and the tiles drawn for it.

`hyperburg.Game` is its public face.
"""

import os
from collections.abc import Mapping, Sequence
from itertools import takewhile
from operator import index
from types import MappingProxyType
from typing import Any

from hyperburg.core.engine.dealer import Dealer, SeededDealer
from hyperburg.core.engine.move import Move, well_formed
from hyperburg.core.engine.placements import Placements, just_gave
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.registry import DEFAULT_RULES, registered
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.scoring import Score
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.supply import MAX_SEED
from hyperburg.core.engine.tile import Tile
from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.seats import Seat, Seated

PLAYERS = range(2, 6)
LENGTHS = range(20, 10_001)
DEFAULT_LENGTH = 60
SEEDS = range(MAX_SEED + 1)


class TileGame(Seated):
    """A game for 2 to 5 players, of 20 to 10,000 moves in all. With no seed it picks one."""

    def __init__(
        self,
        players: int = 2,
        moves: int = DEFAULT_LENGTH,
        seed: int | None = None,
        rules: str = DEFAULT_RULES,
    ) -> None:
        self._rules: RuleSet = registered(rules)
        players = _checked("players", players, PLAYERS)
        self._moves = _checked("moves", moves, LENGTHS)
        if seed is None:
            seed = int.from_bytes(os.urandom(8), "big") & MAX_SEED
        self._seed = _checked("seed", seed, SEEDS)
        self.dealer: Dealer = SeededDealer(self._seed)
        self.seats = tuple(Seat(f"Player {number + 1}") for number in range(players))
        self.position = Position(players, self._rules)
        self.out_of_room = False
        self._hand: Tile | None = None  # Drawn when first asked for: loading never needs it.
        # Most moves come straight from `placements` or `claims`, and are known to be well formed.
        self._offered: Placements | None = None
        self._vetted: tuple[Move, ...] = ()
        self._hands: list[Tile] = []
        self._history: list[Move | None] = []
        self._frozen_history: tuple[Move | None, ...] | None = ()

    @property
    def tile(self) -> Tile | None:
        """The tile in hand; None once the game is over, or while the dealer has not dealt it."""
        turn = len(self._history)
        attempt = 0
        if turn >= self._moves or self.out_of_room:
            return None
        while self._hand is None:
            if (seed := self.dealer.seed_for(turn)) is None:
                return None
            tile = self._rules.tiles.draw(seed, turn, attempt)
            if tile and self.position.field.has_room_for(tile):
                self._hand = tile
            attempt += 1
        return self._hand

    @property
    def turn(self) -> int:
        """The number of moves made so far."""
        return len(self._history)

    @property
    def current(self) -> int:
        """The index of the player to move."""
        return self.position.current

    @property
    def over(self) -> bool:
        """Whether the last move is made, or no tile that can be drawn fits anywhere."""
        return len(self._history) >= self._moves or self.out_of_room

    @property
    def moves(self) -> int:
        """The game's length, counted over all players."""
        return self._moves

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def rules(self) -> str:
        """The name of its world."""
        return self._rules.name

    @property
    def field(self) -> Mapping[Cell, Tile]:
        """A live, read-only mapping from cell to tile."""
        return MappingProxyType(self.position.field.tiles)

    @property
    def history(self) -> Sequence[Move | None]:
        """The moves made, with None for a pass."""
        if self._frozen_history is None:
            self._frozen_history = tuple(self._history)
        return self._frozen_history

    @property
    def scores(self) -> tuple[int, ...]:
        """Each player's points, with the final scoring once the game is over."""
        return self.projected if self.over else tuple(self.position.scores)

    @property
    def projected(self) -> tuple[int, ...]:
        """Each player's points, were the game to end now."""
        return self.position.projected()

    @property
    def chips(self) -> tuple[int, ...]:
        """Each player's chips in hand."""
        return tuple(self.position.chips)

    def placements(self) -> Sequence[Move]:
        """Every legal move for the tile in hand, with no chip."""
        tile = self._hand or self.tile
        if tile is None:
            return ()
        self._offered = Placements(self.position.field, tile)
        return self._offered

    def claims(self, move: Move) -> Sequence[Move]:
        """That placement with each claim that it allows, then with each recall."""
        hand = self._hand or self.tile_to_play()
        if self._offered is None or not just_gave(self._offered, move, hand):
            move = self._made_with(hand, move)
        claims = self.position.claims(move.tile, move.at)
        self._vetted = (move, *claims)
        return claims

    def play(self, move: Move) -> tuple[Score, ...]:
        """Make a move, and return what scored."""
        hand = self._hand or self.tile_to_play()
        for vetted in self._vetted:
            if move is vetted:
                return self._advance(move, hand)
        return self._advance(self._made_with(hand, move), hand)

    def pass_turn(self) -> tuple[Score, ...]:
        """Give up the tile in hand. Only the game's last move can score by passing."""
        return self._advance(None, self.tile_to_play())

    def undo(self) -> None:
        """Take back the last move wholly; the same tile is in hand again."""
        if not self._history:
            raise IllegalMoveError("there is no move to undo")
        self.position.undo()
        self._history.pop()
        self._frozen_history = None
        self._hand = self._hands.pop()
        self._vetted = ()
        self.out_of_room = False

    def copy(self, seed: int | None = None) -> "TileGame":
        """An independent copy. With a seed it keeps the tile in hand, and draws others later."""
        return _restored(*self._state(seed))

    def tile_to_play(self) -> Tile:
        """Return the tile in hand, or raise IllegalMoveError if there is none."""
        tile = self.tile
        if tile is None:
            raise self._after_the_end() if self.over else IllegalMoveError("no tile is dealt yet")
        return tile

    def tiles_held(self) -> list[Tile]:
        """Return the tile of each move or pass that was made, then the tile in hand, if any."""
        return self._hands + ([self.tile] if self.tile else [])

    def discarded(self) -> list[Tile]:
        """Return this turn's draws that came before the tile in hand and fitted nowhere."""
        if self.over or (seed := self.dealer.seed_for(self.turn)) is None:
            return []
        stream = self._rules.tiles.stream(seed, self.turn)
        return list(takewhile(lambda tile: not self.position.field.has_room_for(tile), stream))

    def replay(self, move: Move | None) -> None:
        """Make a recorded move with its own tile, whatever the seed would have drawn."""
        if move is None:
            self.pass_turn()
        elif self.over:
            raise self._after_the_end()
        else:
            move = well_formed(move, self._rules)
            if not self._rules.tiles.can_be_drawn(move.tile):
                raise IllegalMoveError("that is the start tile, which is never drawn")
            self._advance(move, move.tile)

    def deal(self, tile: Tile) -> None:
        """Put a chosen tile in hand, for a staged position or a move that was taken back."""
        self._hand = None if self.over else tile
        self._vetted = ()

    def set_length(self, moves: int) -> None:
        """Shorten or lengthen the game, but not to fewer moves than have been made."""
        self._moves = _checked("moves", moves, range(max(LENGTHS.start, self.turn), LENGTHS.stop))
        if self.over:
            self._hand = None

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        # Pickling the position itself would recurse once for every tile.
        return _restored, self._state(None)

    def __repr__(self) -> str:
        return f"<Game of {len(self.seats)} players, {self.turn} of {self._moves} moves made>"

    def _state(self, seed: int | None) -> tuple[Any, ...]:
        """Return the arguments with which `_restored` makes a copy, with another seed if given."""
        dealer = self.dealer if seed is None else None
        setup = len(self.seats), self._moves, self._seed if seed is None else seed, self.rules
        table = self.seats, self.position.colors, dealer
        return setup, *table, self._history, self._hands, self.tile

    def _made_with(self, hand: Tile, move: Move) -> Move:
        move = well_formed(move, self._rules)
        orientations = self._rules.tiles.orientations
        if orientations(move.tile) is not orientations(hand):
            raise IllegalMoveError(f"{move.tile} is not the tile in hand, {hand}, in any rotation")
        return move

    def _after_the_end(self) -> IllegalMoveError:
        if self.out_of_room:
            return IllegalMoveError("the game is over: no tile fits anywhere")
        return IllegalMoveError(f"the game is over: all {self._moves} moves are made")

    def _advance(self, move: Move | None, hand: Tile) -> tuple[Score, ...]:
        awards = self.position.play(move).awards
        self._history.append(move)
        self._frozen_history = None
        self._hands.append(hand)
        self._hand = None
        self._vetted = ()
        if self._rules.space.size:  # In an endless space, some tile fits at the field's rim.
            self.out_of_room = not self.position.field.has_room()
        if len(self._history) == self._moves or self.out_of_room:
            awards += tuple(self.position.final_awards())
        return tuple([award.score for award in awards]) if awards else ()


def _restored(
    setup: tuple[int, int, int, str],
    seats: tuple[Seat, ...],
    colors: tuple[int, ...],
    dealer: Dealer | None,
    history: list[Move | None],
    hands: list[Tile],
    hand: Tile | None,
) -> TileGame:
    game = TileGame(*setup)
    game.seats = seats
    game.position.colors = colors
    game.dealer = dealer or game.dealer
    for move, drawn in zip(history, hands, strict=True):
        game._advance(move, drawn)
    game._hand = hand
    return game


def _checked(name: str, value: int, allowed: range) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or index(value) not in allowed:
        raise ValueError(
            f"{name} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}, not {value!r}"
        )
    return index(value)
