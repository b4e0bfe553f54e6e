"""The log: a sentence for each thing that a move did, the most important first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import Award
from hyperburg.core.engine.space import Cell
from hyperburg.play.advice.effect_types import Effect, Verb
from hyperburg.play.advice.move_notes import MoveNotes
from hyperburg.text.players import names_text
from hyperburg.text.terrains import feature_label, feature_phrase, held_feature_phrase
from hyperburg.text.translation import format_parts, ngettext, tr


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
    """Return the log's lines for the move with this number, counted from 1: at least one."""
    move, chip, awards = position.steps[turn - 1]
    player = (turn - 1) % position.players
    name = names[player]
    if move is None:
        return [LogLine(turn, player, tr("{name} discarded the tile.", name=name))]
    under = position.features.under
    lines = [
        LogLine(
            turn, player, _score_text(award, player, names), move.at, under(award.chips[0]), award
        )
        for award in sorted(awards, key=lambda award: -award.score.points)
    ]
    events: dict[str, Feature] = {}
    if chip and not any(chip in award.chips for award in awards):
        claimed = feature_phrase(under(chip).terrain)
        events[tr("{name} put a chip on {feature}.", name=name, feature=claimed)] = under(chip)
    for effect, its_chip in notes.of(turn):
        events[_note_text(effect, player, names)] = under(its_chip)
    lines += [LogLine(turn, player, text, move.at, feature) for text, feature in events.items()]
    return lines or [LogLine(turn, player, tr("{name} put a tile down.", name=name), move.at)]


def move_sentence(position: Position, turn: int, names: Sequence[str], notes: MoveNotes) -> str:
    """Return the one sentence that tells most about a move. Several scores are added up."""
    lines = lines_of_move(position, turn, names, notes)
    scores = [line.award.score for line in lines if line.award]
    if len(scores) < 2:
        return lines[0].text
    totals: Counter[int] = Counter()
    for score in scores:
        totals.update(dict.fromkeys(score.players, score.points))
    shares = [
        ngettext("{n} point for {name}", "{n} points for {name}", points, name=names[player])
        for player, points in totals.most_common()
    ]
    return tr(
        "{name} finished several things: {points}.",
        name=names[lines[0].player],
        points=format_parts(shares),
    )


def final_lines(game: TileGame, names: Sequence[str]) -> list[LogLine]:
    """Return the log's line for each feature in the final scoring, the fewest points first."""
    position = game.position
    lines = []
    for award in sorted(position.final_awards(), key=lambda award: award.score.points):
        players = award.score.players
        text = ngettext(
            "{feature}: {n} point for {names}",
            "{feature}: {n} points for {names}",
            award.score.points,
            feature=feature_label(award.extent, with_extras=True),
            names=names_text(players, names),
        )
        feature = position.features.under(award.chips[0])
        lines.append(LogLine(game.turn, players[0], text, None, feature, award))
    return lines


def log_lines(game: TileGame, names: Sequence[str], notes: MoveNotes) -> Iterator[LogLine]:
    """Yield the `LogLine`s of the whole log, the newest move first, making each only when asked.

    If the game is over, the lines of the final scoring come before them.
    """
    if game.over:
        yield from reversed(final_lines(game, names))
    for turn in range(game.turn, 0, -1):
        yield from lines_of_move(game.position, turn, names, notes)


def _score_text(award: Award, mover: int, names: Sequence[str]) -> str:
    """Return the log's sentence on who finished a feature or took a chip back, and the points."""
    terrain, points, players, _ = award.score
    name = names[mover]
    if not award.extent.kind.scores_itself:
        return ngettext(
            "{name} took a chip back and got {n} point.",
            "{name} took a chip back and got {n} points.",
            points,
            name=name,
        )
    if players == (mover,):
        return ngettext(
            "{name} finished {feature} and got {n} point.",
            "{name} finished {feature} and got {n} points.",
            points,
            name=name,
            feature=feature_phrase(terrain),
        )
    return ngettext(
        "{name} finished {feature}: {n} point for {names}.",
        "{name} finished {feature}: {n} points for {names}.",
        points,
        name=name,
        feature=held_feature_phrase(terrain, players, names, None),
        names=names_text(players, names),
    )


def _note_text(effect: Effect, mover: int, names: Sequence[str]) -> str:
    """Return the log's sentence on a move that blocked, joined or grew a held feature."""
    name = names[mover]
    terrain = effect.terrain
    feature = held_feature_phrase(terrain, effect.holders, names, None)
    if effect.holders == (mover,):
        feature = feature_phrase(terrain)
    others = held_feature_phrase(terrain, effect.others[:1], names, None)
    holders = names_text(effect.holders, names)
    match effect.verb:
        case Verb.BLOCKS:
            return tr("{name} blocked {feature} for good.", name=name, feature=feature)
        case Verb.NEARLY_BLOCKS:
            return tr("{name} made {feature} very hard to finish.", name=name, feature=feature)
        case Verb.NARROWS:
            return tr("{name} made {feature} harder to finish.", name=name, feature=feature)
        case Verb.RIPENS:
            return tr("{name} finished {feature}.", name=name, feature=feature)
        case Verb.JOINS if effect.others:
            if len(effect.holders) == 1:
                return tr("{name} took over {feature}.", name=holders, feature=others)
            return tr("{names} together took over {feature}.", names=holders, feature=others)
        case Verb.JOINS:
            shared = feature_phrase(terrain)
            return tr("{names} now share {feature}.", names=holders, feature=shared)
        case Verb.MEETS:
            near = names[effect.holders[0]]
            return tr("{name} is one tile away from sharing {feature}.", name=near, feature=others)
        case Verb.DEVALUES:
            return tr("{name} made {feature} worth less.", name=name, feature=feature)
        case Verb.ADDS_TO:
            return tr("{name} made {feature} worth more.", name=name, feature=feature)
    return tr("{name} made {feature} bigger.", name=name, feature=feature)
