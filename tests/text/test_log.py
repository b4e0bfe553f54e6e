from pathlib import Path

import pytest
from support.games import knotted_game, staged_game

from hyperburg import Move, Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game
from hyperburg.play.advice.history import breakdown_of, last_tiles
from hyperburg.play.advice.move_notes import MoveNotes
from hyperburg.text.log import lines_of_move, log_lines

CASES = Path(__file__).parents[1] / "cases"
NAMES = ("Red", "Blue", "Green", "Violet", "Pink")


def notes_on(game):
    return MoveNotes(game.position)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_log_and_the_breakdown_account_for_every_point(players):
    game = load_game(CASES / f"knotted-{players}-players.hyperburg")
    scores = [line.award.score for line in log_lines(game, NAMES, notes_on(game)) if line.award]
    logged = tuple(sum(s.points for s in scores if p in s.players) for p in range(players))
    breakdown = breakdown_of(game)
    assert logged == tuple(kinds.total() for kinds in breakdown.by_kind) == game.scores
    assert breakdown.over_time[-1] == (120, game.scores)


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
    game = load_game(CASES / f"{case}.hyperburg")
    assert f"completed {text}" in [line.text for line in log_lines(game, NAMES, notes_on(game))]


def test_a_pass_leaves_a_players_last_tile_where_it_was():
    game = staged_game(("PPPPPP/P", (0, 0, -1)), ("PPPPPP/P", (0, 0, -2)), None)
    assert last_tiles(game.position) == [(1, (0, 0, -2)), (0, (0, 0, -1))]


def newest_lines(game, notes):
    return [line.text for line in lines_of_move(game.position, game.turn, NAMES, notes)]


def test_the_log_says_what_a_move_did_to_held_features_and_follows_a_change_of_mind():
    game = staged_game(("RRPPPP/R", (1, 0, 0), "-x"))
    notes = notes_on(game)
    assert newest_lines(game, notes) == ["Red put a thief on a road"]
    for move, texts in [
        (("RRCPPP/R", (2, 0, 0), "+y"), ["put a knight on a city", "extended Red's road"]),
        (("PPPPPV/S", (0, 0, 1), None), ["laid a tile (river)"]),
    ]:
        game.replay(Move(Tile.parse(move[0]), *move[1:]))
        assert newest_lines(game, notes) == [f"Blue {text}" for text in texts]
        game.undo()
    game.replay(None)
    game.replay(Move(Tile.parse("RRPPPP/R"), (-1, 0, 0)))
    assert newest_lines(game, notes) == ["Red extended their road"]


def test_the_log_says_when_a_feature_comes_to_share_a_gap_with_a_rivals():
    game = staged_game(("RPPPPP/C", (0, 0, -1), "+x"), ("PPPPPP/P", (0, 0, -2)), None)
    game.replay(Move(Tile.parse("PPPPRP/C"), (1, 0, -2), "+z"))
    assert newest_lines(game, notes_on(game))[-1] == "Blue made their road share a gap with Red's"


@pytest.mark.parametrize("rules", ["classic", "discovery", "hyperbolic"])
def test_a_loaded_game_has_the_log_that_it_had_when_played_and_is_never_touched(rules):
    game, played, live = knotted_game(100, rules=rules), TileGame(3, 200, rules=rules), []
    notes, newest = notes_on(played), game.position.field.last
    for move in game.history:
        played.replay(move)
        live[:0] = newest_lines(played, notes)
    assert [line.text for line in log_lines(game, NAMES, notes_on(game))] == live
    assert any("extended" in text for text in live)
    assert game.position.field.last is newest
