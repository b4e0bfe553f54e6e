"""What is painted through and over the field, given what the person is doing."""

from collections.abc import Sequence

from hyperburg.core.engine.feature import Feature
from hyperburg.gui.screens.tile_game.field_view import Dimming, Highlight, LooseTile
from hyperburg.play.interaction import Interaction


def highlight_of(
    interaction: Interaction, celebrated: Sequence[Feature], landing: float = 1.0
) -> Highlight:
    """The frame's highlight. `celebrated` have just scored; `landing` scales the tile put down."""
    shown = _of_the_move(interaction, landing)
    cell = interaction.lit_tile
    position = interaction.position
    # A ghost under the pointer stays.
    if cell is not None and not (shown.tile and interaction.pointing):
        held = [each for each in position.held() if cell in (chip.cell for chip in each.chips)]
        shown = Highlight(LooseTile(position.field.tiles[cell], cell), held, Dimming.BEHIND_A_MOVE)
    if lit := interaction.lit:
        cities = lit[0].bordering if len(lit) == 1 else ()
        features = [*(facts.feature for facts in lit), *cities]
        return Highlight(shown.tile, features, Dimming.BEHIND_A_FEATURE)
    if celebrated and not (interaction.hand and interaction.hand.down):
        return Highlight(shown.tile, celebrated, Dimming.BEHIND_A_MOVE)
    return shown


def follows_the_pointer(interaction: Interaction) -> bool:
    """Whether the ghost is under the pointer, not where the keys or the list have put it."""
    return interaction.pointed.on_field and interaction.pointed.cell is not None


def _of_the_move(interaction: Interaction, landing: float) -> Highlight:
    hand = interaction.placing
    move = interaction.previewed
    if comparison := interaction.comparison:
        ghost = LooseTile(comparison.move.tile, comparison.move.at)
        return Highlight(ghost, comparison.affected, Dimming.BEHIND_A_MOVE)
    if hand and hand.down:
        tile = LooseTile(hand.down.tile, hand.down.at, True, hand.position.current, landing)
    elif hand and hand.ghost:
        tile = LooseTile(hand.ghost.tile, hand.ghost.cell, not hand.ghost.clashes)
    else:
        return Highlight()
    # A ghost that follows the pointer lights nothing, or the picture would flicker.
    if move and (hand.down or not follows_the_pointer(interaction)):
        return Highlight(tile, hand.effects.affected(move), Dimming.BEHIND_A_MOVE)
    met = hand.position.gaps.met_on(move.at).values() if move else ()
    return Highlight(tile, joined=list(dict.fromkeys(met)))
