import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from measures import random_game
from support.games import knotted_game, knotted_move, staged_game
from support.saved import CASES
from support.wording import NAMES, numbers_in

from hyperburg import Move, Tile
from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.feature_kind import Rate
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.seats import Seat
from hyperburg.play.advice.choices import Choices, Standing
from hyperburg.play.advice.effect_finder import EffectFinder
from hyperburg.play.advice.effect_types import HINDERING_VERBS, Verb
from hyperburg.play.advice.holdings import Merge, facts_of, gaps_after, holdings
from hyperburg.play.advice.move_notes import MoveNotes
from hyperburg.play.hand import Hand
from hyperburg.play.options import Assistance
from hyperburg.text.effects import effect_text
from hyperburg.text.log import log_lines

some_worlds = pytest.mark.parametrize(
    "rules", ["classic", "canyons", "discovery", "hyperbolic", "hexagons"]
)


def choices_of(game):
    position = game.position
    choices = Choices(position, game.tile, EffectFinder(position))
    while choices.advance():
        pass
    return choices.ranked


def moves_of(choice):
    return [Move(way, cell) for cell, ways in choice.ways.items() for way in ways]


def effects_with(game, tile):
    """Deal a tile, and return the verb, terrain, holders and points of all that it can do."""
    game.deal(Tile.parse(tile, game.rules))
    effects = [effect for choice in choices_of(game) for effect in choice.effects]
    return [(each.verb, each.terrain, each.holders, each.points) for each in effects]


def effects_of(game, move):
    return EffectFinder(game.position).in_full(move)


def said_of(game, move):
    effects = EffectFinder(game.position).in_full(move)
    return [effect_text(effect, NAMES, game.current) for effect in effects]


def change_by(game, move):
    """What the rules say that a move does to the projected points."""
    before = game.projected
    game.play(move)
    after = game.projected
    game.undo()
    return tuple(now - then for now, then in zip(after, before, strict=True))


@some_worlds
@settings(max_examples=4)
@given(st.integers(0, 10**6), st.integers(2, 5))
def test_the_preview_equals_the_result(rules, seed, players):
    game = TileGame(players, 200, seed, rules)
    rng = random.Random(seed)
    position = game.position
    for _ in range(80):
        move = knotted_move(game, rng)
        effects = EffectFinder(position)
        told = effects.in_full(move)
        (joins, _) = position.preview(move)
        assert all(said_of(game, move))
        said = [(e.terrain, e.points, e.holders) for e in told if e.scores and e.holders]
        assert sorted(said) == sorted(score[:3] for score in game.play(move))
        for join in joins:
            for piece in join.pieces:
                real = position.features.at(move.at, piece.zones[0])
                assert (real.extent, real.open) == (join.extent, join.open)


@some_worlds
@settings(max_examples=3)
@given(st.integers(0, 10**6), st.integers(0, 50))
def test_the_list_holds_every_placement_once_and_tells_it_truly(rules, seed, turns):
    game = knotted_game(turns, seed=seed, rules=rules)
    effects = EffectFinder(game.position)
    ranked = choices_of(game)
    listed = [move for choice in ranked for move in moves_of(choice)]
    assert len(listed) == len(game.placements()) and set(listed) == set(game.placements())
    for choice in ranked:
        moves = moves_of(choice)
        assert {effects.in_short(move) for move in moves} == {
            (choice.effects, choice.change, choice.claim)
        }
        endings = [moves[0], *game.claims(moves[0])]
        changes = [change_by(game, ending) for ending in endings]
        assert choice.change in changes
        claimed = [c[game.current] for c, e in zip(changes, endings, strict=True) if e.chip]
        own = choice.change[game.current]
        assert own + choice.claim == max([own, *claimed])
        assert choice.standing is not Standing.KEEPS or not choice.claim
    standings = [choice.standing.value for choice in ranked]
    assert standings == sorted(standings)
    assert [choice.lead for choice in ranked] == sorted((c.lead for c in ranked), reverse=True)
    assert len({(each.effects, each.change, each.claim) for each in ranked}) == len(ranked)


def test_a_large_field_is_grouped_in_steps_with_held_features_first():
    game = random_game(900)
    position = game.position
    choices = Choices(position, game.tile, EffectFinder(position))
    at_first = {choice.effects for choice in choices.ranked}
    assert choices.advance()
    assert {c.effects for c in choices_of(game) if any(e.holders for e in c.effects)} <= at_first


def test_a_huge_held_feature_is_not_gone_through_at_once(monkeypatch):
    game = load_game(CASES / "faults" / "held-city-of-1000.hyperburg")
    asked = []
    game.deal(Tile.parse("CCCCCC/P"))
    in_short = EffectFinder.in_short
    monkeypatch.setattr(
        EffectFinder, "in_short", lambda *args: asked.append(args) or in_short(*args)
    )
    position = game.position
    assert Choices(position, game.tile, EffectFinder(position)).ranked
    assert len(asked) <= 400 < len(game.placements())


def test_two_players_of_one_name_get_the_same_list_as_any_others():
    game = knotted_game(40)
    lists = []
    for names in (["Ann", "Bob", "Cy"], ["Sam", "Sam", "Sam"], ["You", "Zed", "Abe"]):
        game.reseat(map(Seat, names))
        lists.append([(c.effects, c.ways) for c in Hand(game, Assistance.ADVISOR).choices.ranked])
    assert lists[0] == lists[1] == lists[2] and len(lists[0]) >= 5


def test_one_number_in_the_score_table_changes_rules_preview_log_and_bots(monkeypatch):
    classic = RULE_SETS["classic"]
    dear = replace(classic.kind_by_terrain["road"], complete=Rate(cell=10))
    kinds = [dear if kind.terrain == "road" else kind for kind in classic.kinds]
    monkeypatch.setitem(RULE_SETS, "dear", replace(classic, name="dear", kinds=kinds))
    seen = {}
    for rules in ("classic", "dear"):
        game = TileGame(2, 20, 1, rules)
        for text, cell in (("PRPPPP/C", (1, 0, 0)), ("PPCCPP/C", (0, 1, 0))):
            game.replay(Move(Tile.parse(text, rules), cell))
        game.deal(Tile.parse("RPCPPP/C", rules))
        bots = {TileBot(level, 1).choose(game).at for level in ("medium", "hard")}
        road = Move(game.tile, (-1, 0, 0), "+x")
        (preview,) = numbers_in(said_of(game, road)[0])
        game.play(road)
        (logged,) = numbers_in(next(log_lines(game, NAMES, MoveNotes(game.position))).text)
        seen[rules] = game.scores[0], preview, logged, bots
    assert seen["classic"][:3] == (3, 3, 3)
    assert seen["dear"][:3] == (30, 30, 30)
    assert (seen["classic"][3], seen["dear"][3]) == ({(0, 2, 0)}, {(-1, 0, 0)})


def test_the_best_choice_finishes_ones_own_city_and_a_rival_can_finish_it_too():
    game = staged_game(("PPCCPP/C", (0, 1, 0), "-y"), None)
    finished = Verb.COMPLETES, "city", (0,), 6
    assert effects_with(game, "CPPPPP/P")[0] == finished
    game.pass_turn()
    assert effects_with(game, "CPPPPP/P").index(finished) > 0


def test_a_city_that_is_completed_adds_to_the_meadow_beside_it():
    game = TileGame(2, 20, 1, "squares")
    game.deal(Tile.parse("RPRP/P", "squares"))
    farm = next(
        claim
        for move in game.placements()
        for claim in game.claims(move)
        if game.play(claim) == () and (holdings(game.position)[0][0].bordering, game.undo())[0]
    )
    game.play(farm)
    (meadow,), _ = holdings(game.position)
    assert (meadow.feature.points(False), len(meadow.bordering)) == (0, 1)
    effects = effects_with(game, "CPPP/P")
    assert (Verb.COMPLETES_FREE, "city", (), 4) in effects
    assert (Verb.ADDS_TO, "meadow", (0,)) in [effect[:3] for effect in effects]


def test_joining_two_players_roads():
    game = staged_game(
        ("RPPPPP/C", (0, 0, -1), "+x"),
        ("PPPPPP/P", (0, 0, -2)),
        ("PPPPPP/P", (1, 0, -2)),
        ("PPPPRP/C", (2, 0, -2), "+z"),
        ("RRPPPP/R", (1, 0, -1)),
    )
    assert (Verb.COMPLETES, "road", (0, 1), 4) in effects_with(game, "PRPPPR/P")
    (red,), (blue,) = holdings(game.position)
    assert red.merges == {(2, 0, -1): [Merge(holders=(1,), winners=(0, 1))]}
    assert blue.merges == {(2, 0, -1): [Merge(holders=(0,), winners=(0, 1))]}


def test_a_row_that_gains_a_rival_more_is_not_on_top():
    game = load_game(CASES / "faults" / "top-row-loses-a-point.hyperburg")
    ranked = choices_of(game)
    shared = next(
        choice for choice in ranked if any(e.scores and e.holders == (0, 1) for e in choice.effects)
    )
    assert shared.change == (2, 3) and shared.standing is Standing.LOSES
    assert shared.lead == -1 < ranked[0].lead


def test_one_row_never_covers_two_results():
    game = load_game(CASES / "faults" / "one-row-two-results.hyperburg")
    for choice in choices_of(game):
        assert len({change_by(game, move) for move in moves_of(choice)}) == 1


def test_narrowing_ones_own_gap_is_said():
    game = load_game(CASES / "faults" / "own-gap-narrowed-unsaid.hyperburg")
    effects = [effect for move in game.placements() for effect in effects_of(game, move)]
    assert any(effect.verb is Verb.NARROWS for effect in effects)
    assert any(e.verb is Verb.NARROWS for choice in choices_of(game) for e in choice.effects)


def test_leaving_the_next_player_something_to_finish_is_said():
    game = TileGame(seed=1)
    move = Move(Tile.parse("PPCCPP/C"), (0, 1, 0))
    (gift,) = [effect for effect in effects_of(game, move) if effect.verb is Verb.LEAVES]
    assert (gift.terrain, gift.others, gift.points) == ("city", (1,), 6)
    claimed = effects_of(game, move._replace(chip="-y"))
    assert Verb.LEAVES not in [effect.verb for effect in claimed]


def test_a_canyon_is_never_said_to_be_blocked_since_it_never_completes():
    game = load_game(CASES / "solids" / "played-canyons-1.hyperburg")
    hindered = set()
    while game.turn > 4:
        for _ in range(4):
            game.undo()
        effects = (effect for choice in choices_of(game) for effect in choice.effects)
        hindered |= {effect.terrain for effect in effects if effect.verb in HINDERING_VERBS}
    assert "city" in hindered and "canyon" not in hindered


@pytest.mark.parametrize("rules", ["classic", "canyons", "squares"])
def test_a_feature_is_worth_at_least_what_was_promised_once_complete(rules):
    rng = random.Random(4)
    checked = 0
    for seed in range(4):
        game = TileGame(4, 400, seed, rules)
        position = game.position
        for _ in range(80):
            promises = {f.feature.chips[0]: f for each in holdings(position) for f in each}
            game.play(knotted_move(game, rng))
            for award in position.steps[-1].awards:
                for facts in (promises[chip] for chip in award.chips if chip in promises):
                    kind, size, extras = facts.extent
                    promised = kind.points(size + len(facts.gaps), extras, complete=True)
                    assert not facts.doomed and award.score.points >= promised
                    checked += 1
    assert checked >= 5


def test_a_gap_says_what_it_needs_and_a_complete_feature_who_scored():
    game = staged_game(
        ("PRPPRP/P", (1, 0, 0), "-x"), ("PPPPPV/S", (0, 0, 1)), ("PPPCPP/P", (0, 1, 0), "-y")
    )
    position = game.position
    (road,), _ = holdings(position)
    assert [sorted(gap.faces) for gap in road.gaps] == [["plain", "road"], ["road"]]
    assert facts_of(position, position.features.at((0, 0, 0), 2)).holders == (0,)


@pytest.mark.parametrize(("rules", "cases"), [("classic", 9), ("hyperbolic", 5)])
def test_the_gaps_foreseen_for_a_claim_are_those_that_it_gets(rules, cases):
    game = TileGame(2, 200, 4, rules)
    rng = random.Random(4)
    seen = set()
    position = game.position
    while not game.over:
        move = knotted_move(game, rng)
        joins = [join for join in position.joins(move.tile, move.at) if join.pieces]
        foreseen = [gaps_after(position, move, join) for join in joins]
        game.play(move)
        for join, gaps in zip(joins, foreseen, strict=True):
            feature = position.features.at(move.at, join.pieces[0].zones[0])
            assert gaps == facts_of(position, feature).gaps
            seen |= {(join.terrain, bool(join.parts)) for _ in gaps}
    assert len(seen) == cases  # Every terrain with gaps, started and continued; not a monastery.


def test_a_move_that_dooms_a_held_feature_says_so_and_affects_it():
    doomings = 0
    for turns in range(30, 100, 12):
        game = knotted_game(turns)
        position = game.position
        effects = EffectFinder(position)
        alive = [held for held in position.held() if not facts_of(position, held).doomed]
        for move in game.placements():
            affected = effects.affected(move)
            told = effects.in_full(move)
            blocked = [(held, held.extent) for held in alive]
            game.play(move)
            for held, extent in blocked:
                cell, piece = held.pieces[0]
                if facts_of(position, position.features.at(cell, piece.zones[0])).doomed:
                    doomings += 1
                    assert held in affected
                    assert (Verb.BLOCKS, extent) in [(each.verb, each.extent) for each in told]
            game.undo()
    assert doomings > 5
