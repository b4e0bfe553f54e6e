"""The list of saved games, two to a row, each with its picture."""

from functools import partial

from hyperburg.core.messages import Message
from hyperburg.core.printable import printable
from hyperburg.gui.screens.host import Host
from hyperburg.gui.screens.menus.form import Form, one_line
from hyperburg.gui.screens.menus.saved_games import SavedGames, draw_game_name
from hyperburg.gui.screens.message_box import MessageBox
from hyperburg.gui.widgets import draw, lists, slabs, theme, widgets
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.daily_game import deal_with_id
from hyperburg.storage.library import DamagedGame, LibraryEntry
from hyperburg.storage.provenance import counts_as_result
from hyperburg.storage.summary import Summary
from hyperburg.text.players import player_names
from hyperburg.text.saved_games import progress_text, standing_text, turn_text, when_text
from hyperburg.text.translation import format_list, tr, translate

_ROW = 108
_GAP = 8
_UNRECORDED = Message("Your record cannot be saved, so the game was not deleted.")


class GameList:
    """Lists the saved games, newest first. It reads and paints only those that are in sight."""

    def __init__(self, host: Host, saved: SavedGames) -> None:
        self._host = host
        self._saved = saved
        self._awaited: list[LibraryEntry] = []

    def advance(self) -> bool:
        """Return whether a frame is needed, because a thread has finished reading a listed game."""
        return any(map(self._saved.library.summary, self._awaited))

    def draw(self, rect: Rect) -> None:
        """Draw the cards of the saved games that are in sight, or say that there are none."""
        games = self._saved.library.games
        self._awaited = []
        if not games:
            words = tr("Every game is saved as you play, and will be listed here.")
            draw.text_in(rect, words, theme.MUTED, 18, draw.MIDDLE)
            return
        with lists.scrolling("saved games", rect._replace(width=rect.width + 10)):
            for line, row in lists.even_rows((len(games) + 1) // 2, _ROW, _GAP):
                indices = range(2 * line, len(games))
                for card, index in zip(row.columns(2, 12), indices, strict=False):
                    self._draw_card(card, index + 1, games[index])

    def _draw_card(self, card: Rect, number: int, game: LibraryEntry) -> None:
        """Draw the button that opens a saved game, and beside it the button that deletes it.

        The first shows the game's summary, or that it is damaged or still being read.
        """
        corner, card = card.cut_right(32, 2)
        visible = lists.in_sight(card)
        open_game = partial(self._host.open_file, game.path)
        tip = self._description(game) if visible else ""
        face = widgets.raised(f"game {number}", card, open_game, slabs.QUIET, tip).inset(7)
        delete = widgets.item(
            f"delete {number}", corner, partial(self._ask_to_delete, game), tr("Delete this game")
        )
        if not visible:
            return
        if delete.pointed:
            draw.box(corner, theme.CONTROL)
        slabs.glyph("bin", corner.middle, theme.BAD if delete.pointed else theme.FAINT)
        summary = self._saved.library.summary(game)
        if isinstance(summary, Summary):
            self._draw_summary(face, game, summary)
        elif isinstance(summary, DamagedGame):
            title, reason = face.inset(8, 18).cut_top(28)
            one_line(title, tr("Damaged: {file}", file=printable(game.name)), theme.BAD)
            one_line(reason, printable(translate(summary.reason)), theme.MUTED, 15)
        else:
            self._awaited.append(game)
            one_line(face.inset(8), tr("Reading…"), theme.MUTED)

    def _draw_summary(self, rect: Rect, game: LibraryEntry, summary: Summary) -> None:
        """Draw a game's picture, its world, how it stands, its date and its players."""
        picture, words = rect.cut_left(rect.height * 1.2, 12)
        self._saved.thumbnails.show_game(picture, game, summary.rules)
        form = Form(words)
        draw_game_name(form.take(24, 2), summary, theme.TEXT, 17, bold=True)
        one_line(
            form.take(19, 0), turn_text(summary), theme.MUTED if summary.over else theme.ACCENT, 15
        )
        facts = f"{progress_text(summary)} · {when_text(game.date)}"
        one_line(form.take(19, 3), facts, theme.MUTED, theme.SMALL)
        self._saved.draw_players(form.rest, summary, theme.TEXT)

    def _description(self, game: LibraryEntry) -> str:
        """Return a saved game's players and standing as two lines, for a tooltip or a question.

        For a damaged game it is the file's name and the reason, and for an unread one the name
        alone.
        """
        summary = self._saved.library.summary(game)
        if isinstance(summary, Summary):
            return f"{format_list(player_names(summary.seats))}\n{standing_text(summary)}"
        name = printable(game.name)
        return f"{name}\n{printable(translate(summary.reason))}" if summary else name

    def _ask_to_delete(self, game: LibraryEntry) -> None:
        """Open a dialog that asks whether to delete a saved game, and says what that means."""
        summary = self._saved.library.summary(game)
        warning = tr("This cannot be undone.")
        if isinstance(summary, Summary) and counts_as_result(summary):
            warning = tr("This cannot be undone. Your record stays as it is.")
        elif isinstance(summary, Summary) and self._is_begun_daily_game(summary):
            warning = tr(
                "This cannot be undone. Starting this daily game again counts as a take-back."
            )
        text = f"{self._description(game)}\n{when_text(game.date)}\n\n{warning}"
        agree = tr("Delete"), partial(self._delete, game)
        self._host.open(MessageBox(self._host, tr("Delete this game?"), text, agree))

    def _is_begun_daily_game(self, summary: Summary) -> bool:
        """Return whether a game is a daily game that has moves, but no result yet."""
        is_decided = summary.id in self._host.results.by_id
        return bool(deal_with_id(summary.id) and summary.turn and not is_decided)

    def _delete(self, game: LibraryEntry) -> None:
        """Delete a saved game after copying any result to the record, or show why that failed.

        The game for Continue is then looked for again.
        """
        saved = self._saved
        recorded = saved.backlog.record_before_deleting(game)
        problem = saved.library.delete(game) if recorded else _UNRECORDED
        if problem:
            title = tr("The game is still there")
            self._host.open(MessageBox(self._host, title, translate(problem)))
        saved.find_latest()
