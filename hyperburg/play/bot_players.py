"""The bots at a table: they make their own moves, and give a person hints."""

from typing import Any

from hyperburg.core.workers.bot_process import BotProcess
from hyperburg.core.workers.worker import WorkerError
from hyperburg.play.session import Command, Controller, Play, Session

HINT_LEVEL = "hard"


class BotPlayers:
    """Asks the bots' process for moves, and submits them to the session at a watchable pace.

    `seed` is saved with the game, so that reloading it never changes a bot's reply.
    """

    def __init__(self, session: Session[Any], bot_process: BotProcess, seed: int) -> None:
        self._session = session
        self._bot_process = bot_process
        self._seed = seed
        game = session.game
        # Otherwise the bots would finish a game that someone has opened to look at, or to join.
        self.paused = self.play_alone and game.turn > 0 and not game.over
        self.failure: WorkerError | None = None
        """Why the bots have stopped, if they have."""
        self.hint: Any = None
        """The move that was suggested to the person to move, if any."""
        self.hint_is_pass = False
        """Whether the hint is to pass, since every placement would give the win away."""
        self._reply: Play | None = None
        self._waited = 0.0
        session.observe(self._cancel_thinking)

    @property
    def play_alone(self) -> bool:
        """Whether bots at this computer play every seat, with no person and no friend."""
        return not (self._session.people or self._session.is_shared)

    @property
    def to_move(self) -> bool:
        """Whether it is the turn of a bot at this computer."""
        return self._session.waiting_for is Controller.BOT

    @property
    def seeking_hint(self) -> bool:
        """Whether the bots' process is looking for a hint for the person to move."""
        return self._session.waiting_for is Controller.PERSON and self._bot_process.thinking

    @property
    def busy(self) -> bool:
        """Whether the bots' process is needed for a move or a hint, so that the coach must wait."""
        return self.seeking_hint or (self.to_move and not self.paused)

    def advance(self, seconds: float, pace: float) -> bool:
        """Collect a hint, or ask for a bot's move and play it once `pace` seconds have passed.

        Return whether a hint has just arrived. Its move is then in `hint`, or else `hint_is_pass`
        is set. A failure of the bots' process is kept in `failure`, and pauses the bots if one is
        to move.
        """
        try:
            if self.seeking_hint:
                self.hint = self._bot_process.answer()
                has_come = not self._bot_process.thinking
                self.hint_is_pass = has_come and self.hint is None
                return has_come
            if self.busy:
                self._work_on_move(seconds, pace)
        except WorkerError as error:
            self.failure = error
            self.paused = self.to_move
        return False

    def pause(self, paused: bool) -> None:
        """Pause or resume the bots' moves. Resuming gives a bot that has failed another try."""
        self.paused = paused
        self.failure = None

    def ask_for_hint(self) -> bool:
        """Ask the bots' process for the best move of the person to move; `advance` collects it.

        Return whether it was asked. It is not if no person is to move, or the process is busy.
        """
        if self._session.waiting_for is not Controller.PERSON or self._bot_process.thinking:
            return False
        self._bot_process.ask(self._session.game, HINT_LEVEL, self._seed)
        return True

    def _work_on_move(self, seconds: float, pace: float) -> None:
        """Take the next step toward a bot's move, without waiting: ask, collect, or submit.

        The move is submitted only once the calls' `seconds` add up to `pace`.
        """
        game = self._session.game
        self._waited += seconds
        if self._reply is None:
            if not self._bot_process.thinking:
                level = game.seats[game.current].bot
                self._bot_process.ask(game, level, self._seed + game.current)
            move = self._bot_process.answer()
            # None is a pass once the thinking has ended.
            self._reply = None if self._bot_process.thinking else Play(move)
        if self._reply and self._waited >= pace:
            self._session.submit_now(self._reply)

    def _cancel_thinking(self, command: Command) -> None:
        """Cancel any request, and clear the bot's reply and the hint, since the game changed."""
        self._bot_process.cancel()
        self._reply = None
        self.hint = None
        self.failure = None
        self.hint_is_pass = False
        self._waited = 0.0
