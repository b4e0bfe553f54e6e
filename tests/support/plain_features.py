"""What the rules say of a feature before and after a move, worked out in the plainest way."""

from hyperburg.core.engine.move import Move


class PlayedMove:
    """A move that is really made, on a copy of a game that stands just before it."""

    def __init__(self, game, move):
        self.move = move
        self.mover = game.current
        self.before = game.position
        self.game = game.copy()
        self.game.replay(move)
        self.after = self.game.position

    def old(self, remark):
        return self.before.features.under(remark.chip)

    def new(self, remark):
        return self.after.features.under(remark.chip)

    def old_parts(self, remark):
        """Return the features that were held before the move, and are now the remark's feature."""
        under = self.after.features.under
        return [part for part in self.before.held() if under(part.chips[0]) is self.new(remark)]

    def awards(self, remark):
        under = self.after.features.under
        awards = self.after.steps[-1].awards
        return [award for award in awards if under(award.chips[0]) is self.new(remark)]


def final_payment(position, feature):
    """Return what the final scoring would pay for a feature, and to whom."""
    under = position.features.under
    scores = [award.score for award in position.final_awards() if under(award.chips[0]) is feature]
    (points,) = {score.points for score in scores}
    return points, tuple(sorted({player for score in scores for player in score.players}))


def worth(position, feature):
    return final_payment(position, feature)[0]


def holders(position, feature):
    return final_payment(position, feature)[1]


def gaps(position, feature):
    space = position.rules.space
    cells = set()
    for cell, piece in feature.pieces:
        if feature.kind.grows_by_neighbors:
            cells.update(space.around(cell))
        cells.update(space.sides(cell)[link.face][0] for link in piece.links)
    return cells - position.field.tiles.keys()


def ways_to_fill(position, cell):
    """Yield the odds of each tile that fits a cell, with the ways in which it can lie there."""
    need = position.field.needs.get(cell, 0)
    for tile, odds in position.rules.tiles.odds.items():
        if ways := position.rules.matching.fitting(tile, need):
            yield odds, ways


def hardest_gap(position, feature):
    """Return the share of tiles that fit the gap which the fewest fit."""
    cells = gaps(position, feature)
    return min(sum(odds for odds, _ in ways_to_fill(position, cell)) for cell in cells)


def cities(position, meadow):
    found = set()
    for cell, piece in meadow.pieces:
        for city in position.rules.tiles.pieces(position.field.tiles[cell]):
            if set(city.borders) & set(piece.zones):
                found.add(position.features.at(cell, city.zones[0]))
    return len(found)


def can_come_to_share(position, chip, player):
    """Return whether some tile on some gap of a chip's feature would make a player its holder."""
    for cell in gaps(position, position.features.under(chip)):
        for way in (way for _, ways in ways_to_fill(position, cell) for way in ways):
            step = position.play(Move(way, cell))
            awards = [*step.awards, *position.final_awards()]
            under = position.features.under
            paid = [a.score.players for a in awards if under(a.chips[0]) is under(chip)]
            position.undo()
            if player in paid[0]:
                return True
    return False


def points_of_recall(played, chip):
    """Let the chip's owner recall it with their next move, and return what that scores."""
    position = played.game.copy().position
    while position.current != chip.player:
        position.play(None)
    cell, ways = next(
        (cell, ways) for cell in position.field.needs for _, ways in ways_to_fill(position, cell)
    )
    (award,) = position.play(Move(ways[0], cell, recall=chip.cell)).awards
    assert award.score.complete
    return award.score.points
