"""Going to look at a tile, a feature or all that a player holds."""

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.space import Cell
from hyperburg.gui.screens.tile_game.field_view import FieldView
from hyperburg.play.interaction import Interaction


class Visits:
    """The camera's trips that rows and keys ask for. Each also lights what it goes to."""

    def __init__(self, interaction: Interaction, view: FieldView) -> None:
        self._interaction = interaction
        self._view = view

    def fly_to(self, cell: Cell) -> None:
        self._interaction.flash(cell)
        self._view.fly_to(cell)

    def visit(self, feature: Feature) -> None:
        """Pin a feature, and bring it into sight if it is not."""
        self._interaction.pin(feature)
        if self._interaction.pinned:
            self._view.show_all_of([cell for cell, _ in feature.pieces])

    def visit_next_held(self, step: int) -> None:
        self._interaction.pointing = False
        if feature := self._interaction.held_after_pinned(step):
            self.visit(feature)

    def frame_holdings(self, player: int) -> None:
        held = self._interaction.holdings[player]
        cells = [cell for facts in held for cell, _ in facts.feature.pieces]
        if cells:
            gaps = [gap.cell for facts in held for gap in facts.gaps]
            self._view.show_all_of(cells + gaps, always=True)
