import pytest

from hyperburg.core.school.game import PaperGame
from hyperburg.play.school_interaction import Series


@pytest.mark.parametrize(
    "stored",
    [None, "123", [1, 2], [1, 2, 3, 4], [1, -1, 0], [1.0, 0, 0], [True, 0, 0], [9**99] * 3],
)
def test_a_damaged_tally_starts_again(stored):
    assert Series.from_json(stored) == (0, 0, 0)


def test_a_draw_counts_once_the_game_is_over():
    series = Series.from_json([3, 1, 2])
    game = PaperGame(3)
    while not game.over:
        assert series.including(game) == (3, 1, 2)
        game.play(game.legal_moves()[0])
    assert series.including(game).swapped() == (1, 3, 3)
