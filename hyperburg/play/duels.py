"""Games against one bot that need no setting up: an opponent of the ladder, or the daily game."""

from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from hyperburg.core.errors import RecordError
from hyperburg.core.formats import AnyGame, SavedGame, read_saved_game
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.json_file import read_bytes
from hyperburg.core.formats.kind_lookup import kind_for, kind_of
from hyperburg.core.formats.writing import Snapshot
from hyperburg.core.printable import printable
from hyperburg.core.seats import Seat
from hyperburg.play.daily_game import DailyDeal
from hyperburg.play.options import Options
from hyperburg.play.starting import bot_seed_for, new_saved_game
from hyperburg.play.worlds import world_named
from hyperburg.storage import provenance
from hyperburg.storage.library import Library
from hyperburg.storage.settings import Settings


class BegunGame(NamedTuple):
    """An unfinished saved game, and how far it has come."""

    path: Path
    turn: int
    length: int


def ladder_game(rules: str, level: str, settings: Settings) -> SavedGame:
    """Return a new `SavedGame` of one person, who starts, against a bot level.

    It has the world's usual length, or in the school game the board size that was chosen last.
    """
    size = world_named(rules).length if kind_for(rules).has_length else settings.school_size
    return _game_against_bot(Setup(rules, 2, size), None, level, settings)


def next_ladder_game(played: AnyGame, level: str, settings: Settings) -> SavedGame:
    """Return a new game against a bot level, with a finished game's world, length and person."""
    setup = kind_of(played).setup_of(played)
    saved = _game_against_bot(Setup(setup.rules, 2, setup.size), None, level, settings)
    person = next((seat for seat in played.seats if not seat.bot), None)
    if person and person.name not in kind_of(played).colors:
        saved.game.change_seat(0, person)
    return saved


def daily_game(deal: DailyDeal, settings: Settings) -> SavedGame:
    """Return a new try at a daily game, ready to play, with the id that all its tries share."""
    saved = _game_against_bot(Setup(deal.rules, 2, deal.moves), deal.seed, deal.opponent, settings)
    saved.window[provenance.KEY] = provenance.Provenance(deal.id).to_json()
    return saved


def begun_daily_game(deal: DailyDeal, library: Library) -> BegunGame | None:
    """Return the path and progress of the newest unfinished save of a daily game, or None."""
    for saved in library.games:
        if saved.date.date() < deal.day - timedelta(days=2):  # Allowing for a change of time zone.
            break
        try:
            if deal.id.encode() in read_bytes(saved.path):
                game, window, _ = read_saved_game(saved.path)
                found = provenance.Provenance.of(Snapshot.of(game), window)
                if found.id == deal.id and not (found.watched or game.over):
                    return BegunGame(saved.path, game.turn, kind_of(game).most_moves(game))
        except RecordError:
            continue  # The list of saved games says what is wrong with it.
    return None


def _game_against_bot(setup: Setup, seed: int | None, level: str, settings: Settings) -> SavedGame:
    """Return a new `SavedGame` in which the settings' first person starts against a bot level."""
    kind = kind_for(setup.rules)
    game = kind.new(setup, seed)
    people = (name for name, bot in zip(settings.names, settings.bots, strict=True) if not bot)
    name = printable(next(people, "")).strip() or kind.colors[0]
    game.reseat([Seat(name), Seat(kind.colors[1], level)])
    options = Options.from_json(None, game)
    options.bot_seed = bot_seed_for(seed)
    return new_saved_game(game, options)
