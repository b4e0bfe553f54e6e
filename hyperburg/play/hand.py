"""A person's move in the making: the ghost, the tile put down, and the chip chosen.

Nothing here changes the game. The move is made when `Hand.move` is submitted to the session.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.matching import Matching
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.choices import Choice, Choices, cells_fitted_by, from_the_middle
from hyperburg.play.advice.effect import Bearing
from hyperburg.play.advice.effects import Effects
from hyperburg.play.advice.recalls import RecallStake, stakes
from hyperburg.play.claims import Claim, claims_with
from hyperburg.play.options import Assistance

ItemT = TypeVar("ItemT")

_BEST_MARKED = 3


class Ghost(NamedTuple):
    """The tile as it would lie on a cell. Where it cannot, `clashes` are the faces to blame."""

    cell: Cell
    tile: Tile
    clashes: tuple[int, ...] = ()
    crossed: bool = False
    """Whether those have the right terrain, and only its slits run the wrong way."""


def misfit(matching: Matching, tile: Tile, cell: Cell, need: int) -> Ghost:
    clashes = tuple(matching.clashes(tile, need))
    code = matching.code_of(tile)
    crossed = all(matching.needed(code, face) == matching.needed(need, face) for face in clashes)
    return Ghost(cell, tile, clashes, crossed)


def _stepped(items: Sequence[ItemT], current: ItemT | None, step: int) -> ItemT:
    if current is None or current not in items:
        return items[0 if step > 0 else -1]
    return items[(items.index(current) + step) % len(items)]


class Compass:
    """How a tile's orientations look to the player. This one is for cells that all lie alike."""

    def carried(self, tile: Tile, start: Cell | None, end: Cell) -> Tile:
        """The orientation that looks on one cell as this does on another, or in the hand."""
        return tile

    def in_order(self, ways: list[Tile]) -> list[Tile]:
        """Orientations in the order in which turning comes to them."""
        return ways


class Hand:
    """The tile in hand, and where the person has put it so far."""

    def __init__(self, game: TileGame, assistance: Assistance) -> None:
        assert game.tile
        self.position = game.position
        self.player = game.current
        self.turn = game.turn
        self.assistance = assistance
        self.tile = game.tile
        """As it is turned in the player's hand, by the faces of `last_cell`."""
        self.last_cell: Cell | None = None
        self.moves_left = -((game.turn - game.moves) // self.position.players)
        """This player's, this one included."""
        self.compass = Compass()
        self.effects = Effects(self.position)
        self._matching = self.position.rules.matching
        self._order = from_the_middle(self.position)
        full = assistance is Assistance.FULL
        self.choices = Choices(self.position, self.tile, self.effects) if full else None
        self.choice: Choice | None = None
        self.down: Move | None = None
        self.claims: list[Claim] = []
        self.claim: Claim | None = None
        self.selected: Ghost | None = None
        """Where the keys or the list have put the ghost, or where the tile was lifted from."""
        self._turned = False
        """Whether the person has chosen an orientation."""
        self._pointed: Ghost | None = None
        self._pointing: tuple[Cell | None, Choice | None] = None, None
        self._marks: tuple[object, Mapping[Cell, Choice | None]] | None = None

    @property
    def ghost(self) -> Ghost | None:
        """Where the pointer is, or else where the keys or the list have put it."""
        return self._pointed or self.selected

    @property
    def lying(self) -> Ghost | None:
        """The tile that is down, or else the ghost."""
        return Ghost(self.down.at, self.down.tile) if self.down else self.ghost

    @property
    def pointed_choice(self) -> Choice | None:
        return self._pointing[1]

    @property
    def move(self) -> Move | None:
        """What ending the move now would play."""
        return self.claim.move if self.claim else self.down

    @property
    def at_once(self) -> int:
        """The most that a chip on the tile that is down would score at once."""
        return max((claim.points or 0 for claim in self.claims if not claim.recalled), default=0)

    @property
    def recalls(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.recalled]

    @property
    def at_stake(self) -> list[RecallStake]:
        """What the mover is about to lose by leaving chips on complete features."""
        return stakes(self.position, self.down, self.moves_left)

    @property
    def way(self) -> tuple[int, int] | None:
        """Which of how many ways the tile lies: on its cell, or else once turned in the hand."""
        if shown := self.lying:
            ways = self.ways_on(shown.cell)
            tile = shown.tile
        else:
            ways = self._ways(0) if self._turned else []
            tile = self.tile
        return (ways.index(tile) + 1, len(ways)) if tile in ways else None

    @cached_property
    def marked(self) -> list[Cell]:
        """The cells where the tile continues a held feature, unless the player wants no help."""
        return [] if self.assistance is Assistance.NONE else self._fitted(self.position.held())

    def marks(self) -> Mapping[Cell, Choice | None]:
        """The marked cells. With full assistance, each with the best choice there, and with one
        cell for each of the best ways to score on a free feature, and to hurt someone.

        It is the very same mapping until more choices are found.
        """
        ranked = self.choices.ranked if self.choices else ()
        if not self._marks or self._marks[0] is not ranked:
            marks: dict[Cell, Choice | None] = dict.fromkeys(self.marked)
            for choice in reversed(ranked):
                marks.update(dict.fromkeys(marks.keys() & choice.ways.keys(), choice))
            for bearing in (Bearing.SCORES, Bearing.HURTS_OTHER):
                for choice in [each for each in ranked if each.bearing is bearing][:_BEST_MARKED]:
                    marks.setdefault(choice.first_cell(), choice)
            self._marks = ranked, marks
        return self._marks[1]

    def lies_as(self, choice: Choice) -> bool:
        """Whether this choice is selected, and the tile not turned out of its effect since."""
        ghost = self.selected
        return bool(choice is self.choice and ghost and ghost.tile in choice.ways[ghost.cell])

    def ways_on(self, cell: Cell) -> list[Tile]:
        need = self.position.field.needs.get(cell)
        return self._ways(need) if need else []

    def point(self, cell: Cell | None, choice: Choice | None = None) -> None:
        """The pointer is on a cell, or on what stands for a choice there, or on nothing."""
        if (cell, choice) != self._pointing:  # Otherwise the ghost stays as R has turned it.
            self._pointing = cell, choice
            is_open = cell in self.position.field.needs
            self._pointed = self._ghost_on(cell, choice) if cell is not None and is_open else None

    def select(self, cell: Cell, choice: Choice | None = None) -> None:
        self.lift()
        self.point(None)
        self.selected = self._ghost_on(cell, choice)
        self.choice = choice
        self.tile = self.selected.tile
        self.last_cell = cell

    def show(self, move: Move) -> None:
        """Select exactly this placement."""
        self.tile = move.tile
        self.last_cell = move.at
        self._turned = True
        self.select(move.at)

    def step(self, step: int) -> None:
        """The next placement that differs in effect, or with the tile down the next ball."""
        if self.down:
            options: list[Claim | None] = [*self.claims, None]
            self.claim = options[(options.index(self.claim) + step) % len(options)]
        elif self.choices:
            choice = _stepped(self.choices.ranked, self.choice, step)
            self.select(choice.first_cell(), choice)
        else:
            self._step_through(cells_fitted_by(self.position, self.tile), step)

    def step_cell(self, step: int) -> None:
        """The next cell with the same effect; with less help, the next marked cell or own gap."""
        if choice := self._choice_shown():
            self.choice = choice
            self._step_through(list(choice.ways), step)
        elif not self.choices and (gaps := self.marked or self._fitted(self._own())):
            self._step_through(gaps, step)
        else:
            self.lift()
            self.step(step)

    def rotate(self, step: int) -> None:
        """The next orientation that fits where the tile or its ghost is, or any next one."""
        ghost = self.lying
        ways = self.ways_on(ghost.cell) if ghost else []
        if ghost and ways:
            self.last_cell = ghost.cell
            self.turn_to(_stepped(ways, ghost.tile, step))
        else:
            self.turn_to(_stepped(self._ways(0), self.tile, step))

    def turn_to(self, tile: Tile) -> None:
        """Turn the tile in hand. Wherever it is shown follows as nearly as fits."""
        self.tile = tile
        self._turned = True
        self._pointed = self._pointed and self._ghost_on(self._pointed.cell)
        self.selected = self.selected and self._ghost_on(self.selected.cell)
        if self.down:
            self._lay(self._ghost_on(self.down.at))

    def put_down(self) -> bool:
        """Lay the tile where its ghost is, if it fits there. This never ends the move."""
        ghost = self.ghost
        if not ghost or ghost.clashes:
            return False
        self._lay(ghost)
        self.selected = ghost
        if self._pointed:
            self.choice = self._pointing[1]
        return True

    def lift(self) -> None:
        self.down = None
        self.claims = []
        self.claim = None

    def _ways(self, need: int) -> list[Tile]:
        return self.compass.in_order(self._matching.fitting(self.tile, need))

    def _own(self) -> list[Feature]:
        holders = self.position.holders
        you = self.position.current
        return [each for each in self.position.held() if you in holders(each.chips)]

    def _fitted(self, features: Sequence[Feature]) -> list[Cell]:
        """Those of some features' gaps that the tile fits. A meadow has none."""
        position = self.position
        gaps = {gap for each in features if each.kind.complete for gap in position.gaps.ends(each)}
        return sorted(gaps.intersection(cells_fitted_by(position, self.tile)), key=self._order)

    def _closing(self, cell: Cell, ways: list[Tile]) -> list[Tile]:
        """Of the ways to lie on a cell, those that complete the most of the mover's features."""
        position = self.position
        own = set(self._own())
        if own.isdisjoint(position.gaps.held_on(cell)):
            return ways
        joins = {way: position.joins(way, cell) for way in ways}
        closed = {
            way: sum(join.complete and not own.isdisjoint(join.parts) for join in each)
            for way, each in joins.items()
        }
        return [way for way in ways if closed[way] == max(closed.values())]

    def _choice_shown(self) -> Choice | None:
        """The effect of the selected placement, however it came to lie there."""
        ghost = self.selected
        ranked = self.choices.ranked if self.choices else []
        if not ghost:
            return None
        shown = (choice for choice in ranked if ghost.tile in choice.ways.get(ghost.cell, ()))
        return next(shown, self.choice)

    def _step_through(self, cells: list[Cell], step: int) -> None:
        current = self.selected.cell if self.selected else None
        self.select(_stepped(sorted(cells, key=self._order), current, step), self.choice)

    def _ghost_on(self, cell: Cell, choice: Choice | None = None) -> Ghost:
        ways = choice.ways[cell] if choice else self.ways_on(cell)
        if not (choice or self._turned):  # Whoever points at their own gap means to close it.
            ways = self._closing(cell, ways)
        held = self.compass.carried(self.tile, self.last_cell, cell)
        nearest = self.position.rules.tiles.nearest_first(held)
        if ways:
            return Ghost(cell, next(way for way in nearest if way in ways))
        need = self.position.field.needs[cell]
        misfits = (misfit(self._matching, way, cell, need) for way in nearest)
        return min(misfits, key=lambda ghost: (not ghost.crossed, len(ghost.clashes)))

    def _lay(self, ghost: Ghost) -> None:
        self.tile = ghost.tile
        self.last_cell = ghost.cell
        self.down = Move(ghost.tile, ghost.cell)
        self.claim = None
        self.claims = claims_with(self.position, self.effects, self.down)
