"""Several computers in one process, each with a home of its own, which play by messages."""

import os
from contextlib import contextmanager

from hyperburg.core.formats.game_kind import Setup
from hyperburg.net.hosting import HostRoom
from hyperburg.net.inbox import route_letters
from hyperburg.net.joining import GuestRoom
from hyperburg.net.letters import find_letters, write_letter
from hyperburg.net.plans import plan_new_game, sign_offer
from hyperburg.net.shared_game import run_all
from hyperburg.net.shared_table import open_table
from hyperburg.play.session import Play


def route(text):
    """Return the message in a text, with the game or room that it is for."""
    return route_letters(find_letters(text))


class NoBotProcess:
    """Stands in for the bots' process, since `Friend.move` plays the bots' seats too."""

    thinking = False

    def cancel(self):
        pass


class Friend:
    """One computer. Everything that it does must happen inside `at_home`."""

    def __init__(self, folder, *names):
        self.home = folder / names[0]
        self.names = names
        self.shared = None
        self.results = None

    @contextmanager
    def at_home(self):
        before = os.environ["HYPERBURG_HOME"]
        os.environ["HYPERBURG_HOME"] = str(self.home)
        try:
            yield
        finally:
            os.environ["HYPERBURG_HOME"] = before

    @property
    def game(self):
        return self.shared.game

    @property
    def table(self):
        return self.shared.table

    def sit_down(self, opening):
        """Close any open game, and open the one that these steps give."""
        self.leave()
        with self.at_home():
            self.shared = run_all(open_table(opening, [], NoBotProcess(), self.results))

    def leave(self):
        """Close the open game, if there is one."""
        if self.shared:
            with self.at_home():
                self.table.close()
            self.shared = None

    def receive(self, text):
        """Take in a message, opening its game if need be."""
        with self.at_home():
            news = route(text)
            if not self.shared or self.game.log.start.offer.id != news.letter.game:
                self.sit_down(news.open())
            news.merge_into(self.game)
        self.catch_up()

    def catch_up(self):
        """Advance the table until it shows every saved move."""
        with self.at_home():
            self.shared.advance(0, 0)
            while self.table.game.turn < self.game.saved_turns:
                self.shared.advance(0, 0)

    def move(self):
        """Make the next move, for a person or a bot here."""
        move = self.table.kind.bot("random", 1).choose_or_pass(self.table.game)
        with self.at_home():
            self.table.session.submit_now(Play(move))
        self.catch_up()

    def message(self):
        """Return the text that Copy message would give."""
        return write_letter(self.game.letter())


def start_by_messages(host, guests, plan):
    """Send an offer, the joins and the start as messages, and seat everyone."""
    with host.at_home():
        room = HostRoom(sign_offer(plan, []), [])
        room.use_messages()
    for guest in guests:
        with guest.at_home():
            guest_room = GuestRoom(guest.names, [])
            guest_room.receive_offer(route(write_letter(room.letter())).offer)
            guest_room.accept()
        with host.at_home():
            room.take_join(route(write_letter(guest_room.letter())).join)
    host.sit_down(room.start())
    for guest in guests:
        guest.receive(host.message())


def new_table(folder, rules="classic", size=20, friends=2, bots=()):
    """Return some friends who have just started a game. The first is the host."""
    everyone = [Friend(folder, name) for name in ("Ann", "Ben", "Cy")[:friends]]
    plan = plan_new_game(Setup(rules, friends + len(bots), size), ["Ann"], bots)
    start_by_messages(everyone[0], everyone[1:], plan)
    return everyone


def play(everyone, moves=None):
    """Make some moves, or all, and pass each one on to everyone."""
    log = everyone[0].game.log
    goal = None if moves is None else len(log.turns) + moves
    while not log.game.over and len(log.turns) != goal:
        mover = next(each for each in everyone if each.table.session.waiting_for)
        mover.move()
        for other in everyone:
            if other is not mover:
                other.receive(mover.message())
