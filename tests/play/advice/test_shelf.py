"""What the shelf and the close-up claim is checked by really making the moves, in every world."""

from itertools import chain

import pytest
from support.games import WORLDS, WORLDS_WITH_BLOCKS, knotted_game

from hyperburg import Move
from hyperburg.play.advice.close_up import CloseUp
from hyperburg.play.advice.effect_finder import EffectFinder
from hyperburg.play.advice.effect_types import Verb
from hyperburg.play.advice.holdings import Merge, facts_of, gap_at, holdings
from hyperburg.play.advice.shelf import shelf_row
from hyperburg.play.advice.useful_cells import (
    Purpose,
    free_features,
    is_a_block,
    odds_after,
    ways_on,
)

every_world = pytest.mark.parametrize("rules", WORLDS)


def sample_games(rules):
    """Yield games of two to five players, at a few stages."""
    for seed, turns in enumerate((6, 12, 17, 23, 30, 36, 44)):
        game = knotted_game(turns, players=2 + seed % 4, seed=seed, rules=rules)
        if not game.over:
            yield game


def held_facts(position):
    return [facts_of(position, feature) for feature in position.held()]


def odds_once_played(game, move, cells):
    game.play(move)
    odds = [gap_at(game.position, cell).odds for cell in cells]
    game.undo()
    return odds


def blocking_cells(game, facts, gaps):
    """Return the cells, other than its own gaps, from which a move hinders some of a feature's."""
    position = game.position
    cells = [gap.cell for gap in gaps]
    beside = {other for cell in cells for other, _ in position.rules.space.sides(cell)}
    beside -= {gap.cell for gap in facts.gaps}
    found = set()
    for move in list(game.placements()):
        if move.at in beside and move.at not in found:
            after = odds_once_played(game, move, cells)
            changes = zip(after, gaps, strict=True)
            if any(is_a_block(gap.odds, odds) for odds, gap in changes):
                found.add(move.at)
    return found


@every_world
def test_a_row_says_that_the_tile_fits_or_can_block_exactly_when_it_does(rules):
    answers = set()
    for game in sample_games(rules):
        position = game.position
        legal = {move.at for move in game.placements()}
        for facts in held_facts(position):
            row = shelf_row(position, facts, game.tile)
            assert row.fits == any(gap.cell in legal for gap in facts.gaps)
            can_be_hindered = game.current not in facts.holders and not facts.doomed
            blocks = can_be_hindered and bool(blocking_cells(game, facts, facts.gaps))
            assert row.can_block == blocks
            answers.add(row.can_block)
            assert shelf_row(position, facts, None)[1:3] == (False, False)
    assert answers == {False, rules in WORLDS_WITH_BLOCKS}


def test_only_a_fall_in_the_odds_that_matters_is_a_block():
    assert is_a_block(0.5, 0.2)
    assert is_a_block(0.004, 0)
    assert not is_a_block(0.5, 0.45)
    assert not is_a_block(0.015, 0.001)
    assert not is_a_block(0, 0)


@every_world
def test_a_row_says_that_the_tile_can_finish_a_feature_exactly_when_a_move_does(rules):
    for game in sample_games(rules):
        position = game.position
        for facts in held_facts(position):
            chip = facts.feature.chips[0]
            gaps = [gap.cell for gap in facts.gaps]
            row = shelf_row(position, facts, game.tile)
            finished = False
            for move in [move for move in game.placements() if move.at in gaps]:
                game.play(move)
                finished |= facts_of(position, position.features.under(chip)).complete
                game.undo()
            assert row.finishes == finished


@every_world
def test_the_free_features_are_those_that_a_legal_move_can_claim(rules):
    count = 0
    for game in sample_games(rules):
        position = game.position
        claimable = set()
        for move in game.placements() if game.chips[game.current] else ():
            for join in position.joins(move.tile, move.at):
                if join.takes_chip:
                    claimable.update(join.parts)
        worthwhile = {feature for feature in claimable if feature.kind.complete or feature.extras}
        free = free_features(position, game.tile)
        assert free.complete
        assert len(free.features) == len(worthwhile)
        assert set(free.features) == worthwhile
        count += len(worthwhile)
    assert count


def rivals_joined_on(position, facts, cell):
    """Return the players whose differently held features some tile could join to this one."""
    rules = position.rules
    own = set(facts.holders)

    def rivals_on(features):
        sides = [set(position.holders(each.chips)) for each in features if each.chips]
        return {player for side in sides if side != own for player in side - own or side}

    met = position.gaps.held_on(cell)
    possible = rivals_on(other for other in met if other.kind is facts.feature.kind)
    joined = set()
    for tile in rules.tiles.odds:
        if joined == possible:
            break
        for way in rules.matching.fitting(tile, position.field.needs[cell]):
            for join in position.joins(way, cell):
                if facts.feature in join.parts:
                    joined |= rivals_on(join.parts)
    return tuple(sorted(joined))


@every_world
def test_a_merge_is_announced_exactly_where_some_tile_would_make_it(rules):
    for game in sample_games(rules):
        position = game.position
        for facts in held_facts(position):
            merges = {}
            if position.rules.majorities and not facts.feature.kind.grows_by_neighbors:
                for cell in position.gaps.of(facts.feature):
                    if rivals := rivals_joined_on(position, facts, cell):
                        merges[cell] = rivals
            assert list(facts.merges) == sorted(merges)
            assert set(facts.rivals) == {rival for each in merges.values() for rival in each}


@pytest.mark.parametrize("rules", ["squares", "hyperbolic"])
def test_a_merge_names_those_whom_the_joined_feature_would_pay(rules):
    checked = 0
    for game in sample_games(rules):
        position = game.position
        for facts in held_facts(position):
            for gap, merges in facts.merges.items():
                for tile in position.rules.tiles.odds:
                    joins = (position.joins(way, gap) for way in ways_on(position, tile, gap))
                    for join in chain.from_iterable(joins):
                        held = [part for part in join.parts if part.chips]
                        if len(held) == 2 and facts.feature in held:
                            held.remove(facts.feature)
                            theirs = position.holders(held[0].chips)
                            merge = Merge(theirs, position.holders(join.chips))
                            assert merge in merges or theirs == facts.holders
                            checked += 1
    assert checked


@every_world
def test_a_move_that_is_said_to_come_one_tile_from_sharing_does(rules):
    for game in sample_games(rules):
        position = game.position
        effects = EffectFinder(position)
        near = [move for move in game.placements() if is_beside_a_held_gap(position, move.at)]
        claims = [claim for placement in near[::3] for claim in game.claims(placement)]
        for move in [claim for claim in claims if claim.chip]:
            meetings = [effect for effect in effects.in_full(move) if effect.verb is Verb.MEETS]
            game.play(move)
            held = held_facts(position) if meetings else []
            game.undo()
            for effect in meetings:
                alike = [
                    f for f in held if (f.extent, f.holders) == (effect.extent, effect.holders)
                ]
                merges = [m for facts in alike for each in facts.merges.values() for m in each]
                paying = [merge for merge in merges if set(effect.holders) <= set(merge.winners)]
                assert set(effect.others) <= {player for each in paying for player in each.holders}


def is_beside_a_held_gap(position, cell):
    beside = (other for other, _ in position.rules.space.sides(cell))
    return any(position.gaps.held_on(other) for other in beside if other in position.field.needs)


def holders_beyond(facts, gap):
    """Return the players who hold what a tile on a gap could join to a feature."""
    return {player for merge in facts.merges.get(gap, ()) for player in merge.holders}


def could_then_merge(game, placement, facts, gap):
    """Return whether some claim with a placement leaves its player one tile from a feature."""
    position = game.position
    player = game.current
    claims = [move for move in game.claims(placement) if move.chip]
    for claim in claims:
        game.play(claim)
        target = facts_of(position, position.features.under(facts.feature.chips[0]))
        game.undo()
        if any(player in set(m.holders) & set(m.winners) for m in target.merges.get(gap, ())):
            return True
    return False


def invading_cells(game, facts, gaps):
    """Return the cells from which a claim would leave one of some gaps between two features."""
    sides = game.position.rules.space.sides
    return {
        move.at
        for gap in gaps
        for move in list(game.placements())
        if move.at in [cell for cell, _ in sides(gap.cell)]
        and game.current not in holders_beyond(facts, gap.cell)
        and could_then_merge(game, move, facts, gap.cell)
    }


@every_world
def test_the_close_up_of_a_free_feature_shows_only_spaces_from_which_it_is_claimed(rules):
    for game in sample_games(rules):
        position = game.position
        for feature in free_features(position, game.tile).features:
            spaces = CloseUp(position, facts_of(position, feature), game.tile).openings
            assert spaces
            for cell, opening in spaces.items():
                assert Move(opening.way, cell) in game.placements()
                joins = position.joins(opening.way, cell)
                assert any(join.takes_chip and feature in join.parts for join in joins)


@every_world
def test_every_white_space_of_a_close_up_does_what_it_is_shown_for(rules):
    purposes = set()
    for game in sample_games(rules):
        position = game.position
        placements = set(game.placements())
        legal = {move.at for move in placements}
        for facts in held_facts(position):
            for cell, (purpose, gap, way) in CloseUp(position, facts, game.tile).openings.items():
                purposes.add(purpose)
                if purpose is Purpose.FILL:
                    assert cell in legal and cell in position.gaps.of(facts.feature)
                    continue
                move = Move(way, cell)
                assert move in placements and game.current not in facts.holders
                (after,) = odds_once_played(game, move, [gap])
                assert odds_after(position, move, gap) == after
                if purpose is Purpose.BLOCK:
                    assert after < gap_at(position, gap).odds
                    assert not facts.doomed and cell not in position.gaps.of(facts.feature)
                else:
                    assert could_then_merge(game, move, facts, gap)
    assert Purpose.FILL in purposes
    assert (Purpose.BLOCK in purposes) == (rules in WORLDS_WITH_BLOCKS)


@every_world
def test_a_close_ups_pages_show_every_gap_and_the_places_to_fill_or_block_it(rules):
    for game in sample_games(rules):
        position = game.position
        legal = {move.at for move in game.placements()}
        for facts in held_facts(position):
            count = CloseUp(position, facts, game.tile).pages
            pages = [CloseUp(position, facts, game.tile, page) for page in range(count)]
            cells = sorted(gap.cell for page in pages for gap in page.gaps)
            assert cells == sorted([gap.cell for gap in facts.gaps] or facts.merges)
            if game.current in facts.holders:  # A meadow's many edges never crowd out its gaps.
                for page in pages:
                    assert {gap.cell for gap in page.gaps} & legal <= page.openings.keys()
            for page in pages if facts.gaps else ():
                shown = page.openings.keys()
                if all(each.purpose is Purpose.FILL for each in page.openings.values()):
                    assert {gap.cell for gap in page.gaps} & legal <= shown
                else:  # Nothing invites the player to build for a rival who can be hindered.
                    assert Purpose.FILL not in {each.purpose for each in page.openings.values()}
                is_full = len(shown) == 10
                if page.is_a_rivals and not is_full:
                    assert facts.doomed or blocking_cells(game, facts, page.gaps) <= shown
                    assert invading_cells(game, facts, page.gaps) <= shown
            assert CloseUp(position, facts, None).openings == {}


@every_world
def test_a_gaps_odds_are_the_share_of_drawn_tiles_that_fit_it(rules):
    position = knotted_game(17, rules=rules).position
    chances = position.rules.tiles.odds
    fitting = position.rules.matching.fitting
    gaps = [gap for facts in held_facts(position) for gap in facts.gaps]
    assert gaps
    for gap in gaps[:4]:
        need = position.field.needs.get(gap.cell, 0)
        share = sum(chance for tile, chance in chances.items() if fitting(tile, need))
        assert gap.odds == pytest.approx(share)


@every_world
def test_the_shelf_has_a_row_for_each_feature_in_the_order_claimed(rules):
    position = knotted_game(36, rules=rules).position
    placed = position.placed()
    in_order = [step.chip for step in position.steps if step.chip in placed]
    for player, rows in enumerate(holdings(position)):
        features = [position.features.under(chip) for chip in in_order if chip.player == player]
        assert [facts.feature for facts in rows] == list(dict.fromkeys(features))
