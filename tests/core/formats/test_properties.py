import json
import random
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from support.games import WORLDS, everything_about, knotted_game, knotted_move
from support.saved import classic_fields, discovery_fields, school_fields, surface_fields, write

from hyperburg import RecordError
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game, moves_from_json, moves_to_json, save_game
from hyperburg.core.formats.writing import Encoder, Snapshot
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat

SEEDS = st.integers(0, 2**53 - 1)
SAMPLES = [classic_fields, school_fields, surface_fields, discovery_fields]
NAMES = st.text(st.characters(exclude_categories=()), max_size=40).filter(
    # JSON cannot tell a pair of lone surrogates from the one character that they spell.
    lambda name: json.loads(json.dumps(name)) == name
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)


@settings(max_examples=60)
@given(st.sampled_from(WORLDS), SEEDS, st.integers(0, 20), st.lists(NAMES, min_size=2, max_size=5))
def test_save_and_load_is_the_identity(tmp_path, rules, seed, turns, names):
    game = knotted_game(turns, len(names), 20, seed, rules)
    game.reseat(map(Seat, names, [None, "hard", "easy", None, "random"]))
    save_game(game, tmp_path / "game")
    loaded = load_game(tmp_path / "game")
    assert everything_about(loaded) == everything_about(game)
    assert (loaded.seats, loaded.seed, loaded.moves) == (game.seats, seed, 20)


@settings(max_examples=20)
@given(SEEDS, st.sampled_from([3, 5, 19]), st.integers(0, 30))
def test_a_school_game_loads_as_it_was_saved(tmp_path, seed, size, turns):
    game = PaperGame(size)
    rng = random.Random(seed)
    game.reseat([Seat("Ann"), Seat("Blue", "mirror")])
    while game.turn < turns and not game.over:
        game.play(rng.choice(game.legal_moves()))
    save_game(game, tmp_path / "game")
    loaded = load_game(tmp_path / "game")
    assert (loaded.size, loaded.history, loaded.winner) == (size, game.history, game.winner)
    assert loaded.seats == game.seats


def loads_or_is_refused(path):
    """Any exception but RecordError fails the test. What loads must also save and load."""
    game = None
    with suppress(RecordError):
        game = load_game(path)
    if game:
        save_game(game, path)
        assert Snapshot.of(load_game(path)) == Snapshot.of(game)


def test_a_file_with_mutated_bytes_loads_or_is_refused(tmp_path):
    rng = random.Random(1)
    for _ in range(1000):
        content = bytearray(json.dumps(rng.choice(SAMPLES)()).encode())
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(content))
            inserted = rng.choices(b'{}[]",:-.e019PRC/ \\\0\xff', k=rng.randint(0, 2))
            content[start : start + rng.randint(0, 3)] = inserted
        loads_or_is_refused(write(tmp_path, bytes(content)))


def places_in(value):
    """Yield the container and the key of every value inside a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.integers(0, 999), JSON)
def test_a_file_with_a_mutated_value_loads_or_is_refused(tmp_path, make, place, value):
    fields = make()
    places = list(places_in(fields))
    holder, key = places[place % len(places)]
    holder[key] = value
    loads_or_is_refused(write(tmp_path, fields))


STEPS = st.lists(st.sampled_from(["play", "play", "pass", "undo", "redo"]), min_size=30)


@settings(max_examples=50)
@given(st.sampled_from(WORLDS), SEEDS, STEPS)
def test_play_undo_and_redo_equal_replaying_what_is_left(tmp_path, rules, seed, steps):
    game = TileGame(2, 20, seed, rules)
    rng = random.Random(seed)
    encoder = Encoder()
    undone = []
    for step in steps:
        if step == "undo" and game.turn:
            undone += moves_to_json(game, game.turn - 1)
            game.undo()
        elif step == "redo" and undone:
            game.replay(*moves_from_json(game, [undone.pop()]))
        elif step in ("play", "pass") and not game.over:
            game.replay(knotted_move(game, rng) if step == "play" else None)
            undone.clear()
        if rng.random() < 0.3:
            encoder.encode(Snapshot.of(game))
    loaded = load_game(write(tmp_path, encoder.encode(Snapshot.of(game))))
    if game.tile:  # After an undo, it is in hand as it was turned on the board.
        game.deal(game.position.rules.tiles.upright(game.tile))
        loaded.deal(loaded.position.rules.tiles.upright(loaded.tile))
    assert everything_about(loaded) == everything_about(game)
