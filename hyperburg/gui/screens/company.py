"""What sets a game with friends on other computers apart from any other game on its screen."""

from hyperburg.gui.screens.bars import Headline, Tool
from hyperburg.gui.widgets import draw, slabs, theme
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.table import Presence

MESSAGE_CARD = 246, 120
"""The size of the card with the buttons of play by messages, in the bottom right corner."""


class Company:
    """The hooks through which a game with friends changes its screen. Here they do nothing.

    `friends.table_company` overrides them.
    """

    @property
    def is_our_turn(self) -> bool:
        """Whether the window's title should say "Your turn", as it does in a game with friends."""
        return False

    @property
    def holds_result(self) -> bool:
        """Whether the result page must wait, because the last move is not yet sent to a friend."""
        return False

    def headline(self, usual: Headline) -> Headline:
        """Return the top bar's `Headline`: the `usual` one, unless a friend is being waited for."""
        return usual

    def tool(self) -> Tool | None:
        """Return the top bar's Friends button, which replaces Undo; None with no friends."""
        return None

    def warnings(self) -> list[str]:
        """Return the warnings about the friends or the connection, shown under the top bar."""
        return []

    def watch(self) -> None:
        """Play a sound if our turn or an invitation has come. This is called on every tick.

        This base class is for a game with no friends, and does nothing.
        """

    def draw(self, board: Rect) -> None:
        """Draw over the board any friend's request, and the buttons of play by messages.

        This base class is for a game with no friends, and draws nothing.
        """

    def draw_invitation(self, area: Rect) -> None:
        """Draw a friend's invitation to a next game, if there is one, at the top of an area."""

    def open_dialog(self) -> None:
        """Open the Friends dialog, which shows who is connected and other ways to go on.

        This base class is for a game with no friends, and does nothing.
        """

    def offer_rematch(self) -> bool:
        """Invite the friends to another game. Returns False if there are none."""
        return False


def draw_presence(center: Point, presence: Presence) -> None:
    """Draw a friend's sign: a dot if connected, a ring if away, an envelope if by messages."""
    if presence is Presence.HERE:
        draw.disc(center, 4, theme.GOOD)
    elif presence is Presence.AWAY:
        draw.ring(center, 4, theme.BAD, 1.5)
    else:
        slabs.glyph("letter", center, theme.MUTED, 13)
