"""What lies on the table: the field, its features, the chips and the scores.

A position knows nothing of seeds or of tiles to come, so it is all that a bot is given.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hyperburg.core.engine.borders import BorderedFeatures
from hyperburg.core.engine.feature import Chip, Feature, FeatureState, Join
from hyperburg.core.engine.features import Features
from hyperburg.core.engine.field import Field, Laid
from hyperburg.core.engine.gaps import Gaps
from hyperburg.core.engine.move import Move
from hyperburg.core.engine.rule_set import RuleSet
from hyperburg.core.engine.scoring import Award, award, leaders
from hyperburg.core.engine.space import Cell
from hyperburg.core.engine.tables import new_tuple
from hyperburg.core.engine.tile import Tile, face_letters
from hyperburg.core.errors import IllegalMoveError
from hyperburg.core.messages import Message


class Step(NamedTuple):
    """A move that was made (None for a pass), with the chip it placed and what it scored."""

    move: Move | None
    chip: Chip | None
    awards: tuple[Award, ...]


_PASS = Step(None, None, ())

_KnownJoins = tuple[Laid | None, Tile | None, Cell, list[Join]]
"""The field's newest tile, a tile and a cell to lay next, and the joins of laying it there."""
_NO_JOINS: _KnownJoins = (None, None, (), [])


class Position:
    """The state of the table in one world. It makes moves with any tile, and undoes them."""

    def __init__(self, players: int, rules: RuleSet) -> None:
        self.players = players
        self.colors = tuple(range(players))
        """Which color each player's chips have. In a rematch, people keep theirs."""
        self.rules = rules
        self.field = Field(rules)
        bordered = any(kind.counts_borders for kind in rules.kinds)
        features_class = BorderedFeatures if bordered else Features
        self.features = features_class(rules, self.field.tiles)
        self.gaps = Gaps(self.field, self.features)
        self.scores = [0] * players
        self.chips = [rules.chips] * players
        self.steps: list[Step] = []
        self.current = 0
        self._code_of = rules.matching.code_of
        self._mask_of = rules.matching.mask_of
        self._zones = rules.space.zones
        self._placed: set[Chip] = set()
        self._last_joins: _KnownJoins = _NO_JOINS
        origin = rules.space.origin
        start = rules.tiles.start
        self.features.merge(origin, start, self.features.joins(origin, start))
        self.field.lay(origin, start)

    def placed(self) -> list[Chip]:
        """Return the chips on the field, in an order that depends only on the moves made."""
        return sorted(self._placed)

    def held(self) -> list[Feature]:
        """Return the features that hold chips, in the order of their first chips in `placed`."""
        return list(dict.fromkeys(map(self.features.under, self.placed())))

    def unfinished_awards(self, feature: FeatureState) -> list[Award]:
        """Return the awards that the end of the game would give for a feature that holds chips.

        That is one award for the players with the most chips, or one for each chip in a world
        without majorities.
        """
        if self.rules.majorities:
            return [award(feature, feature.chips, False)]
        return [award(feature, (chip,), False) for chip in feature.chips]

    def holders(self, chips: Sequence[Chip]) -> tuple[int, ...]:
        """Return the indices of the players whom a feature with these chips would pay, in order."""
        if self.rules.majorities:
            return leaders(chips)
        return tuple(sorted({chip.player for chip in chips}))

    def final_awards(self) -> list[Award]:
        """Return the awards for all the features with chips, as if the game ended now.

        Nothing is paid, and no chip is moved.
        """
        return [each for feature in self.held() for each in self.unfinished_awards(feature)]

    def projected(self) -> tuple[int, ...]:
        """Return the points that each player would have if the game ended now."""
        totals = self.scores.copy()
        for score, _, _ in self.final_awards():
            for player in score.players:
                totals[player] += score.points
        return tuple(totals)

    def projected_change(self, joins: Iterable[Join], awards: Iterable[Award] = ()) -> list[int]:
        """Return how much a previewed move would change each player's `projected` points.

        `joins` and `awards` come from `preview`: the features as the move would leave them, and
        what it would score at once.
        """
        change = [0] * self.players
        awards = list(awards)
        gone = {chip for each in awards for chip in each.chips}
        for join in joins:
            if join.chips:
                awards += (a for a in self.unfinished_awards(join) if a.chips[0] not in gone)
            for part in join.parts:
                for score, _, _ in self.unfinished_awards(part) if part.chips else ():
                    for player in score.players:
                        change[player] -= score.points
        for score, _, _ in awards:
            for player in score.players:
                change[player] += score.points
        return change

    def joins(self, tile: Tile, cell: Cell) -> list[Join]:
        """Return each feature that laying a tile would create or change, as it would then be.

        Nothing is changed. Raises IllegalMoveError if the tile does not fit the cell.
        """
        need = self.field.needs.get(cell)
        if need is None or self._code_of(tile) & self._mask_of(need) != need:
            raise IllegalMoveError(self._explain_misfit(tile, cell))
        return self.features.joins(cell, tile)

    def claims(self, tile: Tile, cell: Cell) -> tuple[Move, ...]:
        """Return the moves that lay a tile on a cell and also put a chip on it or take one back.

        There is one move for each feature that the mover could claim, then one for each chip that
        the mover could recall. Raises IllegalMoveError if the tile does not fit.
        """
        joins = self.joins(tile, cell)
        self._last_joins = self.field.last, tile, cell, joins
        claims: tuple[Move, ...] = ()
        if self.chips[self.current]:
            for join in joins:
                # `Join.takes_chip`, inlined to save a call for each piece.
                if not join.chips and join.pieces and (piece := join.pieces[0]).takes_chip:
                    claims += (new_tuple(Move, (tile, cell, self._zones[piece.zones[0]], None)),)
        if self.rules.recalls:
            for chip in self.placed():
                if chip.player == self.current:
                    claims += (new_tuple(Move, (tile, cell, None, chip.cell)),)
        return claims

    def preview(self, move: Move) -> tuple[list[Join], Step]:
        """Work out what a move would do, without making it. `play` applies exactly this result.

        Return the features as the move would leave them, and a `Step` with the chip that it would
        place and the points that it would score. Raises IllegalMoveError if the move is illegal.
        """
        tile, cell, zone, recall = move
        # A move is mostly played right after `claims` has worked out its joins, so reuse them.
        newest, known_tile, known_cell, joins = self._last_joins
        self._last_joins = _NO_JOINS
        if not (newest is self.field.last and known_tile is tile and known_cell == cell):
            joins = self.joins(tile, cell)
        chip = None
        awards: tuple[Award, ...] = ()
        if recall is not None:
            awards = (self._recall_award(move, joins),)
        elif zone is not None:
            chip = new_tuple(Chip, (cell, self.rules.space.zone_numbers[zone], self.current))
            self._join_to_claim(joins, chip).chips = (chip,)
        for join in joins:
            if join.chips and not join.open and join.kind.scores_itself:
                awards += (award(join, join.chips, join.complete),)
        return joins, new_tuple(Step, (move, chip, awards))

    def play(self, move: Move | None) -> Step:
        """Make a move with any tile, or pass if it is None, and return the `Step` that records it.

        What the move scores is paid, and the next player is to move. An illegal move raises
        IllegalMoveError and changes nothing.
        """
        step = _PASS
        if move is not None:
            joins, step = self.preview(move)
            tile, cell, _, _ = move
            self.field.lay(cell, tile)
            self.features.merge(cell, tile, joins)
            if step.chip:
                self._move_chip(step.chip, onto_field=True)
            for scored in step.awards:
                feature = self.features.under(scored.chips[0])
                feature.chips = tuple([c for c in feature.chips if c not in scored.chips])
                self._pay(scored, 1)
        self.steps.append(step)
        self.current = len(self.steps) % self.players
        return step

    def undo(self) -> None:
        """Take back the last move or pass."""
        step = self.steps.pop()
        self.current = len(self.steps) % self.players
        if step.move is None:
            return
        for scored in step.awards:
            self._pay(scored, -1)
        if step.chip:
            self._move_chip(step.chip, onto_field=False)
        self.features.unmerge()
        self.field.lift()

    def _pay(self, scored: Award, sign: int) -> None:
        """Add an award's points to the scores, and put its chips back in their owners' hands.

        That is with a `sign` of 1. A `sign` of -1 undoes both. The feature's chips are not changed.
        """
        for player in scored.score.players:
            self.scores[player] += sign * scored.score.points
        for chip in scored.chips:
            self._move_chip(chip, onto_field=sign < 0)

    def _move_chip(self, chip: Chip, onto_field: bool) -> None:
        """Record a chip as placed or as returned, and change its owner's number of chips in hand.

        The chips of its feature are not changed.
        """
        if onto_field:
            self._placed.add(chip)
            self.chips[chip.player] -= 1
        else:
            self._placed.remove(chip)
            self.chips[chip.player] += 1

    def _join_to_claim(self, joins: list[Join], chip: Chip) -> Join:
        """Return the feature, among those that a new tile makes, on which a new chip would stand.

        Raises IllegalMoveError if the chip may not go there.
        """
        if not self.chips[chip.player]:
            raise IllegalMoveError(Message("the player has no chip left"))
        for join in joins:
            for piece in join.pieces:
                if chip.zone in piece.zones and piece.takes_chip:
                    if join.chips:
                        raise IllegalMoveError(Message("the feature already holds a chip"))
                    return join
        raise IllegalMoveError(Message("that part of the tile takes no chip"))

    def _recall_award(self, move: Move, joins: list[Join]) -> Award:
        """Return the award for the chip that a move takes back, or raise IllegalMoveError.

        The chip's feature is added to `joins` if the tile does not touch it, so that undo restores
        the chip.
        """
        assert move.recall is not None
        if move.chip is not None:
            raise IllegalMoveError(Message("a move cannot both place a chip and recall one"))
        chip = next((chip for chip in self._placed if chip.cell == move.recall), None)
        if chip is None:
            raise IllegalMoveError(
                Message("there is no chip to recall on cell {cell}", cell=move.recall)
            )
        if chip.player != self.current:
            raise IllegalMoveError(
                Message("the chip on cell {cell} is another player's", cell=move.recall)
            )
        join = next((join for join in joins if chip in join.chips), None)
        if join is None:
            join = Join.of(self.features.under(chip))
            joins.append(join)
        return award(join, (chip,), join.complete)

    def _explain_misfit(self, tile: Tile, cell: Cell) -> Message:
        """Return a `Message` that says why a tile cannot lie on a cell.

        On a surface, a file and the field name cells and edges differently, so neither is named.
        """
        space = self.rules.space
        has_coordinates = space.addresses().are_cells
        if cell in self.field.tiles:
            if has_coordinates:
                return Message("cell {cell} is taken", cell=cell)
            return Message("that cell is taken")
        if cell not in self.field.needs:
            if has_coordinates:
                return Message("cell {cell} shares no face with a tile", cell=cell)
            return Message("that cell shares no edge with a tile")
        need = self.field.needs[cell]
        face = self.rules.matching.clashes(tile, need)[0]
        shown = face_letters(tile)[face]
        needed = self.rules.matching.needed_letter(need, face)
        if has_coordinates:
            return Message(
                "the tile does not fit cell {cell}: its {face} face is {shown}, but the tile on"
                " that side shows {needed}",
                cell=cell,
                face=space.zones[face],
                shown=shown,
                needed=needed,
            )
        neighbor, _ = space.sides(cell)[face]
        return Message(
            "the tile does not fit: its edge beside tile {number} is {shown}, but that tile shows"
            " {needed}",
            number=str(list(self.field.tiles).index(neighbor)),
            shown=shown,
            needed=needed,
        )
