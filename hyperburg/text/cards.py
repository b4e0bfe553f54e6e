"""The card beside the tile being placed: what the move would do, or why it cannot be made."""

from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.engine.move import Move
from hyperburg.play.advice.close_up import CloseUp
from hyperburg.play.advice.effect_types import FREE_VERBS, HINDERING_VERBS, Bearing, Verb
from hyperburg.play.advice.holdings import gap_at, sides_lacking
from hyperburg.play.advice.useful_cells import Purpose, invades, odds_after
from hyperburg.play.claims import Claim, points_received
from hyperburg.play.hand import Ghost, Hand
from hyperburg.play.interaction import Interaction
from hyperburg.play.options import Assistance
from hyperburg.text.effects import effect_text
from hyperburg.text.players import player_names
from hyperburg.text.shelf import (
    Line,
    Tone,
    gaps_text,
    needs_lines,
    pay_lines,
    prospect_text,
    row_lines,
)
from hyperburg.text.terrains import Whose, feature_label, feature_phrase, held_feature_phrase
from hyperburg.text.translation import ngettext, tr

_MOST_EFFECTS = 4
_TONES = {
    Bearing.SCORES: Tone.GOOD,
    Bearing.HELPS_OTHER: Tone.WARNING,
    Bearing.HURTS_YOU: Tone.WARNING,
}


class Card(NamedTuple):
    """The contents of a card. Its `id` says which kind it is."""

    id: str
    title: str
    lines: Sequence[Line] = ()
    terrain: str | None = None
    points: int | None = None
    """What the player gets at once, which is shown large."""
    odds: tuple[float, float] | None = None
    """The odds that a tile fits a gap, now and after this move."""
    footer: str = ""


def card_for(interaction: Interaction, tells_effects: bool) -> Card | None:
    """Return the `Card` on the feature pointed at, or the tile or claim being tried; or None.

    A feature that is on the shelf or in the close-up gets none. A ghost that fits gets one only on
    a marked cell, on a close-up's opening, or with the Advisor. Without `tells_effects`, as in a
    puzzle, a tile gets a card only if it does not fit.
    """
    names = player_names(interaction.game.seats)
    hand = interaction.placing
    if feature := interaction.pointed_feature:
        on_shelf = feature.has_chip_of(interaction.shelf_player)
        if on_shelf or feature is interaction.feature_in_close_up:
            return None
        row = interaction.row_for(feature)
        lines = row_lines(row, interaction.position.rules, names, None, interaction.you)
        lines += pay_lines(feature.kind)
        title = feature_label(feature.extent, with_extras=True)
        return Card("feature", title, lines, feature.terrain, footer=tr("Click to look closer."))
    if not (hand and hand.lying):
        return None
    if hand.lying.clashes:
        return _misfit_card(hand, hand.lying)
    if not tells_effects:
        return None
    if claim := interaction.claim:
        return _claim_card(hand, claim, names)
    move = Move(hand.lying.tile, hand.lying.cell)
    if interaction.close_up and (card := _blocking_card(hand, move, interaction.close_up, names)):
        return card
    is_marked = move.at in hand.openings or move.at in hand.marked
    if hand.down or is_marked or hand.assistance is Assistance.ADVISOR:
        return _placement_card(hand, move, names)
    return None


def points_text(points: int) -> str:
    """Say how many points the player gets, as in "You get 4 points"."""
    return ngettext("You get {n} point", "You get {n} points", points)


def _misfit_card(hand: Hand, ghost: Ghost) -> Card:
    """Return the card that says which sides keep the tile from fitting where its ghost is."""
    rules = hand.position.rules
    need = hand.position.field.needs[ghost.cell]
    title = tr("Your tile does not fit here")
    if not rules.matching.odds_of(need):
        title = tr("No tile will ever fit here")
    if ghost.crossed:
        lines = [Line(tr("The canyons would cross. They must run the same way."))]
    elif lacking := sides_lacking(rules, hand.tile, need):
        lines = [Line(tr("It would also need:")), *needs_lines(lacking)]
    else:
        lines = [Line(tr("It has the right sides, but not in the right places."))]
    return Card("misfit", title, lines, footer=tr("Press Tab to see a place where it fits."))


def _claim_card(hand: Hand, claim: Claim, names: Sequence[str]) -> Card:
    """Return the card for a claim or a recall: its feature, its points, and what Skip pays."""
    assert hand.down
    position = hand.position
    terrain = claim.piece.terrain
    label = Line(feature_label(claim.extent, with_extras=True))
    prospect = Line(prospect_text(claim.extent, claim.gaps, position.rules))
    if claim.recalled:
        title = tr("Take this chip back")
        lines = [label, prospect] if claim.gaps else [label]
    else:
        title = tr("Put a chip on {feature}", feature=feature_phrase(terrain, Whose.THIS))
        if claim.points is not None:
            lines = [label, Line(tr("It is finished, so your chip comes straight back."))]
        elif hand.moves_left == 1:
            kind, size, extras = claim.extent
            paid = kind.points(size, extras, complete=False)
            lines = [label, Line(tr("+{points} at the end", points=paid), Tone.GOOD)]
        else:
            lines = [label, prospect, *_waiting_lines(hand, claim, names)]
    points = points_received(position, claim.move)
    if claim.points is None and points == points_received(position, hand.down):
        footer = ngettext(
            "With this chip or with Skip, you get {n} point now.",
            "With this chip or with Skip, you get {n} points now.",
            points,
        )
        return Card("claim", title, lines, terrain, footer=footer)
    return Card("claim", title, lines, terrain, points, footer=_skip_text(hand))


def _waiting_lines(hand: Hand, claim: Claim, names: Sequence[str]) -> list[Line]:
    """Return the lines on a claim that does not score at once: its gaps, and rivals it meets.

    If the chip can never come back, a warning takes the place of the gaps. A meadow also gets the
    rule of its pay.
    """
    lines = [] if claim.extent.kind.complete else pay_lines(claim.extent.kind)
    if not claim.extent.kind.complete or (claim.gaps and not claim.gaps[0].odds):
        if not hand.position.rules.recalls:
            lines.append(Line(tr("Your chip stays there until the game ends."), Tone.WARNING))
    elif claim.gaps:
        lines.append(Line(gaps_text(claim.gaps)))
    for effect in hand.effects.in_full(claim.move) if _is_assisted(hand) else ():
        if effect.verb is Verb.MEETS and effect.holders == (hand.player,):
            lines.append(Line(effect_text(effect, names, hand.player), Tone.GOOD))
    return lines


def _skip_text(hand: Hand) -> str:
    """Say how many points the tile that is down pays if the player skips the chip."""
    assert hand.down
    points = points_received(hand.position, hand.down)
    return ngettext("If you skip, you get {n} point.", "If you skip, you get {n} points.", points)


def _blocking_card(hand: Hand, move: Move, close_up: CloseUp, names: Sequence[str]) -> Card | None:
    """Return the card for a tile that blocks or invades, with the gap's odds before and after.

    Return None unless the tile is on one of the close-up's openings beside a gap.
    """
    opening = close_up.openings.get(move.at)
    if not opening or opening.gap == move.at:
        return None
    position = hand.position
    title = tr("Block this gap")
    lines = []
    if facts := close_up.facts:
        feature = held_feature_phrase(facts.terrain, facts.holders, names, hand.player)
        title = tr("Block {feature}", feature=feature)
        if opening.purpose is Purpose.INVADE:
            title = tr("Try to share {feature}", feature=feature)
        if invades(position, move, facts.feature, opening.gap):
            lines.append(
                Line(
                    tr(
                        "With a chip here, you are one tile away from sharing {feature}.",
                        feature=feature,
                    )
                )
            )
    odds = gap_at(position, opening.gap).odds, odds_after(position, move, opening.gap)
    effects = _effect_lines(hand, move, names, skipped=(*HINDERING_VERBS, *FREE_VERBS), meets=False)
    return Card("block", title, [*lines, *effects], odds=odds)


def _placement_card(hand: Hand, move: Move, names: Sequence[str]) -> Card | None:
    """Return the card on what a tile does with no chip, or None if there is nothing to tell.

    Near the game's end it also warns of a chip that should be taken back.
    """
    starts = (Verb.STARTS_FREE, Verb.CONTINUES_FREE) if hand.down else (Verb.STARTS_FREE,)
    lines = _effect_lines(hand, move, names, skipped=starts)
    if stakes := hand.at_stake:
        warning = tr(
            "The game ends soon. Take your chip back from what is finished:"
            " it gets {now}, but only {left} if it stays.",
            now=stakes[0].recalled,
            left=stakes[0].left,
        )
        lines.append(Line(warning, Tone.WARNING))
    return Card("placement", tr("With your tile here"), lines) if lines else None


def _effect_lines(
    hand: Hand, move: Move, names: Sequence[str], skipped: Sequence[Verb], meets: bool = True
) -> list[Line]:
    """Return a card's lines on a move's main effects. With no help, only points are told.

    The verbs in `skipped` are left out, unless the effect hurts the player, or `meets` is true and
    it involves a rival.
    """
    lines: list[Line] = []
    for effect in hand.effects.in_full(move):
        line = Line(effect_text(effect, names, hand.player), _TONES.get(effect.bearing, Tone.PLAIN))
        matters = effect.bearing is Bearing.HURTS_YOU or (meets and effect.others)
        is_told = _is_assisted(hand) and (effect.verb not in skipped or matters)
        is_new = line not in lines and len(lines) < _MOST_EFFECTS
        # Every payment gets its line, even two that read alike, so that the points add up.
        if effect.verb is Verb.COMPLETES or (is_new and (effect.scores or is_told)):
            lines.append(line)
    return lines


def _is_assisted(hand: Hand) -> bool:
    """Return whether the player to move wants any help at all."""
    return hand.assistance is not Assistance.NONE
