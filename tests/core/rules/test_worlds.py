"""What the worlds add to the interface."""

import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest
from support.games import WORLDS, everything_about, knotted_game, knotted_move
from support.saved import CASES, classic_fields, discovery_fields, surface_fields, write

from hyperburg import IllegalMoveError, Move, RecordError, Tile
from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.deck import Deck
from hyperburg.core.engine.game import TileGame
from hyperburg.core.engine.registry import register
from hyperburg.core.formats import load_game, save_game
from hyperburg.core.rules import RULE_SETS
from hyperburg.core.rules.surfaces import on_surface
from hyperburg.core.spaces.tiling import Tiling

every_world = pytest.mark.parametrize("rules", WORLDS)


@pytest.mark.parametrize("name", ["school", "Classic", "", None, ["classic"]], ids=repr)
def test_unknown_rules_are_refused_with_the_known_ones(name):
    for make in (lambda: TileGame(rules=name), lambda: Tile.parse("RRCVVP/R", name)):
        with pytest.raises(ValueError, match=r"choose from classic, canyons, .* squares"):
            make()


@every_world
def test_a_game_keeps_its_world_when_copied(rules):
    game = knotted_game(25, rules=rules)
    assert game.rules == rules and Tile.parse(str(game.tile), rules=rules) is game.tile
    for twin in (game.copy(), pickle.loads(pickle.dumps(game))):
        assert twin.rules == rules and everything_about(twin) == everything_about(game)


def test_the_same_text_is_another_tile_in_another_world():
    cube = Tile.parse("RPPPPP/M")
    hexagon = Tile.parse("RPPPPP/M", "hexagons")
    assert cube != hexagon and eval(repr(hexagon)) is hexagon
    game = TileGame(seed=1, rules="hexagons")
    with pytest.raises(IllegalMoveError, match="a tile of classic, not of hexagons"):
        game.play(Move(cube, game.placements()[0].at))
    assert Move(cube, game.placements()[0].at) not in game.placements()


@pytest.mark.parametrize("at", [None, "here", [1, 2, 3], (1.5, 2, 3), ([], 1), (), (9, 9, 9)])
def test_a_cell_that_is_not_on_the_surface_is_refused(at):
    game = TileGame(seed=1, rules="cube-3")
    with pytest.raises(IllegalMoveError, match=r"take a cell from|shares no"):
        game.play(Move(game.tile, at))


def test_a_recall_is_illegal_outside_discovery():
    game = knotted_game(10)
    chip = next(chip for chip in game.position.placed() if chip.player == game.current)
    move = game.placements()[0]
    with pytest.raises(IllegalMoveError, match="no chip can be recalled in classic"):
        game.play(Move(move.tile, move.at, recall=chip.cell))


@every_world
def test_draws_follow_the_odds(rules):
    tiles = RULE_SETS[rules].tiles
    draws = 8000
    seen = Counter(tiles.upright(next(tiles.stream(n % 50, n // 50))) for n in range(draws))
    common = {tiles.upright(t): p * draws for t, p in tiles.odds.items() if p * draws >= 10}
    chi_squared = sum((seen[tile] - expected) ** 2 / expected for tile, expected in common.items())
    assert chi_squared < len(common) + 4 * (2 * len(common)) ** 0.5
    assert len(set(map(tiles.upright, tiles.odds))) == len(tiles.odds)


def test_a_cube_ends_when_no_tile_fits_and_undo_reopens_it():
    game = load_game(CASES / "surfaces" / "knotted-cube-3.hyperburg")
    last = game.history[-1]
    game.set_length(500)
    assert (game.over, game.tile, len(game.placements())) == (True, None, 0)
    for call in (game.pass_turn, lambda: game.play(last), lambda: game.replay(last)):
        with pytest.raises(IllegalMoveError, match="no tile fits anywhere"):
            call()
    scores = game.scores
    game.undo()
    assert not game.over and game.scores != scores
    assert "meadow" in {score.terrain for score in game.play(last)}
    assert game.scores == scores


def test_a_straight_road_of_ten_thousand_cells_on_the_lobachevsky_plane(tmp_path):
    turns = [{"tile": "RPRP/P", "beside": [n, 2]} for n in range(10_000)]
    turns[0] = {"tile": "RPRP/P", "beside": [0, 1], "chip": "edge 0"}
    game = load_game(write(tmp_path, surface_fields(moves=10_000, turns=turns)))
    assert (game.scores, len(game.field)) == ((10_001, 0), 10_001)
    save_game(game, tmp_path / "again")
    assert (tmp_path / "again").stat().st_size < 45 * 10_000


def test_an_edited_file_loads_the_same(tmp_path):
    edited = surface_fields(rules=" Hyperbolic ")
    edited["turns"][0] |= {"tile": " cppp / p", "chip": " Corner  2", "note": "x"}
    edited["turns"][3] |= {"chip": "CENTER", "at": [1, 2, 3], "recall": None}
    plain, other = (load_game(write(tmp_path, fields)) for fields in (surface_fields(), edited))
    assert everything_about(plain)[1:] == everything_about(other)[1:]
    assert plain.chips == (5, 6)


def test_any_neighbor_may_be_named(tmp_path):
    corner = [{"tile": "CPPP/P", "beside": [0, 0]}, {"tile": "RRPP/P", "beside": [0, 1]}]
    ways = {"tile": "PPRR/P", "beside": [1, 3]}, {"tile": "RPPR/P", "beside": [2, 1]}
    games = [
        load_game(write(tmp_path, surface_fields(rules="squares", turns=[*corner, w])))
        for w in ways
    ]
    assert games[0].history == games[1].history


@pytest.mark.parametrize(
    ("fields", "turn", "reason"),
    [
        (surface_fields, {"tile": "CPPP/P", "at": [1, 0, 0]}, '"beside" is missing'),
        (surface_fields, {"tile": "CPPP/P", "beside": [0]}, "a list of 2 whole numbers"),
        (
            surface_fields,
            {"tile": "CPPP/P", "beside": [0, True]},
            r"whole numbers, not \[0, true\]",
        ),
        (surface_fields, {"tile": "CPPP/P", "beside": [-1, 0]}, "no tile -1 to lie beside"),
        (surface_fields, {"tile": "CPPP/P", "beside": [0, 4]}, "its edges are 0 to 3"),
        (surface_fields, {"tile": "CPPP/P", "beside": [0, -1]}, "no edge -1"),
        (surface_fields, {"tile": "CPPP/P", "beside": [0, 0], "chip": "edge 4"}, "one of edge 0"),
        (surface_fields, {"tile": "CPPPPP/P", "beside": [0, 0]}, "write 4 of the letters P, R, C"),
        (surface_fields, {"tile": "RPPP/M", "beside": [0, 0]}, "beside tile 0 is R.*shows C"),
        (surface_fields, {"pass": True, "beside": [0, 0]}, 'a pass cannot have "beside"'),
        (discovery_fields, {"pass": True, "recall": [0, 0, 0]}, 'a pass cannot have "recall"'),
        (discovery_fields, {"tile": "GGGGGG/P", "at": [1, 0, 0], "recall": [0, 0, 0]}, "no chip"),
        (discovery_fields, {"tile": "GGGGGG/P", "at": [1, 0, 0], "recall": 3}, "a list of 3"),
    ],
)
def test_a_bad_turn_is_refused_with_its_number_and_the_cause(tmp_path, fields, turn, reason):
    with pytest.raises(RecordError, match=f"turn 2: .*{reason}"):
        load_game(write(tmp_path, fields(turns=[{"pass": True}, turn])))


def test_a_start_tile_that_is_never_drawn_can_be_parsed_but_not_played(tmp_path):
    assert Tile.parse("YYCPYY/Y", "canyons") is TileGame(rules="canyons").field[0, 0, 0]
    turns = [{"tile": "YYCPYY/Y", "at": [1, 0, 0]}]
    with pytest.raises(RecordError, match="turn 1: that is the start tile"):
        load_game(write(tmp_path, classic_fields(rules="canyons", turns=turns)))


@pytest.fixture
def pentagons(tmp_path, monkeypatch):
    """Enters a new world, given its deck."""

    def enter(deck, to_a_corner=4):
        rules = on_surface("five", "Pentagons", Tiling(5, to_a_corner), "none")
        rules = replace(rules, supply=Deck(write(tmp_path, deck, "deck.txt")))
        monkeypatch.setitem(RULE_SETS, "five", rules)

    return enter


@pytest.mark.parametrize("to_a_corner", [3, 4])
def test_a_new_world_needs_only_a_deck_and_a_line(pentagons, tmp_path, to_a_corner):
    pentagons("CRPRP/P 3\n\nrrppp/p 4\nCCPPP/B 2\nCPPPP/P 3\nRPPPP/M 1\nCRCRR/C 1", to_a_corner)
    game = TileGame(2, 20, 1, "five")
    while not game.over:
        game.play(TileBot(("easy", "medium")[game.current], 1).choose(game))
    save_game(game, tmp_path / "game")
    assert load_game(tmp_path / "game").scores == game.scores and min(game.scores) > 0


@pytest.mark.parametrize(
    ("deck", "reason"),
    [
        ("", "has no tile that can be drawn"),
        ("CRPRP/P 0", "has no tile that can be drawn"),
        ("CRPRP/P 4\nCPPPP/P", "line 2: expected a tile and its weight"),
        ("CRPRP/P 4\nCPPPP/P -1", "line 2: expected a tile and its weight"),
        ("CRPR/P 4", "line 1: 'CRPR/P' is not a tile: write 5 of"),
        ("CRPRP/P 4\n\nCRPRV/P 1", "line 3: 'CRPRV/P' is not a tile"),
        ("CRPRP/P 4\nRRPPP/C 1", "line 2: .* needs a city edge"),
        ("CRPRP/P 4\nRPRPC/P 1", "line 2: RPRPC/P is the tile of line 1 again"),
        ("CCCCC/C 0\nRRPPP/P 1", "line 1: no tile that is drawn has a face C"),
    ],
)
def test_a_wrong_deck_is_refused_before_the_first_move(pentagons, deck, reason):
    pentagons(deck)
    with pytest.raises(ValueError, match=f"deck.txt,? {reason}"):
        TileGame(rules="five")


@pytest.mark.parametrize(
    ("name", "reason"), [("Penta", "small letters"), ("a b", "small letters"), ("squares", "two")]
)
def test_a_name_that_a_saved_game_could_not_hold_is_refused(name, reason):
    with pytest.raises(ValueError, match=reason):
        register(name, object())


def test_recalls_are_refused_where_they_could_not_work():
    for rules in ("classic", "squares"):
        with pytest.raises(ValueError, match="recalls need"):
            replace(RULE_SETS[rules], recalls=True)


@pytest.mark.parametrize("rules", ["hexagons", "squares"])
def test_the_gaps_of_large_features_stay_true_through_moves_and_undos(rules):
    game = knotted_game(250, moves=900, rules=rules)
    rng = random.Random(1)
    largest = 0
    position = game.position
    tiles = position.field.tiles
    sides = position.rules.space.sides
    for _ in range(150):
        for _ in range(rng.choice([0, 0, 0, 1, 3, 12])):
            game.undo()
        for _ in range(3):
            game.play(knotted_move(game, rng))
        pieces = position.rules.tiles.pieces
        early = [(cell, p.zones[0]) for cell in list(tiles)[:30] for p in pieces(tiles[cell])]
        feature = max((position.features.at(*each) for each in early), key=lambda f: len(f.pieces))
        ends = [sides(cell)[link.face][0] for cell, p in feature.pieces for link in p.links]
        ends = [cell for cell in ends if cell not in tiles]
        assert list(position.gaps.ends(feature)) == ends
        assert list(position.gaps.ends(feature, newest_first=True)) == ends[::-1]
        largest = max(largest, len(feature.pieces))
    assert largest > 64
