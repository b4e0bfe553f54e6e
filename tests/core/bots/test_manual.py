"""The example bot in docs/bots.md runs as printed."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "bots.md"


def test_the_readers_own_bot_has_ten_lines_and_beats_easy(capsys):
    bot, match = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    assert len([line for line in bot.splitlines() if line]) <= 10
    names = {}
    exec(bot + match, names)
    game = names["game"]
    assert game.over
    assert game.scores[0] > game.scores[1]
    assert capsys.readouterr().out == f"{game.scores}\n"
