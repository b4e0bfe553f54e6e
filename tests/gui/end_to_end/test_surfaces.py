"""The surfaces in the real window."""

from functools import partial
from itertools import combinations
from math import dist

import numpy as np
import pytest
from support.games import knotted_game
from support.surfaces import straight_road

from hyperburg import Move, Tile
from hyperburg.core.engine.game import TileGame
from hyperburg.graphics.scene.palette import PLAYER_LOOKS
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.play.advice.useful_cells import cells_fitted_by


def largest_legal_space(screen, ways=1):
    """Return the largest cell in sight that the tile fits in at least `ways` orientations."""
    locator = screen.view.locator
    hand = screen.hand
    cells = [c for c in cells_fitted_by(hand.position, hand.tile) if len(hand.ways_on(c)) >= ways]
    return max(locator.in_sight(cells), key=locator.size_of)


def color_at(picture, point, reach=0):
    """Return the mean color of the pixels within `reach` of a point."""
    x, y = map(round, point)
    return picture[y - reach : y + reach + 1, x - reach : x + reach + 1].reshape(-1, 3).mean(axis=0)


def chart_center(screen):
    return screen.view.viewport.to_window(0j)


def pointers_by_kind(screen):
    return {pointer.destination.kind.name: pointer for pointer in screen.view.markers.pointers}


def road_with_a_far_chip(length):
    """Return a game with a straight road, and the first player's chip on its first new tile."""
    game = TileGame(2, 2000, seed=1, rules="hyperbolic")
    first, *others = (step.move for step in straight_road("hyperbolic", length).steps)
    for move in (first._replace(chip=f"edge {str(first.tile).index('R')}"), *others):
        game.replay(move)
    return game


def painted(screen, excerpt, size=(120, 90)):
    """Return the pixels of an excerpt's small picture."""
    steps = screen.view.picture_of(excerpt, size)
    pixels = next(canvas for canvas in steps if canvas).pixels().astype(int)
    steps.close()
    return pixels


@pytest.mark.parametrize("rules", ["hyperbolic-infinite", "cube-5", "hexagons"])
def test_a_move_with_a_chip_is_made_by_two_clicks_and_the_zoom_comes_back(player, rules):
    screen = player.start(knotted_game(4, rules=rules))
    cell = largest_legal_space(screen)
    player.click(screen.view.locator.point_of(cell))
    assert screen.hand.down.at == cell
    assert screen.view.locator.size_of(cell) > 140
    assert all(ball.point == ball.anchor for ball in screen.layer.signs.balls)
    ball = screen.layer.signs.balls[0]
    player.point_at((640, 20))
    player.point_at(np.add(ball.point, 40))
    player.click(ball.point)
    assert player.game.history[-1] == ball.claim.move
    assert screen.view.viewport.chart.zoom_goal == 1


def test_just_the_spaces_that_fit_are_white_and_the_window_then_rests(player):
    screen = player.start(knotted_game(12, rules="squares"))
    picture = player.picture()
    hand = screen.hand
    locator = screen.view.locator
    cells = [cell for cell in hand.position.field.needs if locator.is_visible(cell)]
    brightest = {}
    for cell in cells:
        x, y = map(round, locator.point_of(cell))
        reach = round(0.47 * locator.size_of(cell))
        brightest[cell] = picture[y, x - reach : x - reach + 6].min(axis=1).max()
    white = {cell for cell in cells if brightest[cell] > 150}
    assert white == {cell for cell in cells if hand.ways_on(cell)}
    assert 0 < len(white) < len(cells)
    assert not any(player.window.tick() for _ in range(30))


def test_the_ghost_lies_as_the_tile_is_held_and_r_turns_that_clockwise(player):
    games = (TileGame(2, 200, seed, "squares") for seed in range(99))
    screen = player.start(next(game for game in games if str(game.tile) == "RRPP/P"))
    locator = screen.view.locator
    hand = screen.hand
    directions = [(0, -1), (1, 0), (0, 1), (-1, 0)]

    def roads(tile):
        return {edge for edge in range(4) if str(tile)[edge] == "R"}

    def roads_in_the_picture(cell):
        """Return the ghost's road edges, counted clockwise from the top of the picture."""
        middle = locator.point_of(cell)
        player.point_at(middle)
        ends = (np.subtract(locator.face_point(cell, e), middle) for e in roads(hand.ghost.tile))
        return {directions.index(tuple(np.sign(end.round()))) for end in ends}

    left, below, right = sorted(cells_fitted_by(hand.position, hand.tile), key=locator.point_of)
    for _ in range(4):
        before = roads(hand.tile)
        player.point_at((640, 20))
        player.press("r")
        held = roads(hand.tile)
        assert held == {(edge + 1) % 4 for edge in before}
        for cell, fits in ((left, 1 in held), (below, 0 not in held), (right, 3 in held)):
            assert (roads_in_the_picture(cell) == held) == fits


def test_a_click_on_the_tile_in_hand_turns_it_once_and_a_drag_turns_it_back(player):
    screen = player.start(knotted_game(4, rules="triangles"))
    cell = largest_legal_space(screen, ways=2)
    player.click(screen.view.locator.point_of(cell))
    ways = screen.hand.ways_on(cell)
    first = screen.hand.down.tile
    player.click("tile in hand")
    assert screen.hand.down.tile is ways[(ways.index(first) + 1) % len(ways)]
    player.drag("tile in hand", (-40, 0))
    assert screen.hand.down.tile is first


def test_a_far_chip_is_hollow_on_the_rim_and_one_key_goes_back_from_a_pointer(player):
    game = road_with_a_far_chip(40)
    game.position.colors = (3, 1)
    game.deal(Tile.parse("PPPP/M", rules="hyperbolic"))
    screen = player.start(game)
    locator = screen.view.locator
    (chip,) = player.game.position.placed()
    assert locator.is_visible(chip.cell)  # The game opens where the viewer builds.
    player.click(pointers_by_kind(screen)["LAST_TILE"].name)
    center = chart_center(screen)
    assert dist(locator.point_of(player.game.position.field.last.cell), center) < 1
    assert "FEATURE" not in pointers_by_kind(screen)  # The tile does not fit the chip's feature.
    assert screen.view.markers.chips[chip].is_hollow
    assert screen.view.picker.chip_at(locator.chip_point(chip)) == chip
    assert locator.chip_point(chip)[0] < center[0] - 300
    player.press("b")
    assert locator.is_visible(chip.cell)
    assert set(pointers_by_kind(screen)) == {"LAST_TILE"}
    player.point_at((640, 20))
    star = color_at(player.picture(), locator.chip_point(chip), 3)
    assert abs(star - np.multiply(PLAYER_LOOKS[3].color, 255)).max() < 50


def test_a_pointer_leads_to_the_gap_of_a_far_city_that_the_tile_fits(player):
    game = TileGame(2, 200, seed=1, rules="hyperbolic")
    position = game.position
    parse = partial(Tile.parse, rules="hyperbolic")
    gap = position.rules.space.sides(position.rules.space.origin)[0][0]
    way = position.rules.matching.fitting(parse("CPCP/C"), position.field.needs[gap])[0]
    game.replay(Move(way, gap, f"edge {str(way).index('C')}"))
    for step in straight_road("hyperbolic", 15).steps:
        game.replay(step.move)
    game.deal(parse("CPPP/P"))
    screen = player.start(game)
    player.press("l")
    player.click(pointers_by_kind(screen)["FEATURE"].name)
    player.click(chart_center(screen))
    player.click("end move")
    assert player.game.scores[0] == 6


@pytest.mark.parametrize("rules", ["hyperbolic-6", "cube-5", "squares"])
def test_a_crowded_board_shows_every_chip_and_at_most_four_pointers_clear_of_the_panels(
    player, rules
):
    screen = player.start(knotted_game(100, players=5, rules=rules))
    player.wheel(chart_center(screen), 8)
    locator = screen.view.locator
    pointers = [pointer.rect for pointer in screen.view.markers.pointers]
    panels = screen.view.viewport.panels
    assert panels
    assert 0 < len(pointers) <= 4
    assert all(dist(one.middle, other.middle) > 35 for one, other in combinations(pointers, 2))
    assert not any(pointer.overlaps(panel) for pointer in pointers for panel in panels)
    for chip in player.game.position.placed():
        point = locator.chip_point(chip)
        assert locator.rect.contains(point)
        assert not any(rect.contains(point) for rect in panels + pointers)


def test_a_turn_begins_with_a_space_in_sight_and_a_pointer_leads_back_to_it(player):
    game = road_with_a_far_chip(30)
    game.deal(Tile.parse("RRRR/P", rules="hyperbolic"))  # It fits only at the road's two ends.
    screen = player.start(game, view="disk", camera=[15, 0, 0, 0], following=False)
    ends = cells_fitted_by(game.position, game.tile)
    assert screen.view.locator.in_sight(ends)
    screen.camera.visit([list(game.position.field.tiles)[15]])
    player.settle()
    assert not screen.view.locator.in_sight(ends)
    player.click(pointers_by_kind(screen)["SPACE"].name)
    assert screen.view.locator.in_sight(ends)


def test_a_last_tile_that_is_tiny_on_a_flat_board_gets_an_inset_but_no_pointer(player):
    game = TileGame(2, 200, seed=1, rules="squares")
    for step in straight_road("squares", 60).steps:
        game.replay(step.move)
    screen = player.start(game)
    player.press("f")
    assert "inset" in player.controls
    assert not screen.view.markers.pointers


def test_the_inset_is_painted_even_if_the_window_never_rests(player, monkeypatch):
    from hyperburg.gui.screens.tile_game.game_screen import GameScreen

    monkeypatch.setattr(GameScreen, "refine", lambda screen: False)
    player.start(road_with_a_far_chip(21))
    assert color_at(player.picture(), player.controls["inset"].middle, 20)[1] > 120


def test_the_close_up_of_a_long_road_shows_one_gap_and_has_a_pointer_to_the_other(player):
    screen = player.start(road_with_a_far_chip(1000))
    camera = screen.state()["camera"]
    position = player.game.position
    gaps = position.gaps.of(position.held()[0])
    player.click("held 0")
    (seen,) = (gap for gap in gaps if screen.view.locator.is_visible(gap))
    (pointer,) = screen.view.markers.pointers
    assert {seen, pointer.destination.cell} == set(gaps)
    player.press("Escape")
    assert screen.state()["camera"] == pytest.approx(camera, abs=1e-6)


def test_the_close_up_turns_the_planet_to_any_feature_and_dims_the_rest(player):
    screen = player.start(knotted_game(100, rules="cube-5"))
    locator = screen.view.locator
    brightness = player.picture()[100:700, 300:800].mean()
    for row in range(3):
        player.click(f"held {row}")
        excerpt = screen.view.viewport.close_up
        assert locator.in_sight([cell for cell, _ in excerpt.features[0].pieces])
        assert locator.in_sight(excerpt.gaps) or not excerpt.gaps
        if excerpt.gaps:  # A meadow may fill the picture.
            assert player.picture()[100:700, 300:800].mean() < 0.9 * brightness
        player.press("Escape")


@pytest.mark.parametrize("rules", ["hyperbolic", "cube-3", "triangles"])
def test_small_pictures_show_their_subject_and_leave_the_camera_alone(player, rules):
    screen = player.start(knotted_game(24, rules=rules))
    position = player.game.position
    stamp = screen.view.locator.stamp
    cell = next(iter(position.field.needs))
    assert painted(screen, Excerpt(gaps=(cell,), spaces=(cell,))).min(axis=2).max() > 220
    assert painted(screen, Excerpt(gaps=(cell,))).min(axis=2).max() < 200
    meadow = position.features.at(position.rules.space.origin, len(position.rules.space.faces) + 1)
    assert painted(screen, Excerpt((meadow,)))[..., 1].max() > 200
    inset = painted(screen, Excerpt(last_tile=position.field.last.cell, player=1), (160, 160))
    is_yellow = abs(inset - np.multiply(PLAYER_LOOKS[1].color, 255)).max(axis=2) < 12
    assert dist(np.argwhere(is_yellow).mean(axis=0), (80, 80)) < 15
    assert screen.view.locator.stamp == stamp


def test_a_flying_tile_is_drawn_on_its_way_and_not_yet_on_its_cell(player):
    from hyperburg.graphics.render.canvas import read_pixels
    from hyperburg.gui.screens.tile_game.board_view import Highlight, LooseTile

    screen = player.start(knotted_game(3, rules="squares"))
    position = player.game.position
    cell = position.field.last.cell
    locator = screen.view.locator
    place = locator.point_of(cell)
    on_the_way = np.multiply(place, 0.2) + np.multiply((locator.rect.right, locator.rect.y), 0.8)
    landed = player.picture()
    screen.view.paint(Highlight(LooseTile(position.field.tiles[cell], cell, player=2, flight=0.8)))
    flying = read_pixels((1280, 800))
    assert color_at(flying, place, 9)[1] < 70 < color_at(landed, place, 9)[1]
    assert color_at(landed, on_the_way, 9)[1] < 70 < color_at(flying, on_the_way, 9)[1]


def test_the_pieces_of_a_loose_tile_are_located_when_nobody_holds_it(player):
    from hyperburg.gui.screens.tile_game.board_view import Highlight, LooseTile

    screen = player.start(knotted_game(4, rules="squares"))
    screen.table.start_review()
    player.settle()
    position = screen.interaction.position
    cell = next(iter(position.field.needs))
    tile = Tile.parse("CRRP/P", rules="squares")
    screen.view.paint(Highlight(LooseTile(tile, cell)))
    pieces = position.rules.tiles.pieces(tile)
    assert len({screen.view.locator.piece_point(cell, piece) for piece in pieces}) == len(pieces)
    assert screen.view.advance(0)


@pytest.mark.parametrize("rules", ["hyperbolic", "cube-3"])
def test_the_keys_alone_play_and_the_view_follows_them(player, rules):
    screen = player.start(knotted_game(30, rules=rules))
    for key in ("Tab", "shift+Tab", "shift+Tab"):
        player.press(key)
        assert screen.view.camera.shows(screen.hand.selected.cell)
    player.press("Return", "space", "Right", "2")
    assert player.game.turn == 31
    assert screen.view.viewport.chart.name in ("band", "unfolded")
    player.press("ctrl+z")
    assert player.game.turn == 30


def test_pointing_at_a_meadow_lights_it_and_its_cities_and_dims_the_rest(player):
    screen = player.start(knotted_game(25, rules="squares"))
    locator = screen.view.locator
    position = player.game.position
    before = player.picture()
    features = {
        (cell, piece): position.features.at(cell, piece.zones[0])
        for cell, tile in position.field.tiles.items()
        for piece in position.rules.tiles.pieces(tile)
    }
    free = [each for each in features.values() if each.terrain == "meadow" and not each.chips]
    meadow = max(free, key=lambda each: len(screen.interaction.facts_about(each).bordering))
    player.point_at(locator.piece_point(*meadow.pieces[0]))
    after = player.picture()
    cities = screen.interaction.facts_about(meadow).bordering
    assert cities
    assert list(screen.layer.highlight.features) == [meadow, *cities]
    gains = {True: [], False: []}
    for place, feature in features.items():
        if feature in free:
            point = locator.piece_point(*place)
            gain = color_at(after, point, 2)[1] / color_at(before, point, 2)[1]
            gains[feature is meadow].append(gain)
    assert np.median(gains[True]) > 0.95 > 0.8 > np.median(gains[False])


def test_the_camera_is_saved_with_the_game_and_a_damaged_one_falls_back(player):
    game = knotted_game(12, rules="hyperbolic")
    screen = player.start(game)
    player.press("f", "2")
    center = chart_center(screen)
    (cell,) = (c for c in game.position.field.tiles if screen.view.picker.is_over(center, c))
    player.drag(center, (-120, 60))
    seen = screen.view.locator.point_of(cell)
    assert dist(seen, np.add(center, (-120, 60))) < 2
    assert dist(player.start(game, **screen.state()).view.locator.point_of(cell), seen) < 0.01
    screen = player.start(game, view=[], camera=[0, 5, "x"], following=3)
    assert screen.view.viewport.chart.name == "disk"
    assert len(screen.view.locator.in_sight(list(game.position.field.tiles))) > 6


def test_one_tile_is_drawn_to_a_texture_with_its_first_edge_on_top(player):
    from hyperburg.core.rules import RULE_SETS
    from hyperburg.graphics.render.canvas import Canvas
    from hyperburg.graphics.render.land.renderer import LandRenderer
    from hyperburg.graphics.render.land.tile_picture import draw_tile
    from hyperburg.graphics.scene.land.painting_cache import PaintingCache

    renderer = LandRenderer(player.app.painter, PaintingCache(RULE_SETS["hexagons"]))
    canvas = Canvas(smooth=True)
    roof_heights = []
    for text in ("CPPPPP/P", "PPPCPP/P"):
        draw_tile(renderer, canvas, Tile.parse(text, "hexagons"), (200, 200), (0, 0, 0))
        red, green, _ = canvas.pixels().astype(int).transpose(2, 0, 1)
        roof_heights.append(np.nonzero(red > green + 60)[0].mean())
    assert roof_heights[0] < 60 < 140 < roof_heights[1]
    canvas.release()
    renderer.release()


def test_the_back_key_ends_a_trip_in_a_review_too(player):
    screen = player.start(knotted_game(4, rules="squares"))
    screen.table.start_review()
    player.press("l")
    assert screen.camera.can_go_back
    player.press("b")
    assert not screen.camera.can_go_back
    assert screen.table.shown.turn == 4


def test_a_pointer_leads_to_another_space_if_only_one_is_in_sight(player):
    screen = player.start(road_with_a_far_chip(40))
    markers = screen.view.markers
    spaces = cells_fitted_by(player.game.position, screen.hand.tile)
    near = next(cell for cell in spaces if screen.view.locator.is_visible(cell))
    far = next(cell for cell in spaces if not screen.view.locator.point_of(cell))
    markers.start_turn([near, far], assists=True)
    assert pointers_by_kind(screen)["SPACE"].destination.cell == far
    markers.start_turn([near], assists=True)
    assert "SPACE" not in pointers_by_kind(screen)
