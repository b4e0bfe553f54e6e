"""The card that says, before a move is made, what it would merge, complete and score."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hyperburg.core.engine.move import Move, piece_claimed
from hyperburg.graphics.color import Color
from hyperburg.graphics.scene.palette import CLASH
from hyperburg.gui.screens import badges
from hyperburg.gui.screens.tile_game.choice_list import BEARING_COLORS, CHANGE_WIDTH, draw_change
from hyperburg.gui.widgets import draw, icons, theme
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.effect import FREE_VERBS
from hyperburg.play.advice.holdings import faces_needed
from hyperburg.play.hand import Ghost, Hand
from hyperburg.play.interaction import Interaction
from hyperburg.play.options import Assistance
from hyperburg.text.effects import IF_IT_ENDED, NO_EFFECT, effect_text
from hyperburg.text.features import faces_text
from hyperburg.text.phrases import one, shown_names
from hyperburg.text.standing import stake_text

_WIDEST = 440
_TEXT = 15
_MOST_EFFECTS = 5
_NOTHING_INSPECTED = "Point at anything that is built on a tile"


class Row(NamedTuple):
    """A line of the card. A `change` to each player's points follows its words."""

    text: str
    color: Color = theme.MUTED
    terrain: str | None = None
    change: tuple[int, ...] = ()
    illegal: bool = False


def preview_rows(interaction: Interaction) -> list[Row]:
    rows = _rows_for_ghost(interaction)
    hand = interaction.placing
    if hand and (at_stake := hand.at_stake):
        rows.append(Row(stake_text(at_stake[0], hand.moves_left), theme.ACCENT))
    return rows


def _rows_for_ghost(interaction: Interaction) -> list[Row]:
    hand = interaction.placing
    move = interaction.previewed
    table = interaction.table
    if hand and move:
        return _rows_for_move(hand, move, table.bots.hint, shown_names(table.game.names))
    if hand and hand.ghost:
        return _rows_for_misfit(hand, hand.ghost)
    nothing_inspected = interaction.inspecting and not interaction.lit
    return [Row(_NOTHING_INSPECTED)] if nothing_inspected else []


def _rows_for_misfit(hand: Hand, ghost: Ghost) -> list[Row]:
    rules = hand.position.rules
    need = hand.position.field.needs[ghost.cell]
    subject = "The tile cannot" if rules.matching.odds_of(need) else "No tile can ever"
    text = f"{subject} lie here: it would have to meet {faces_text(faces_needed(rules, need))}."
    if ghost.crossed:
        text = f"{subject} lie here: the terrains match, but a slit runs the wrong way."
    return [Row(text, theme.TEXT, illegal=True)]


def _rows_for_move(hand: Hand, move: Move, hint: Move | None, names: Sequence[str]) -> list[Row]:
    """A move's effects. With less than full assistance, none until the tile is down."""
    rows: list[Row] = []
    if hint and hint[:2] == move[:2] and not hand.down:
        claimed = piece_claimed(hint, hand.position.rules)
        chip = f"{one(claimed.kind.chip)} on the {claimed.terrain}" if claimed else "no chip"
        chip = chip if hint.recall is None else "a recall"
        rows.append(Row(f"Hint: the tile here, with {chip}", theme.ACCENT))
        move = hint
    elif hand.assistance is not Assistance.FULL and not hand.down:
        return rows
    effects = hand.effects.in_full(move)
    you = hand.position.current
    # An offer of a claim gives way to what happens whether or not one is made.
    counts = Counter(sorted(effects, key=lambda e: e.verb in FREE_VERBS and not e.scores))
    change = hand.effects.change(move)
    behind = change[you] * len(change) < sum(change)
    offers = [effect for effect in counts if effect.verb in FREE_VERBS and not effect.scores]
    # The balls name every claim, so the card names one at most, and those that start an invasion.
    unsaid = [effect for effect in offers[1:] if not effect.others]
    for effect in [effect for effect in counts if effect not in unsaid][:_MOST_EFFECTS]:
        text = effect_text(effect, names, you)
        color = BEARING_COLORS[effect.bearing]
        text = text[0].upper() + text[1:] + f" (×{counts[effect]})" * (counts[effect] > 1)
        rows.append(
            Row(text, theme.TEXT if behind and color == theme.GOOD else color, effect.terrain)
        )
    if any(change):
        rows.append(Row(IF_IT_ENDED, change=change))
    return rows or [Row(NO_EFFECT.capitalize())]


def draw_preview(area: Rect, rows: Sequence[Row], at_top: bool) -> None:
    if not rows:
        return
    room = min(area.width - 16, _WIDEST) - 42
    sizes = [draw.measure(row.text, _TEXT, room) for row in rows]
    changes = [sum(map(bool, row.change)) * CHANGE_WIDTH for row in rows]
    width = max(wide + more for (wide, _), more in zip(sizes, changes, strict=True)) + 42
    height = sum(tall + 3 for _, tall in sizes) + 11
    y = area.y + 6 if at_top else area.bottom - height - 6
    card = Rect(area.middle[0] - width / 2, y, width, height)
    draw.card(card, CLASH if rows[0].illegal else theme.BORDER)
    y = card.y + 7
    for row, (wide, tall), more in zip(rows, sizes, changes, strict=True):
        if row.terrain:
            badges.terrain((card.x + 16, y + 8), 7, row.terrain)
        elif row.illegal:
            icons.cross((card.x + 16, y + 8), 5, CLASH, 3)
        draw.text((card.x + 30, y), row.text, row.color, _TEXT, room)
        draw_change(Rect(card.x + 37 + wide, y, more, tall), row.change)
        y += tall + 3
