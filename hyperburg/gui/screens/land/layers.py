"""One frame of the field, from the bottom up: land, veil, marks, the loose tile and the chips."""

from collections.abc import Sequence

import numpy as np

from hyperburg.core.engine.feature import Feature
from hyperburg.graphics.color import WHITE
from hyperburg.graphics.render.land.brush import REGIONS, LandBrush
from hyperburg.graphics.render.land.land_picture import LandPicture
from hyperburg.graphics.render.land.overlay import LandOverlay, LitRegions, Loose
from hyperburg.graphics.scene.land.polygon import Numbers
from hyperburg.graphics.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.screens.tile_game.board_view import Dimming, Highlight, LooseTile
from hyperburg.gui.widgets.frame import frame

_DARKNESS = {Dimming.NONE: 0.0, Dimming.BEHIND_A_MOVE: 0.25, Dimming.BEHIND_A_FEATURE: 0.42}


class Layers:
    def __init__(self, brush: LandBrush, viewport: LandViewport) -> None:
        self._viewport = viewport
        self.picture = LandPicture(brush)
        self._overlay = LandOverlay(brush)
        self.marked: Numbers = np.zeros(0, np.intp)
        """The cells where the tile in hand fits."""
        self._lit: tuple[object, LitRegions] | None = None

    def paint(self, highlight: Highlight, marks: bool) -> None:
        sight = self._viewport.sight
        box = frame.pixels(self._viewport.rect)
        overlay = self._overlay
        self.picture.follow(sight, box[2:])
        self.picture.lay(box)
        if highlight.features:
            lit = self._lit_of(highlight.features, highlight.dimming)
            overlay.veil(sight, lit, box, draft=self.picture.unfinished)
        if marks:
            overlay.marks(sight, self.marked, box)
        if highlight.tile:
            overlay.loose(sight, _loose(highlight.tile), box)
        overlay.chips(sight, box)

    def release(self) -> None:
        self.picture.release()
        self._overlay.release()

    def _lit_of(self, features: Sequence[Feature], dimming: Dimming) -> LitRegions:
        stage = self._viewport.stage
        shot = tuple(features), dimming, stage.revision
        if not self._lit or self._lit[0] != shot:
            # Half lit are the cities that may yet pay a meadow, and a monastery's neighbors.
            of_a_meadow = dimming is Dimming.BEHIND_A_FEATURE and features[0].kind.counts_borders
            half = [f for f in features[1:] if of_a_meadow and f.kind.complete and not f.complete]
            full = stage.regions_of(each for each in features if each not in half)
            partly = stage.regions_of(half)
            partly[stage.counted_by(features)] = 2**REGIONS - 1
            self._lit = shot, LitRegions(full, partly, _DARKNESS[dimming])
        return self._lit[1]


def _loose(tile: LooseTile) -> Loose:
    if tile.player is not None:
        return Loose(tile.tile, tile.cell, PLAYER_LOOKS[tile.player].color, grown=tile.scale)
    return Loose(tile.tile, tile.cell, *((WHITE, 1.0) if tile.fits else (CLASH, 0.5)))
