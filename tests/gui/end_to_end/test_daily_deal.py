import subprocess
from datetime import date
from types import SimpleNamespace

from support.results import pass_to_the_end

from hyperburg.gui.widgets.keyboard import keyboard
from hyperburg.storage.results_store import Results
from hyperburg.text.results import challenge_text


def test_the_deal_is_played_its_line_copied_and_its_result_recorded(player, monkeypatch):
    today = SimpleNamespace(today=lambda: date(2026, 12, 25))
    monkeypatch.setattr("hyperburg.gui.window.assembly.date", today)
    player.start()
    player.click("deal of the day")
    deal = player.app.top.deal
    player.press("Return")
    if "just play" in player.controls:
        player.click("just play")
    assert (player.game.rules, player.game.seed) == (deal.rules, deal.seed)
    pass_to_the_end(player.screen.table)
    player.wait_for(lambda: "copy the deal" in player.controls)
    player.click("copy the deal")
    command = ["xclip", "-selection", "clipboard", "-out"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as other:
        player.wait_for(lambda: other.poll() is not None)
        line = other.stdout.read()
    assert line == challenge_text(deal, Results().by_id[deal.id])
    assert list(Results().by_id) == [deal.id]
    player.click("main menu")
    player.click("games")
    player.click("tab: records")
    player.click(f"world: {deal.rules}")
    for key, control in (
        ("Right", "opponents"),
        ("Down", "game 1"),
        ("Right", "best 1"),
        ("Left", "game 1"),
        ("Up", "opponents"),
        ("Return", "play"),
    ):
        player.press(key)
        assert keyboard.control == control
    player.press("Return")
    assert player.game.rules == deal.rules and player.game.turn == 0
