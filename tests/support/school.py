"""Ways to set up school games."""

import random

from hyperburg.core.school.game import PaperGame

# 5x5: Red walls off the top row and Blue the bottom one, leaving the middle row contested.
WALLS = [(2, 1), (2, 3), (1, 1), (1, 3), (3, 1), (3, 3), (0, 1), (0, 3), (4, 1), (4, 3)]
# 5x5: Red's wall holds, while Blue fills the bottom row and loses the middle one.
RED_WINS = [*WALLS, (0, 2), (0, 4), (1, 2), (1, 4), (3, 2), (2, 4), (4, 2), (3, 4)]
RED_WINS += [(0, 0), (4, 4), (1, 0)]
PARTED = [(1, 1), (1, 3), (0, 1), (0, 3), (2, 1), (2, 3), (3, 1), (3, 3), (4, 1), (4, 3)]
PARTED += [(0, 2), (0, 4), (1, 2), (1, 4), (3, 2), (2, 4), (4, 2)]
"""Nothing is contested: Red has five squares of its own, and Blue, to move, has two."""


def played(size, squares):
    game = PaperGame(size)
    for square in squares:
        game.play(square)
    return game


def random_positions(size, seed):
    """Every position of one random game, from the empty board to the end."""
    chance = random.Random(seed)
    game = PaperGame(size)
    yield game.copy()
    while not game.over:
        game.play(chance.choice(game.legal_moves()))
        yield game.copy()


def play_out(game, red, blue):
    while not game.over:
        game.play((red, blue)[game.current].choose(game))
    return game


def best_result(game, known):
    """1, 0 or -1 for the player to move, by trying every line through the public rules."""
    if game.over:
        return 0 if game.winner is None else -1
    key = frozenset(game.history[::2]), frozenset(game.history[1::2])
    if key not in known:
        known[key] = max(result_of(game, square, known) for square in game.legal_moves())
    return known[key]


def result_of(game, square, known):
    game.play(square)
    result = -best_result(game, known)
    game.undo()
    return result
