"""The log: a sentence for each thing that a move did or scored."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import Award
from hyperburg.core.engine.space import Cell
from hyperburg.play.advice.effect import Verb
from hyperburg.play.advice.move_notes import MoveNote, MoveNotes
from hyperburg.text.features import award_text
from hyperburg.text.phrases import one, owner_text, whose

_DEEDS = {
    Verb.BLOCKS: "{player} blocked {owner} {terrain} for good",
    Verb.NEARLY_BLOCKS: "{player} nearly blocked {owner} {terrain}",
    Verb.RIPENS: "{player} completed {owner} {terrain}",
    Verb.JOINS: "{player} joined {first} {terrain} to {rest}",
    Verb.EXTENDS: "{player} extended {owner} {terrain}",
    Verb.ADDS_TO: "{player} added to {owner} {terrain}",
    Verb.MEETS: "{player} made {owner} {terrain} share a gap with {rival}",
}


class LogLine(NamedTuple):
    """A line of the log, with what lights up when it is pointed at."""

    turn: int
    player: int
    text: str
    cell: Cell | None = None
    feature: Feature | None = None
    award: Award | None = None


def lines_of_move(
    position: Position, turn: int, names: Sequence[str], notes: MoveNotes
) -> list[LogLine]:
    """What move number `turn`, counted from 1, did; then what it scored."""
    (move, chip, awards) = position.steps[turn - 1]
    player = (turn - 1) % position.players
    if move is None:
        return [LogLine(turn, player, f"{names[player]} passed")]
    under = position.features.under
    said = {}
    if chip:
        kind = under(chip).kind
        said[f"{names[player]} put {one(kind.chip)} on {one(kind.terrain)}"] = under(chip)
    # What a meadow gains follows from the city that was completed, so it is told after that.
    later: dict[str, Feature] = {}
    for note in notes.of(turn):
        follows = awards and note.effect.extent.kind.counts_borders
        (later if follows else said)[_note_text(note, names, player)] = under(note.chip)
    lines, last = (
        [LogLine(turn, player, text, move.at, feature) for text, feature in each.items()]
        for each in (said, later)
    )
    if not lines:
        pieces = position.rules.tiles.pieces(move.tile)
        built = ", ".join({piece.terrain: None for piece in pieces if piece.takes_chip})
        text = f"{names[player]} laid a tile ({built})" if built else f"{names[player]} laid a tile"
        lines.append(LogLine(turn, player, text, move.at))
    return lines + [_award_line(position, turn, award, names, False) for award in awards] + last


def final_lines(game: TileGame, names: Sequence[str]) -> list[LogLine]:
    """The final scoring, feature by feature, the smallest first."""
    position = game.position
    awards = sorted(position.final_awards(), key=lambda award: award.score.points)
    return [_award_line(position, game.turn, award, names, True) for award in awards]


def log_lines(game: TileGame, names: Sequence[str], notes: MoveNotes) -> Iterator[LogLine]:
    """The whole log, the newest move first. Only as much is worked out as is read."""
    if game.over:
        yield from reversed(final_lines(game, names))
    for turn in range(game.turn, 0, -1):
        yield from lines_of_move(game.position, turn, names, notes)


def _note_text(note: MoveNote, names: Sequence[str], mover: int) -> str:
    effect = note.effect
    first, *rest = sorted(effect.holders + effect.others, key=lambda player: player != mover)
    return _DEEDS[effect.verb].format(
        player=names[mover],
        terrain=effect.terrain,
        owner=owner_text(effect.holders, names, mover, "their"),
        first=whose([first], names, mover, "their"),
        rest=whose(rest, names, mover, "their", alone=True) or "another",
        rival=whose(effect.others, names, mover, "their", alone=True),
    )


def _award_line(
    position: Position, turn: int, award: Award, names: Sequence[str], final: bool
) -> LogLine:
    text = award_text(award, names)
    if not final:
        text = f"completed {text}" if award.extent.kind.scores_itself else f"recalled from {text}"
    feature = position.features.under(award.chips[0])
    players = award.score.players
    mover = (turn - 1) % position.players
    return LogLine(
        turn, mover if mover in players and not final else players[0], text, None, feature, award
    )
