"""What sets a game with friends on other computers apart from any other game on its screen."""

from hyperburg.gui.screens.bars import Headline, Tool
from hyperburg.gui.widgets import draw, slabs, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.table import Presence

MESSAGE_CARD = 246, 120
"""The size of the card with the buttons of play by messages, in the bottom right corner."""


class Company:
    """Everyone is at this computer. `friends.table_company` overrides what differs with friends."""

    @property
    def is_our_turn(self) -> bool:
        """Whether the window's title should call the player back to the game."""
        return False

    @property
    def holds_result(self) -> bool:
        """Whether the result must wait, since it would hide that the last move is still unsent."""
        return False

    def headline(self, usual: Headline) -> Headline:
        """Return the top bar's words, given those of a game at one computer."""
        return usual

    def tool(self) -> Tool | None:
        """Return a button that takes the place of Undo."""
        return None

    def warnings(self) -> list[str]:
        return []

    def watch(self) -> None:
        """Follow the game. This is called on every tick, also under a dialog."""

    def draw(self, board: Rect) -> None:
        """Draw over the board whatever waits for the player's answer."""

    def draw_invitation(self, area: Rect) -> None:
        """Draw a friend's invitation to a next game, if there is one, at the top of an area."""

    def open_dialog(self) -> None:
        """Show who is connected, and what can be done about those who are not."""

    def offer_rematch(self) -> bool:
        """Invite the friends to another game. Returns False if there are none."""
        return False


def draw_presence(center: Point, presence: Presence) -> None:
    """Draw a full dot for a connected friend, a hollow one for an absent friend, or a letter."""
    if presence is Presence.HERE:
        draw.disc(center, 4, theme.GOOD)
    elif presence is Presence.AWAY:
        draw.ring(center, 4, theme.BAD, 1.5)
    else:
        slabs.glyph("letter", center, theme.MUTED, 13)
