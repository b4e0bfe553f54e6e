import itertools
import operator
import random

import pytest
from support.school import play_out, played, random_positions

from hyperburg.core.school.board import each_bit
from hyperburg.core.school.bot import LEVELS, PaperBot, pairing_moves
from hyperburg.core.school.game import PaperGame


def symmetric_images(board, bit):
    """A square under each of the board's eight turns and reflections."""
    last = board.size - 1
    column, row = board.square(bit)
    flips = list(itertools.product((column, last - column), (row, last - row)))
    return [board.bit(square) for square in flips + [square[::-1] for square in flips]]


@pytest.mark.parametrize("color", [0, 1])
@pytest.mark.parametrize("size", [3, 5])
def test_the_strategy_survives_every_line_of_play(size, color):
    """Every move of the opponent, and every move that the strategy allows, up to symmetry."""
    start = PaperGame(size).position
    board = start.board
    red = {bit: symmetric_images(board, bit) for bit in each_bit(start.empty)}
    blue = {bit: [image << board.everything.bit_length() for image in red[bit]] for bit in red}
    layer = [(start, [0] * 8)]
    for turn in range(size * size - 1):
        images_of = (red, blue)[turn % 2]
        following = {}
        for position, images in layer:
            moves = position.moves
            if turn % 2 == color:
                legal = moves
                moves = pairing_moves(position)
                assert moves
                assert moves & legal == moves
            for move in each_bit(moves):
                after = list(map(operator.or_, images, images_of[move]))
                if (key := min(after)) not in following:
                    following[key] = position.after(move), after
        layer = following.values()
    assert {position.empty for position, _ in layer} == {0}


@pytest.mark.parametrize("color", [0, 1])
def test_the_bot_draws_every_line_on_the_smallest_board(color):
    bot = PaperBot("mirror", 1)

    def winners(game):
        if game.over:
            yield game.winner
            return
        for square in [bot.choose(game)] if game.current == color else game.legal_moves():
            game.play(square)
            yield from winners(game)
            game.undo()

    assert list(winners(PaperGame(3))) == [None] * (7 * 5 * 3, 8 * 6 * 4 * 2)[color]


@pytest.mark.parametrize("color", [0, 1])
def test_the_bot_keeps_to_the_strategy(color):
    for seed in range(30):
        chance = random.Random(seed)
        game = PaperGame(5)
        while not game.over:
            if game.current == color:
                game.play(PaperBot("mirror", seed).choose(game))
                answers = {(4 - column, 4 - row) for column, row in game.history[1 - color :: 2]}
                assert answers <= set(game.history[color::2])
            else:
                game.play(chance.choice(game.legal_moves()))


@pytest.mark.parametrize("color", [0, 1])
@pytest.mark.parametrize("level", LEVELS)
def test_mirror_never_loses_to_another_bot(level, color):
    for seed in range(1 if level in ("hard", "mirror") else 4):
        bots = [PaperBot(level, seed)]
        bots.insert(color, PaperBot("mirror", seed))
        assert play_out(PaperGame(), *bots).winner != 1 - color


def test_mirror_takes_over_an_unpaired_position_as_hard_would():
    games = list(random_positions(7, seed=3))[4:-1:5]
    for game in games:
        assert not pairing_moves(game.position)
        assert PaperBot("mirror", 2).choose(game) == PaperBot("hard", 2).choose(game)


def test_mirror_restores_the_pairing_when_one_move_does():
    game = played(9, [(3, 3), (5, 4), (3, 4)])
    assert PaperBot("mirror").choose(game) == (5, 5)
