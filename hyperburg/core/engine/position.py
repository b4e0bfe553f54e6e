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
from hyperburg.core.engine.tile import Tile
from hyperburg.core.errors import IllegalMoveError


class Step(NamedTuple):
    """A move that was made (None for a pass), with the chip it placed and what it scored."""

    move: Move | None
    chip: Chip | None
    awards: tuple[Award, ...]


_PASS = Step(None, None, ())


class Position:
    """The table in one world, with moves and undo."""

    def __init__(self, players: int, rules: RuleSet) -> None:
        self.players = players
        self.colors = tuple(range(players))
        """Which color each player's chips have. In a rematch, people keep theirs."""
        self.rules = rules
        self.field = Field(rules)
        bordered = any(kind.counts_borders for kind in rules.kinds)
        self.features = (BorderedFeatures if bordered else Features)(rules, self.field.tiles)
        self.gaps = Gaps(self.field, self.features)
        self.scores = [0] * players
        self.chips = [rules.chips] * players
        self.steps: list[Step] = []
        self.current = 0
        self._code_of = rules.matching.code_of
        self._mask_of = rules.matching.mask_of
        self._zones = rules.space.zones
        self._placed: set[Chip] = set()
        self._asked: tuple[Laid | None, Tile, Cell, list[Join]] | None = None
        origin = rules.space.origin
        start = rules.tiles.start
        self.features.merge(origin, start, self.features.joins(origin, start))
        self.field.lay(origin, start)

    def placed(self) -> list[Chip]:
        """The chips on the field, in an order that depends only on the moves."""
        return sorted(self._placed)

    def held(self) -> list[Feature]:
        """The features that hold chips, in the order of those."""
        return list(dict.fromkeys(map(self.features.under, self.placed())))

    def unfinished_awards(self, feature: FeatureState) -> list[Award]:
        """What the final scoring would give for a held feature."""
        shares = [feature.chips] if self.rules.majorities else [(c,) for c in feature.chips]
        return [award(feature, chips, False) for chips in shares]

    def holders(self, chips: Sequence[Chip]) -> tuple[int, ...]:
        """The players whom a feature with these chips would pay."""
        return leaders(chips) if self.rules.majorities else tuple(sorted({c.player for c in chips}))

    def final_awards(self) -> list[Award]:
        """What the final scoring would give, were the game to end now."""
        return [each for feature in self.held() for each in self.unfinished_awards(feature)]

    def projected(self) -> tuple[int, ...]:
        totals = self.scores.copy()
        for score, _, _ in self.final_awards():
            for player in score.players:
                totals[player] += score.points
        return tuple(totals)

    def projected_change(self, joins: Iterable[Join], awards: Iterable[Award] = ()) -> list[int]:
        """What some of a previewed move's joins and awards do to each player's `projected`."""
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
        """What a placement would merge. Raises IllegalMoveError if the tile cannot lie there."""
        need = self.field.needs.get(cell)
        if need is None or self._code_of(tile) & self._mask_of(need) != need:
            raise IllegalMoveError(self._why_not(tile, cell))
        return self.features.joins(cell, tile)

    def claims(self, tile: Tile, cell: Cell) -> tuple[Move, ...]:
        """A placement with each claim that it allows, then with each recall."""
        joins = self.joins(tile, cell)
        self._asked = self.field.last, tile, cell, joins
        claims: tuple[Move, ...] = ()
        if self.chips[self.current]:
            for join in joins:
                # `Join.takes_chip`, spelled out to save a call for each piece.
                if not join.chips and join.pieces and (piece := join.pieces[0]).takes_chip:
                    claims += (new_tuple(Move, (tile, cell, self._zones[piece.zones[0]], None)),)
        if self.rules.recalls:
            for chip in self.placed():
                if chip.player == self.current:
                    claims += (new_tuple(Move, (tile, cell, None, chip.cell)),)
        return claims

    def preview(self, move: Move) -> tuple[list[Join], Step]:
        """All that a move would do, its chip included, with nothing changed. `play` does this."""
        tile, cell, zone, recall = move
        # A move is mostly played right after its claims were asked for: merge it only once.
        asked = self._asked
        self._asked = None
        if asked and asked[0] is self.field.last and asked[1] is tile and asked[2] == cell:
            joins = asked[3]
        else:
            joins = self.joins(tile, cell)
        chip = None
        awards: tuple[Award, ...] = ()
        if recall is not None:
            awards = (self._recall(move, joins),)
        elif zone is not None:
            chip = new_tuple(Chip, (cell, self.rules.space.zone_numbers[zone], self.current))
            self._join_to_claim(tile, joins, chip).chips = (chip,)
        for join in joins:
            if join.chips and not join.open and join.kind.scores_itself:
                awards += (award(join, join.chips, join.complete),)
        return joins, new_tuple(Step, (move, chip, awards))

    def play(self, move: Move | None) -> Step:
        """Make a move with any tile, or pass. An illegal move raises and changes nothing."""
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
            raise IllegalMoveError(f"all {self.rules.chips} of the player's chips are on the field")
        for join in joins:
            for piece in join.pieces:
                if chip.zone in piece.zones and piece.takes_chip:
                    if join.chips:
                        raise IllegalMoveError(f"that {join.terrain} already holds a chip")
                    return join
        raise IllegalMoveError(f"{self.rules.design.bare_zone(str(tile), chip.zone)} takes no chip")

    def _recall(self, move: Move, joins: list[Join]) -> Award:
        """What a recalled chip scores. Its feature is added to the joins, so that undo has it."""
        assert move.recall is not None
        if move.chip is not None:
            raise IllegalMoveError("a move cannot both claim and recall")
        named = self.rules.space.cell_name
        chip = next((chip for chip in self._placed if chip.cell == move.recall), None)
        if chip is None:
            raise IllegalMoveError(f"there is no chip to recall on {named(move.recall)}")
        if chip.player != self.current:
            raise IllegalMoveError(f"the chip on {named(move.recall)} is another player's")
        join = next((join for join in joins if chip in join.chips), None)
        if join is None:
            joins.append(join := Join.of(self.features.under(chip)))
        return award(join, (chip,), join.complete)

    def _why_not(self, tile: Tile, cell: Cell) -> str:
        space = self.rules.space
        matching = self.rules.matching
        place = space.cell_name(cell)
        if cell in self.field.tiles:
            return f"{place} is taken"
        if cell not in self.field.needs:
            return f"{place} shares no face with a tile"
        need = self.field.needs[cell]
        face = matching.clashes(tile, need)[0]
        side = space.face_name(face, list(self.field.tiles).index(space.sides(cell)[face][0]))
        shown = matching.needed(matching.code_of(tile), face)
        needed = matching.needed(need, face)
        wrong = f"a {needed} that runs the other way" if shown == needed else needed
        return (
            f"the tile does not fit {place}: its {side} is {shown}, but the tile on that side"
            f" shows {wrong}"
        )
