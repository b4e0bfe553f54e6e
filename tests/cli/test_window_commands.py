"""What each command hands to the window, which a stand-in replaces."""

import sys
from types import SimpleNamespace

import pytest
from support.saved import classic_fields, write

from hyperburg.cli import main
from hyperburg.core.seats import Seat
from hyperburg.play.options import Options, TakeBacks


class WindowError(Exception):
    pass


@pytest.fixture
def launch(monkeypatch):
    opened = []
    launch = SimpleNamespace(opened=opened, open_window=opened.append, WindowError=WindowError)
    monkeypatch.setitem(sys.modules, "hyperburg.gui.window.launch", launch)
    return launch


def test_the_menu(launch):
    assert main([]) == 0
    assert launch.opened == [None]


@pytest.mark.parametrize(
    ("line", "bots"),
    [
        ("--seed 0", [None, None]),
        ("--players 3", [None, None, None]),
        ("--bots hard", [None, "hard"]),
        ("--bots Medium,hard", [None, "medium", "hard"]),
        ("--players 4 --bots easy", [None, None, None, "easy"]),
        ("--players 2 --bots easy,hard", ["easy", "hard"]),
        ("--bots easy,easy,easy,easy,easy", ["easy"] * 5),
    ],
)
def test_bots_take_the_last_seats(launch, line, bots):
    assert main(line.split()) == 0
    (record,) = launch.opened
    expected = list(map(Seat, ("Red", "Yellow", "Green", "Violet", "Pink"), bots))
    assert list(record.game.seats) == expected
    assert (record.game.moves, record.window, record.source) == (60, {}, None)


def test_length_and_seed(launch):
    main(["--moves", "200", "--seed", "0"])
    game = launch.opened[0].game
    assert (game.moves, game.seed) == (200, 0)


def test_school(launch):
    main(["school"])
    main(["school", "--size", "13", "--bot", "mirror"])
    assert [(record.game.size, record.game.seats) for record in launch.opened] == [
        (9, (Seat("Red"), Seat("Blue"))),
        (13, (Seat("Red"), Seat("Blue", "mirror"))),
    ]


def test_open(launch, tmp_path):
    path = write(tmp_path, classic_fields(window={"view": "chips"}))
    assert main(["open", str(path)]) == 0
    assert main(["open", str(tmp_path / "missing")]) == 1
    (record,) = launch.opened
    assert (record.game.turn, record.window, record.source) == (3, {"view": "chips"}, path)


def test_no_display(launch, capsys, home):
    def open_window(start):
        raise WindowError("there is no display")

    launch.open_window = open_window
    assert main([]) == 1
    assert capsys.readouterr().err == "hyperburg: there is no display\n"
    assert "there is no display" in (home / "hyperburg.log").read_text("utf-8")


def test_the_school_bot_has_other_luck_in_each_game(launch):
    for _ in range(3):
        main(["school", "--bot", "easy"])
    options = [Options.from_json(each.window.get("table"), each.game) for each in launch.opened]
    assert len({each.bot_seed for each in options}) > 1
    assert options[0].take_backs is TakeBacks.ANY
