"""The top of the column: the tile in hand with its buttons, or the bots' pace while they play."""

from hyperburg.gui.screens.bars import Tool, draw_tool
from hyperburg.gui.screens.pace import pace_slider, pace_text
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets import draw, theme, widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.hand import Hand
from hyperburg.play.table import Presence
from hyperburg.text.players import player_names
from hyperburg.text.translation import ngettext, pgettext, tr

_BUTTONS_WIDTH = 112
_BUTTON_HEIGHT = 32


def draw_hand_panel(rect: Rect, parts: GameParts, hidden: frozenset[str]) -> None:
    """Draw the tile in hand, whose it is, and its buttons but for those named in `hidden`.

    After a staged move the tile is the one just laid. Where only bots play, the buttons are Pause
    and the pace slider.
    """
    interaction = parts.interaction
    hand = interaction.hand
    draw.box(rect, theme.CARD, 10)
    side, picture = rect.inset(8).cut_right(_BUTTONS_WIDTH, 4)
    if interaction.tile_shown:
        parts.view.tile_in_hand.draw(picture)
        frame.add_control("tile in hand", picture)
        if hand:
            widgets.tip_over(picture.cut_left(22)[1], tr("Drag your tile to turn it"))
    elif _is_dealt_out_of_sight(parts):
        words = tr("You cannot see this tile yet.")
        draw.text_in(picture.inset(12), words, theme.MUTED, 16, draw.MIDDLE)
    if interaction.discarded and not interaction.looking_back:
        note = ngettext(
            "{n} tile that fitted nowhere was put aside.",
            "{n} tiles that fitted nowhere were put aside.",
            len(interaction.discarded),
        )
        draw.text(picture.start, note, theme.ACCENT, 14, picture.width)
    tools = _hand_tools(hand, parts) if hand else _waiting_tools(parts)
    tools = [tool for tool in tools if tool.name not in hidden]
    buttons, side = side.cut_bottom(len(tools) * (_BUTTON_HEIGHT + 6) - 6, 6)
    for tool in tools:
        place, buttons = buttons.cut_top(_BUTTON_HEIGHT, 6)
        draw_tool(tool, place, parts.host.press)
    if tools and interaction.table.bots.play_alone:
        place, side = side.cut_bottom(_BUTTON_HEIGHT, 6)
        pace_slider(parts.host, place, pace_text(parts.host.settings))
    name = draw.shortened(player_names(interaction.game.seats)[interaction.game.current], 17, 70)
    title = tr("Your tile") if hand or interaction.halted else tr("{name}'s tile", name=name)
    draw.text_in(side, title, size=17, align=draw.MIDDLE, bold=True)


def _is_dealt_out_of_sight(parts: GameParts) -> bool:
    """Return whether it is the turn of a friend who is away, or who plays by messages.

    The tile is dealt on that friend's computer, so it may not be known here. This is False in a
    review, after a staged move, and once the game is over.
    """
    interaction = parts.interaction
    friends = interaction.table.friends
    if not friends or interaction.looking_back or interaction.game.over:
        return False
    return friends.presence(interaction.game.current) in (Presence.AWAY, Presence.BY_MESSAGES)


def _hand_tools(hand: Hand, parts: GameParts) -> list[Tool]:
    """Return the Turn button, Hint if help is allowed, and Put down if the selected place fits."""
    can_turn = not hand.down or len(hand.ways_on(hand.down.at)) > 1
    tip = tr("Turn your tile to the next way that fits (R)")
    turn = Tool("rotate", pgettext("a tile", "Turn"), Action.ROTATE, tip, enabled=can_turn)
    seeking = parts.interaction.table.bots.seeking_hint
    label = "…" if seeking else tr("Hint")
    tools = [
        turn,
        Tool(
            "hint",
            label,
            Action.HINT,
            tr("Show a strong move. Your record notes hints. (H)"),
            False,
            not seeking,
        ),
    ]
    if not parts.interaction.table.allows_help:
        tools.pop()
    if hand.selected and not (hand.down or hand.selected.clashes):
        tip = tr("Put your tile where it is shown (Enter)")
        # On top, so that the other buttons stay where they are.
        tools.insert(0, Tool("put down", tr("Put down"), Action.CONFIRM, tip, lit=True))
    return tools


def _waiting_tools(parts: GameParts) -> list[Tool]:
    """Return a list with Resume if the bots are paused, or with Pause if only bots play.

    Otherwise, and always in a review or after a staged move, the list is empty.
    """
    bots = parts.interaction.table.bots
    if parts.interaction.looking_back or not (bots.play_alone or bots.paused):
        return []
    label = tr("Resume") if bots.paused else tr("Pause")
    return [Tool("pause", label, Action.PAUSE, tr("Stop or start the game (P)"), bots.paused)]
