from pathlib import Path

import pytest
from support.games import everything_about, knotted_game, staged_game

from hyperburg import Game, Move, Tile, load
from hyperburg.advice.doings import Doings
from hyperburg.rules.game import position_of, replay
from hyperburg.wording.story import last_tiles, log_lines, tally_of

CASES = Path(__file__).parents[1] / "cases"
NAMES = ("Red", "Blue", "Green", "Violet", "Pink")


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_log_and_the_tally_account_for_every_point(players):
    game = load(CASES / f"knotted-{players}-players.hyperburg")
    scores = [line.award.score for line in log_lines(game, NAMES, Doings()) if line.award]
    logged = tuple(sum(s.points for s in scores if p in s.players) for p in range(players))
    tally = tally_of(game)
    assert logged == tuple(kinds.total() for kinds in tally.by_kind) == game.scores
    assert tally.over_time[-1] == (120, game.scores)


@pytest.mark.parametrize(
    ("case", "text"),
    [
        ("city-majority-closed-on-three-faces", "city of 4 cells: 8 to Red (Blue had fewer chips)"),
        ("road-tie", "road of 4 cells: 4 each to Red and Blue"),
        ("monastery-surrounded", "monastery with 6 neighbors: 7 to Blue"),
        ("sea-without-ports", "sea with 0 ports: 0 to Red"),
    ],
)
def test_the_log_gives_the_reason(case, text):
    assert f"completed {text}" in [
        line.text for line in log_lines(load(CASES / f"{case}.hyperburg"), NAMES, Doings())
    ]


def test_a_pass_leaves_a_players_last_tile_where_it_was():
    game = staged_game(("PPPPPP/P", (0, 0, -1)), ("PPPPPP/P", (0, 0, -2)), None)
    assert last_tiles(position_of(game)) == [(1, (0, 0, -2)), (0, (0, 0, -1))]


def newest_line(game, doings):
    doings.follow(position_of(game))
    return next(log_lines(game, NAMES, doings)).text


def test_the_log_says_what_a_move_did_to_held_features_and_follows_a_change_of_mind():
    game, doings = staged_game(("RRPPPP/R", (1, 0, 0), "-x")), Doings()
    assert newest_line(game, doings) == "Red put a thief on a road"
    for move, text in [
        (("RRCPPP/R", (2, 0, 0), "+y"), "Blue extended Red's road and put a knight on a city"),
        (("PPPPPV/S", (0, 0, 1), None), "Blue laid a tile (river)"),
    ]:
        replay(game, Move(Tile.parse(move[0]), *move[1:]))
        assert newest_line(game, doings) == text
        game.undo()
    replay(game, None)
    replay(game, Move(Tile.parse("RRPPPP/R"), (-1, 0, 0)))
    assert newest_line(game, doings) == "Red extended their road"


def test_a_loaded_game_has_the_log_that_it_had_when_played_and_is_left_as_it_was():
    game, loaded, live = knotted_game(120), Doings(), Doings()
    before, played = everything_about(game), Game(3, game.moves)
    loaded.follow(position_of(game))
    assert everything_about(game) == before
    for move in game.history:
        replay(played, move)
        live.follow(position_of(played))
    turns = range(1, 121)
    assert any(map(live.of, turns[:40])) and [*map(loaded.of, turns)] == [*map(live.of, turns)]
