"""What a `Player` at the real window does in a game with friends."""

from pathlib import Path

from hyperburg.core.formats.game_kind import Setup
from hyperburg.net.plans import plan_new_game
from support.friends import Friend, start_by_messages

SHORT_GAME = Setup("squares", 2, 20)


def paste(player, text):
    player.window.native.set_clipboard_text(text)
    player.press("ctrl+v")


def copied_by(player, control):
    """Click a control once it shows, and return what is then on the clipboard."""
    player.wait_for(lambda: control in player.controls)
    player.click(control)
    return player.window.native.get_clipboard_text()


def start_at_the_windows_home(home, folder, setup=SHORT_GAME):
    """Start a game between Ann, whose home the window uses too, and Ben. Return both."""
    ann = Friend(folder, "Ann")
    ann.home = Path(home)
    ben = Friend(folder, "Ben")
    start_by_messages(ann, [ben], plan_new_game(setup, ann.names))
    return ann, ben


def make_a_move(player):
    player.wait_for(lambda: player.screen.table and player.screen.table.person_to_move)
    turn = player.game.turn
    player.press("Tab", "Return", "space")
    assert player.game.turn > turn
