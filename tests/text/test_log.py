from itertools import islice

import pytest
from measures import random_game
from support.games import WORLDS, knotted_game, staged_game
from support.saved import CASES
from support.wording import NAMES, is_untranslated, numbers_in

from hyperburg import Move, Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game
from hyperburg.play.advice.effect_types import Verb
from hyperburg.play.advice.move_notes import MoveNotes
from hyperburg.play.advice.score_breakdown import breakdown_of
from hyperburg.play.review import Review
from hyperburg.text.log import lines_of_move, log_lines, move_sentence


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
    ("case", "points", "paid"),
    [
        ("city-majority-closed-on-three-faces", 8, [0]),
        ("road-tie", 4, [0, 1]),
        ("monastery-surrounded", 7, [1]),
        ("sea-without-ports", 0, [0]),
    ],
)
def test_a_scoring_line_gives_the_points_and_names_who_got_them(case, points, paid):
    game = load_game(CASES / f"{case}.hyperburg")
    line = lines_of_move(game.position, game.turn, NAMES, notes_on(game))[0]
    assert numbers_in(line.text) == [points]
    assert all(NAMES[player] in line.text for player in paid)


def newest_lines(game, notes):
    return [line.text for line in lines_of_move(game.position, game.turn, NAMES, notes)]


def newest_verbs(game, notes):
    return [note.effect.verb for note in notes.of(game.turn)]


def test_the_log_says_what_a_move_did_to_held_features_and_follows_a_change_of_mind():
    game = staged_game(("RRPPPP/R", (1, 0, 0), "-x"))
    notes = notes_on(game)
    game.replay(Move(Tile.parse("RRCPPP/R"), (2, 0, 0), "+y"))
    lines = lines_of_move(game.position, 2, NAMES, notes)
    assert [line.feature.terrain for line in lines] == ["city", "road"]
    assert newest_verbs(game, notes) == [Verb.EXTENDS]
    game.undo()
    game.replay(Move(Tile.parse("PPPPPV/S"), (0, 0, 1)))
    (line,) = lines_of_move(game.position, 2, NAMES, notes)
    assert (line.player, line.cell, line.feature) == (1, (0, 0, 1), None)
    game.undo()
    game.replay(None)
    (line,) = lines_of_move(game.position, 2, NAMES, notes)
    assert (line.player, line.cell) == (1, None)


def test_the_log_says_when_a_feature_comes_to_share_a_gap_with_a_rivals():
    game = staged_game(("RPPPPP/C", (0, 0, -1), "+x"), ("PPPPPP/P", (0, 0, -2)), None)
    game.replay(Move(Tile.parse("PPPPRP/C"), (1, 0, -2), "+z"))
    assert Verb.MEETS in newest_verbs(game, notes_on(game))
    line = newest_lines(game, notes_on(game))[-1]
    assert NAMES[0] in line and NAMES[1] in line


@pytest.mark.parametrize("rules", ["classic", "discovery", "hyperbolic"])
def test_a_loaded_game_has_the_log_that_it_had_when_played_and_is_never_touched(rules):
    game = knotted_game(100, rules=rules)
    newest = game.position.field.last
    played = TileGame(3, 200, rules=rules)
    notes = notes_on(played)
    live = []
    for move in game.history:
        played.replay(move)
        live[:0] = newest_lines(played, notes)
    assert [line.text for line in log_lines(game, NAMES, notes_on(game))] == live
    assert len(live) > game.turn
    assert game.position.field.last is newest


@pytest.mark.parametrize("rules", WORLDS)
@pytest.mark.usefixtures("pseudo_language")
def test_every_move_of_any_world_has_a_sentence_in_the_catalog_with_its_true_points(rules):
    for players in (2, 5):
        game = knotted_game(60, players, moves=60, seed=players, rules=rules)
        lines = list(log_lines(game, NAMES, notes_on(game)))
        assert {line.turn for line in lines} == set(range(1, game.turn + 1))
        assert [line.text for line in lines if is_untranslated(line.text)] == []
        totals = [0] * players
        for line in lines:
            for player in line.award.score.players if line.award else ():
                totals[player] += numbers_in(line.text)[-1]
        assert tuple(totals) == game.scores


@pytest.mark.parametrize("world", ["classic", "discovery", "hexagons"])
def test_noting_the_latest_moves_after_a_jump_changes_neither_the_log_nor_the_game(world):
    game = random_game(300, world)
    review = Review(game)
    notes = MoveNotes(review.game.position)
    for turn in (280, 281, 279, 230, 300):
        review.seek(turn)
        notes.note_latest_moves()
        plain = review.game.copy()
        quick_log = islice(log_lines(review.game, "ABC", notes), 90)
        plain_log = islice(log_lines(plain, "ABC", MoveNotes(plain.position)), 90)
        assert [line[:4] for line in quick_log] == [line[:4] for line in plain_log]
        assert review.game.position.steps == plain.position.steps
        assert review.game.projected == plain.projected


def test_a_moves_sentence_has_every_players_points():
    game = load_game(CASES / "knotted-2-players.hyperburg")
    notes = notes_on(game)
    several = 0
    for turn, step in enumerate(game.position.steps, 1):
        if len(scores := [award.score for award in step.awards]) > 1:
            paid = {player for score in scores for player in score.players}
            totals = [sum(s.points for s in scores if player in s.players) for player in paid]
            said = numbers_in(move_sentence(game.position, turn, NAMES, notes))
            assert list(said) == sorted(totals, reverse=True)
            several += 1
    assert several
