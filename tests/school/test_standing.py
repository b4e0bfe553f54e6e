from support.school import RED_WINS, WALLS, best_result, played, random_positions

from hyperburg.school import SchoolGame
from hyperburg.school.standing import forced_finish, moves_of, owners, result_text, territory


def test_owners():
    assert owners(played(9, [(3, 4), (5, 5)])) == {(4, 4): (0, 1), (3, 4): (0,), (5, 5): (1,)}


def test_both_players_moves_whoever_is_to_move():
    ring = set(SchoolGame(5).legal_moves()) - {(1, 1)}
    game = played(5, [(1, 1)])
    assert set(moves_of(game, 0)) == ring | {(0, 0), (1, 0), (2, 0), (0, 1), (0, 2)}
    assert set(moves_of(game, 1)) == ring
    game.play((3, 3))
    assert moves_of(game, 0) == game.legal_moves()
    assert (4, 4) in moves_of(game, 1)


def test_territory_behind_two_walls():
    top, bottom = (tuple((column, row) for column in range(5)) for row in (0, 4))
    assert territory(played(5, WALLS)) == ((top, bottom), ((0, 2), (1, 2), (3, 2), (4, 2)))


def test_a_wall_with_a_gap_holds_nothing():
    top = tuple((column, 0) for column in range(5))
    private, contested = territory(played(5, WALLS[:-1]))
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


def test_the_result_in_words():
    won = played(5, RED_WINS)
    assert result_text(won) == "Blue has no move: Red wins"
    assert result_text(won, ("Ann", "Ben")) == "Ben has no move: Ann wins"
    assert result_text(played(3, SchoolGame(3).legal_moves())) == "The board is full: a draw"
    assert result_text(SchoolGame()) == ""
