"""How another player's move is shown: its outline, an inset if it is hidden, and its sentence."""

from functools import partial

from hyperburg.core.engine.space import Cell
from hyperburg.graphics.color import WHITE
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game import outlines
from hyperburg.gui.screens.tile_game.excerpt_pictures import ExcerptPictures
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Point, Rect
from hyperburg.play.advice.close_up import tiles_beside
from hyperburg.play.advice.excerpt import Excerpt
from hyperburg.text.log import move_sentence
from hyperburg.text.players import player_names
from hyperburg.text.translation import tr

_SENTENCE_HEIGHT = 34
_TEXT = 17
_WIDEST_NAME = 110
_LABEL_ROOM = 56
"""Above an inset at the top, for its label and for the slice's bar."""


class LastMove:
    """Points out one of the moves that were made since the viewer's last."""

    def __init__(self, parts: GameParts, pictures: ExcerptPictures) -> None:
        self._host, self._interaction, self._view, self._camera = parts
        self._pictures = pictures
        self.has_inset = False
        self.awaits_picture = False
        """Whether the inset was last drawn empty, since its picture is still to be painted."""
        self._checked_for: object = None

    @property
    def cell(self) -> Cell | None:
        """The cell of the last tile to point out. None if it is your own, except in a review."""
        interaction = self._interaction
        recent = interaction.recent
        is_own = recent.player == interaction.you and not interaction.table.review
        return None if is_own else recent.cell

    def update(self) -> None:
        """Set `has_inset` to whether the last tile is hidden from view. A drag puts this off."""
        locator = self._view.locator
        shown = locator.stamp, self.cell
        if shown != self._checked_for and not self._camera.dragging:
            self._checked_for = shown
            self.has_inset = self.cell is not None and not locator.is_visible(self.cell)

    def visit(self) -> None:
        """Move the camera to the last tile, or on a repeated call to the move before that one."""
        recent = self._interaction.recent
        if recent.visited:
            recent.step_back()
        recent.visited = True
        if recent.cell is not None:
            self._camera.visit([recent.cell])

    def draw_sign(self, gap_marks: list[Point]) -> None:
        """Outline and label the tile in its player's color. A hidden tile's outline is fainter.

        The label keeps off the white cubes at `gap_marks`, and off the chips.
        """
        locator = self._view.locator
        if (cell := self.cell) is None or not locator.in_sight([cell]):
            return
        color = badges.player_color(self._color)
        outlines.outline_cell(locator, cell, color, 2, 0.5 if self.has_inset else 1)
        # On a surface, a tile with an inset lies among the pointers at the rim.
        if not self.has_inset or self._interaction.position.rules.space.dimensions == 3:
            outlines.label_cell(
                locator, cell, self._title, color, [*gap_marks, *self._chip_points()]
            )

    def draw_panels(self, board: Rect, gap_marks: list[Point]) -> None:
        """Draw the last move's sentence in the board's lower left corner, and any inset.

        A click on the sentence opens the log. With several recent moves, a button steps back.
        """
        interaction = self._interaction
        recent = interaction.recent
        self.awaits_picture = False
        if not recent.number:
            return
        row, above = board.inset(12).cut_bottom(_SENTENCE_HEIGHT, 10)
        if recent.count > 1:
            label = tr("Earlier")
            button, row = row.cut_left(draw.measure(label, 15)[0] + 20, 4)
            frame.cover(button)
            tip = tr("Show the move before this one")
            widgets.button("earlier move", label, button, recent.step_back, tip, size=15)
        names = player_names(interaction.game.seats)
        sentence = move_sentence(interaction.position, recent.number, names, interaction.notes)
        text = draw.shortened(sentence, _TEXT, row.width - 52)
        pill = row._replace(width=draw.measure(text, _TEXT)[0] + 52)
        frame.cover(pill)
        open_log = partial(self._host.press, Action.LOG)
        pointed = widgets.item("log", pill, open_log, tr("Click to read all the moves")).pointed
        draw.box(pill, theme.CONTROL if pointed else theme.PANEL, pill.height / 2, 0.92)
        sign, words = pill.cut_left(36)
        badges.star((sign.x + 20, sign.middle[1]), 9, self._color)
        draw.text_in(words, text, size=_TEXT)
        if self.has_inset and (cell := self.cell) is not None:
            self._draw_inset(self._place_for_inset(above, gap_marks), cell)

    def _place_for_inset(self, room: Rect, gap_marks: list[Point]) -> Rect:
        """Return the square for the inset: the corner that hides the fewest chips and white cubes.

        On a surface it is always the lower left, since there the chips make way for panels.
        """
        side = min(room.height * 0.27, 190)
        left = Rect(room.x, room.bottom - side, side, side)
        if self._interaction.position.rules.space.dimensions == 2:
            return left
        right = left._replace(x=room.right - side)
        top_right = right._replace(y=room.y + _LABEL_ROOM)
        points = [*gap_marks, *self._chip_points()]
        return min(
            (left, right, top_right), key=lambda rect: sum(map(rect.inset(-12).contains, points))
        )

    def _chip_points(self) -> list[Point]:
        """Return where each chip on the board is drawn, for those that are in the picture."""
        chips = self._interaction.position.placed()
        return list(filter(None, map(self._view.locator.chip_point, chips)))

    @property
    def _color(self) -> int:
        """The number of the color of the player whose move is pointed out."""
        return self._interaction.position.colors[self._interaction.recent.player]

    @property
    def _title(self) -> str:
        """The label of the tile that is pointed out, as in "Ann's last tile"."""
        name = player_names(self._interaction.game.seats)[self._interaction.recent.player]
        return tr("{name}'s last tile", name=draw.shortened(name, 15, _WIDEST_NAME))

    def _draw_inset(self, rect: Rect, cell: Cell) -> None:
        """Draw a round picture of a hidden last tile, on which a click goes to the tile."""
        interaction = self._interaction
        frame.cover(rect)
        go = partial(self._camera.visit, [cell])
        pointed = widgets.item("inset", rect, go, tr("Click to go there (L)")).pointed
        around = tiles_beside(interaction.position, [cell])
        excerpt = Excerpt(tiles=around, last_tile=cell, player=interaction.recent.player)
        radius = rect.width / 2
        draw.disc(rect.middle, radius, theme.PANEL)
        texture = self._pictures.texture_for(rect, excerpt)
        self.awaits_picture = not texture
        if not texture:
            frame.request_redraw()
        else:
            white = draw.packed_color(WHITE)
            draw.draw_list().add_image_rounded(
                texture, rect.start, rect.end, (0, 1), (1, 0), white, radius
            )
        color = badges.player_color(self._color)
        draw.ring(rect.middle, radius, WHITE if pointed else color, 2.5)
        width = outlines.label_rect(rect.middle, self._title).width
        outlines.draw_label((rect.x + max(radius, width / 2), rect.y), self._title, color)
