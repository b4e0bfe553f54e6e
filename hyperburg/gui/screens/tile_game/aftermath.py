"""What follows a move: its tile's flight, its scoring, and at the end the final scoring."""

from collections.abc import Sequence

from hyperburg.core.engine.feature import Feature
from hyperburg.core.engine.position import Position
from hyperburg.core.engine.scoring import Award
from hyperburg.gui.screens.host import SoundPlayer
from hyperburg.gui.screens.tile_game.board_view import LooseTile
from hyperburg.gui.screens.tile_game.camera_director import CameraDirector
from hyperburg.gui.screens.tile_game.scoring import Scoring, eased
from hyperburg.gui.widgets.sound import Sound

_FLIGHT_SECONDS = 0.55


class Aftermath:
    """Times the animations after a move. With animations off, only the sound is played."""

    def __init__(self, sounds: SoundPlayer, camera: CameraDirector) -> None:
        self._sounds = sounds
        self._camera = camera
        self.scoring: Scoring | None = None
        self.flying: LooseTile | None = None
        """Another player's tile, on the way to its place."""
        self.counting = False
        """Whether the final scoring is under way, and the result still to be revealed."""
        self._flown = 0.0
        self._visited: list[Feature] = []

    @property
    def is_showing_the_move(self) -> bool:
        """Whether a tile is still flying, or a scoring that pays points is still being shown."""
        return bool(self.flying or (self.scoring and self.scoring.pays))

    def clear(self) -> None:
        """End the flight and the scoring at once, with no sound."""
        self.scoring = self.flying = None
        self.counting = False

    def begin(
        self, position: Position, final: Sequence[Award] | None, animated: bool, flies: bool
    ) -> None:
        """Play the newest move's sound and, if `animated`, start its scoring and its tile's flight.

        The tile flies in only if `flies`. `final` is None unless the move ended the game, and then
        holds the final scoring's awards in order. An end with no animation frames the whole board.
        """
        move, chip, awards = position.steps[-1]
        ended = final is not None
        sound = Sound.SCORE if awards else Sound.CHIP if chip else Sound.PLACE
        self._sounds.play(Sound.END if ended and not animated else sound)
        if animated:
            self.scoring = Scoring(position, final or ())
            self.counting = ended
            if flies and move:
                player = (position.current - 1) % position.players
                self.flying = LooseTile(move.tile, move.at, player=player, flight=1.0)
                self._flown = 0.0
        elif ended:
            self._camera.show_everything(asked=False)

    def advance(self, seconds: float) -> bool:
        """Move the tile's flight on, or after that the scoring. Return whether either ran."""
        if self.flying:
            self._flown += min(seconds, 0.15) / _FLIGHT_SECONDS
            flight = 1 - eased(self._flown)
            self.flying = self.flying._replace(flight=flight) if flight else None
        elif self.scoring:
            self._advance_scoring(self.scoring, seconds)
        else:
            return False
        return True

    def skip_counting(self) -> None:
        """End a final scoring that is under way, so that the result can be shown.

        This also plays the closing sound and frames the whole board.
        """
        if self.counting:
            self.clear()
            self._sounds.play(Sound.END)
            self._camera.show_everything(asked=False)  # The count has left it on one feature.

    def _advance_scoring(self, scoring: Scoring, seconds: float) -> None:
        """Move the scoring on by some seconds, and end it when it is done.

        In a final scoring, the camera goes to each feature, and a sound plays as each is counted.
        """
        counted = scoring.finals_counted
        scoring.advance(seconds)
        if self.counting and scoring.celebrated != self._visited:
            self._visited = scoring.celebrated
            for feature in self._visited:
                self._camera.bring_into_sight(feature.pieces[0][0])
        if scoring.finals_counted > counted:
            self._sounds.play(Sound.CHIP)
        if scoring.done:
            self.skip_counting()
            self.scoring = None
