"""A tour of every screen and dialog of the real application, laid out but never painted.

The menus are explored by pressing every control, so a new dialog joins the tour by itself.
"""

import re
from collections import Counter
from functools import cache, partial
from itertools import product
from types import SimpleNamespace

from hyperburg.core.bots.bot import TileBot
from hyperburg.core.engine.game import TileGame
from hyperburg.core.formats import SavedGame
from hyperburg.core.formats.game_kind import Setup
from hyperburg.core.school.game import PaperGame
from hyperburg.core.seats import Seat
from hyperburg.gui.screens.friends import friends_page
from hyperburg.gui.screens.friends.friends_page import FriendsPage
from hyperburg.gui.screens.friends.guest_screen import GuestScreen
from hyperburg.gui.screens.friends.host_screen import HostScreen
from hyperburg.gui.screens.learn.help import Help
from hyperburg.gui.widgets import widgets
from hyperburg.gui.widgets.actions import Action
from hyperburg.gui.widgets.frame import frame
from hyperburg.gui.window.application import App
from hyperburg.net.hosting import HostRoom
from hyperburg.net.joining import GuestRoom, GuestStage
from hyperburg.net.plans import plan_new_game, sign_offer
from hyperburg.play.advice.analysis import Analysis, work_through
from hyperburg.play.lessons.courses import OFFERED
from hyperburg.play.lessons.goals import Objection
from hyperburg.play.puzzles.book import book
from hyperburg.play.puzzles.goals import legal_moves
from hyperburg.play.session import Play
from support.friends import Friend
from support.games import knotted_game
from support.panels import Sounds
from support.screen_tour import tour
from support.wording import NAMES

# These would change the language, write or delete files, leave the home folder or open a socket.
_NEVER_PRESSED = re.compile(
    r"(language|entry|place) \w+|system language|save|confirm|agree|up"
    r"|live: \w+|rewind|go on|paste.*"
)
_MOST_ALIKE = 3
"""How many controls are pressed whose names differ only in a number."""
_WORLDS = {"classic": 5, "discovery": 2, "canyons": 2, "hyperbolic": 3, "cube-3": 2}
"""The worlds whose game screens differ in their words, each with a number of players."""


class HeldApp(App):
    """An application that, while it is held, stays on its screen and closes no dialog."""

    is_held = False

    def show(self, make_screen):
        if not self.is_held:
            super().show(make_screen)

    def close_dialog(self):
        if not self.is_held:
            super().close_dialog()

    def close_down_to(self, top):
        while self.top is not top:
            super().close_dialog()


class WholeTour:
    """Leads an application through its screens, and collects the texts that they draw."""

    def __init__(self, bench, drawn_text, monkeypatch, folder):
        self.strings = {}
        self.misfits = {}
        self.visited = set()
        """The classes of the screens and dialogs that were shown."""
        self.app = HeldApp()
        self.app.settings.animations = False
        self.app.sounds = Sounds()
        self._bench = bench
        self._folder = folder
        self._drawn_text = drawn_text
        self._callbacks = {}
        self._explored = set()
        self._add_item = widgets.item
        monkeypatch.setattr(widgets, "item", self._record_item)
        monkeypatch.setattr(friends_page, "LocalNetwork", partial(SimpleNamespace, close=int))
        self.app.show_menu()
        bench.show(lambda _: self.app.draw())
        self.look()  # The menu of a new player.

    def visit_everything(self):
        for visit in (
            self.visit_games,
            self.visit_results,
            self.visit_school_game,
            self.visit_coach,
            self.visit_lessons,
            self.visit_puzzles,
            self.visit_help,
            self.visit_friends,
            self.visit_menus,
        ):
            visit()

    def look(self):
        """Lay the application out until it is at rest, and collect the last pass's texts."""
        for _ in range(3):
            self._callbacks = {}
            self._drawn_text.clear()
            frame.wants_redraw = False
            self._bench.one_pass()
            if not frame.wants_redraw:
                break
        self.strings |= self._drawn_text.strings
        self.misfits |= self._drawn_text.misfits()
        self.visited.add(type(self.app.top))

    def explore(self):
        """Press each control of what is on top, and explore each new dialog that opens."""
        app = self.app
        top = app.top
        was_held = app.is_held
        app.is_held = True
        waiting = {}
        pressed = set()
        alike = Counter()
        while True:
            self.look()
            # The controls that have just appeared come first, while they are still there.
            waiting = {name: None for name in self._callbacks if name not in waiting} | waiting
            names = (name for name in waiting if name in self._callbacks and name not in pressed)
            if (name := next(names, None)) is None:
                break
            pressed.add(name)
            alike[re.sub(r"\d+", "", name)] += 1
            if alike[re.sub(r"\d+", "", name)] > _MOST_ALIKE or _NEVER_PRESSED.fullmatch(name):
                continue
            self._callbacks[name]()
            if app.top is not top:
                dialog = type(app.top), app.top.title
                if dialog not in self._explored and not isinstance(app.top, Help):
                    self._explored.add(dialog)
                    self.explore()
                app.close_down_to(top)
        app.is_held = was_held

    def visit_menus(self):
        """Explore the main menu, which by now has saved games and results to show."""
        self.app.show_menu()
        self.look()
        self.app.screen.paint()  # The menu looks up the record only after its first frame.
        while self.app.screen.saved.backlog.left:
            self.app.screen.advance(1)
        self.app.screen.advance(1)
        self.explore()

    def visit_help(self):
        """Read every page of the help, in each family of worlds."""
        self.app.act(Action.HELP)
        self.look()
        for world in [name for name in self._callbacks if name.startswith("world: ")]:
            self._callbacks[world]()
            for _ in self.app.top.pages:
                self.look()
                self._callbacks["next page"]()
            self.look()
        self.app.close_dialog()

    def visit_games(self):
        """Go through the game screen's states in several worlds, and through a game's menu."""
        for rules, players in _WORLDS.items():
            game = knotted_game(38, players=players, moves=40, rules=rules)
            while game.over or game.turn > 38:
                game.undo()
            game.reseat(map(Seat, NAMES[:players]))
            self._play(game)
            self.app.act(Action.SLICE)
            self.look()
            self.app.act(Action.SLICE)
            for _ in tour(self.app.screen):
                self.look()
        self._play(self._duel())
        self.app.act(Action.MENU)
        self.explore()
        self.app.close_dialog()

    def visit_results(self):
        """Win, lose and tie a game against a bot, and explore each result."""
        for good_player in (0, 1, None):
            game = self._duel()
            self._play(game)
            bot = TileBot("easy", 1)
            while not game.over:
                move = bot.choose(game) if game.current == good_player else None
                self.app.screen.table.session.submit_now(Play(move))
            self.app.screen.follow()
            self.app.screen.show_result()
            if good_player == 0:
                self.explore()
            self.look()

    def visit_school_game(self):
        game = PaperGame(5)
        game.reseat(map(Seat, NAMES[:2]))
        self._play(game)
        for action in (Action.RIGHT, Action.CONFIRM, Action.UP, Action.CONFIRM, Action.MENU):
            self.app.act(action)
            self.look()

    def visit_coach(self):
        """Hear the coach on every move of a game, and try one again."""
        self._play(_coached_game())
        screen = self.app.screen
        coach = screen.coaching.coach
        screen.review_the_result()
        self.look()
        coach.stop()
        analysis = coach.analysis
        for finding in _findings():
            analysis.add(finding)
        for player in analysis.coached_players:
            coach.highlights[player] = analysis.highlights(player)
            coach.parts[player] = analysis.parts_of_lead(player)
        for turn, go in product(range(screen.table.game.turn), (coach.go_to, coach.show)):
            go(turn)
            self.look()
        judged = [each for found in coach.highlights.values() for each in found.costliest]
        self.app.show_retry(coach.second_chance(judged[0]), {})
        for verdict in (None, *judged):
            self.app.screen.mode.retry.verdict = verdict
            self.look()

    def visit_lessons(self):
        """Read each lesson's task and outcome, and every objection."""
        for course in OFFERED:
            for number in range(len(course.lessons)):
                self.app.show_tutorial(number, course.name)
                learner = self.app.screen.mode.learner
                self.look()
                learner.finish()
                self.look()
        self.app.show_tutorial()
        for objection in Objection:
            self.app.screen.mode.learner.objection = objection
            self.look()
        self.app.act(Action.MENU)
        self.look()

    def visit_puzzles(self):
        """Read some puzzles' goals, hints and verdicts."""
        for place in range(0, len(book()), 5):
            self.app.show_puzzle(place)
            attempt = self.app.screen.mode.attempt
            game, _ = attempt.puzzle.game_and_goal()
            self.look()
            for move in (next(iter(legal_moves(game.position, game.tile))), attempt.answer.move):
                attempt.give_hint()
                self.look()
                attempt.judge(move)
                self.look()

    def visit_friends(self):
        """See the first page, both waiting rooms, and a game by messages. No socket is opened."""
        app = self.app
        app.settings.relays = []
        app.settings.names[0] = NAMES[0]
        app.show_menu()
        plan = plan_new_game(Setup("hyperbolic", 5, 20), NAMES[:1], ["hard"])
        room = HostRoom(sign_offer(plan, []), [])
        room.use_messages()
        app.show(partial(HostScreen, app, app.friends, room, None))
        self.look()
        self._callbacks["change"]()
        self.explore()
        app.close_dialog()
        for relays, has_relay in product(([], ["relay"]), (False, True)):
            room.listener = SimpleNamespace(failure=None, relays=relays, has_relay=has_relay)
            app.screen.advance(60)
            self.look()
        room.listener = None
        app.open(FriendsPage(app, app.friends))
        self.look()
        for_two = sign_offer(plan_new_game(Setup("squares", 2, 20), NAMES[:1]), [])
        with Friend(self._folder, NAMES[1]).at_home():
            join = self._visit_as_a_guest(room.letter().offer, for_two.offer)
        room.take_join(join)
        app.show(partial(HostScreen, app, app.friends, room, None))
        self.look()
        self._callbacks["start"]()
        self.look()
        while not app.screen.table:
            app.screen.watch()
        self.look()
        app.act(Action.FRIENDS)
        self.explore()

    def _visit_as_a_guest(self, offer, too_small_offer):
        """See a guest's waiting room at each stage, and return the guest's answer."""
        crowd = GuestRoom(NAMES[1:3], [])
        crowd.receive_offer(too_small_offer)
        self.app.show(partial(GuestScreen, self.app, self.app.friends, crowd))
        self.look()
        guest = GuestRoom(NAMES[1:2], [])
        self.app.show(partial(GuestScreen, self.app, self.app.friends, guest))
        self.look()
        guest.receive_offer(offer)
        self.look()
        self._callbacks["add"]()
        self.look()
        guest.accept()
        self.look()
        for has_code, stage in product((False, True), (GuestStage.ASKING, GuestStage.SEATED)):
            guest.address = SimpleNamespace(has_code=has_code)
            guest.stage = stage
            self.look()
        guest.address = None
        return guest.letter().join

    def _duel(self):
        game = TileGame(2, 20, 9)
        game.reseat([Seat(NAMES[0]), Seat(NAMES[1], "casual")])
        return game

    def _play(self, game):
        self.app.play(SavedGame(game, {"table": {"take_backs": "any"}}))

    def _record_item(self, name, rect, on_click, tip=""):
        """Add a control as `widgets.item` does, and note its callback and its tip."""
        if on_click:
            self._callbacks[name] = on_click
        if tip:
            self.strings[tip] = f"the tip of {name}"
        return self._add_item(name, rect, on_click, tip)


def _coached_game():
    game = knotted_game(20, players=2, moves=20, rules="triangles")
    game.reseat(map(Seat, NAMES[:2]))
    return game


@cache
def _findings():
    """Return all that the coach finds in the coached game, which is the same in each language."""
    game = _coached_game()
    return list(work_through(Analysis(game), game))
