"""The short animations after a move: its tile lands, what it completed lights up, points fly."""

from collections.abc import Mapping

from hyperburg.engine.feature import Feature
from hyperburg.engine.position import Position
from hyperburg.scene.palette import PLAYER_LOOKS
from hyperburg.screens.tile_game.field_view import Locator
from hyperburg.screens.tile_game.outlines import outline_cell
from hyperburg.ui import draw, theme
from hyperburg.ui.frame import frame
from hyperburg.ui.rect import Point

_LANDING_SECONDS = 0.45
_LIT_SECONDS = 1.0
_FLIGHT_START, _FLIGHT_END = 0.55, 1.3


def eased(share: float) -> float:
    share = min(max(share, 0.0), 1.0)
    return share * share * (3 - 2 * share)


class MoveAnimation:
    """The animation of a position's newest move. It is dropped when the position changes."""

    def __init__(self, position: Position) -> None:
        self._step, self._player = position.steps[-1], (position.current - 1) % position.players
        self._features = [position.features.under(award.chips[0]) for award in self._step.awards]
        self._began: float | None = None

    @property
    def _age(self) -> float:
        return 0 if self._began is None else frame.now - self._began

    @property
    def celebrated(self) -> list[Feature]:
        """The features to light up now."""
        return self._features if self._age < _LIT_SECONDS else []

    def start(self) -> None:
        """Start its clock, unless it runs. Making the first frame may have taken long."""
        self._began = self._began or frame.now

    def draw(self, locator: Locator, scores_at: Mapping[int, Point]) -> None:
        age, move = self._age, self._step.move
        frame.again |= age < (_FLIGHT_END if self._features else _LANDING_SECONDS)
        if move and age < _LANDING_SECONDS:
            left = round(1 - eased(age / _LANDING_SECONDS), 2)
            with draw.clipped(locator.rect):
                color = PLAYER_LOOKS[self._player].color
                outline_cell(locator, move.at, color, 2 + 3 * left, 1 - left * 0.6, 1 + 1.2 * left)
        if age >= _FLIGHT_END:
            return
        flown = eased((age - _FLIGHT_START) / (_FLIGHT_END - _FLIGHT_START))
        for score, _, chips in self._step.awards:
            point = locator.chip_point(chips[0])
            start = point if point and locator.rect.holds(point) else locator.rect.middle
            for player in score.players:
                end = scores_at.get(player, start)
                x, y = (a + (b - a) * flown - 22 for a, b in zip(start, end, strict=True))
                with draw.on_top():
                    for shift, color in ((2, theme.INK), (0, PLAYER_LOOKS[player].color)):
                        draw.text((x + shift, y + shift), f"+{score.points}", color, 40, bold=True)
