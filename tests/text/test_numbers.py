"""Every number on the shelf and on a card is compared with what the rules then pay."""

import random
from collections import Counter

import pytest
from support.games import (
    WORLDS,
    WORLDS_WITH_BLOCKS,
    knotted_game,
    knotted_move,
    played,
    staged_game,
)
from support.wording import NAMES, is_untranslated, numbers_in

from hyperburg import Move, Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import SavedGame
from hyperburg.core.seats import Seat
from hyperburg.play.advice.effect_finder import EffectFinder
from hyperburg.play.advice.effect_types import Bearing, Verb
from hyperburg.play.advice.holdings import Merge, facts_of, gap_at, pays_as_it_stands
from hyperburg.play.advice.shelf import shelf_row
from hyperburg.play.interaction import Interaction, Target
from hyperburg.play.table import Table
from hyperburg.text.cards import card_for
from hyperburg.text.effects import effect_text
from hyperburg.text.shelf import Tone, odds_text, row_lines, tiles_in_100, worth_text

every_world = pytest.mark.parametrize("rules", WORLDS)


def turns_of_games(rules, games=3, turns=45):
    """Yield a game before each of its moves, with that move. The games have 2 to 5 players."""
    for seed in range(games):
        players = 2 + seed % 4
        game = TileGame(players, 200, seed, rules)
        game.reseat(map(Seat, NAMES[:players]))
        rng = random.Random(seed)
        while game.turn < turns and not game.over:
            move = knotted_move(game, rng)
            yield game, move
            game.play(move)


def interaction_with(game):
    return Interaction(Table(SavedGame(game, {}), None, saved=False))


def put_down(game, move):
    interaction = interaction_with(game)
    interaction.hand.show(Move(move.tile, move.at))
    assert interaction.hand.put_down()
    return interaction


def points_for(game, move):
    """Return what the mover gets at once for really making a move, which is then undone."""
    player = game.current
    scores = game.position.play(move).awards
    game.position.undo()
    return sum(award.score.points for award in scores if player in award.score.players)


def promises_its_finished_worth(facts, rules):
    return bool(facts.gaps) and not facts.doomed and not pays_as_it_stands(rules)


@every_world
def test_a_worth_as_things_stand_is_what_the_end_of_the_game_would_pay(rules):
    for game, _ in turns_of_games(rules):
        position = game.position
        for feature in position.held():
            facts = facts_of(position, feature)
            is_only_a_promise = promises_its_finished_worth(facts, position.rules)
            if facts.complete or (is_only_a_promise and not position.rules.recalls):
                continue
            paid = {award.score.points for award in position.unfinished_awards(feature)}
            assert {numbers_in(worth_text(facts, position.rules))[0]} == paid


@every_world
def test_a_finished_feature_pays_what_was_promised_or_more_if_the_last_tile_adds_to_it(rules):
    checked = 0
    for game, _ in turns_of_games(rules):
        position = game.position
        for feature in position.held():
            facts = facts_of(position, feature)
            if len(facts.gaps) != 1 or facts.doomed:
                continue
            promised = numbers_in(worth_text(facts, position.rules))[-1]
            cell = facts.gaps[0].cell
            for move in [move for move in game.placements() if move.at == cell]:
                join = next(j for j in position.joins(move.tile, cell) if feature in j.parts)
                if not join.complete:
                    continue
                checked += 1
                adds = len(join.parts) > 1 or join.extras != feature.extras
                assert join.points(True) >= promised
                if not (adds or pays_as_it_stands(position.rules)):
                    assert join.points(True) == promised
    assert checked


@every_world
def test_a_claims_card_gives_the_points_with_the_chip_and_with_skip_and_the_later_worth(rules):
    paid = set()
    for game, move in turns_of_games(rules):
        position = game.position
        interaction = put_down(game, move)
        hand = interaction.hand
        assert {claim.move for claim in hand.claims} == set(game.claims(hand.down))
        cards = {}
        for claim in hand.claims:
            interaction.point_at(Target(claim=claim))
            cards[claim.move] = card_for(interaction, tells_effects=True)
        for claim, card in cards.items():
            assert card.id == "claim"
            told = numbers_in(card.footer)[0] if card.points is None else card.points
            assert told == points_for(game, claim)
            assert numbers_in(card.footer) == [points_for(game, hand.down)]
            paid.add(bool(card.points))
            chip = position.play(claim).chip
            if chip in position.placed():
                facts = facts_of(position, position.features.under(chip))
                assert card.lines[1].text == worth_text(facts, position.rules)
            position.undo()
    assert paid == {True, False}


def check_the_points_of_a_placement(game, move):
    """Check that the card has a line for every payment to the mover, and return their sum."""
    interaction = put_down(game, move)
    hand = interaction.hand
    card = card_for(interaction, tells_effects=True)
    lines = Counter(line.text for line in card.lines) if card else Counter()
    effects = [each for each in hand.effects.in_full(hand.down) if each.verb is Verb.COMPLETES]
    texts = [effect_text(each, game.names, hand.player) for each in effects]
    assert Counter(texts) <= lines
    own = [text for text, each in zip(texts, effects, strict=True) if hand.player in each.holders]
    points = sum(numbers_in(text)[0] for text in own)
    assert points == points_for(game, hand.down)
    return points


@every_world
def test_a_placements_card_adds_up_to_what_the_mover_gets(rules):
    for game, move in turns_of_games(rules):
        check_the_points_of_a_placement(game, move)


def test_two_equal_payments_are_both_on_the_card():
    game = staged_game(
        ("PPPPPP/P", (0, 0, -1)),
        ("PPPPPP/P", (0, 0, -2)),
        ("PPPPPC/P", (1, 0, -1), "-z"),
        ("PPPPPP/P", (0, 0, -3)),
        ("PPPPCP/P", (1, 0, -3), "+z"),
        None,
    )
    game.deal(Tile.parse("PPPPCC/P"))
    assert check_the_points_of_a_placement(game, Move(game.tile, (1, 0, -2))) == 8


@pytest.mark.parametrize("rules", WORLDS_WITH_BLOCKS)
def test_a_blocking_card_gives_the_odds_before_and_after_the_move(rules):
    checked = 0
    for game, _ in turns_of_games(rules, games=1, turns=20):
        position = game.position
        interaction = interaction_with(game)
        for feature in position.held()[-2:]:
            interaction.open_feature(feature)
            hand = interaction.hand
            for cell, opening in interaction.close_up.openings.items():
                if opening.gap == cell:
                    continue
                hand.select(cell)
                card = card_for(interaction, tells_effects=True)
                before = gap_at(position, opening.gap).odds
                game.play(Move(hand.ghost.tile, cell))
                after = gap_at(position, opening.gap).odds
                game.undo()
                assert (card.id, card.odds) == ("block", (before, after))
                checked += 1
    assert checked


@pytest.mark.parametrize(("odds", "shown"), [(0, 0), (0.001, 1), (0.42, 42), (0.999, 99), (1, 100)])
def test_odds_are_never_rounded_to_none_or_to_all(odds, shown):
    assert tiles_in_100(odds) == shown
    assert numbers_in(odds_text(odds)) == ([shown, 100] if odds else [])


def test_near_the_end_the_card_warns_of_a_chip_left_on_a_finished_region():
    game = played("discovery-1", 56)
    interactions = (put_down(game, move) for move in game.placements())
    interaction = next(each for each in interactions if each.hand.at_stake)
    stake = interaction.hand.at_stake[0]
    warning = card_for(interaction, tells_effects=True).lines[-1]
    assert numbers_in(warning.text) == [stake.recalled, stake.left]
    assert stake.recalled in [points_for(game, claim.move) for claim in interaction.hand.recalls]
    interaction.hand.moves_left = 4
    assert not interaction.hand.at_stake


@every_world
@pytest.mark.usefixtures("pseudo_language")
def test_every_row_and_card_is_in_the_catalog(rules):
    texts = set()
    for game, move in turns_of_games(rules, games=2, turns=30):
        position = game.position
        interaction = put_down(game, move)
        cards = []
        for claim in [None, *interaction.hand.claims]:
            interaction.point_at(Target(claim=claim))
            cards.append(card_for(interaction, tells_effects=True))
        interaction.hand.select(next(iter(position.field.needs)))
        cards.append(card_for(interaction, tells_effects=True))
        for card in filter(None, cards):
            texts.update([card.title, card.footer], [line.text for line in card.lines])
        for feature in position.held():
            row = interaction.row_for(feature)
            for owner in (None, *(chip.player for chip in feature.chips)):
                lines = row_lines(row, position.rules, NAMES, owner, game.current)
                texts.update(line.text for line in lines)
    assert len(texts) > 20
    assert list(filter(is_untranslated, texts)) == []


def test_the_card_of_a_block_warns_of_harm_to_the_players_own_feature():
    warned = 0
    for game, _ in turns_of_games("classic", games=4, turns=60):
        interaction = interaction_with(game)
        hand = interaction.hand
        for feature in interaction.blockable:
            interaction.open_feature(feature)
            for cell in interaction.close_up.openings:
                interaction.point_at(Target(cell))
                told = [line.text for line in card_for(interaction, True).lines]
                for effect in hand.effects.in_full(interaction.previewed)[:3]:
                    if effect.bearing is Bearing.HURTS_YOU:
                        assert effect_text(effect, NAMES, hand.player) in told
                        warned += 1
    assert warned


def test_a_row_says_who_could_take_a_shared_feature_over():
    game = staged_game(("RRPPPP/R", (1, 0, 0), "+x"))
    (facts,) = interaction_with(game).holdings[0]
    facts = facts._replace(holders=(0, 1), merges={(2, 0, 0): [Merge((1,), (1,))]})
    row = shelf_row(game.position, facts, None)
    for_ann, for_ben = (row_lines(row, game.position.rules, NAMES, you, you)[-1] for you in (0, 1))
    assert for_ann.tone is Tone.WARNING and NAMES[1] in for_ann.text
    assert for_ben.tone is Tone.GOOD


@every_world
def test_a_claim_on_the_last_move_says_what_it_adds_at_the_end(rules):
    game = knotted_game(19, players=2, moves=20, rules=rules)
    checked = 0
    for placement in list(game.placements())[:6]:
        interaction = put_down(game, placement)
        for claim in interaction.hand.claims:
            if claim.points is None and not claim.recalled:
                interaction.point_at(Target(claim=claim))
                said = numbers_in(card_for(interaction, True).lines[-1].text)
                totals = []
                for move in (claim.move, placement):
                    game.play(move)
                    totals.append(game.scores[1])
                    game.undo()
                assert list(said) == [totals[0] - totals[1]]
                checked += 1
    assert checked or not game.chips[1]


def test_a_meadow_is_said_to_lose_worth_exactly_when_its_holder_gets_less():
    verbs = set()
    for game, _ in turns_of_games("squares", games=6, turns=70):
        position = game.position
        finder = EffectFinder(position)
        for move in game.placements() if game.turn % 6 == 5 else ():
            for effect, join in finder.with_features(move):
                if effect.verb in (Verb.EXTENDS, Verb.DEVALUES):
                    before = sum(part.points(False) for part in join.parts if part.chips)
                    assert (effect.verb is Verb.DEVALUES) == (join.points(False) < before)
                    verbs.add(effect.verb)
    assert len(verbs) == 2
