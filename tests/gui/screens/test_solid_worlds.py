"""What the game screen adds for Canyons and Discovery: recalls, slits, and the last points."""

import pytest
from support.games import played
from support.wording import numbers_in

from hyperburg import Move, Tile
from hyperburg.core.engine.position import Position
from hyperburg.core.rules import RULE_SETS
from hyperburg.play.advice.counting import units_of
from hyperburg.play.advice.effect_types import Verb
from hyperburg.play.hand import Hand
from hyperburg.play.options import Assistance


@pytest.mark.parametrize("turn", [10, 31, 56, 57])
def test_the_hand_offers_every_claim_and_recall_with_the_points_that_it_would_score(turn):
    game = played("discovery-1", turn)
    hand = Hand(game, Assistance.ADVISOR)
    player = game.current
    hand.step(1)
    assert hand.put_down() and hand.recalls
    assert {claim.move for claim in hand.claims} == set(game.claims(hand.down))
    for claim in hand.recalls:
        assert hand.effects.affected(claim.move) == [hand.position.features.under(claim.recalled)]
        assert [(score.points, score.players) for score in game.play(claim.move)] == [
            (claim.points, (player,))
        ]
        game.undo()


def test_the_list_leads_with_completing_ones_own_region_for_what_a_recall_then_gains():
    game = played("discovery-1", 56)
    best = Hand(game, Assistance.ADVISOR).choices.ranked[0]
    assert (best.effects[0].verb, best.effects[0].points) == (Verb.RIPENS, 18)
    assert best.change == (14, 0)


def test_an_oasis_that_two_pieces_of_one_region_share_is_counted_once():
    position = Position(2, RULE_SETS["discovery"])
    for cell in ((0, 0, 1), (1, 0, 1), (1, 0, 0), (1, 0, -1), (0, 0, -1)):
        text = "DGDDDD/P" if cell == (1, 0, 0) else "DDDDDD/P"
        position.play(Move(Tile.parse(text, rules="discovery"), cell))
    desert = position.features.at((0, 0, 0), 4)
    assert sum(piece.extras for _, piece in desert.pieces) == 2
    assert len(units_of(position, desert)) == desert.extras == 1


@pytest.mark.parametrize("name", ["canyons-1", "discovery-1"])
def test_the_scores_say_what_the_end_will_add(flat_screen, drawn_text, name):
    game = played(name, 56)
    flat_screen(game)
    texts = [text for text, at in drawn_text.strings.items() if at.startswith("scoreboard.py")]
    shown = [numbers_in(text)[0] for text in texts if text.startswith("+")]
    assert shown == [final - now for final, now in zip(game.projected, game.scores, strict=True)]


def test_a_tile_that_fails_only_by_its_slits_says_so(bench, flat_screen):
    seen = set()
    for turn in range(30, 60, 3):
        screen = flat_screen(played("canyons-2", turn))
        hand = screen.hand
        rules = hand.position.rules
        terrains = rules.design.face_terrains
        for cell, need in hand.position.field.needs.items():
            by_terrain = any(
                all(
                    rules.matching.needed(need, f) in (None, terrains[str(way)[f]])
                    for f in range(6)
                )
                for way in rules.tiles.orientations(hand.tile)
            )
            if not hand.ways_on(cell):
                hand.select(cell)
                screen.layer.update((), None)
                assert (screen.layer.card.id, hand.ghost.crossed) == ("misfit", by_terrain)
                seen.add(by_terrain)
    assert seen == {True, False}


def test_what_a_ghost_under_the_pointer_would_join_is_handed_to_the_picture(bench, flat_screen):
    screen = flat_screen(played("discovery-2", 30))
    position = screen.hand.position
    move = screen.table.game.placements()[0]
    screen.interaction.point_at(screen.interaction.pointed._replace(cell=move.at, on_board=True))
    screen.layer.update((), None)
    joins = position.joins(screen.hand.ghost.tile, move.at)
    assert set(screen.layer.highlight.joined) == {p for j in joins for p in j.parts} != set()
