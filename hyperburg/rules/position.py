"""What lies on the table: the field, its features, the chips and the scores.

A position knows nothing of seeds or of tiles to come, so it is all that a bot is given.
"""

from typing import NamedTuple

from hyperburg.errors import IllegalMoveError
from hyperburg.rules.features import Chip, Feature, Features, Join
from hyperburg.rules.field import Field, Laid
from hyperburg.rules.matching import clashes, fits, needed
from hyperburg.rules.move import Move
from hyperburg.rules.scoring import Award, award
from hyperburg.rules.space import ORIGIN, ZONE_NUMBERS, ZONES, Cell
from hyperburg.rules.tile import START_TILE, Tile, terrains

CHIPS_EACH = 8


class Step(NamedTuple):
    """A move that was made (None for a pass), with the chip it placed and what it scored."""

    move: Move | None
    chip: Chip | None
    awards: tuple[Award, ...]


_PASS = Step(None, None, ())


class Position:
    def __init__(self, players: int) -> None:
        self.players = players
        self.field = Field()
        self.features = Features()
        self.scores = [0] * players
        self.chips = [CHIPS_EACH] * players
        self.steps: list[Step] = []
        self.current = 0
        self._placed: set[Chip] = set()
        self._asked: tuple[Laid | None, Tile, Cell, list[Join]] | None = None
        self.features.merge(ORIGIN, START_TILE, self.features.joins(ORIGIN, START_TILE))
        self.field.lay(ORIGIN, START_TILE)

    def held(self) -> list[Feature]:
        """The features that hold chips, in an order that depends only on the moves."""
        found = (self.features.at(chip.cell, chip.zone) for chip in sorted(self._placed))
        return list(dict.fromkeys(filter(None, found)))

    def final_awards(self) -> list[Award]:
        """What the final scoring would give, were the game to end now."""
        return [award(feature, feature.chips) for feature in self.held()]

    def projected(self) -> tuple[int, ...]:
        totals = self.scores.copy()
        for score, _, _ in self.final_awards():
            for player in score.players:
                totals[player] += score.points
        return tuple(totals)

    def joins(self, tile: Tile, cell: Cell) -> list[Join]:
        """What a placement would merge. Raises IllegalMoveError if the tile cannot lie there."""
        need = self.field.needs.get(cell)
        if need is None or not fits(tile, need):
            raise IllegalMoveError(self._why_not(tile, cell))
        return self.features.joins(cell, tile)

    def claims(self, tile: Tile, cell: Cell) -> tuple[Move, ...]:
        joins = self.joins(tile, cell)
        self._asked = self.field.last, tile, cell, joins
        claims: tuple[Move, ...] = ()
        if self.chips[self.current]:
            for join in joins:
                if join.takes_chip:
                    claims += (Move(tile, cell, ZONES[join.pieces[0].zones[0]]),)
        return claims

    def preview(self, move: Move) -> tuple[list[Join], Step]:
        """All that a move would do, its chip included, with nothing changed. `play` does this."""
        tile, cell, zone = move
        # A move is mostly played right after its claims were asked for: merge it only once.
        asked, self._asked = self._asked, None
        if asked and asked[0] is self.field.last and asked[1] is tile and asked[2] == cell:
            joins = asked[3]
        else:
            joins = self.joins(tile, cell)
        chip = None
        if zone is not None:
            chip = Chip(cell, ZONE_NUMBERS[zone], self.current)
            self._join_to_claim(tile, joins, chip).chips = (chip,)
        awards: tuple[Award, ...] = ()
        for join in joins:
            if join.chips and not join.open:
                awards += (award(join, join.chips),)
        return joins, Step(move, chip, awards)

    def play(self, move: Move | None) -> Step:
        """Make a move with any tile, or pass. An illegal move raises and changes nothing."""
        if move is None:
            return self._record(_PASS)
        joins, step = self.preview(move)
        self.field.lay(move.at, move.tile)
        for feature in self.features.merge(move.at, move.tile, joins):
            if not feature.open:
                feature.chips = ()
        if step.chip:
            self._move_chip(step.chip, onto_field=True)
        for scored in step.awards:
            self._pay(scored, 1)
        return self._record(step)

    def _record(self, step: Step) -> Step:
        self.steps.append(step)
        self.current = len(self.steps) % self.players
        return step

    def undo(self) -> None:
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
        for player in scored.score.players:
            self.scores[player] += sign * scored.score.points
        for chip in scored.chips:
            self._move_chip(chip, onto_field=sign < 0)

    def _move_chip(self, chip: Chip, onto_field: bool) -> None:
        if onto_field:
            self._placed.add(chip)
            self.chips[chip.player] -= 1
        else:
            self._placed.remove(chip)
            self.chips[chip.player] += 1

    def _join_to_claim(self, tile: Tile, joins: list[Join], chip: Chip) -> Join:
        if not self.chips[chip.player]:
            raise IllegalMoveError(f"all {CHIPS_EACH} of the player's chips are on the field")
        for join in joins:
            for piece in join.pieces:
                if chip.zone in piece.zones:
                    if join.chips:
                        raise IllegalMoveError(f"that {join.terrain} already holds a chip")
                    if not piece.takes_chip:
                        raise IllegalMoveError(
                            f"a {join.terrain} center with no {join.terrain} face takes no chip"
                        )
                    return join
        raise IllegalMoveError(f"{ZONES[chip.zone]} of {tile} is a plain, which takes no chip")

    def _why_not(self, tile: Tile, cell: Cell) -> str:
        if cell in self.field.tiles:
            return f"cell {cell} is taken"
        if cell not in self.field.needs:
            return f"cell {cell} shares no face with a tile"
        need = self.field.needs[cell]
        face = clashes(tile, need)[0]
        return (
            f"{tile} does not fit cell {cell}: its {ZONES[face]} face is {terrains(tile)[face]},"
            f" but the tile on that side shows {needed(need, face)}"
        )
