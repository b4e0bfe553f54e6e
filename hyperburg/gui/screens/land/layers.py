"""Paints one frame of a surface, from the bottom up: land, veil, spaces, loose tile and chips."""

import numpy as np

from hyperburg.graphics.color import WHITE
from hyperburg.graphics.render.land.land_picture import LandPicture
from hyperburg.graphics.render.land.overlay import LandOverlay, Lighting, OverlaidTile, lighting_of
from hyperburg.graphics.render.land.renderer import LandRenderer
from hyperburg.graphics.scene.land.chips import ChipMarker
from hyperburg.graphics.scene.palette import CLASH, PLAYER_LOOKS
from hyperburg.gui.screens.land.excerpts import inspection_lighting
from hyperburg.gui.screens.land.markers import LandMarkers
from hyperburg.gui.screens.land.viewport import LandViewport
from hyperburg.gui.screens.tile_game.board_view import Dimming, Highlight, LooseTile
from hyperburg.gui.widgets.frame import frame

_DARKNESS = {Dimming.NONE: 0.0, Dimming.BEHIND_A_MOVE: 0.25, Dimming.BEHIND_A_FEATURE: 0.42}
_LIT_FAR_CHIP_RADIUS = 12.0
_SIZE_AT_TAKEOFF = 130
_SIZE_AT_RIM = 16


class LandLayers:
    """The picture of the land, and everything that is painted over it."""

    def __init__(
        self, renderer: LandRenderer, viewport: LandViewport, markers: LandMarkers
    ) -> None:
        self._renderer = renderer
        self._viewport = viewport
        self._markers = markers
        self.picture = LandPicture(renderer)
        self._overlay = LandOverlay(renderer)
        self._lighting: Lighting | None = None
        self._lighting_stamp: object = None

    def paint(self, highlight: Highlight, with_legal_spaces: bool) -> None:
        """Paint the land, any veil, any legal spaces, the loose tile, chips and confetti."""
        viewport = self._viewport
        visible = viewport.visible
        box = frame.pixels(viewport.rect)
        self.picture.update(visible, box[2:], frame.world_seconds)
        self.picture.show(box)
        if self.picture.wants_motion:
            frame.request_motion()
        if lighting := self._lighting_for(highlight):
            self._overlay.show_veil(visible, lighting, box, draft=self.picture.unfinished)
        if with_legal_spaces:
            self._overlay.show_legal_spaces(visible, self._markers.legal_numbers, box)
        if highlight.tile:
            self._overlay.show_tile(visible, self._overlaid(highlight.tile), box)
        self._overlay.show_chips(visible, self._chips_for(highlight), box)
        self._renderer.painter.confetti(highlight.confetti, viewport.rect[2:])

    def release(self) -> None:
        """Free this object's OpenGL resources. It cannot be used afterwards."""
        self.picture.release()
        self._overlay.release()

    def _lighting_for(self, highlight: Highlight) -> Lighting | None:
        """Return the `Lighting` that keeps some features bright and dims the rest, or None."""
        stage = self._viewport.stage
        close_up = self._viewport.close_up
        features = tuple(highlight.features)
        stamp = close_up or (features, highlight.dimming, highlight.claiming), stage.revision
        if stamp == self._lighting_stamp:
            return self._lighting
        self._lighting_stamp = stamp
        self._lighting = None
        darkness = _DARKNESS[highlight.dimming]
        if close_up:
            self._lighting = inspection_lighting(stage, close_up.features)
        elif features and highlight.dimming is Dimming.BEHIND_A_FEATURE:
            self._lighting = inspection_lighting(stage, features, darkness)
        elif features or highlight.claiming:
            self._lighting = lighting_of(stage, darkness, features)
        return self._lighting

    def _chips_for(self, highlight: Highlight) -> list[ChipMarker]:
        """Return a `ChipMarker` for each chip to draw, in drawing order.

        A highlighted feature's chips that are out of sight are made large and solid, and come last.
        """
        lit = {chip for feature in highlight.features for chip in feature.chips}
        markers = list(self._markers.chips.values())
        far_and_lit = [marker for marker in markers if marker.is_hollow and marker.chip in lit]
        grown = [
            each._replace(radius=_LIT_FAR_CHIP_RADIUS, is_hollow=False) for each in far_and_lit
        ]
        return [marker for marker in markers if marker not in far_and_lit] + grown

    def _overlaid(self, tile: LooseTile) -> OverlaidTile:
        """Return the `OverlaidTile` for a tile not yet laid: a ghost, put down or flying."""
        color = WHITE if tile.fits else CLASH
        if tile.player is not None:
            color = PLAYER_LOOKS[self._viewport.stage.position.colors[tile.player]].color
        opacity = 1.0 if tile.fits else 0.5
        overlaid = OverlaidTile(tile.tile, tile.cell, color, opacity, tile.scale, rise=tile.rise)
        return self._in_flight(overlaid, tile.flight) if tile.flight > 0 else overlaid

    def _in_flight(self, tile: OverlaidTile, flight: float) -> OverlaidTile:
        """Return a flying tile, moved a share `flight` from its cell toward the top right corner.

        A tile whose cell is out of sight shrinks toward the rim, in the direction of that cell.
        """
        chart = self._viewport.chart
        stage = self._viewport.stage
        visible = self._viewport.visible
        row = visible.row_of(tile.cell, chart.min_visible)
        if row is not None and visible.in_picture[row]:
            end = complex(visible.middles[row])
            end_size = float(visible.sizes[row])
        elif len(visible.numbers):
            # Its own cell has no usable shape here, so it borrows that of the most central cell.
            row = int((abs(visible.middles) + chart.size[0] * (visible.sizes <= 0)).argmin())
            direction = chart.heading_to(stage.tree.numbers[tile.cell]).direction
            end = complex(chart.rim_points(np.array(direction), _SIZE_AT_RIM))
            end_size = _SIZE_AT_RIM
        else:
            return tile
        start = complex(*chart.size) / 2 - chart.shift
        size = end_size + (max(_SIZE_AT_TAKEOFF, end_size) - end_size) * flight
        return tile._replace(
            cell=stage.tree.cells[visible.numbers[row]],
            scale=size / float(visible.sizes[row]),
            shift=end + (start - end) * flight - complex(visible.middles[row]),
        )
