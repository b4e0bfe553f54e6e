"""The keys and the View menu for looking at a tile game, none of which changes the game."""

from hyperburg.gui.screens.bars import Tool
from hyperburg.gui.screens.tile_game.last_move import LastMove
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.screens.tile_game.view_menu import draw_view_menu
from hyperburg.gui.widgets.actions import STEPS, Action
from hyperburg.gui.widgets.rect import Rect
from hyperburg.text.translation import tr

_HELD_STEPS = {Action.NEXT_HELD: 1, Action.PREVIOUS_HELD: -1}
_FREE_STEPS = {Action.NEXT_FREE: 1, Action.PREVIOUS_FREE: -1}


class Looking:
    """Holds what the player has opened or switched on, and if it `remembers` saves that."""

    def __init__(self, parts: GameParts, last_move: LastMove, remembers: bool) -> None:
        self._host, self._interaction, self._view, self._camera = parts
        self._last_move = last_move
        self._remembers = remembers
        self.is_folded = remembers and self._host.settings.fold
        self.shows_tags = remembers and self._host.settings.board_tags
        self.shows_log = False
        self.menu_open = False

    def act(self, action: Action) -> bool:
        """Carry out a key for the view, the camera, a close-up, the log or the View menu.

        Return whether the key was one of those. Esc counts only if it has closed something.
        """
        interaction = self._interaction
        if self._view.act(action, interaction.focus):
            self._camera.view_changed()
        elif action is Action.ESCAPE:
            return self._close_something()
        elif action is Action.VIEW_MENU:
            self.menu_open = not self.menu_open
        elif action is Action.LOG:
            self.shows_log = not self.shows_log
        elif action is Action.INSPECT:
            interaction.inspecting = not interaction.inspecting
        elif action in (Action.FOLD, Action.TAGS):
            self._toggle(action)
        elif action is Action.LAST_MOVE:
            interaction.close_close_up()
            self._last_move.visit()
        elif action in _HELD_STEPS:
            interaction.open_next_held(_HELD_STEPS[action])
        elif action in _FREE_STEPS:
            interaction.open_next_free(_FREE_STEPS[action])
        elif action in STEPS and interaction.inspecting and not interaction.table.review:
            interaction.open_next_held(STEPS[action])
        else:
            return self._camera.act(action, self._view.locator.rect.middle)
        return True

    def draw_menu(self, board: Rect) -> None:
        """Draw the View menu over the board, if it is open."""
        if not self.menu_open:
            return
        inspecting = self._interaction.inspecting
        can_go_back = self._camera.can_go_back
        going = [
            Tool("frame", tr("Show everything"), Action.FRAME, tr("Fit the whole board in (F)")),
            Tool("last move", tr("Last move"), Action.LAST_MOVE, tr("Go to each last tile (L)")),
            Tool(
                "back",
                tr("Go back"),
                Action.BACK,
                tr("Back to where you were (B)"),
                False,
                can_go_back,
            ),
            Tool(
                "inspect",
                tr("Inspect"),
                Action.INSPECT,
                tr("Point at anything to learn about it (I)"),
                inspecting,
            ),
            Tool(
                "tags",
                tr("Tags"),
                Action.TAGS,
                tr("Label everything that has a chip (T)"),
                self.shows_tags,
            ),
            Tool(
                "fold",
                tr("Hide panel"),
                Action.FOLD,
                tr("Give the board the whole window (V)"),
                self.is_folded,
            ),
        ]
        groups = self._view.tools(), going
        draw_view_menu(board, groups, self._view.camera.turns, self._host.press)

    def _close_something(self) -> bool:
        """Close the first that is open of the View menu, a close-up, Inspect and the log.

        Return whether one was closed. While a tile is down, only the menu is, so that Esc lifts it.
        """
        interaction = self._interaction
        if self.menu_open:
            self.menu_open = False
        elif interaction.placing and interaction.placing.down:
            return False
        elif interaction.close_up:
            interaction.close_close_up()
        elif interaction.inspecting:
            interaction.inspecting = False
        elif self.shows_log:
            self.shows_log = False
        else:
            return False
        return True

    def _toggle(self, action: Action) -> None:
        """Fold or unfold the column, or switch the tags, and save the setting if it is remembered.

        Once the game has ended, this does nothing.
        """
        if self._interaction.ended:
            return  # The result would not change, and the next game would be a surprise.
        self.is_folded ^= action is Action.FOLD
        self.shows_tags ^= action is Action.TAGS
        if self._remembers:
            self._host.settings.fold = self.is_folded
            self._host.settings.board_tags = self.shows_tags
            self._host.save_settings()
