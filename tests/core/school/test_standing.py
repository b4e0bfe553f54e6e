from itertools import product

from support.school import RED_WINS, WALLS, best_result, played, random_positions

from hyperburg.core.school.game import PaperGame
from hyperburg.core.school.standing import forced_finish, moves_of, owners, territory
from hyperburg.text.school import school_result_text


def test_owners():
    assert owners(played(9, [(3, 4), (5, 5)])) == {(4, 4): (0, 1), (3, 4): (0,), (5, 5): (1,)}


def test_both_players_moves_whoever_is_to_move():
    ring = set(PaperGame(5).legal_moves()) - {(1, 1)}
    game = played(5, [(1, 1)])
    assert set(moves_of(game, 0)) == ring | {(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)}
    assert set(moves_of(game, 1)) == ring
    game.play((3, 3))
    assert moves_of(game, 0) == game.legal_moves()
    assert (4, 4) in moves_of(game, 1)


def test_territory_behind_two_walls():
    top, bottom = (tuple((column, row) for column in range(5)) for row in (0, 4))
    between = (0, 2), (1, 2), (3, 2), (4, 2)
    assert territory(played(5, WALLS)) == ((top, bottom), between, ((), ()))


def test_territory_tells_the_players_apart_from_the_first_move():
    found = territory(played(5, [(1, 1)]))
    corner = (0, 0), (1, 0), (2, 0), (0, 1), (0, 2)
    assert (found.private, found.nearer, found.equally_near) == (((), ()), (corner, ()), 18)


def steps_to_each_square(game, player):
    filled = owners(game)
    empty = set(product(range(game.size), repeat=2)) - filled.keys()
    steps = {square: 0 for square, who in filled.items() if player in who}
    for x, y in (queue := list(steps)):
        for near in product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            if near in empty and near not in steps:
                steps[near] = steps[x, y] + 1
                queue.append(near)
    return {square: count for square, count in steps.items() if count}


def test_territory_agrees_with_counting_the_steps():
    for seed in range(6):
        for game in random_positions(7, seed):
            found = territory(game)
            steps = [steps_to_each_square(game, each) for each in (0, 1)]
            for player, (mine, theirs) in enumerate((steps, steps[::-1])):
                assert set(found.private[player]) == mine.keys() - theirs.keys()
                assert set(found.nearer[player]) == {s for s in mine if mine[s] < theirs.get(s, 0)}


def test_a_wall_with_a_gap_holds_nothing():
    top = tuple((column, 0) for column in range(5))
    private, contested, _ = territory(played(5, WALLS[:-1]))
    assert private == (top, ())
    assert len(contested) == 10


def test_the_forced_finish_gives_the_result_of_best_play():
    results = set()
    for seed in range(60):
        for game in random_positions(5, seed):
            history = game.history
            finish = forced_finish(game)
            assert game.history == history
            assert bool(finish) == (not game.over and not territory(game).contested)
            if finish:
                end = played(5, [*history, *finish])
                assert end.over
                result = {game.current: 1, None: 0, 1 - game.current: -1}[end.winner]
                assert result == best_result(game, {})
                results.add(result)
    assert results == {-1, 0, 1}


def test_the_result_names_the_loser_and_the_winner_only_once_there_are_any():
    names = ("Ann", "Ben")
    won = school_result_text(played(5, RED_WINS), names)
    drawn = school_result_text(played(3, PaperGame(3).legal_moves()), names)
    assert "Ann" in won and "Ben" in won
    assert drawn and "Ann" not in drawn and "Ben" not in drawn
    assert school_result_text(PaperGame(), names) == ""
