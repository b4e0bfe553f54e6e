"""A tour of everything that the game screen can show, for tests of its texts and its layout."""

from dataclasses import replace

from hyperburg.gui.widgets.actions import Action
from hyperburg.play.options import Assistance

LONG_NAMES = [
    "W" * 40,
    "Александра Константиновна Преображенская",
    "%s ## ../ a\nb \x1b[31m".ljust(40, "m"),
    "Maximilian Alexander von Hohenzollern-Si",
    "Wolfeschlegelsteinhausenbergerdorff Jnr.",
]


def tour(screen):
    """Put the screen of a game near its end into one state after another, and yield their names."""
    table = screen.table
    act = screen.act
    yield "at rest"
    for action in (Action.VIEW_MENU, Action.LOG, Action.TAGS, Action.INSPECT, Action.FOLD):
        act(action)
        yield action.name
        act(action)
    for action in (Action.NEXT_HELD, Action.PREVIOUS_HELD, Action.NEXT_FREE):
        act(action)
        yield f"close-up by {action.name}"
        act(Action.PREVIOUS)
        yield f"a space in the close-up by {action.name}"
        screen.interaction.close_close_up()
    act(Action.NEXT)
    yield "a place chosen"
    act(Action.CONFIRM)
    yield "claiming"
    for number in range(min(len(screen.hand.claims), 3)):
        act(Action.NEXT)
        yield f"claim {number}"
    act(Action.SKIP)
    act(Action.UNDO)
    yield "after an undo"
    advised = [Assistance.ADVISOR] * len(table.game.seats)
    table.set_options(replace(table.options, assistance=advised))
    screen.follow()
    act(Action.NEXT)
    yield "the Advisor"
    table.start_review()
    screen.follow()
    yield "review"
    act(Action.ESCAPE)
    while not table.game.over:
        for action in (Action.NEXT, Action.CONFIRM, Action.SKIP):
            act(action)
    yield "the result"
