import json

import pytest
from support.games import knotted_game
from support.saved import school_fields, write

from hyperburg.cli import main
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import load_game, save_game
from hyperburg.play.advice.analysis import Analysis, work_through


@pytest.fixture
def analyze(capsys):
    return lambda *words: (main(["analyze", *map(str, words)]), *capsys.readouterr())


def test_the_json_has_every_move_and_a_best_one_that_a_file_can_hold(analyze, tmp_path):
    game = knotted_game(7, rules="hyperbolic")
    path = tmp_path / "evening.hyperburg"
    game.pass_turn()
    save_game(game, path)
    status, out, err = analyze(path, "--json")
    moves, players = json.loads(out).values()
    assert status == 0 and "100%" in err
    assert [(move["turn"], move["player"]) for move in moves] == [(n + 1, n % 3) for n in range(8)]
    analysis = Analysis(game)
    list(work_through(analysis, game))
    fields = json.loads(path.read_text("utf-8"))
    for turn, move in enumerate(moves):
        assert move["loss"] == round(analysis.judgements[turn].loss, 2) >= 0
        better = fields | {"turns": [*fields["turns"][:turn], move["best"]]}
        path.write_text(json.dumps(better), "utf-8")
        assert load_game(path).history[-1] == analysis.judgements[turn].best
    assert 8 in players[1]["costliest"]


def test_the_report_names_each_players_costliest_moves(analyze, tmp_path):
    game = TileGame(2, 20, seed=2, rules="squares")
    game.pass_turn()
    save_game(game, path := tmp_path / "short.hyperburg")
    status, out, _ = analyze(path)
    assert status == 0 and "Player 1" in out and "Player 2" not in out
    assert "Move 1: Cost" in out and "Best turn: {" in out and "luck" in out


def test_a_game_with_no_moves_has_no_losses(analyze, tmp_path):
    save_game(TileGame(), path := tmp_path / "new.hyperburg")
    assert json.loads(analyze(path, "--json")[1])["moves"] == []


def test_what_cannot_be_analyzed_is_refused_with_the_reason(analyze, tmp_path):
    (broken := tmp_path / "broken.hyperburg").write_text('{"format": "hyperburg",\n oops')
    for path, why in (
        (write(tmp_path, school_fields()), "is a school game"),
        (broken, "line 2"),
        (tmp_path / "missing.hyperburg", "missing.hyperburg"),
    ):
        status, out, err = analyze(path)
        assert (status, out) == (1, "") and why in err and err.count("\n") == 1
