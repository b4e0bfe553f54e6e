"""The small card that offers a lesson after a game. It never stands in the way of the next game."""

from collections.abc import Sequence
from functools import partial

from hyperburg.core.formats import AnyGame
from hyperburg.gui.screens.host import Host
from hyperburg.gui.widgets import art, draw, slabs, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.lessons.offers import offer_after
from hyperburg.text.translation import tr, translate

OFFER_SIZE = 250, 132


class OfferCard:
    """Offers the lesson that would have helped in a game, if there is one.

    A lesson is offered only once, whether it is then taken, declined or passed over.
    """

    def __init__(self, host: Host, game: AnyGame, people: Sequence[int]) -> None:
        self._host = host
        self.offer = offer_after(game, people, host.settings.lessons)
        if self.offer:
            host.settings.lessons[self.offer.course] = False
            host.save_settings()

    def draw(self, rect: Rect) -> None:
        """Draw why a lesson is offered, with buttons to take or decline it, if one is."""
        if not self.offer:
            return
        slabs.panel(rect)
        buttons, top = rect.inset(10).cut_bottom(36, 4)
        emblem, words = top.cut_left(40, 8)
        art.show("emblem-learn", emblem)
        draw.text_in(words, translate(self.offer.reason), size=theme.BODY)
        take, decline = buttons.columns(2)
        start = partial(self._host.show_tutorial, 0, self.offer.course)
        widgets.big_button("take lesson", tr("Show me"), take, start, slabs.BLUE, 15)
        widgets.button("decline lesson", tr("No, thanks"), decline, self._decline, size=15)

    def _decline(self) -> None:
        """Drop the offer, so that its card is no longer drawn."""
        self.offer = None
