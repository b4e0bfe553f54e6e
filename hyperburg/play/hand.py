"""A person's move in the making: the ghost, the tile put down, and the chip chosen.

Nothing here changes the game. The move is made when `Hand.move` is submitted to the session.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice, zip_longest
from typing import NamedTuple, TypeVar

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.matching import Matching
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tile import Tile
from hyperburg.play.advice.choices import Choice, Choices, from_the_middle
from hyperburg.play.advice.effect_finder import EffectFinder
from hyperburg.play.advice.effect_types import Bearing
from hyperburg.play.advice.recalls import RecallStake, stakes
from hyperburg.play.advice.useful_cells import FreeFeatures, Opening, cells_fitted_by, free_features
from hyperburg.play.claims import Claim, claims_with
from hyperburg.play.options import Assistance

ItemT = TypeVar("ItemT")

MOST_MARKED_GAPS = 8
_BEST_ADVISED = 3


class Ghost(NamedTuple):
    """The tile as it would lie on a cell. Where it cannot, `clashes` are the faces to blame."""

    cell: Cell
    tile: Tile
    clashes: tuple[int, ...] = ()
    crossed: bool = False
    """Whether the clashing faces have the right terrain, but their slits run the wrong way."""


def misfit(matching: Matching, tile: Tile, cell: Cell, need: int) -> Ghost:
    """Return the ghost of a tile that does not fit a cell, with the sides that clash."""
    clashes = tuple(matching.clashes(tile, need))
    code = matching.code_of(tile)
    crossed = all(matching.needed(code, face) == matching.needed(need, face) for face in clashes)
    return Ghost(cell, tile, clashes, crossed)


def stepped(items: Sequence[ItemT], current: ItemT | None, step: int) -> ItemT:
    """Return the item after (1) or before (-1) the current one, wrapping around.

    If `current` is None or not among the items, return the first (1) or the last (-1).
    """
    if current is None or current not in items:
        return items[0 if step > 0 else -1]
    return items[(items.index(current) + step) % len(items)]


class Compass:
    """How a tile's orientations look to the player. This one is for cells that all lie alike."""

    def carried(self, tile: Tile, start: Cell | None, end: Cell) -> Tile:
        """Return the orientation that looks on `end` as `tile` does on `start`, or in the hand.

        Where all cells lie alike, as here, that is the tile itself.
        """
        return tile

    def in_order(self, ways: list[Tile]) -> list[Tile]:
        """Return orientations in the order in which turning comes to them; here, as they are."""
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
        """How many moves this player has left, this one included."""
        self.compass = Compass()
        self.effects = EffectFinder(self.position)
        self._matching = self.position.rules.matching
        self._order = from_the_middle(self.position)
        full = assistance is Assistance.ADVISOR
        self.choices = Choices(self.position, self.tile, self.effects) if full else None
        self.choice: Choice | None = None
        self.down: Move | None = None
        self.claims: list[Claim] = []
        self.claim: Claim | None = None
        self.selected: Ghost | None = None
        """Where the keys or the list have put the ghost, or where the tile was lifted from."""
        self.openings: Mapping[Cell, Opening] = {}
        """The white cells of the close-up. Tab keeps to them, and the ghost turns to suit them."""
        self._meant: Move | None = None
        """A whole move that was shown, whose chip is chosen when its tile is put down."""
        self._turned = False
        """Whether the person has chosen an orientation."""
        self._pointed: Ghost | None = None
        self._pointing: tuple[Cell | None, Choice | None] = None, None
        self._advised: tuple[object, Mapping[Cell, Choice]] | None = None

    @property
    def ghost(self) -> Ghost | None:
        """The tile as shown at the pointer, or else where the keys put it; None if nowhere."""
        return self._pointed or self.selected

    @property
    def lying(self) -> Ghost | None:
        """The tile that is down, or else the ghost; None if there is neither."""
        return Ghost(self.down.at, self.down.tile) if self.down else self.ghost

    @property
    def move(self) -> Move | None:
        """The move that ending the turn now would play; None until the tile is down."""
        return self.claim.move if self.claim else self.down

    @property
    def recalls(self) -> list[Claim]:
        """Those of `claims` that take a chip back."""
        return [claim for claim in self.claims if claim.recalled]

    @property
    def at_stake(self) -> list[RecallStake]:
        """What each of the mover's chips on a finished region pays now, and if left to the end.

        The list is empty until the mover has few moves left in which to take the chips back.
        """
        return stakes(self.position, self.down, self.moves_left)

    @cached_property
    def marked(self) -> list[Cell]:
        """The cells of up to eight of the player's own gaps that the tile fits, to be marked.

        The list is empty if the player wants no help.
        """
        return [] if self.assistance is Assistance.NONE else self._own_gaps()

    @cached_property
    def free(self) -> FreeFeatures:
        """The `FreeFeatures` that the tile can join, with none listed if no help is wanted."""
        if self.assistance is Assistance.NONE:
            return FreeFeatures([], complete=True)
        return free_features(self.position, self.tile)

    def advised(self) -> Mapping[Cell, Choice]:
        """Return the Advisor's best few choices that score, grow and block, by a cell of each.

        The same mapping is returned until more choices are found. It is empty with no Advisor.
        """
        ranked = self.choices.ranked if self.choices else ()
        if not self._advised or self._advised[0] is not ranked:
            cells: dict[Cell, Choice] = {}
            for bearing in (Bearing.SCORES, Bearing.HELPS_YOU, Bearing.HURTS_OTHER):
                for choice in [each for each in ranked if each.bearing is bearing][:_BEST_ADVISED]:
                    cells.setdefault(choice.first_cell(), choice)
            self._advised = ranked, cells
        return self._advised[1]

    def lies_as(self, choice: Choice) -> bool:
        """Return whether this choice is selected, and the tile still lies as it requires."""
        ghost = self.selected
        return bool(choice is self.choice and ghost and ghost.tile in choice.ways[ghost.cell])

    def ways_on(self, cell: Cell) -> list[Tile]:
        """Return the orientations in which the tile fits a cell, in the order of turning."""
        need = self.position.field.needs.get(cell)
        return self._ways_meeting(need) if need else []

    def point(self, cell: Cell | None, choice: Choice | None = None) -> None:
        """Show the ghost on the cell that is pointed at, turned as `choice` needs if given.

        None, or a cell that is not open, removes the pointer's ghost.
        """
        if (cell, choice) != self._pointing:  # Otherwise the ghost stays as R has turned it.
            self._pointing = cell, choice
            is_open = cell in self.position.field.needs
            self._pointed = self._ghost_on(cell, choice) if cell is not None and is_open else None

    def select(self, cell: Cell, choice: Choice | None = None) -> None:
        """Lift any tile that is down, and put the ghost on a cell until another is selected.

        The tile in hand is turned to fit there, as the Advisor's `choice` needs if one is given.
        """
        self.lift()
        self.point(None)
        self.selected = self._ghost_on(cell, choice)
        self.choice = choice
        self.tile = self.selected.tile
        self.last_cell = cell

    def show(self, move: Move) -> None:
        """Select exactly this placement. Putting it down then chooses the move's chip too."""
        self.tile = move.tile
        self.last_cell = move.at
        self._turned = True
        self.select(move.at)
        self._meant = move

    def step(self, step: int) -> None:
        """Select the next (1) or previous (-1) place for the tile, or once it is down a claim.

        The places are the close-up's openings, or else the Advisor's choices in rank order, or else
        all cells that fit, the marked ones first. The claims include no claim at all.
        """
        if self.down:
            options: list[Claim | None] = [*self.claims, None]
            self.claim = options[(options.index(self.claim) + step) % len(options)]
        elif self.openings:
            self._step_through(sorted(self.openings, key=self._order), step)
        elif self.choices:
            choice = stepped(self.choices.ranked, self.choice, step)
            self.select(choice.first_cell(), choice)
        else:
            others = set(cells_fitted_by(self.position, self.tile)).difference(self.marked)
            self._step_through([*self.marked, *sorted(others, key=self._order)], step)

    def step_cell(self, step: int) -> None:
        """Select the next (1) or previous (-1) of the player's own gaps that the tile fits.

        With the Advisor, step through the cells of the selected choice instead. If there are no
        such cells, or without the Advisor in a close-up, lift the tile and do as `step` does.
        """
        if choice := self._choice_shown():
            self._step_through(sorted(choice.ways, key=self._order), step, choice)
        elif not (self.choices or self.openings) and (gaps := self._own_gaps()):
            self._step_through(gaps, step)
        else:
            self.lift()
            self.step(step)

    def rotate(self, step: int) -> None:
        """Turn the tile to the next (1) or previous (-1) way that fits where it is shown.

        If it is shown nowhere, or cannot fit there, it turns through all its orientations.
        """
        ghost = self.lying
        ways = self.ways_on(ghost.cell) if ghost else []
        if ghost and ways:
            self.last_cell = ghost.cell
            self.turn_to(stepped(ways, ghost.tile, step))
        else:
            self.turn_to(stepped(self._ways_meeting(0), self.tile, step))

    def turn_to(self, tile: Tile) -> None:
        """Give the tile in hand a certain orientation.

        Its ghost, or the tile that is down, takes the nearest orientation that fits its cell.
        """
        self.tile = tile
        self._turned = True
        self._pointed = self._pointed and self._ghost_on(self._pointed.cell)
        self.selected = self.selected and self._ghost_on(self.selected.cell)
        if self.down:
            self._lay(self._ghost_on(self.down.at))

    def put_down(self) -> bool:
        """Lay the tile where its ghost is, and list its `claims`. This never ends the move.

        Return whether the tile was laid, which it is not if there is no ghost or it does not fit.
        """
        ghost = self.ghost
        if not ghost or ghost.clashes:
            return False
        self._lay(ghost)
        self.selected = ghost
        if self._pointed:
            self.choice = self._pointing[1]
        return True

    def take_back(self) -> None:
        """Lift any tile that is down, and clear the selected place and choice."""
        self.lift()
        self.selected = self.choice = None
        self._turned = False

    def lift(self) -> None:
        """Pick up the tile that is down and clear its claims, but leave its ghost there."""
        self.down = None
        self.claims = []
        self.claim = None

    def _ways_meeting(self, need: int) -> list[Tile]:
        """Return the orientations of the tile that meet a need, in the order of turning."""
        return self.compass.in_order(self._matching.fitting(self.tile, need))

    def _own_features(self) -> list[Feature]:
        """Return the features that would pay the player to move."""
        holders = self.position.holders
        you = self.position.current
        return [each for each in self.position.held() if you in holders(each.chips)]

    def _own_gaps(self) -> list[Cell]:
        """Return the cells of up to eight of the player's gaps that the tile fits.

        They are taken from each feature in turn, and sorted from the board's middle outward.
        """
        position = self.position
        fitted = set(cells_fitted_by(position, self.tile))
        by_feature = [
            list(islice(filter(fitted.__contains__, position.gaps.of(feature)), MOST_MARKED_GAPS))
            for feature in self._own_features()
            if feature.kind.complete
        ]
        in_turn = (gap for gaps in zip_longest(*by_feature) for gap in gaps if gap is not None)
        return sorted(list(dict.fromkeys(in_turn))[:MOST_MARKED_GAPS], key=self._order)

    def _ways_finishing_most(self, cell: Cell, ways: list[Tile]) -> list[Tile]:
        """Return those of `ways` that finish the most of the player's features on a cell."""
        position = self.position
        own = set(self._own_features())
        if own.isdisjoint(position.gaps.held_on(cell)):
            return ways
        joins = {way: position.joins(way, cell) for way in ways}
        closed = {
            way: sum(join.complete and not own.isdisjoint(join.parts) for join in each)
            for way, each in joins.items()
        }
        return [way for way in ways if closed[way] == max(closed.values())]

    def _choice_shown(self) -> Choice | None:
        """Return the Advisor's choice that the selected placement belongs to, or else `choice`.

        Return None if no place is selected.
        """
        ghost = self.selected
        ranked = self.choices.ranked if self.choices else []
        if not ghost:
            return None
        shown = (choice for choice in ranked if ghost.tile in choice.ways.get(ghost.cell, ()))
        return next(shown, self.choice)

    def _step_through(self, cells: list[Cell], step: int, choice: Choice | None = None) -> None:
        """Select the cell after (1) or before (-1) the selected one in a list, wrapping around.

        With a `choice`, the cells must be its own, and the tile is turned as it needs.
        """
        current = self.selected.cell if self.selected else None
        self.select(stepped(cells, current, step), choice)

    def _ghost_on(self, cell: Cell, choice: Choice | None = None) -> Ghost:
        """Return the ghost for a cell, with the tile turned as little as possible to fit there.

        A `choice` limits the ways. Until the person turns the tile, so does the close-up's opening,
        or finishing their own features. If no way fits, the ghost is the one that clashes least.
        """
        ways = choice.ways[cell] if choice else self.ways_on(cell)
        opening = self.openings.get(cell)
        if opening and opening.way and not (choice or self._turned):
            ways = [opening.way]
        elif not (choice or self._turned):  # Whoever points at their own gap means to close it.
            ways = self._ways_finishing_most(cell, ways)
        held = self.compass.carried(self.tile, self.last_cell, cell)
        nearest = self.position.rules.tiles.nearest_first(held)
        if ways:
            return Ghost(cell, next(way for way in nearest if way in ways))
        need = self.position.field.needs[cell]
        misfits = (misfit(self._matching, way, cell, need) for way in nearest)
        return min(misfits, key=lambda ghost: (not ghost.crossed, len(ghost.clashes)))

    def _lay(self, ghost: Ghost) -> None:
        """Put the tile down as a ghost lies, list its claims, and choose any that `show` meant."""
        self.tile = ghost.tile
        self.last_cell = ghost.cell
        self.down = Move(ghost.tile, ghost.cell)
        self.claims = claims_with(self.position, self.down)
        meant = self._meant if self._meant and self._meant[:2] == self.down[:2] else None
        self.claim = next((each for each in self.claims if meant and each.is_made_by(meant)), None)
