"""The places where random input starts, since by itself it would seldom get that far."""

import time
from collections.abc import Callable
from random import Random

from pyglet.window import key

from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import AnyGame, SavedGame
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.formats.kind_lookup import kind_for
from hyperburg.core.seats import Seat
from hyperburg.gui.screens.tile_game.game_screen import GameScreen
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.window.window import Window
from hyperburg.net.hosting import HostRoom
from hyperburg.net.inbox import ForRoom, NewOffer
from hyperburg.net.joining import GuestRoom
from hyperburg.net.membership import forget_membership
from hyperburg.net.plans import plan_new_game, sign_offer
from hyperburg.play.lessons.courses import course_for
from hyperburg.play.options import Assistance
from hyperburg.play.puzzles.book import book

Start = Callable[[Window, str, Random], None]
"""A function that takes the window to a starting place, in the world of that name."""

_MOVES = 20
_SCHOOL_SIZE = 5
_NAMES = "Ann", "Bartholomew the Long-Named", "李", "שרה", "%s ##"
_PATIENCE = 90  # Seconds.
_FROM_THE_MAIN_MENU = (
    ("new game",),
    ("new game", "more options"),
    ("deal of the day",),
    ("learn",),
    ("puzzles",),
    ("school game",),
    ("games", "tab: records", "opponents"),
    ("games", "open a file"),
    ("settings",),
)


def in_a_game(window: Window, rules: str, rng: Random) -> None:
    """Open a game that has some moves left."""
    _show(window, _game(rules, rng, left=rng.randint(4, _MOVES)))


def in_a_close_up(window: Window, rules: str, rng: Random) -> None:
    """Open a game near its end, with the close-up of a feature."""
    _show(window, _game(rules, rng, left=rng.randint(2, 6)))
    window.app.act(rng.choice((Action.NEXT_HELD, Action.PREVIOUS_HELD, Action.NEXT_FREE)))


def with_the_advisor(window: Window, rules: str, rng: Random) -> None:
    """Open a game with the Advisor switched on."""
    _show(window, _game(rules, rng, left=rng.randint(4, 12)), Assistance.ADVISOR)


def near_the_end(window: Window, rules: str, rng: Random) -> None:
    """Open a game that has one move left."""
    _show(window, _game(rules, rng, left=1))


def in_a_review(window: Window, rules: str, rng: Random) -> None:
    """Open a game, and start Review from its menu."""
    # With a whole round left, the bots cannot end the game before the menu is opened.
    _show(window, _game(rules, rng, left=rng.randint(5, 9)))
    press_controls(window, "menu", "review")


def with_the_coach(window: Window, rules: str, rng: Random) -> None:
    """Ask the coach about a finished game, and wait until it has had a first look."""
    _show(window, _game(rules, rng, left=0))
    wait_for_the_coach(window)


def wait_for_the_coach(window: Window) -> None:
    """Review the finished game that is shown, until the coach has judged every move."""
    screen = window.app.screen
    deadline = time.monotonic() + _PATIENCE
    assert isinstance(screen, GameScreen) and screen.coaching
    screen.review_the_result()
    while not screen.coaching.coach.analysis.all_judged:
        assert time.monotonic() < deadline, "the coach found nothing"
        screen.advance(1)
        time.sleep(0.02)


def in_a_second_try(window: Window, rules: str, rng: Random) -> None:
    """Open Try again on one of the first player's moves."""
    with_the_coach(window, rules, rng)
    screen = window.app.screen
    assert isinstance(screen, GameScreen) and screen.coaching
    coach = screen.coaching.coach
    judgements = [each for each in coach.analysis.judgements.values() if coach.can_try_again(each)]
    window.app.show_retry(coach.second_chance(rng.choice(judgements)), screen.camera.state())


def in_a_lesson(window: Window, rules: str, rng: Random) -> None:
    """Open a random lesson of the world's course."""
    course = course_for(rules)
    assert course
    window.app.show_tutorial(rng.randrange(len(course.lessons)), rules)


def at_a_puzzle(window: Window, rules: str, rng: Random) -> None:
    """Open a random puzzle of the world."""
    places = [place for place, puzzle in enumerate(book()) if puzzle.world == rules]
    window.app.show_puzzle(rng.choice(places))


def in_the_record(window: Window, rules: str, rng: Random) -> None:
    """Open the record, with a result in that world."""
    _show(window, _game(rules, rng, left=0))
    window.app.show_menu()
    press_controls(window, "games", "tab: records")


def in_a_waiting_room(window: Window, rules: str, rng: Random) -> None:
    """Open the host's or a guest's waiting room of a game by messages."""
    room = _room_with_a_guest(rules, rng)
    if rng.random() < 0.5:
        window.app.friends.take_in(ForRoom(room.membership, None))
    else:
        forget_membership(room.offer.id)  # Now the invitation seems to come from a friend.
        window.app.friends.take_in(NewOffer(room.offer.json))


def in_a_shared_game(window: Window, rules: str, rng: Random) -> None:
    """Start a game by messages with a friend who has the last seat, and never answers."""
    window.app.friends.start_as_host(_room_with_a_guest(rules, rng))
    while not window.app.screen.table:
        assert not window.app.dialogs, "the game did not open"
        window.app.advance(0)


def in_a_dialog(window: Window, rules: str, rng: Random) -> None:
    """Open a random dialog or page, from a game's menu or from the main menu."""
    if rng.random() < 0.5:
        in_a_game(window, rules, rng)
        press_controls(window, "menu", rng.choice(("options", "save a copy", "new game", "help")))
    else:
        window.app.show_menu()
        press_controls(window, *rng.choice(_FROM_THE_MAIN_MENU))


IN_EVERY_GAME: tuple[Start, ...] = (
    in_a_game,
    near_the_end,
    in_a_review,
    in_the_record,
    in_a_dialog,
    in_a_waiting_room,
    in_a_shared_game,
)
IN_TILE_GAMES: tuple[Start, ...] = (
    *IN_EVERY_GAME,
    in_a_close_up,
    with_the_advisor,
    with_the_coach,
    in_a_second_try,
    in_a_lesson,
    at_a_puzzle,
)


def _game(rules: str, rng: Random, left: int) -> AnyGame:
    """Make a game with `left` moves to go, and a few passes. The first seat is a person's."""
    kind = kind_for(rules)
    players, size = (rng.choice((2, 2, 3, 5)), _MOVES) if kind.has_length else (2, _SCHOOL_SIZE)
    game: AnyGame = kind.new(Setup(rules, players, size), rng.getrandbits(31))
    bot = kind.bot("easy", rng.getrandbits(31))
    while not game.over:
        passes = isinstance(game, TileGame) and rng.random() < 0.08
        kind.play(game, None if passes else bot.choose_or_pass(game))
    for _ in range(min(left, game.turn - 1)):
        game.undo()
    levels = None, *(rng.choice((None, "easy")) for _ in range(players - 1))
    game.reseat(list(map(Seat, rng.sample(_NAMES, players), levels)))
    return game


def _room_with_a_guest(rules: str, rng: Random) -> HostRoom:
    """Make a host's waiting room for play by messages, in which one friend is seated."""
    setup = Setup(rules, 2, _SCHOOL_SIZE)
    if kind_for(rules).has_length:
        setup = Setup(rules, rng.randint(2, 5), _MOVES)
    friend, *ours = rng.sample(_NAMES, rng.randint(2, setup.players))
    plan = plan_new_game(setup, ours)._replace(allows_help=rng.random() < 0.5)
    room = HostRoom(sign_offer(plan, []), [])
    guest = GuestRoom([friend], [])
    guest.receive_offer(room.offer.json)
    guest.accept()  # The host's own membership will replace this one.
    room.take_join(guest.letter().join)
    return room


def _show(window: Window, game: AnyGame, assistance: Assistance = Assistance.NORMAL) -> None:
    """Open a game in the window, with Undo allowed and the same assistance for everyone."""
    options = {"take_backs": "any", "assistance": [assistance] * len(game.seats)}
    window.app.play(SavedGame(game, {"table": options}))


def press_controls(window: Window, *controls: str) -> None:
    """Press each control with the keys, since two quick clicks could be a double one."""
    for name in controls:
        window.wake()
        window.tick()
        assert name in frame.controls, f"no control is named {name!r}"
        window.app.keys_in_panels = True
        frame.focus_control(name)
        for symbol in (0, key.ENTER):
            window.input.on_key_press(symbol, 0)
            window.input.on_key_release(symbol, 0)
