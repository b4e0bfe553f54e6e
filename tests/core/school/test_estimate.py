import itertools
import math

from support.school import best_result, random_positions

from hyperburg.core.school.estimate import estimate


def distances(game, player):
    """The steps from a player's squares to each empty one."""
    center = (game.size // 2, game.size // 2)
    empty = set(itertools.product(range(game.size), repeat=2)) - {center, *game.history}
    found = dict.fromkeys(empty, math.inf)
    queue = [(square, 0) for square in (center, *game.history[player::2])]
    for (column, row), steps in queue:
        for right, down in itertools.product((-1, 0, 1), repeat=2):
            neighbor = column + right, row + down
            if found.get(neighbor) == math.inf:
                found[neighbor] = steps + 1
                queue.append((neighbor, steps + 1))
    return found


def worth(ours, others):
    leads = [others[square] - ours[square] for square in ours]
    return sum(2 * (lead >= 1) + 4 * (lead >= 2) + (lead == math.inf) for lead in leads)


def test_the_score_agrees_with_plain_distances():
    for game in random_positions(9, seed=4):
        known = estimate(game.position)
        if known.result is None:
            mine = distances(game, game.current)
            theirs = distances(game, 1 - game.current)
            assert known.score == worth(mine, theirs) - worth(theirs, mine)


def test_a_result_that_is_called_early_is_right():
    called = set()
    for seed in range(40):
        solved = {}
        for game in list(random_positions(5, seed))[16:]:
            known = estimate(game.position)
            if known.result is not None:
                assert known.result == best_result(game, solved)
                called.add((known.result, bool(known.contested)))
    assert called == {(-1, False), (0, False), (1, False), (-1, True), (1, True)}
