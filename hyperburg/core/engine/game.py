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
from hyperburg.core.engine.move import Move, validated_move
from hyperburg.core.engine.placements import Placements, is_latest_pick
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.registry import DEFAULT_RULES, rules_named
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.scoring import Score
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.supply import MAX_SEED
from hyperburg.core.engine.tile import Tile
from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.messages import Message, PluralMessage
from hyperburg.core.seats import Seat, SeatedGame

PLAYERS = range(2, 6)
LENGTHS = range(20, 10_001)
DEFAULT_LENGTH = 60
SEEDS = range(MAX_SEED + 1)


class TileGame(SeatedGame):
    """A game for 2 to 5 players, of 20 to 10,000 moves in all. With no seed it picks one."""

    def __init__(
        self,
        players: int = 2,
        moves: int = DEFAULT_LENGTH,
        seed: int | None = None,
        rules: str = DEFAULT_RULES,
    ) -> None:
        self._rules: RuleSet = rules_named(rules)
        players = _whole_number_in("players", players, PLAYERS)
        self._moves = _whole_number_in("moves", moves, LENGTHS)
        if seed is None:
            seed = int.from_bytes(os.urandom(8), "big") & MAX_SEED
        self._seed = _whole_number_in("seed", seed, SEEDS)
        self.dealer: Dealer = SeededDealer(self._seed)
        self.seats = tuple(Seat(f"Player {number + 1}") for number in range(players))
        self.position = Position(players, self._rules)
        self.out_of_room = False
        self._hand: Tile | None = None  # Drawn when first asked for: loading never needs it.
        # Most moves come straight from `placements` or `claims`, and are known to be well formed.
        self._offered: Placements | None = None
        self._trusted_moves: tuple[Move, ...] = ()
        self._hands: list[Tile] = []
        self._history: list[Move | None] = []
        self._frozen_history: tuple[Move | None, ...] | None = ()

    @property
    def tile(self) -> Tile | None:
        """The tile in hand, drawn on first use. None after the end, or until it is dealt."""
        turn = len(self._history)
        if turn >= self._moves or self.out_of_room:
            return None
        if self._hand is None and (seed := self.dealer.seed_for(turn)) is not None:
            attempt = 0
            while self._hand is None:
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
        """The number that decides every tile, unless another dealer has been set."""
        return self._seed

    @property
    def rules(self) -> str:
        """The name of the game's world."""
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
        """The points that each player would have if the game ended now."""
        return self.position.projected()

    @property
    def chips(self) -> tuple[int, ...]:
        """The number of chips that each player has in hand."""
        return tuple(self.position.chips)

    def placements(self) -> Sequence[Move]:
        """Return every legal move for the tile in hand, with no chip.

        The result is empty if no tile is in hand.
        """
        tile = self._hand or self.tile
        if tile is None:
            return ()
        self._offered = Placements(self.position.field, tile)
        return self._offered

    def claims(self, move: Move) -> Sequence[Move]:
        """Return the moves that add a chip to this placement, then those that take a chip back.

        Raises IllegalMoveError unless `move` is a placement of the tile in hand that fits.
        """
        hand = self._hand or self.tile_to_play()
        if self._offered is None or not is_latest_pick(self._offered, move, hand):
            move = self._validated_with_hand(hand, move)
        claims = self.position.claims(move.tile, move.at)
        self._trusted_moves = (move, *claims)
        return claims

    def play(self, move: Move) -> tuple[Score, ...]:
        """Make a move with the tile in hand, and return a `Score` for each feature that scored.

        The last move's result includes the final scoring. An illegal move raises IllegalMoveError
        and changes nothing.
        """
        hand = self._hand or self.tile_to_play()
        for trusted in self._trusted_moves:
            if move is trusted:
                return self._make_move(move, hand)
        return self._make_move(self._validated_with_hand(hand, move), hand)

    def pass_turn(self) -> tuple[Score, ...]:
        """Give up the tile in hand, and return a `Score` for each feature that scored.

        The result is empty, except on the game's last move, where it is the final scoring. Raises
        IllegalMoveError if no tile is in hand.
        """
        return self._make_move(None, self.tile_to_play())

    def undo(self) -> None:
        """Take back the last move. The same tile is in hand again.

        Raises IllegalMoveError if no move has been made.
        """
        if not self._history:
            raise IllegalMoveError("there is no move to undo")
        self.position.undo()
        self._history.pop()
        self._frozen_history = None
        self._hand = self._hands.pop()
        self._trusted_moves = ()
        self.out_of_room = False

    def copy(self, seed: int | None = None) -> "TileGame":
        """Return an independent copy. With a seed, the tiles after the one in hand differ."""
        return _restore_game(*self._restore_arguments(seed))

    def tile_to_play(self) -> Tile:
        """Return the tile in hand, or raise IllegalMoveError if there is none."""
        if tile := self.tile:
            return tile
        if self.over:
            raise self._game_over_error()
        raise IllegalMoveError("no tile is dealt yet")

    def tiles_held(self) -> list[Tile]:
        """Return the tile of each move or pass that was made, then the tile in hand, if any."""
        return self._hands + ([self.tile] if self.tile else [])

    def discarded(self) -> list[Tile]:
        """Return the tiles that were drawn this turn before the one in hand, and fitted nowhere."""
        if self.over or (seed := self.dealer.seed_for(self.turn)) is None:
            return []
        stream = self._rules.tiles.stream(seed, self.turn)
        return list(takewhile(lambda tile: not self.position.field.has_room_for(tile), stream))

    def replay(self, move: Move | None) -> None:
        """Make a recorded move with its own tile, whichever tile is in hand, and return nothing.

        A move of None is a pass, which needs a tile in hand. Raises IllegalMoveError if the move is
        illegal, its tile is never drawn, or the game is over.
        """
        if move is None:
            self.pass_turn()
        elif self.over:
            raise self._game_over_error()
        else:
            move = validated_move(move, self._rules)
            if not self._rules.tiles.can_be_drawn(move.tile):
                raise IllegalMoveError(Message("that is the start tile, which is never drawn"))
            self._make_move(move, move.tile)

    def deal(self, tile: Tile) -> None:
        """Put a chosen tile in hand, for a staged position or a move that was taken back.

        The tile is not checked. A game that is over gets no tile.
        """
        self._hand = None if self.over else tile
        self._trusted_moves = ()

    def set_length(self, moves: int) -> None:
        """Change the number of moves after which the game ends.

        Raises ValueError for a length outside `LENGTHS`, or less than the moves already made.
        """
        self._moves = _whole_number_in(
            "moves", moves, range(max(LENGTHS.start, self.turn), LENGTHS.stop)
        )
        if self.over:
            self._hand = None

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        """Pickle the game as its setup and its moves, which are replayed when it is unpickled."""
        # Pickling the position itself would recurse once for every tile.
        return _restore_game, self._restore_arguments(None)

    def __repr__(self) -> str:
        return f"<Game of {len(self.seats)} players, {self.turn} of {self._moves} moves made>"

    def _restore_arguments(self, seed: int | None) -> tuple[Any, ...]:
        """Return the arguments with which `_restore_game` makes a copy of this game.

        If `seed` is given, the copy draws its later tiles from that seed, and not from this game's
        dealer.
        """
        dealer = self.dealer if seed is None else None
        setup = len(self.seats), self._moves, self._seed if seed is None else seed, self.rules
        colors = self.position.colors
        return setup, self.seats, colors, dealer, self._history, self._hands, self.tile

    def _validated_with_hand(self, hand: Tile, move: Move) -> Move:
        """Return a well-formed copy of a move, or raise IllegalMoveError.

        The move's tile must be the tile in `hand`, in any rotation.
        """
        move = validated_move(move, self._rules)
        orientations = self._rules.tiles.orientations
        if orientations(move.tile) is not orientations(hand):
            raise IllegalMoveError(f"{move.tile} is not the tile in hand, {hand}, in any rotation")
        return move

    def _game_over_error(self) -> IllegalMoveError:
        """Make the error for a move after the end, which says why the game has ended."""
        if self.out_of_room:
            return IllegalMoveError(Message("the game is over: no tile fits anywhere"))
        return IllegalMoveError(
            PluralMessage(
                "the game is over: its {n} move is made",
                "the game is over: all {n} moves are made",
                self._moves,
            )
        )

    def _make_move(self, move: Move | None, hand: Tile) -> tuple[Score, ...]:
        """Play a well-formed move or a pass, add it to the history, and return its `Score`s.

        `hand` is the tile that an undo gives back. If the move ends the game, by its length or by
        leaving no room, the result includes the final scoring. Raises IllegalMoveError if the move
        is illegal.
        """
        awards = self.position.play(move).awards
        self._history.append(move)
        self._frozen_history = None
        self._hands.append(hand)
        self._hand = None
        self._trusted_moves = ()
        # In an endless space, some tile always fits at the field's edge.
        if self._rules.space.size:
            self.out_of_room = not self.position.field.has_room()
        if len(self._history) == self._moves or self.out_of_room:
            awards += tuple(self.position.final_awards())
        return tuple([award.score for award in awards]) if awards else ()


def _restore_game(
    setup: tuple[int, int, int, str],
    seats: tuple[Seat, ...],
    colors: tuple[int, ...],
    dealer: Dealer | None,
    history: list[Move | None],
    hands: list[Tile],
    hand: Tile | None,
) -> TileGame:
    """Rebuild a game by replaying its history. Copying and unpickling both use this."""
    game = TileGame(*setup)
    game.seats = seats
    game.position.colors = colors
    game.dealer = dealer or game.dealer
    for move, drawn in zip(history, hands, strict=True):
        game._make_move(move, drawn)
    game._hand = hand
    return game


def _whole_number_in(name: str, value: int, allowed: range) -> int:
    """Return an argument as an int, or raise a ValueError that names it and its range."""
    if isinstance(value, bool) or not hasattr(value, "__index__") or index(value) not in allowed:
        raise ValueError(
            f"{name} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}, not {value!r}"
        )
    return index(value)
