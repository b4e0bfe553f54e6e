"""The shelf: a row for each feature that a player holds, and in a close-up one for each gap."""

from collections.abc import Sequence
from functools import partial
from math import pi

from hyperburg.core.engine.feature import Feature
from hyperburg.graphics.color import mixed
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game.excerpt_pictures import ExcerptPictures
from hyperburg.gui.screens.tile_game.move_card import draw_line, line_height
from hyperburg.gui.widgets import draw, icons, lists, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.close_up import CloseUp
from hyperburg.play.advice.holdings import Gap, sides_lacking
from hyperburg.play.advice.useful_cells import ways_on
from hyperburg.play.hand import Hand
from hyperburg.play.interaction import Interaction, Target
from hyperburg.text.players import player_names
from hyperburg.text.shelf import (
    Line,
    Tone,
    free_text,
    merge_lines,
    needs_lines,
    odds_text,
    pay_lines,
    row_lines,
)
from hyperburg.text.terrains import feature_label
from hyperburg.text.translation import ngettext, tr

_TABS_HEIGHT = 30
_HEADING_HEIGHT = 30
_ROW_HEIGHTS = 68, 100
"""The least height of a row, and its height where there is room for larger pictures."""
_LAST_ROW_HEIGHT = 28
_PICTURE_WIDTH = 96
_TITLE = 17
_TEXT = 15


class Shelf:
    """Draws the shelf of one player at a time, with a tab for each."""

    def __init__(self, interaction: Interaction, pictures: ExcerptPictures) -> None:
        self._interaction = interaction
        self._pictures = pictures
        self._row_height: float = _ROW_HEIGHTS[0]
        self._shown: object = None
        """What the list was last drawn for. It starts at its top for a new subject or turn."""

    def draw(self, rect: Rect, pointed: list[Target]) -> None:
        """Draw the players' tabs, the rows of any close-up, and a row for each feature held.

        A row under the pointer adds its `Target` to `pointed`.
        """
        interaction = self._interaction
        tabs, rest = rect.cut_top(_TABS_HEIGHT, 4)
        self._draw_tabs(tabs, pointed)
        hand = interaction.hand
        if hand and interaction.assisted_tile:
            rest = self._draw_last_rows(rest, hand, pointed)
        subject = interaction.feature_in_close_up
        held = [facts.feature for facts in interaction.holdings[interaction.shelf_player]]
        lowest, highest = _ROW_HEIGHTS
        is_roomy = len(held) * (highest + 4) <= rest.height - _HEADING_HEIGHT
        self._row_height = highest if is_roomy else lowest
        shown = interaction.shelf_player, subject, bool(interaction.close_up), hand
        if not interaction.close_up:  # The heading then stays in sight while the rows scroll.
            heading, rest = rest.cut_top(_HEADING_HEIGHT)
            self._draw_heading(heading)
        with lists.scrolling("shelf", rest._replace(width=rest.width + 10)):
            if shown != self._shown:
                self._shown = shown
                lists.scroll_to_top()
            if interaction.close_up:
                self._draw_close_up(interaction.close_up, pointed)
                self._draw_heading(lists.next_row(_HEADING_HEIGHT, 0))
            for number, feature in enumerate(held):
                if feature is not subject:
                    self._draw_feature(f"held {number}", feature, interaction.shelf_player, pointed)
            if not held:
                lists.paragraph(self._why_empty(), theme.MUTED, theme.BODY)
            elif self._is_safe_from_merging:
                words = tr("No single tile can join any of these to a rival's.")
                lists.paragraph(words, theme.MUTED, _TEXT)

    @property
    def _is_yours(self) -> bool:
        """Whether the shelf shown is that of the player who is addressed as "you"."""
        return self._interaction.shelf_player == self._interaction.you

    @property
    def _is_safe_from_merging(self) -> bool:
        """Whether to say that none of the player's own features is one tile from a rival's.

        This is False on another player's shelf, and in a world without majorities.
        """
        interaction = self._interaction
        held = interaction.holdings[interaction.shelf_player]
        can_merge = interaction.position.rules.majorities and self._is_yours
        has_rivals = sum(map(bool, interaction.holdings)) > 1
        return (
            can_merge
            and has_rivals
            and all(set(facts.rivals) <= {interaction.you} for facts in held)
        )

    def _why_empty(self) -> str:
        """Return the text for a shelf with nothing on it."""
        if self._is_yours and self._interaction.hand:
            return tr("Nothing yet. Put your tile down, then put a chip on a part of it.")
        return tr("Nothing just now.")

    def _draw_tabs(self, rect: Rect, pointed: list[Target]) -> None:
        """Draw a tab for each player. Pointing at one lights that player's features."""
        interaction = self._interaction
        names = player_names(interaction.game.seats)
        for player, place in enumerate(rect.columns(len(names), 4)):
            chosen = player == interaction.shelf_player
            color = interaction.position.colors[player]
            choose = partial(self._choose_tab, player)
            tip = tr("See what {name} is building", name=names[player])
            item = widgets.item(f"tab {player}", place, choose, tip)
            if item.pointed and not (chosen or interaction.close_up):
                pointed.append(
                    Target(group=[each.feature for each in interaction.holdings[player]])
                )
            ground = theme.HOVER if item.pointed else theme.CONTROL
            draw.box(
                place, mixed(theme.CARD, badges.player_color(color), 0.25) if chosen else ground
            )
            if chosen:
                draw.border(place, badges.player_color(color), 1.5)
            name = draw.shortened(names[player], _TEXT, place.width - 22)
            content = place.centered(draw.measure(name, _TEXT)[0] + 17, place.height)
            sign, words = content.cut_left(14, 2)
            badges.star(sign.middle, 7, color)
            draw.text_in(words, name, size=_TEXT)

    def _choose_tab(self, player: int) -> None:
        """Close any close-up, and show a player's shelf."""
        self._interaction.close_close_up()
        self._interaction.shelf_player = player

    def _draw_heading(self, rect: Rect) -> None:
        """Draw whose shelf this is, and how many chips that player has left."""
        interaction = self._interaction
        player = interaction.shelf_player
        chips = ngettext("{n} chip left", "{n} chips left", interaction.game.chips[player])
        name = draw.shortened(player_names(interaction.game.seats)[player], _TITLE, 70)
        title = tr("What you are building")
        if not self._is_yours:
            title = tr("What {name} is building", name=name)
        aside, words = rect.inset(3, 0).cut_right(draw.measure(chips, _TEXT)[0] + 2, 6)
        if draw.fits(title, _TITLE, words._replace(height=_TITLE + 2), bold=True):
            draw.text_in(aside, chips, theme.MUTED, _TEXT, draw.RIGHT)
        else:  # The scores show the chips too.
            words = rect.inset(3, 0)
        draw.text_in(words, title, size=_TITLE, bold=True)

    def _draw_feature(
        self, name: str, feature: Feature, owner: int | None, pointed: list[Target]
    ) -> None:
        """Draw a feature as the next row, with its picture. A click opens its close-up.

        The feature that is in the close-up already gets the rules of its pay, and no picture.
        """
        interaction = self._interaction
        row = interaction.row_for(feature)
        names = player_names(interaction.game.seats)
        lines = row_lines(row, interaction.position.rules, names, owner, interaction.you)
        is_subject = feature is interaction.feature_in_close_up
        title = feature_label(
            feature.extent, with_extras=is_subject or bool(feature.kind.extras_by_cell)
        )
        if is_subject:
            lines += pay_lines(feature.kind)
        indent = 12 if is_subject else _PICTURE_WIDTH + 12
        rect = _next_row(title, lines, indent, 0 if is_subject else self._row_height)
        on_click = None if is_subject else partial(interaction.open_feature, feature)
        is_pointed = not is_subject and widgets.item(name, rect, on_click).pointed
        if is_pointed and not interaction.close_up:
            pointed.append(Target(feature=feature))
        if not lists.in_sight(rect):
            return
        is_lit = is_pointed or feature is interaction.pointed_feature
        draw.box(rect, theme.CONTROL if is_subject else theme.CARD, 8)
        if is_lit:
            draw.border(rect.inset(1), theme.TEXT, 1.5, 8)
        picture = rect.inset(4).cut_left(_PICTURE_WIDTH)[0]
        picture = picture.centered(_PICTURE_WIDTH, min(picture.height, _PICTURE_WIDTH))
        if not is_subject and (texture := self._pictures.texture_for(picture, row.excerpt)):
            draw.picture(picture, texture)
        _draw_words(rect, title, lines, indent)

    def _draw_close_up(self, close_up: CloseUp, pointed: list[Target]) -> None:
        """Draw the rows of the close-up's feature and gaps, and a button for any more gaps."""
        interaction = self._interaction
        if facts := close_up.facts:
            is_held = facts.feature.has_chip_of(interaction.shelf_player)
            owner = interaction.shelf_player if is_held else None
            self._draw_feature("subject", facts.feature, owner, pointed)
        for number, gap in enumerate(close_up.gaps, close_up.first_number):
            self._draw_gap(number, gap, close_up, pointed)
        if close_up.pages > 1:
            label = tr(
                "More gaps ({page} of {pages})", page=close_up.page + 1, pages=close_up.pages
            )
            row = lists.next_row(30, 4)
            widgets.button("more gaps", label, row, interaction.show_more_gaps, size=theme.SMALL)

    def _draw_gap(self, number: int, gap: Gap, close_up: CloseUp, pointed: list[Target]) -> None:
        """Draw a row with a gap's needs, its odds and whether the tile fits. A click opens it."""
        title = tr("Gap {number} needs", number=number)
        lines = [*needs_lines(gap.faces), Line(odds_text(gap.odds))]
        if gap.cell in close_up.openings:
            tone = Tone.PLAIN if close_up.is_a_rivals else Tone.GOOD
            facts = close_up.facts
            if (
                facts
                and len(facts.gaps) == 1
                and not self._interaction.row_for(facts.feature).finishes
            ):
                lines.append(Line(tr("Your tile fits, but leaves a new gap"), tone))
            else:
                lines.append(Line(tr("Your tile fits"), tone))
        elif reason := self._why_not_white(gap):
            lines.append(Line(reason))
        if close_up.facts:
            names = player_names(self._interaction.game.seats)
            lines += merge_lines(close_up.facts, gap.cell, names, self._interaction.you)
        rect = _next_row(title, lines, 12, 0)
        on_click = partial(self._interaction.open_gap, gap.cell)
        is_pointed = widgets.item(f"gap {number}", rect, on_click).pointed
        if is_pointed:
            pointed.append(Target(laid=gap.cell))
        draw.box(rect, theme.CONTROL if is_pointed else theme.CARD, 8)
        if is_pointed:  # In the white of the gap's own outline, so that the two are seen as one.
            draw.border(rect.inset(1), theme.TEXT, 1.5, 8)
        _draw_words(rect, title, lines, 12)

    def _why_not_white(self, gap: Gap) -> str:
        """Say why a gap is not offered although the tile has every side that it needs.

        The text is empty if the tile lacks a side, or if no help is wanted.
        """
        position = self._interaction.position
        tile = self._interaction.assisted_tile
        need = position.field.needs.get(gap.cell)
        if not (tile and need) or sides_lacking(position.rules, tile, need):
            return ""
        if ways_on(position, tile, gap.cell):
            return tr("Your tile fits, but would not help you here")
        return tr("Your tile has these sides, but in other places")

    def _draw_last_rows(self, room: Rect, hand: Hand, pointed: list[Target]) -> Rect:
        """Draw the bottom rows, which count the features that the tile can block or put a chip on.

        Returns the room that is left above them.
        """
        if blockable := self._interaction.blockable:
            rect, room = room.cut_bottom(_LAST_ROW_HEIGHT, 4)
            title = ngettext("{n} thing to block", "{n} things to block", len(blockable))
            tip = tr("Your tile can make these harder for a rival to finish. Click to see each.")
            self._draw_stepping_row("blockable", rect, title, tip, blockable, pointed)
        if hand.position.chips[hand.player]:
            rect, room = room.cut_bottom(_LAST_ROW_HEIGHT, 4)
            tip = tr("Your tile can join these, and they have no chip. Click to see each. (G)")
            free = hand.free
            self._draw_stepping_row("free", rect, free_text(free), tip, free.features, pointed)
        return room

    def _draw_stepping_row(
        self,
        name: str,
        rect: Rect,
        title: str,
        tip: str,
        features: list[Feature],
        pointed: list[Target],
    ) -> None:
        """Draw a button that lights some features when pointed at, or plain text if there are none.

        Each click opens the close-up of the next feature. A small button then leads back.
        """
        interaction = self._interaction
        if not features:
            draw.text_in(rect.inset(12, 0), title, theme.MUTED, 16)
            return
        if (shown := interaction.feature_in_close_up) in features and len(features) > 1:
            number = features.index(shown) + 1
            title = tr("{number} of {count}. See the next", number=number, count=len(features))
            tip = ""
            back, rect = rect.cut_left(36, 4)
            open_previous = partial(interaction.open_next, features, -1)
            widgets.button(f"{name} back", "", back, open_previous, tr("See the one before"))
            icons.arrow(back.middle, 6, pi)
        open_next = partial(interaction.open_next, features, 1)
        is_pointed = widgets.item(name, rect, open_next, tip).pointed
        if is_pointed and not interaction.close_up:
            pointed.append(Target(group=features))
        draw.box(rect, theme.HOVER if is_pointed else theme.CONTROL, 8)
        arrow, words = rect.inset(12, 0).cut_right(10, 6)
        icons.arrow(arrow.middle, 6, 0)
        draw.text_in(words, title, size=16, bold=True)


def _words_height(title: str, lines: Sequence[Line], width: float) -> float:
    """Return the height of a row's title and lines, wrapped to a width."""
    title_height = draw.measure(title, _TITLE, width, bold=True)[1] + 3
    return title_height + sum(line_height(line, width, _TEXT) for line in lines) - 2


def _next_row(title: str, lines: Sequence[Line], indent: float, least: float) -> Rect:
    """Reserve the list's next row, tall enough for a title and lines, and return its rectangle."""
    height = _words_height(title, lines, lists.row_width() - indent - 4)
    return lists.next_row(max(height + 12, least), 4)


def _draw_words(row: Rect, title: str, lines: Sequence[Line], indent: float) -> None:
    """Draw a row's title and lines after an indent, centered from top to bottom."""
    width = row.width - indent - 4
    height = _words_height(title, lines, width)
    rest = Rect(row.x + indent, row.middle[1] - height / 2, width, height)
    draw.text(rest.start, title, theme.TEXT, _TITLE, width, bold=True)
    rest = rest.cut_top(draw.measure(title, _TITLE, width, bold=True)[1] + 3)[1]
    for line in lines:
        rest = draw_line(line, rest, _TEXT)
