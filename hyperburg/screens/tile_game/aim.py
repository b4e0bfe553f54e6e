"""What the pointer is on, over the field: a ball, a mark, a chip, a feature or a cell."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from hyperburg.advice.choices import Choice
from hyperburg.rules.features import Feature
from hyperburg.rules.space import Cell
from hyperburg.scene.cubes.picking import cell_to_build_on, passes_through, piece_under
from hyperburg.scene.stars import stars_in_sight
from hyperburg.screens.tile_game.field_view import FieldView
from hyperburg.screens.tile_game.signs import BALL_RADIUS, MARK_RADIUS, Ball, Mark
from hyperburg.table.hand import Claim, Hand
from hyperburg.ui.rect import Point


class Aim(NamedTuple):
    claim: Claim | None = None
    feature: Feature | None = None
    cell: Cell | None = None
    choice: Choice | None = None


def aim_at(
    point: Point,
    field: FieldView,
    hand: Hand | None,
    signs: Sequence[Ball | Mark],
    inspecting: bool,
) -> Aim:
    """What is drawn on top is found first."""
    for sign in signs:
        if isinstance(sign, Ball) and dist(point, sign.point) <= BALL_RADIUS * 1.35:
            return Aim(claim=sign.claim)
        if isinstance(sign, Mark) and dist(point, sign.point) <= MARK_RADIUS - 2:
            return Aim(cell=sign.cell, choice=sign.choice)
    stage, ray = field.stage, field.ray(point)
    if hand and hand.selected and not inspecting and passes_through(ray, hand.selected.cell):
        return Aim(cell=hand.selected.cell, choice=hand.choice)
    features, pixel = stage.position.features, field.pixel_of(point)
    for star, x, y, radius in reversed(stars_in_sight(field.lens, stage.stars)):
        if dist(pixel, (x, y)) <= radius * 0.9:
            return Aim(feature=features.at(star.chip.cell, star.chip.zone))
    if inspecting:
        in_front = stage.is_in_front if field.view == "focus" else lambda cell, piece: False
        found = piece_under(ray, stage.chunks, in_front, slack=4 / field.cell_size)
        return Aim(feature=found and features.at(found[0], found[1].zones[0]))
    return Aim(cell=cell_to_build_on(ray, stage.chunks)) if hand else Aim()
