"""tools/tune.py."""

from math import log

import pytest
import tune

from hyperburg.core.bots.naive import easy_move, random_move
from hyperburg.core.bots.tuning import TUNINGS

TUNED = TUNINGS["classic"].weights


def test_the_mean_lead_is_the_first_players_lead_from_both_seats():
    lead = tune.mean_lead(easy_move, random_move, seed=1, moves=20, rules="classic")
    assert lead > 5
    assert tune.mean_lead(random_move, easy_move, seed=1, moves=20, rules="classic") == -lead


def test_the_weights_move_toward_the_side_that_wins(monkeypatch):
    def mean_lead(first, second, seed, moves, rules):
        chips = [log(side.keywords["weights"].chip) for side in (first, second)]
        return 5 * (chips[0] - chips[1])

    monkeypatch.setattr(tune, "mean_lead", mean_lead)
    weights = tune.final_weights(TUNED, list(tune.tuning_steps(TUNED, range(200), 20, ["classic"])))
    assert weights.chip > 2 * TUNED.chip
    assert weights.double_extension == pytest.approx(TUNED.double_extension, rel=0.3)


def test_the_tool_prints_every_weight(monkeypatch, capsys):
    monkeypatch.setattr(
        "sys.argv", ["tune.py", "--deals", "1", "--moves", "20", "--rules", "cube-3"]
    )
    tune.main()
    lines = capsys.readouterr().out.splitlines()
    names = {line.split(" = ")[0] for line in lines}
    assert {"growth meadow", "closing city", "city_closing", "chip", "double_extension"} <= names
    assert "recall_delay" not in names
