"""What the game screen adds for Canyons and Discovery: recalls, slits, and which score leads."""

import pytest
from support.games import knotted_game, played

from hyperburg import Move, Tile
from hyperburg.core.engine.position import Position
from hyperburg.core.rules import RULE_SETS
from hyperburg.gui.screens.tile_game import signs
from hyperburg.gui.widgets import draw
from hyperburg.gui.widgets.actions import Action
from hyperburg.play.advice.counting import units_of
from hyperburg.play.advice.effect import Verb
from hyperburg.play.advice.holdings import pays_as_it_stands
from hyperburg.play.hand import Hand
from hyperburg.play.options import Assistance


def put_down_the_best(bench, screen):
    screen.act(Action.NEXT)
    screen.act(Action.CONFIRM)
    bench.settle()


@pytest.mark.parametrize("turn", [10, 31, 56, 57])
def test_the_hand_offers_every_claim_and_recall_with_the_points_that_it_would_score(turn):
    game = played("discovery-1", turn)
    hand, player = Hand(game, Assistance.ADVISOR), game.current
    hand.step(1)
    assert hand.put_down() and hand.recalls and not hand.at_once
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


def test_the_screen_warns_of_a_complete_region_only_near_the_end(bench, flat_screen):
    screen = flat_screen(played("discovery-1", 56))
    assert not screen.hand.at_stake
    put_down_the_best(bench, screen)
    assert screen.overlay.rows[-1].text.startswith("You have 2 moves left")
    assert screen.overlay.rows[-1].text.endswith("pays as unfinished: 4, not 18.")
    screen.hand.moves_left = 4
    assert not screen.hand.at_stake


def test_on_the_last_move_skipping_says_what_it_loses(bench, flat_screen, monkeypatch):
    screen = flat_screen(played("discovery-1", 56))
    put_down_the_best(bench, screen)
    screen.act(Action.SKIP)
    screen.steps.end_move(None)
    screen.follow()
    said = words_drawn(monkeypatch)
    put_down_the_best(bench, screen)
    assert "Skip, and lose 14" in said
    assert screen.overlay.rows[-1].text.startswith("This is your last move")


def words_drawn(monkeypatch):
    """From now on, the largest size at which each text is drawn."""
    said, text = {}, draw.text

    def noting(at, words, color=(1, 1, 1), size=16, *others, **more):
        said[words] = max(size, said.get(words, 0))
        text(at, words, color, size, *others, **more)

    monkeypatch.setattr(draw, "text", noting)
    return said


def test_a_regions_tag_has_its_cells_its_extras_and_what_it_pays_now_and_completed(flat_screen):
    screen = flat_screen(played("discovery-1", 56))
    screen.field.side = 20
    screen.update(screen.field.rect)
    labels = {(*tag.label[:3], tag.label.extras) for tag in screen.overlay.signs.tags}
    assert {("sea", "8", "4→25", ("town", "5")), ("grass", "7", "4→16", None)} <= labels


def test_an_oasis_that_two_pieces_of_one_region_share_is_counted_once():
    position = Position(2, RULE_SETS["discovery"])
    for cell in ((0, 0, 1), (1, 0, 1), (1, 0, 0), (1, 0, -1), (0, 0, -1)):
        text = "DGDDDD/P" if cell == (1, 0, 0) else "DDDDDD/P"
        position.play(Move(Tile.parse(text, rules="discovery"), cell))
    desert = position.features.at((0, 0, 0), 4)
    assert sum(piece.extras for _, piece in desert.pieces) == 2
    assert len(units_of(position, desert)) == desert.extras == 1


def test_the_projected_score_leads_only_where_completing_adds_nothing(
    bench, flat_screen, monkeypatch
):
    assert [name for name, rules in RULE_SETS.items() if pays_as_it_stands(rules)] == ["canyons"]
    for name, leads in (("canyons-1", True), ("discovery-1", False)):
        game = played(name, 56)
        flat_screen(game)
        said = words_drawn(monkeypatch)
        bench.settle()
        assert (said[str(game.projected[0])] > said[str(game.scores[0])]) == leads


def test_a_contested_features_one_tag_counts_the_chips_and_hangs_on_a_holders(flat_screen):
    screen = flat_screen(played("canyons-1", 58))
    contested = [tag for tag in screen.overlay.signs.tags if len(tag.facts.feature.chips) > 1]
    assert 0 < len(contested) == len({tag.facts.feature for tag in contested})
    for facts, label, _, point in contested:
        owners = [chip.player for chip in facts.feature.chips]
        assert dict(label.chips) == {player: owners.count(player) for player in owners}
        assert label.chips[0][0] == label.player in facts.holders
        own = [chip for chip in facts.feature.chips if chip.player == label.player]
        assert point in map(screen.field.chip_point, own)


def test_a_tile_that_fails_only_by_its_slits_says_so(bench, flat_screen):
    seen = set()
    for turn in range(30, 60, 3):
        screen = flat_screen(played("canyons-2", turn))
        hand, rules = screen.hand, screen.hand.position.rules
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
                screen.overlay.update(())
                assert ("slit" in screen.overlay.rows[0].text) == by_terrain
                seen.add(by_terrain)
    assert seen == {True, False}


def test_what_a_ghost_under_the_pointer_would_join_is_handed_to_the_picture(bench, flat_screen):
    screen = flat_screen(played("discovery-2", 30))
    position, move = screen.hand.position, screen.table.game.placements()[0]
    screen.interaction.point_at(screen.interaction.pointed._replace(cell=move.at, on_field=True))
    screen.overlay.update(())
    joins = position.joins(screen.hand.ghost.tile, move.at)
    assert set(screen.overlay.highlight.joined) == {p for j in joins for p in j.parts} != set()


def test_where_nothing_needs_finishing_only_own_and_shared_gaps_are_marked(flat_screen):
    screen = flat_screen(played("canyons-1", 58))
    marks, (own, _) = screen.overlay.signs.marks, screen.interaction.holdings
    shared = {cell for facts in own for cell in facts.shared_gaps}
    fillable = {gap.cell for facts in own if 0 in facts.holders for gap in facts.gaps if gap.odds}
    assert {mark.cell for mark in marks} == fillable | shared
    assert {mark.cell for mark in marks if mark.rivals} == shared != set()


def test_a_meadow_is_never_said_to_be_recalled(bench, flat_screen, monkeypatch):
    screen = flat_screen(knotted_game(2, rules="squares"))
    said = words_drawn(monkeypatch)
    put_down_the_best(bench, screen)
    assert any("stays to the end" in words for words in said)
    screen.act(Action.ESCAPE)
    features = screen.interaction.position.features
    cell, tile = next(iter(screen.interaction.position.field.tiles.items()))
    meadow = next(p for p in RULE_SETS["squares"].tiles.pieces(tile) if p.terrain == "meadow")
    screen.interaction.pin(features.at(cell, meadow.zones[0]))
    bench.settle()
    assert any("as things stand" in words for words in said)
    assert not any("recall" in words.lower() for words in said)


def test_a_hints_recall_is_ringed_on_its_chip_and_then_on_its_ball(bench, flat_screen, monkeypatch):
    screen, rings = flat_screen(played("discovery-1", 56)), []
    monkeypatch.setattr(signs, "draw_hinted", lambda point, radius: rings.append(point))
    game, position = screen.table.game, screen.interaction.position
    chip = [each for each in position.placed() if each.player == game.current][-1]
    screen.table.bots.hint = hint = next(iter(game.placements()))._replace(recall=chip.cell)
    screen.hand.show(hint)
    bench.one_pass()
    assert rings == [screen.field.chip_point(chip)]
    screen.steps.put_down()
    bench.one_pass()
    assert rings[1:] == [b.point for b in screen.overlay.signs.balls if b.claim.recalled == chip]
    assert len(rings) == 2
