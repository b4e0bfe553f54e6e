"""The game so far: the log, each player's last tile, and where the points came from."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hyperburg.advice.doings import Doings
from hyperburg.rules.features import Feature
from hyperburg.rules.game import Game, position_of
from hyperburg.rules.pieces import pieces_of
from hyperburg.rules.position import Position
from hyperburg.rules.scoring import Award
from hyperburg.rules.space import Cell
from hyperburg.rules.terrain import CHIP_NAMES, Terrain
from hyperburg.rules.tile import terrains
from hyperburg.wording.phrases import award_text, listed


class Line(NamedTuple):
    """A line of the log, with what lights up when it is pointed at."""

    turn: int
    player: int
    text: str
    cell: Cell | None = None
    feature: Feature | None = None
    award: Award | None = None


def feature_of(position: Position, award: Award) -> Feature:
    feature = position.features.at(award.chips[0].cell, award.chips[0].zone)
    assert feature
    return feature


def _award_line(position: Position, turn: int, award: Award, names: Sequence[str]) -> Line:
    text = f"{'completed ' * award.score.complete}{award_text(award, names)}"
    feature = feature_of(position, award)
    return Line(turn, award.score.players[0], text, None, feature, award)


def lines_of_move(
    position: Position, turn: int, names: Sequence[str], doings: Doings
) -> list[Line]:
    """What move number `turn`, counted from 1, did; then what it scored."""
    (move, chip, awards), player = position.steps[turn - 1], (turn - 1) % position.players
    if move is None:
        return [Line(turn, player, f"{names[player]} passed")]
    did = {doing.text(names, player): doing.chip for doing in doings.of(turn)}
    if chip:
        terrain = terrains(move.tile)[chip.zone]
        did[f"put a {CHIP_NAMES[terrain]} on a {terrain}"] = chip
    if did:
        first = next(iter(did.values()))
        text, feature = listed(list(did)), position.features.at(first.cell, first.zone)
    else:
        built = dict.fromkeys(piece.terrain for piece in pieces_of(move.tile) if piece.takes_chip)
        text, feature = f"laid a tile ({', '.join(built) or 'plain'})", None
    scored = [_award_line(position, turn, award, names) for award in awards]
    return [Line(turn, player, f"{names[player]} {text}", move.at, feature), *scored]


def final_lines(game: Game, names: Sequence[str]) -> list[Line]:
    """The final scoring, feature by feature, the smallest first."""
    position = position_of(game)
    awards = sorted(position.final_awards(), key=lambda award: award.score.points)
    return [_award_line(position, game.turn, award, names) for award in awards]


def log_lines(game: Game, names: Sequence[str], doings: Doings) -> Iterator[Line]:
    """The whole log, the newest move first. Only as much is worded as is read."""
    if game.over:
        yield from reversed(final_lines(game, names))
    for turn in range(game.turn, 0, -1):
        yield from lines_of_move(position_of(game), turn, names, doings)


def last_tiles(position: Position) -> list[tuple[int, Cell]]:
    """Each player who has laid a tile, with the cell of their last one; the newest first."""
    found: dict[int, Cell] = {}
    for turn in range(len(position.steps) - 1, -1, -1):
        if move := position.steps[turn].move:
            found.setdefault(turn % position.players, move.at)
        if len(found) == position.players:
            break
    return list(found.items())


class Tally(NamedTuple):
    by_kind: list[Counter[Terrain]]
    """Each player's points from each terrain. They add up to the score."""
    over_time: list[tuple[int, tuple[int, ...]]]
    """The scores at the start, after each move that changed them, and now."""


def tally_of(game: Game) -> Tally:
    position = position_of(game)
    by_kind: list[Counter[Terrain]] = [Counter() for _ in game.names]
    over_time = [(0, (0,) * len(by_kind))]
    scorings = [(turn, step.awards) for turn, step in enumerate(position.steps, 1) if step.awards]
    for turn, awards in [*scorings, (game.turn, position.final_awards() if game.over else ())]:
        for score, _, _ in awards:
            for player in score.players:
                by_kind[player][score.terrain] += score.points
        over_time.append((turn, tuple(counter.total() for counter in by_kind)))
    return Tally(by_kind, over_time)
