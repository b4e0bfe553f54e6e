"""The card that says, before a move is made, what it would merge, complete and score."""

from collections import Counter
from collections.abc import Sequence

from hyperburg.advice.effect import FREE_VERBS
from hyperburg.advice.holdings import faces_needed
from hyperburg.color import Color
from hyperburg.engine.move import Move
from hyperburg.screens import badges
from hyperburg.screens.tile_game.move_panel import BEARING_COLORS
from hyperburg.table.hand import Ghost, Hand
from hyperburg.table.interaction import Interaction
from hyperburg.table.options import Assistance
from hyperburg.ui import draw, theme
from hyperburg.ui.rect import Rect
from hyperburg.wording.effects import NO_EFFECT, change_text, effect_text
from hyperburg.wording.features import faces_text
from hyperburg.wording.phrases import one

_WIDEST = 460
_MOST_EFFECTS = 5
_NOTHING_INSPECTED = "Point at anything that is built on a tile"

Row = tuple[str, Color, str | None]


def preview_rows(interaction: Interaction) -> list[Row]:
    hand, move, table = interaction.placing, interaction.previewed, interaction.table
    if hand and move:
        return _rows_for_move(hand, move, table.hint, table.names)
    if hand and hand.ghost:
        return _rows_for_misfit(hand, hand.ghost)
    nothing_inspected = interaction.inspecting and not interaction.lit
    return [(_NOTHING_INSPECTED, theme.MUTED, None)] if nothing_inspected else []


def _rows_for_misfit(hand: Hand, ghost: Ghost) -> list[Row]:
    faces = faces_text(faces_needed(hand.position.rules, hand.position.field.needs[ghost.cell]))
    return [(f"The tile cannot lie here: it would have to meet {faces}.", theme.BAD, None)]


def _rows_for_move(hand: Hand, move: Move, hint: Move | None, names: Sequence[str]) -> list[Row]:
    """A move's effects. With less than full assistance, none until the tile is down."""
    rows: list[Row] = []
    if hint and hint[:2] == move[:2] and not hand.down:
        claimed = hand.piece_claimed_by(hint)
        chip = f"{one(claimed.kind.chip)} on the {claimed.terrain}" if claimed else "no chip"
        rows.append((f"Hint: the tile here, with {chip}", theme.ACCENT, None))
        move = hint
    elif hand.assistance is not Assistance.FULL and not hand.down:
        return rows
    effects, you = hand.effects.in_full(move), hand.position.current
    # An offer of a claim gives way to what happens whether or not one is made.
    counts = Counter(sorted(effects, key=lambda e: e.verb in FREE_VERBS and not e.scores))
    for effect, count in list(counts.items())[:_MOST_EFFECTS]:
        text = effect_text(effect, names, you)
        text = text[0].upper() + text[1:] + f" (×{count})" * (count > 1)
        rows.append((text, BEARING_COLORS[effect.bearing], effect.terrain))
    if any(change := hand.effects.change(move)):
        rows.append((change_text(change, names), theme.MUTED, None))
    return rows if effects else [*rows, (NO_EFFECT.capitalize(), theme.MUTED, None)]


def draw_preview(area: Rect, rows: Sequence[Row], at_top: bool) -> None:
    if not rows:
        return
    room = min(area.width - 16, _WIDEST) - 48
    sizes = [draw.measure(text, theme.BODY, room) for text, _, _ in rows]
    width, height = max(w for w, _ in sizes) + 48, sum(h + 4 for _, h in sizes) + 14
    y = area.y + 92 if at_top else area.bottom - height - 8
    card = Rect(area.middle[0] - width / 2, y, width, height)
    draw.card(card)
    y = card.y + 9
    for (text, color, terrain), (_, tall) in zip(rows, sizes, strict=True):
        if terrain:
            badges.terrain((card.x + 19, y + 8), 7.5, terrain)
        draw.text((card.x + (35 if terrain else 24), y), text, color, width=room)
        y += tall + 4
