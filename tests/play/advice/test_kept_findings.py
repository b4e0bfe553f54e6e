"""The cache of the coach's findings: it gives back what was found, or else nothing."""

import os

import pytest
from support.games import knotted_game

from hyperburg.core.formats import load_game, save_game
from hyperburg.play.advice import analysis as analysis_module
from hyperburg.play.advice.analysis import Analysis, work_through
from hyperburg.play.advice.coach_tasks import DrawLuck
from hyperburg.play.advice.kept_findings import KeptFindings
from hyperburg.storage.folders import analyses_folder
from hyperburg.storage.line_cache import MOST_FILES

DRAWS = [DrawLuck(turn, 0.25, (turn, 1, 2)) for turn in range(3)]


@pytest.mark.parametrize("world", ["discovery", "hyperbolic", "triangles"])
def test_a_reopened_game_has_every_finding_exactly(world, tmp_path, monkeypatch):
    monkeypatch.setattr(analysis_module, "MOST_SEARCHED", 2)
    monkeypatch.setattr(analysis_module, "MOST_JUDGED_IN_ORDER", 10)
    game = knotted_game(18, players=2, moves=20, rules=world)
    game.pass_turn()
    game.play(game.placements()[0])
    findings = list(work_through(Analysis(game), game))
    KeptFindings(game).add(findings)
    save_game(game, tmp_path / "game")
    # Unlike equality, the text covers a remark's chip and reply too.
    assert repr(KeptFindings(load_game(tmp_path / "game")).read()) == repr(findings)


def test_another_move_or_length_makes_another_game():
    game = knotted_game(3)
    KeptFindings(game).add(DRAWS)
    longer = game.copy()
    longer.set_length(game.moves + 1)
    game.undo()
    game.pass_turn()
    assert KeptFindings(game).read() == KeptFindings(longer).read() == []


def test_damage_loses_only_the_findings_that_it_touches():
    kept = KeptFindings(knotted_game(3))
    kept.add(DRAWS)
    (path,) = analyses_folder().iterdir()
    path.write_bytes(b"\xff\x00 [" + path.read_bytes().replace(b"0.25", b"9.25", 1)[:-3])
    assert kept.read() == [DRAWS[1]]
    kept.add(DRAWS[2:])
    assert kept.read() == DRAWS[1:]


def test_a_folder_that_cannot_be_made_is_no_error(home):
    home.mkdir(exist_ok=True)
    analyses_folder().write_text("in the way")
    kept = KeptFindings(knotted_game(3))
    kept.add(DRAWS)
    assert kept.read() == []


def test_only_the_newest_games_are_kept():
    caches = [KeptFindings(knotted_game(1, moves=20 + extra)) for extra in range(MOST_FILES + 1)]
    caches[0].add(DRAWS)
    os.utime(next(analyses_folder().iterdir()), (1, 1))
    for cache in caches[1:]:
        cache.add(DRAWS)
    assert [cache.read() for cache in caches] == [[]] + [DRAWS] * MOST_FILES
