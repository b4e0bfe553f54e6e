import json
import os
import signal
import sys

import pytest
from support.processes import start_python, until

from hyperburg.cli import main
from hyperburg.core.formats import load_game
from hyperburg.core.workers.match import Match

QUICK = "match easy random --games 5 --moves 20 --seed 3"


def result_of(line, capsys, *more, status=0):
    assert main([*line.split(), *map(str, more), "--json"]) == status
    return json.loads(capsys.readouterr().out)


def test_the_result_does_not_depend_on_jobs(capsys):
    result = result_of(f"{QUICK} --jobs 1", capsys)
    assert result == result_of(f"{QUICK} --jobs 2", capsys)
    assert result != result_of(f"{QUICK} --jobs 1 --seed 4", capsys)
    assert result["games"] == 5 and result.keys() == {"games", "seed", "entrants"}
    promised = {"level", "win_share", "interval", "wins", "ties", "mean_score"}
    assert result["entrants"][0].keys() == promised
    assert [entrant["level"] for entrant in result["entrants"]] == ["easy", "random"]
    assert sum(entrant["win_share"] for entrant in result["entrants"]) == pytest.approx(1)


def test_the_table_goes_to_output_and_progress_to_errors(capsys):
    line = "match --school mirror mirror --size 3 --games 4 --seed 1 --jobs 1"
    assert main(line.split()) == 0
    output, errors = capsys.readouterr()
    assert output.splitlines() == [
        "4 games on 3x3 squares, seed 1",
        "Level   Win share    95% interval   Wins  Draws  Mean squares",
        "mirror      50.0%   15.0 to 85.0%      0      4           4.0",
        "mirror      50.0%   15.0 to 85.0%      0      4           4.0",
    ]
    assert "4/4" in errors


def test_a_picked_seed_is_shown_and_repeats_the_match(capsys):
    line = "match easy easy --games 1 --moves 20"
    result = result_of(line, capsys)
    assert result_of(line, capsys, "--seed", result["seed"]) == result


def test_saved_games_bear_out_the_result_and_overwrite_nothing(capsys, tmp_path):
    folder = tmp_path / "new" / "games"
    result = result_of(f"{QUICK} --jobs 2 --save", capsys, folder)
    games = [load_game(path) for path in sorted(folder.iterdir())]
    assert [game.seats[0].bot for game in games] == ["easy", "random"] * 2 + ["easy"]
    easy = [game.scores[number % 2] for number, game in enumerate(games)]
    assert result["entrants"][0]["mean_score"] == sum(easy) / 5
    result_of(f"{QUICK} --jobs 1 --save", capsys, folder)
    result_of("match --school easy random --size 5 --games 2 --jobs 2 --save", capsys, folder)
    assert [load_game(path).over for path in folder.iterdir()] == [True] * 12


def test_a_folder_that_cannot_be_made_fails_before_any_game(capsys, tmp_path):
    (tmp_path / "file").touch()
    assert main([*QUICK.split(), "--save", str(tmp_path / "file")]) == 1
    output, errors = capsys.readouterr()
    assert output == ""
    assert "it is a file" in errors


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("easy", "2 to 5 levels, not 1"),
        ("easy " * 6, "2 to 5 levels, not 6"),
        ("easy hrad", "did you mean 'hard'?"),
        ("easy mirror", "unknown level 'mirror'"),
        ("--school easy easy easy", "2 levels, not 3"),
        ("--school easy easy --moves 30", "--moves does not go with --school"),
        ("--school easy easy --size 4", "--size"),
        ("easy easy --size 5", "only with --school"),
        ("easy easy --games 0", "--games"),
        ("easy easy --jobs 0", "--jobs"),
        ("easy easy --moves 19", "--moves"),
        ("easy easy --seed -1", "--seed"),
    ],
)
def test_mistakes_exit_2_and_name_the_cause(line, cause, capsys):
    assert main(["match", *line.split()]) == 2
    output, errors = capsys.readouterr()
    assert output == ""
    assert cause in errors


@pytest.mark.parametrize("finished", [0, 2])
def test_an_interruption_prints_the_result_so_far(finished, capsys, monkeypatch):
    play = Match.play

    def interrupted(match, number):
        if number == finished:
            raise KeyboardInterrupt
        return play(match, number)

    monkeypatch.setattr(Match, "play", interrupted)
    assert result_of(f"{QUICK} --jobs 1", capsys, status=130)["games"] == finished
    main([*QUICK.split(), "--jobs", "1"])
    assert capsys.readouterr().out.startswith("2 of 5 games" if finished else "No game")


if sys.platform != "win32":

    def test_ctrl_c_ends_every_process_quietly(tmp_path):
        line = "-m hyperburg match easy random --games 100000 --jobs 2 --json --save"
        process = start_python(*line.split(), tmp_path)
        until(lambda: list(tmp_path.glob("*.hyperburg")))
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate(timeout=60)
        assert process.returncode == 130
        assert 0 < json.loads(output)["games"] < 100_000
        assert "Traceback" not in errors
