"""The surfaces in the real window."""

from functools import partial
from math import dist

import numpy as np
import pytest
from support.games import knotted_game
from support.surfaces import straight_road

from hyperburg import Move, Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.play.advice.choices import cells_fitted_by
from hyperburg.play.options import Assistance


def largest_marked(screen, ways=1):
    locator, hand = screen.field.locator, screen.hand
    cells = [c for c in cells_fitted_by(hand.position, hand.tile) if len(hand.ways_on(c)) >= ways]
    return max(locator.in_sight(cells), key=locator.size_of)


def color_at(picture, point, reach=0):
    x, y = map(round, point)
    return picture[y - reach : y + reach + 1, x - reach : x + reach + 1].reshape(-1, 3).mean(axis=0)


def road_with_a_far_chip(length):
    """A straight road, with the first player's thief on its first new tile."""
    game = TileGame(2, 200, seed=1, rules="hyperbolic")
    first, *others = (step.move for step in straight_road("hyperbolic", length).steps)
    for move in (first._replace(chip=f"edge {str(first.tile).index('R')}"), *others):
        game.replay(move)
    return game


@pytest.mark.parametrize("rules", ["hyperbolic-infinite", "cube-5", "hexagons"])
def test_a_move_with_a_chip_is_made_by_two_clicks(player, rules):
    screen = player.start(knotted_game(4, rules=rules))
    assert screen.hand.assistance is Assistance.NORMAL
    assert not {"slice", "faces"} & player.controls.keys()
    cell = largest_marked(screen)
    player.click(screen.field.locator.point_of(cell))
    assert screen.hand.down.at == cell
    ball = screen.overlay.signs.balls[0]
    player.click(ball.point)
    assert player.game.history[-1] == ball.claim.move
    assert player.game.turn == 5


def test_just_the_cells_that_fit_are_marked_and_the_window_then_rests(player):
    screen = player.start(knotted_game(12, rules="squares"))
    player.press("t")
    picture, hand, locator = player.picture(), screen.hand, screen.field.locator
    signed = {sign.cell for sign in (*screen.overlay.signs.diamonds, *screen.overlay.signs.marks)}
    cells = hand.position.field.needs.keys() - signed
    marked = {cell for cell in cells if color_at(picture, locator.point_of(cell))[0] > 200}
    assert marked == {cell for cell in cells if hand.ways_on(cell)}
    assert 0 < len(marked) < len(cells)
    assert not any(player.window.tick() for _ in range(30))


def test_the_ghost_lies_as_the_tile_is_held_and_r_turns_that_clockwise(player):
    games = (TileGame(2, 200, seed, "squares") for seed in range(99))
    screen = player.start(next(game for game in games if str(game.tile) == "RRPP/P"))
    locator, hand, ways = screen.field.locator, screen.hand, [(0, -1), (1, 0), (0, 1), (-1, 0)]

    def roads(tile):
        return {edge for edge in range(4) if str(tile)[edge] == "R"}

    def roads_in_the_picture(cell):
        """Counted clockwise from the top, as the tile in hand is shown."""
        player.point_at(middle := locator.point_of(cell))
        ends = (np.subtract(locator.face_point(cell, e), middle) for e in roads(hand.ghost.tile))
        return {ways.index(tuple(np.sign(end.round()))) for end in ends}

    left, below, right = sorted(cells_fitted_by(hand.position, hand.tile), key=locator.point_of)
    for _ in range(4):
        before = roads(hand.tile)
        player.point_at((640, 20))
        player.press("r")
        held = roads(hand.tile)
        assert held == {(edge + 1) % 4 for edge in before}
        for cell, fits in ((left, 1 in held), (below, 0 not in held), (right, 3 in held)):
            assert (roads_in_the_picture(cell) == held) == fits


def test_a_click_on_the_tile_in_hand_turns_it_once(player):
    screen = player.start(knotted_game(4, rules="triangles"))
    player.click(screen.field.locator.point_of(cell := largest_marked(screen, ways=2)))
    ways, first = screen.hand.ways_on(cell), screen.hand.down.tile
    player.click("tile in hand")
    assert screen.hand.down.tile is ways[(ways.index(first) + 1) % len(ways)]
    player.drag("tile in hand", (-40, 0))
    assert screen.hand.down.tile is first


def test_a_pointer_on_the_rim_leads_to_a_far_chip_and_one_key_comes_back(player):
    screen = player.start(road_with_a_far_chip(40))
    locator, (chip,) = screen.field.locator, player.game.position.placed()
    last = player.game.position.field.last.cell
    (pointer,) = (
        each for each in screen.field.pointers.placed if each.place.name.startswith("far chip")
    )
    assert locator.chip_point(chip) is None
    assert round(pointer.way.steps) == 39
    assert pointer.point[0] < locator.rect.middle[0] - 300
    player.click(pointer.place.name)
    assert dist(locator.point_of(chip.cell), locator.rect.middle) < 1
    star = color_at(player.picture(), locator.chip_point(chip), 3)
    assert abs(star - np.multiply(PLAYER_LOOKS[0].color, 255)).max() < 50
    player.press("b")
    assert dist(locator.point_of(last), locator.rect.middle) < 1


def test_the_last_gap_of_a_far_city_has_its_own_pointer_and_is_filled_with_no_list(player):
    game = TileGame(2, 200, seed=1, rules="hyperbolic")
    position, parse = game.position, partial(Tile.parse, rules="hyperbolic")
    gap = position.rules.space.sides(position.rules.space.origin)[0][0]
    way = position.rules.matching.fitting(parse("CPCP/C"), position.field.needs[gap])[0]
    game.replay(Move(way, gap, f"edge {str(way).index('C')}"))
    for step in straight_road("hyperbolic", 15).steps:
        game.replay(step.move)
    game.deal(parse("CPPP/P"))
    screen = player.start(game)
    (pointer,) = (p for p in screen.field.pointers.placed if p.place.goal.name == "LAST_GAP")
    assert pointer.place.words(mover=0) == "This tile fits the last gap of your city"
    assert pointer.place.words(mover=1) == "This tile fits the last gap of a rival's city"
    player.click(pointer.place.name)
    player.click(screen.field.locator.rect.middle)
    player.click("end move")
    assert player.game.scores[0] == 6


@pytest.mark.parametrize("rules", ["hyperbolic", "cube-3"])
def test_the_keys_alone_play_and_the_view_follows_them(player, rules):
    screen = player.start(knotted_game(30, rules=rules))
    camera = screen.state()["camera"]
    for key in ("Tab", "shift+Tab", "shift+Tab"):
        player.press(key)
        assert screen.field.viewport.shows(screen.hand.selected.cell)
    player.press("b")
    assert screen.state()["camera"] == pytest.approx(camera, abs=1e-6)
    player.press("Return", "space", "Right", "2")
    assert player.game.turn == 31
    assert screen.field.viewport.chart.name in ("band", "unfolded")
    player.press("ctrl+z")
    assert player.game.turn == 30


def test_pointing_at_a_meadow_lights_it_and_its_cities_and_dims_the_rest(player):
    screen = player.start(knotted_game(25, rules="squares"))
    player.press("t")
    locator, position, before = screen.field.locator, player.game.position, player.picture()
    pieces = [
        (c, p)
        for c, tile in position.field.tiles.items()
        for p in position.rules.tiles.pieces(tile)
    ]
    features = {place: position.features.at(place[0], place[1].zones[0]) for place in pieces}
    free = [each for each in features.values() if each.terrain == "meadow" and not each.chips]
    meadow = max(free, key=lambda each: len(screen.interaction.facts_about(each).bordering))
    player.point_at(locator.piece_point(*meadow.pieces[0]))
    after, cities = player.picture(), screen.interaction.facts_about(meadow).bordering
    assert cities
    assert list(screen.overlay.highlight.features) == [meadow, *cities]
    gains = {}
    for place, feature in features.items():
        if feature.terrain == "meadow" and not feature.chips:
            point = locator.piece_point(*place)
            gain = color_at(after, point, 2)[1] / color_at(before, point, 2)[1]
            gains.setdefault(feature is meadow, []).append(gain)
    assert np.median(gains[True]) > 0.95 > 0.8 > np.median(gains[False])


def test_the_camera_is_saved_with_the_game_and_a_damaged_one_falls_back(player):
    game = knotted_game(12, rules="hyperbolic")
    screen = player.start(game)
    player.press("f", "2")
    start, _ = screen.field.picker.piece_at(screen.field.locator.rect.middle)
    player.drag(screen.field.locator.rect.middle, (-120, 60))
    seen, state = screen.field.locator.point_of(start), screen.state()
    assert dist(seen, np.add(screen.field.locator.rect.middle, (-120, 60))) < 2
    assert dist(player.start(game, **state).field.locator.point_of(start), seen) < 0.01
    screen = player.start(game, view=[], camera=[0, 5, "x"], following=3)
    assert screen.field.viewport.chart.name == "disk"
    assert screen.field.viewport.shows(game.position.field.last.cell)


def test_one_tile_is_drawn_to_a_texture_with_its_first_edge_on_top(player):
    from hyperburg.core.rules import RULE_SETS
    from hyperburg.graphics.render.canvas import Canvas
    from hyperburg.graphics.render.land.brush import LandBrush
    from hyperburg.graphics.render.land.tile_picture import draw_tile
    from hyperburg.graphics.scene.land.gallery import Gallery

    brush, canvas = (
        LandBrush(player.app.painter, Gallery(RULE_SETS["hexagons"])),
        Canvas(smooth=True),
    )
    reds = []
    for text in ("CPPPPP/P", "PPPCPP/P"):
        draw_tile(brush, canvas, Tile.parse(text, "hexagons"), (200, 200), (0, 0, 0))
        red, green, _ = canvas.pixels().astype(int).transpose(2, 0, 1)
        reds.append(np.nonzero(red > green + 60)[0].mean())
    assert reds[0] < 60 < 140 < reds[1]
    canvas.release()
    brush.release()


def test_far_cells_where_the_tile_scores_have_pointers_and_a_feature_has_only_one(player):
    game = knotted_game(60, rules="hyperbolic")
    game.deal(Tile.parse("CPPP/P", rules="hyperbolic"))
    screen = player.start(game, table={"assistance": ["full"] * 3})
    marks, near = screen.hand.marks(), screen.field.locator.in_sight
    gains = {c: each.change[0] for c, each in marks.items() if each and each.effects[0].scores}
    far = [gain for cell, gain in gains.items() if gain > 0 and not near([cell])]
    places = [p.place for p in screen.field.pointers.placed if p.place.name.startswith("far place")]
    assert far
    assert sorted(place.gain for place in places if place.gain) == sorted(far)
    features = [place.feature for place in places if place.feature]
    assert len(set(features)) == len(features)


def test_back_on_the_toolbar_ends_a_trip_in_a_review_too(player):
    screen = player.start(knotted_game(4, rules="squares"))
    screen.table.start_review()
    player.press("l")
    assert screen.field.viewport.can_go_back
    player.click("back")
    assert not screen.field.viewport.can_go_back and screen.table.shown.turn == 4


def test_a_gap_too_small_to_see_is_marked_at_its_open_end_and_can_be_clicked(player):
    game = road_with_a_far_chip(2)
    screen, position = player.start(game), game.position
    screen.field.fly_to(position.rules.space.origin)
    player.settle()
    ends = position.gaps.of(position.held()[0])
    (gap,) = (cell for cell in ends if not screen.field.locator.in_sight([cell]))
    (mark,) = (mark for mark in screen.overlay.signs.marks if mark.cell == gap)
    assert 5 < dist(mark.point, mark.stems[0].end) < 25
    assert screen.target_at(mark.point).cell == gap
