"""What the pointer is on, over the field: a sign, a chip, a gap, a feature or a cell."""

from itertools import chain, islice
from math import dist

from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.tile_game import gap_marks
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.gui.screens.tile_game.outlines import MOST_GAPS_SHOWN
from hyperburg.gui.screens.tile_game.signs import BALL_RADIUS, DIAMOND_RADIUS, Signs
from hyperburg.gui.widgets.rect import Point
from hyperburg.play.interaction import Interaction, Target


def target_at(point: Point, view: FieldView, signs: Signs, interaction: Interaction) -> Target:
    """The target under a point of the field. What is drawn on top is found first."""
    found = Target(on_field=True)
    picker = view.picker
    hand = interaction.placing
    features = interaction.position.features
    for ball in signs.balls:
        if dist(point, ball.point) <= BALL_RADIUS * 1.35:
            return found._replace(claim=ball.claim)
    if hand and hand.down and picker.is_over(point, hand.down.at):
        return found._replace(cell=hand.down.at, choice=hand.choice)
    if hand and (sign := _sign_at(point, signs)):
        return sign
    for tag in signs.tags:
        if tag.rect.holds(point):
            return found._replace(feature=tag.facts.feature)
    if hand and hand.selected and picker.is_over(point, hand.selected.cell):
        return found._replace(cell=hand.selected.cell, choice=hand.choice)
    if chip := picker.chip_at(point):
        return found._replace(feature=features.at(chip.cell, chip.zone))
    looking = interaction.inspecting or (picker.always_inspects and not (hand and hand.down))
    if looking and (placed := picker.piece_at(point)):
        cell, piece = placed
        return found._replace(feature=features.at(cell, piece.zones[0]))
    if not hand:
        return found
    gap = _gap_seen_at(point, view, signs, interaction)
    return found._replace(cell=picker.cell_at(point) if gap is None else gap)


def _sign_at(point: Point, signs: Signs) -> Target | None:
    """The nearest diamond or gap's mark within reach, whatever tiles lie in front of it."""
    diamonds = ((d.point, DIAMOND_RADIUS - 2, d.cell, d.choice) for d in signs.diamonds)
    marks = ((m.point, gap_marks.REACH * m.scale, m.cell, None) for m in signs.marks if m.stems)
    near = [each for each in chain(diamonds, marks) if dist(point, each[0]) <= each[1]]
    if not near:
        return None
    _, _, cell, choice = min(near, key=lambda each: dist(point, each[0]))
    return Target(cell, choice, on_field=True)


def _gap_seen_at(
    point: Point, view: FieldView, signs: Signs, interaction: Interaction
) -> Cell | None:
    """A pinned feature's gap, anywhere in its outline; or a held feature's, by its open end."""
    if pinned := interaction.pinned:
        gaps = islice(interaction.facts_about(pinned).gaps, MOST_GAPS_SHOWN)
        over = view.locator.in_sight([g.cell for g in gaps if view.picker.is_over(point, g.cell)])
        if over:
            return min(over, key=lambda cell: dist(point, over[cell]))
    ends = [(dist(point, end), mark.cell) for mark in signs.marks for _, end in mark.stems]
    return min(ends)[1] if ends and min(ends)[0] <= gap_marks.REACH else None
