import json

import pytest
from support.saved import CASES, EXPECTED, FROZEN, classic_fields, school_fields, write

from hyperburg.cli import main


@pytest.fixture
def output(capsys):
    def output(*words):
        assert main(list(map(str, words))) == 0
        out, err = capsys.readouterr()
        assert err == ""
        return out

    return output


@pytest.mark.parametrize("name", EXPECTED)
def test_reference_game(name, capsys):
    status = main(["score", str(CASES / f"{name}.hyperburg"), "--json"])
    (out, err) = capsys.readouterr()
    expected = EXPECTED[name]
    if "refused_turn" in expected:
        assert (status, out) == (1, "")
        assert f": turn {expected['refused_turn']}: " in err
    else:
        assert status == 0
        assert {key: json.loads(out)[key] for key in expected} == expected


def test_the_standing(tmp_path, output):
    players = [{"name": "%s\x1b[2J\n{0}"}, {"name": "Bo", "bot": "hard"}]
    assert output("score", write(tmp_path, classic_fields(players=players))) == (
        "Hyperburg, 3 of 200 moves made\n"
        "Points  Projected  Chips  Player\n"
        "     3          3      8  %s [2J {0}\n"
        "     0          0      8  Bo (hard bot)\n"
        "Bo is to move.\n"
    )


@pytest.mark.parametrize("name", ["", "  ", "\n\x1b"])
def test_a_blank_name_is_shown_as_the_seats_number(tmp_path, output, name):
    players = [{"name": name}, {"name": name, "bot": "easy"}]
    shown = output("score", write(tmp_path, classic_fields(players=players)))
    assert shown.endswith("8  Player 2 (easy bot)\nPlayer 2 is to move.\n")
    tied = write(tmp_path, classic_fields(players=players, moves=20, turns=[{"pass": True}] * 20))
    assert output("score", tied).endswith("\nPlayer 1 and Player 2 share the win.\n")
    assert json.loads(output("score", tied, "--json"))["names"] == [name, name]
    school = write(tmp_path, school_fields(players=players))
    assert "\nPlayer 1 against Player 2 (easy bot)\n" in output("score", school)


def test_wins(tmp_path, output):
    assert output("score", CASES / "knotted-3-players.hyperburg").endswith("\nPlayer 2 wins.\n")
    tied = write(tmp_path, classic_fields(moves=20, turns=[{"pass": True}] * 20))
    assert output("score", tied).endswith("\nZoë and Player 2 share the win.\n")


def test_the_school_game(tmp_path, output):
    path = FROZEN / "v1-school.hyperburg"
    facts = json.loads(output("score", path, "--json"))
    assert (facts["turns"], facts["over"], facts["winner"]) == (22, True, 1)
    assert output("score", path) == (
        "School game, 5x5, 22 moves made\nRed against Blue (mirror bot)\nBlue wins.\n"
    )
    turns = [{"at": [column, row]} for column in range(3) for row in range(3)]
    del turns[4]
    drawn = write(tmp_path, school_fields(size=3, turns=turns))
    assert output("score", drawn).endswith("\nThe game is a draw.\n")
    assert json.loads(output("score", drawn, "--json"))["winner"] is None


def test_tiles(output):
    rows = json.loads(output("tiles", "--json"))
    assert len({row["tile"] for row in rows}) == len(rows) == 755
    assert sum(row["probability"] for row in rows) == pytest.approx(1, abs=1e-12)
    assert rows[0] == {"tile": "PPPPPV/S", "probability": pytest.approx(0.0416, abs=5e-5)}
    lines = output("tiles").splitlines()
    assert (len(lines), lines[0]) == (755, "PPPPPV/S  4.1597718%")
