import json
import os
import re

import pytest
from support.saved import CASES, EDITORS, EXPECTED, classic_fields, school_fields, write

from hyperburg import RecordError, load, save
from hyperburg.core.errors import message_of
from hyperburg.core.formats import (
    load_game,
    moves_from_json,
    moves_to_json,
    read_saved_game,
    save_game,
)
from hyperburg.core.formats.json_file import MAX_BYTES
from hyperburg.core.formats.writing import Snapshot
from hyperburg.core.messages import Message
from hyperburg.core.seats import Seat

TEXT = json.dumps(classic_fields(), indent=1, ensure_ascii=False)
FIRST = classic_fields()["turns"][0]


def first_turn(**changes):
    return classic_fields(turns=[FIRST | changes])


def without(key):
    return {name: value for name, value in classic_fields().items() if name != key}


@pytest.mark.parametrize("name", EXPECTED)
def test_reference_game(name):
    path = CASES / f"{name}.hyperburg"
    expected = EXPECTED[name]
    if "refused_turn" in expected:
        with pytest.raises(RecordError, match=rf": turn {expected['refused_turn']}: \S"):
            load_game(path)
        return
    game = load_game(path)
    assert (game.turn, game.over) == (expected["turns"], expected["over"])
    for key in ("scores", "projected", "chips"):
        assert list(getattr(game, key)) == expected[key]


def manual_example(number):
    page = (CASES.parents[1] / "docs" / "format.md").read_text("utf-8")
    return re.findall(r"```json\n(.*?)```", page, re.DOTALL)[number]


def test_the_manuals_example(tmp_path):
    game = load_game(str(write(tmp_path, manual_example(0))))
    assert (game.seed, game.moves, game.turn, game.scores) == (7, 200, 3, (3, 0))
    assert game.seats == (Seat("Ann"), Seat("Player 2", "medium"))
    game.undo()
    assert str(game.tile) == "RPPPPP/C"


def test_a_school_game_needs_no_seed_or_players(tmp_path):
    game = load_game(write(tmp_path, manual_example(1)))
    assert (game.size, game.history, game.names) == (9, ((3, 4), (5, 4)), ("Red", "Blue"))


@pytest.mark.parametrize("editor", EDITORS)
def test_an_edited_file_loads_the_same(tmp_path, editor):
    expected = Snapshot.of(load_game(write(tmp_path, TEXT)))
    assert Snapshot.of(load_game(write(tmp_path, EDITORS[editor](TEXT)))) == expected


def test_a_typed_file_loads_the_same(tmp_path):
    turns = [
        {"tile": " prpppp / c", "at": [1, 0, 0], "chip": "- X ", "comment": "mine"},
        {"pass": True, "chip": None},
        {"tile": "RPPPPP/C", "at": [-1, 0, 0], "chip": None, "pass": False},
    ]
    players = [{"name": "Zoë", "bot": None, "age": 9}, {"bot": "Medium"}]
    typed = classic_fields(turns=turns, players=players, rules="Classic", extra=float("nan"))
    assert Snapshot.of(load_game(write(tmp_path, typed))) == Snapshot.of(
        load_game(write(tmp_path, TEXT))
    )


UNKNOWN_BOTS = [{"name": "A", "bot": "Grand Master"}, {"name": "B", "bot": "mirror"}]


def saved_players(path):
    return json.loads(path.read_text("utf-8"))["players"]


def test_a_bot_of_an_unknown_level_plays_as_medium(tmp_path):
    classic = load_game(write(tmp_path, classic_fields(players=UNKNOWN_BOTS)))
    school = load_game(write(tmp_path, school_fields(players=UNKNOWN_BOTS)))
    assert [seat.bot for seat in classic.seats] == ["medium", "medium"]
    assert [seat.bot for seat in school.seats] == ["medium", "mirror"]


@pytest.mark.parametrize("fields", [classic_fields, school_fields])
def test_an_unknown_level_is_saved_again_under_its_own_name(tmp_path, fields):
    path = write(tmp_path, fields(players=UNKNOWN_BOTS))
    save(load(path).copy(), path)
    assert saved_players(path) == UNKNOWN_BOTS


def test_an_unknown_level_survives_a_new_name_but_not_a_new_player(tmp_path):
    path = write(tmp_path, classic_fields(players=UNKNOWN_BOTS))
    game = load_game(path)
    game.change_seat(0, Seat("Ann", "medium"))
    game.change_seat(1, Seat("B", "easy"))
    game.change_seat(1, Seat("B", "medium"))
    save_game(game, path)
    assert saved_players(path) == [
        {"name": "Ann", "bot": "Grand Master"},
        {"name": "B", "bot": "medium"},
    ]


BAD_FILES = [
    (b"", "empty"),
    (b"\xef\xbb\xbf \n", "empty"),
    (b"\x89PNG\r\n\x1a\n", "a picture"),
    (b"\0" * 999, "not UTF-8"),
    (TEXT.encode("cp1252"), "line 9 is not UTF-8"),
    (TEXT[:-20], "cut short"),
    (TEXT[:18], "line 2, column 12: the file is cut short"),
    (TEXT.replace('"seed": 7,', '"seed": 7').replace("\n", "\r"), "broken JSON at line 6"),
    (TEXT.replace('"seed"', '// mine\n"seed"'), "line 5, column 2: JSON has no comments"),
    (TEXT.replace("true", "true,"), "comma"),
    (TEXT.replace('"seed"', "'seed'"), 'line 5, column 2: "\'" is not allowed'),
    (TEXT.replace('"classic"', '"classic'), "a closing quotation mark is missing"),
    (classic_fields(seed=json.loads("[" * 500 + "]" * 500)), "not [[[["),
    ("[" * 200_000, "nested too deeply"),
    (TEXT.replace('"seed": 7', '"seed": ' + "9" * 100_000), '"seed" must be'),
    (TEXT.replace('"seed": 7', '"seed": 7, "seed": 8'), '"seed" is given twice'),
    ([], "not a saved game"),
    (classic_fields(format="chess"), "not a saved game"),
    (classic_fields(version=3, rules="flat"), "newer format version (3)"),
    (classic_fields(version=True), '"version" must be'),
    (classic_fields(version=0), '"version" must be'),
    (classic_fields(rules="\x1b[2Jflat"), 'unknown rules "\\u001b[2Jflat"'),
    (classic_fields(rules=[]), '"rules" must be text'),
    *[(without(key), f'"{key}" is missing') for key in ("rules", "seed", "players", "turns")],
    (classic_fields(seed=True), "not true"),
    (classic_fields(seed=float("nan")), "not NaN"),
    (classic_fields(seed=-1), "not -1"),
    (classic_fields(seed=2**53), "from 0 to 9007199254740991"),
    (classic_fields(seed=10**400), "not 10000"),
    (classic_fields(moves=19), "from 20 to 10000"),
    (classic_fields(moves="60"), 'not "60"'),
    (classic_fields(players=[{}] * 6), "2 to 5 players, not 6"),
    (classic_fields(players=["A", "B"]), "player 1: a player must be an object"),
    (classic_fields(players=[{}, {"name": "x" * 41}]), 'player 2: "name" must have at most 40'),
    (classic_fields(players=[{"bot": True}, {}]), 'player 1: "bot" must be text'),
    (classic_fields(turns={}), '"turns" must be a list'),
    (classic_fields(turns=[None]), "turn 1: a turn must be an object"),
    (classic_fields(turns=[{}]), 'turn 1: "tile" is missing'),
    (classic_fields(turns=[{"pass": 1}]), 'turn 1: "pass" must be true or false'),
    (classic_fields(moves=20, turns=[{"pass": True}] * 21), "turn 21: the game is over"),
    (first_turn(**{"pass": True}), "turn 1: a pass cannot"),
    (first_turn(tile="RRRPPP/R"), "turn 1: there is no tile"),
    (first_turn(tile="P" * 9999), "is not a tile"),
    (first_turn(at=[True, 0, 0]), "not [true, 0, 0]"),
    (first_turn(at=[1.5, 0, 0]), "not [1.5, 0, 0]"),
    (first_turn(at=[10**4000, 0, 0]), "not [10000"),
    (first_turn(at=[1, 0]), "a list of 3"),
    (first_turn(chip="up"), "one of +x, -x, +y, -y, +z, -z, center"),
    (school_fields(size=8), "an odd number from 3 to 19"),
    (school_fields(players=[{}] * 3), "2 players, not 3"),
    (school_fields(turns=[{"pass": True}]), "turn 1: there is no passing"),
    (school_fields(turns=[{"at": [3, 4]}, {"at": [0, 0]}]), "turn 2: square (0, 0)"),
]


def is_translatable(message):
    """Whether a message, and each reason inside it, has words of its own for the catalog."""
    reason = message.values.get("reason")
    if message.english == "{text}":
        return False
    return reason is None or (isinstance(reason, Message) and is_translatable(reason))


@pytest.mark.parametrize(("content", "cause"), BAD_FILES, ids=[cause for _, cause in BAD_FILES])
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, cause):
    path = write(tmp_path, content)
    before = path.read_bytes()
    with pytest.raises(RecordError) as refusal:
        load_game(path)
    name, _, message = str(refusal.value).partition(".hyperburg: ")
    assert name == str(tmp_path / "game")
    assert cause in message
    assert len(message) < 200
    assert is_translatable(message_of(refusal.value))
    assert path.read_bytes() == before


def test_what_is_not_a_file_is_refused(tmp_path):
    missing = "no such file|cannot find|not found"  # As POSIX, Windows and Wine put it.
    causes = {tmp_path: "a folder", tmp_path / "none": missing, "a\0": "null"}
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "fifo")
        causes[tmp_path / "fifo"] = "a pipe"
    for path, cause in causes.items():
        with pytest.raises(RecordError, match=cause):
            load_game(path)


def test_the_limit_of_size(tmp_path):
    assert load_game(write(tmp_path, TEXT.encode().ljust(MAX_BYTES))).turn == 3
    with pytest.raises(RecordError, match="16 MB"):
        load_game(write(tmp_path, TEXT.encode().ljust(MAX_BYTES + 1)))


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ('{"view": "chips", "camera": [1, 2.5]}', {"view": "chips", "camera": [1, 2.5]}),
        ('{"view": "chips", "camera": [NaN]}', {"view": "chips"}),
        ('{"view": "chips", "zoom": %s}' % ("9" * 5000), {"view": "chips"}),
        ('{"view": "chips", "deep": %s}' % ("[" * 99 + "]" * 99), {"view": "chips"}),
        ('{"view": "chips", "view": "focus"}', {}),
        ("[1]", {}),
        ("null", {}),
    ],
    ids=range(7),
)
def test_damage_to_the_windows_state_costs_only_that_part(tmp_path, text, kept):
    path = write(tmp_path, TEXT.replace('"seed"', f'"window": {text}, "seed"'))
    record = read_saved_game(path)
    assert (record.game.turn, record.window, record.source) == (3, kept, path)


@pytest.mark.parametrize("fields", [classic_fields(), school_fields()])
def test_moves_as_json_values(tmp_path, fields):
    game = load_game(write(tmp_path, fields))
    assert moves_to_json(game, 0) == fields["turns"]
    assert tuple(moves_from_json(game, fields["turns"])) == game.history
    with pytest.raises(RecordError, match=re.escape("a turn must be an object, not 5")):
        moves_from_json(game, [5])


@pytest.mark.parametrize("name", [name for name in EXPECTED if "refused_turn" in EXPECTED[name]])
def test_the_window_can_translate_why_a_move_in_a_file_is_illegal(name):
    with pytest.raises(RecordError) as refusal:
        load_game(CASES / f"{name}.hyperburg")
    assert is_translatable(message_of(refusal.value))
