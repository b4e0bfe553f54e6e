"""Counting the buttons and the signs that the game screen really draws."""

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.board_layer import BoardLayer
from hyperburg.gui.screens.tile_game.last_move import LastMove
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.frame import frame

MOST_BUTTONS = 8
MOST_SIGNS = 12
MOST_POINTERS = 4

_NOT_BUTTONS = ("held ", "tab ", "free", "blockable", "pointer ", "tile in hand")
_SHAPES = {
    outlines: ("outline_cell", "dash_cell", "draw_space", "ring_cell", "label_cell"),
    draw: ("path", "dashed_path", "fill", "disc", "ring", "box", "border", "text", "picture"),
}


def bot_game(rules, players, stops):
    """Yield one game of 300 moves between quick bots, after each of some numbers of moves."""
    game = TileGame(players, 300, seed=players, rules=rules)
    bot = TileBot("easy", seed=1)
    for stop in stops:
        while game.turn < stop and not game.over:
            game.play(bot.choose(game))
        if game.over:  # A planet has run out of room.
            game.undo()
            yield game
            return
        yield game


def buttons_among(controls):
    """Return the controls other than the shelf's rows and tabs, the tile and the pointers."""
    return [name for name in controls if not name.startswith(_NOT_BUTTONS)]


def pointers_among(controls):
    return [name for name in controls if name.startswith("pointer ")]


class SignCounter:
    """Counts every shape drawn over the board as a sign. A shape made of others counts once."""

    def __init__(self, monkeypatch):
        self._count = 0
        self._is_counting = False
        for module, names in _SHAPES.items():
            for name in names:
                monkeypatch.setattr(module, name, self._counted(getattr(module, name)))
        self._pass = None
        layers = (BoardLayer, "draw"), (BoardLayer, "draw_card"), (LastMove, "draw_sign")
        for owner, name in layers:
            monkeypatch.setattr(owner, name, self._with_counting(getattr(owner, name), True))

    def signs_drawn_by(self, lay_out):
        """Count the shapes of the last pass that a call makes, and the controls on the board."""
        lay_out()
        controls = frame.controls
        return self._count + len(pointers_among(controls)) + len(controls.keys() & {"inset", "log"})

    def _counted(self, draw_shape):
        draw_its_parts = self._with_counting(draw_shape, False)

        def count_and_draw(*args, **kwargs):
            if self._pass != frame.passes:
                self._pass = frame.passes
                self._count = 0
            self._count += self._is_counting
            draw_its_parts(*args, **kwargs)

        return count_and_draw

    def _with_counting(self, function, is_counting):
        def call(*args, **kwargs):
            before = self._is_counting
            self._is_counting = is_counting
            function(*args, **kwargs)
            self._is_counting = before

        return call
