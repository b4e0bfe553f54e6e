import multiprocessing

import pytest
from support.processes import let_workers_die_while_starting

from hyperburg.core.errors import message_of
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.workers.match import GameOutcome, Match, wilson_interval
from hyperburg.core.workers.worker import WorkerError


def test_each_deal_is_played_from_every_seat_and_scored_by_entrant():
    levels = ("medium", "easy", "random")
    outcomes = list(Match(Setup("classic", 3, 21), levels, 6, seed=1, keep_games=True).outcomes(1))
    seeds = [outcome.game.seed for outcome in outcomes]
    assert len(set(seeds[:3])) == len(set(seeds[3:])) == 1 and seeds[0] != seeds[3]
    assert [outcome.game.seats[0].bot for outcome in outcomes] == [*levels, *levels]
    for _, scores, winners, game in outcomes:
        by_level = dict(zip([seat.bot for seat in game.seats], game.scores, strict=True))
        assert scores == tuple(by_level[level] for level in levels)
        assert winners == tuple(entrant for entrant in range(3) if scores[entrant] == max(scores))


def test_a_school_draw_is_shared():
    outcome = Match(Setup("school", 2, 5), ("mirror", "mirror"), 1, seed=1).play(0)
    assert outcome == GameOutcome(0, (12, 12), (0, 1), None)


def test_stopping_early_leaves_no_process():
    outcomes = Match(Setup("classic", 2, 20), ("easy", "easy"), 1000, seed=1).outcomes(2)
    next(outcomes)
    assert len(multiprocessing.active_children()) == 2
    outcomes.close()
    assert multiprocessing.active_children() == []


def test_a_dead_process_is_an_error_not_a_hang():
    outcomes = Match(Setup("classic", 2, 20), ("easy", "easy"), 1000, seed=1).outcomes(2)
    next(outcomes)
    multiprocessing.active_children()[0].kill()
    with pytest.raises(WorkerError, match="died"):
        list(outcomes)
    assert multiprocessing.active_children() == []


def test_a_process_that_dies_while_starting_is_an_error_not_a_hang(monkeypatch):
    let_workers_die_while_starting(monkeypatch)
    with pytest.raises(WorkerError) as failure:
        list(Match(Setup("classic", 2, 20), ("easy", "easy"), 4, seed=1).outcomes(2))
    assert message_of(failure.value).values == {"status": "0"}
    assert multiprocessing.active_children() == []


def test_a_tie_shares_the_win():
    outcomes = [GameOutcome(0, (9, 9, 9), (0, 1, 2), None), GameOutcome(1, (8, 3, 0), (0,), None)]
    first, second, _ = Match(Setup("classic", 3, 20), ("easy",) * 3, 2, seed=1).totals(outcomes)
    assert (first.wins, first.ties, first.win_share, first.mean_score) == (1, 1, 2 / 3, 8.5)
    assert (second.wins, second.ties, second.win_share, second.mean_score) == (0, 1, 1 / 6, 6)


@pytest.mark.parametrize(
    ("share", "games", "interval"),
    [(0.5, 100, (0.4038, 0.5962)), (1.0, 10, (0.7225, 1.0)), (0.0, 20, (0.0, 0.1611))],
)
def test_wilson_intervals(share, games, interval):
    assert wilson_interval(share, games) == pytest.approx(interval, abs=1e-4)
