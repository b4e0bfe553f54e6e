import random
import re

from hypothesis import given, settings
from hypothesis import strategies as st
from measures import random_game
from support.games import knotted_game, knotted_move, staged_game

from hyperburg import Game, Move, Tile
from hyperburg.advice.choices import Choices, continued_by
from hyperburg.advice.effects import Effects
from hyperburg.advice.holdings import facts_of, gaps_after, holdings
from hyperburg.rules.game import deal, position_of
from hyperburg.rules.scoring import units
from hyperburg.wording.phrases import faces_text, sized

NAMES = ("Red", "Blue", "Green", "Violet", "Pink")


def choices_of(game):
    position = position_of(game)
    choices = Choices(position, game.tile, Effects(position, NAMES))
    while choices.advance():
        pass
    return choices.ranked


def texts_for(game, tile):
    deal(game, Tile.parse(tile))
    return [choice.text for choice in choices_of(game)]


@settings(max_examples=12)
@given(st.integers(0, 10**6), st.integers(2, 5))
def test_the_preview_equals_the_result(seed, players):
    game, rng = Game(players, 200, seed), random.Random(seed)
    position = position_of(game)
    for _ in range(80):
        move, effects, before = knotted_move(game, rng), Effects(position, NAMES), game.scores
        gains, clauses = effects.gains(move), effects.in_full(move)
        joins, _ = position.preview(move)
        scored = game.play(move)
        assert [now - then for now, then in zip(game.scores, before, strict=True)] == gains
        said = [
            (c.terrain, int(re.search(r"\+(\d+)", c.text)[1]), c.holders)
            for c in clauses
            if c.text.startswith("completes") and c.holders
        ]
        assert sorted(said) == sorted(score[:3] for score in scored)
        for join in joins:
            for piece in join.pieces:
                real = position.features.at(move.at, piece.zones[0])
                assert (real.size, real.ports, real.open) == (join.size, join.ports, join.open)


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.integers(0, 70))
def test_the_list_holds_every_placement_once_and_words_it_truly(seed, turns):
    game = knotted_game(turns, seed=seed)
    effects, listed = Effects(position_of(game), NAMES), []
    for choice in choices_of(game):
        for move in (Move(way, cell) for cell, ways in choice.ways.items() for way in ways):
            assert [c.text for c in effects.in_short(move)] == [c.text for c in choice.clauses]
            listed.append(move)
    assert len(listed) == len(game.placements()) and set(listed) == set(game.placements())


def test_a_large_field_is_grouped_in_steps_with_held_features_first():
    game = random_game(900)
    position = position_of(game)
    choices = Choices(position, game.tile, Effects(position, NAMES))
    at_first = {choice.text for choice in choices.ranked}
    assert choices.advance()
    assert {c.text for c in choices_of(game) if any(k.holders for k in c.clauses)} <= at_first


def test_the_words():
    own_city = staged_game(("PCPCPP/P", (0, 1, 0), "-y"), None)
    assert "extends your city: 3 cells, 1 gap" in texts_for(own_city, "CCPPPP/C")
    own_city = staged_game(("PPCCPP/C", (0, 1, 0), "-y"), None)
    assert texts_for(own_city, "CPPPPP/P")[0] == "completes your city: +6"
    own_city.pass_turn()
    assert "completes Red's city: +6 to Red" in texts_for(own_city, "CPPPPP/P")
    assert "starts a sea with 2 ports" in texts_for(Game(seed=1), "SVCPPP/S")


def test_joining_two_players_roads():
    game = staged_game(
        ("RPPPPP/C", (0, 0, -1), "+x"),
        ("PPPPPP/P", (0, 0, -2)),
        ("PPPPPP/P", (1, 0, -2)),
        ("PPPPRP/C", (2, 0, -2), "+z"),
        ("RRPPPP/R", (1, 0, -1)),
    )
    assert "completes your and Red's road: +4 each" in texts_for(game, "PRPPPR/P")


def test_what_a_tile_could_continue():
    game = Game(seed=1)
    found = continued_by(position_of(game), Tile.parse("CVPPPP/S"))
    assert sorted(feature.terrain for feature in found) == ["city", "river"]


def test_a_feature_is_worth_at_least_what_was_promised_once_complete():
    game, rng, checked = Game(2, 400, seed=4), random.Random(4), 0
    position = position_of(game)
    for _ in range(300):
        promises = {f.feature.chips[0]: f for each in holdings(position) for f in each}
        game.play(knotted_move(game, rng))
        for award in position.steps[-1].awards:
            for facts in (promises[chip] for chip in award.chips if chip in promises):
                assert not facts.doomed and award.score.points >= facts.if_completed
                checked += 1
    assert checked >= 5


def test_what_scores_most_is_listed_first():
    for seed in range(12):
        points = [
            c.points for c in choices_of(knotted_game(30, seed=seed)) if c.kind.name == "SCORES"
        ]
        assert points == sorted(points, reverse=True)


def test_a_gap_says_what_it_needs_and_a_complete_feature_who_scored():
    game = staged_game(
        ("PRPPRP/P", (1, 0, 0), "-x"), ("PPPPPV/S", (0, 0, 1)), ("PPPCPP/P", (0, 1, 0), "-y")
    )
    position = position_of(game)
    (road,), _ = holdings(position)
    assert [faces_text(gap.faces) for gap in road.gaps] == ["a road and a plain", "a road"]
    assert facts_of(position, position.features.at((0, 0, 0), 2)).holders == (0,)


def test_the_gaps_foreseen_for_a_claim_are_those_that_it_gets():
    game, rng, seen = Game(2, 300, seed=4), random.Random(4), set()
    position = position_of(game)
    while not game.over:
        move = knotted_move(game, rng)
        joins = [join for join in position.joins(move.tile, move.at) if join.pieces]
        foreseen = [gaps_after(position, move, join) for join in joins]
        game.play(move)
        for join, gaps in zip(joins, foreseen, strict=True):
            feature = position.features.at(move.at, join.pieces[0].zones[0])
            assert gaps == facts_of(position, feature).gaps
            seen |= {(join.terrain, bool(join.parts)) for _ in gaps}
    assert len(seen) == 9  # Every terrain, both started and continued; a monastery only started.


def test_a_move_that_dooms_a_held_feature_says_so_and_affects_it():
    doomings = 0
    for turns in range(30, 100, 6):
        game = knotted_game(turns)
        position = position_of(game)
        effects = Effects(position, NAMES)
        alive = [held for held in position.held() if not facts_of(position, held).doomed]
        for move in game.placements():
            affected, said = effects.affected(move), effects.in_full(move)
            game.play(move)
            for held in alive:
                cell, piece = held.pieces[0]
                if facts_of(position, position.features.at(cell, piece.zones[0])).doomed:
                    doomings += 1
                    assert held in affected
                    ending = f"{sized(held.terrain, units(held))} for good"
                    assert any(clause.text.endswith(ending) for clause in said)
            game.undo()
    assert doomings > 10
