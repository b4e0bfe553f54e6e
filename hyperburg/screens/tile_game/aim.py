"""What the pointer is on, over the field: a ball, a diamond, a chip, a feature or a cell."""

from math import dist

from hyperburg.screens.tile_game.field_view import Picker
from hyperburg.screens.tile_game.signs import BALL_RADIUS, DIAMOND_RADIUS, Signs
from hyperburg.table.interaction import Interaction, Target
from hyperburg.ui.rect import Point


def target_at(point: Point, picker: Picker, signs: Signs, interaction: Interaction) -> Target:
    """The target under a point of the field. What is drawn on top is found first."""
    found, hand, features = (
        Target(on_field=True),
        interaction.placing,
        interaction.position.features,
    )
    for ball in signs.balls:
        if dist(point, ball.point) <= BALL_RADIUS * 1.35:
            return found._replace(claim=ball.claim)
    for diamond in signs.diamonds:
        if dist(point, diamond.point) <= DIAMOND_RADIUS - 2:
            return found._replace(cell=diamond.cell, choice=diamond.choice)
    if hand and hand.selected and picker.is_over(point, hand.selected.cell):
        return found._replace(cell=hand.selected.cell, choice=hand.choice)
    if chip := picker.chip_at(point):
        return found._replace(feature=features.at(chip.cell, chip.zone))
    if interaction.inspecting and (placed := picker.piece_at(point)):
        cell, piece = placed
        return found._replace(feature=features.at(cell, piece.zones[0]))
    return found._replace(cell=picker.cell_at(point)) if hand else found
