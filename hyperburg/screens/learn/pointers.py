"""Pointing out the control, the cell or the sign that an instruction means."""

from math import pi
from typing import TYPE_CHECKING

from hyperburg.lessons.goals import Skill
from hyperburg.lessons.positions import LARGER
from hyperburg.screens.tile_game import outlines, signs
from hyperburg.ui import draw, icons, theme
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point

if TYPE_CHECKING:
    from hyperburg.screens.learn.tutorial import TutorialScreen

_CONTROLS = {
    Skill.TURN_FIELD: ("Turn left", "Turn right"),
    Skill.ZOOM: ("Zoom in", "Zoom out"),
    Skill.TURN_TILE: ("Tile in hand",),
    Skill.POINT: ("Held 0.0",),
    Skill.LAST_MOVE: ("Last move",),
    Skill.SLICE: ("Slice",),
}


def point_out(screen: "TutorialScreen") -> None:
    if screen.done or screen.app.dialogs:
        return
    with draw.on_top():
        for name in controls_meant(screen):
            if rect := frame.controls.get(name):
                draw.border(rect.inset(-2), theme.GOOD, 3, 8)
    with draw.clipped(screen.field.rect):
        if cell := screen.marked_cell:
            outlines.outline_cell(screen.field, cell, theme.GOOD, 3)
        if point := place_meant(screen):
            _draw_arrow(point)


def controls_meant(screen: "TutorialScreen") -> tuple[str, ...]:
    goal = screen.lesson.goal
    if isinstance(goal, Skill):
        return ("Layer",) if screen.halfway else _CONTROLS[goal]
    if screen.halfway:
        return ("Claim 1",) if goal.claim else ("Skip", "Done") if any(goal) else ()
    return ("Choice 0",) if goal.scores and screen.lesson.setting is not LARGER else ()


def place_meant(screen: "TutorialScreen") -> Point | None:
    """The place on the field to click, if the lesson has one."""
    goal, shown = screen.goal, screen.board.signs
    if cell := screen.marked_cell:
        points = screen.field.points_of(cell)
        return points[0] if points else None
    if goal and goal.claim:
        return next((sign.point for sign in shown if isinstance(sign, signs.Ball)), None)
    if screen.lesson.setting is LARGER and screen.hand and screen.hand.choices:
        best = screen.hand.choices.ranked[0]
        marks = (sign for sign in shown if isinstance(sign, signs.Mark))
        return next((mark.point for mark in marks if mark.choice is best), None)
    return None


def _draw_arrow(point: Point) -> None:
    x, y = point
    for color, more in ((theme.INK, 3), (theme.GOOD, 0)):
        draw.path([(x + 30, y - 30), (x + 52 + more / 2, y - 52 - more / 2)], color, 6 + 1.5 * more)
        icons.arrow((x + 28, y - 28), 14 + 1.5 * more, 0.75 * pi, color)
