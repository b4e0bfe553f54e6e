"""The small pictures on the shelf and in the inset, which are painted while the window rests."""

from functools import partial

from hyperburg.gui.screens.thumbnail_cache import ThumbnailCache
from hyperburg.gui.screens.tile_game.mode import GameParts
from hyperburg.gui.widgets.rect import Rect
from hyperburg.play.advice.excerpt import Excerpt


class ExcerptPictures:
    """Caches each excerpt's picture for as long as it would look the same, also across moves."""

    def __init__(self, parts: GameParts) -> None:
        self._parts = parts
        self._cache = ThumbnailCache()
        self._keys: dict[Excerpt, int] = {}
        self.has_news = False
        """Whether pictures have been finished that no frame has shown yet."""

    def follow(self) -> None:
        """Forget how the excerpts looked before a change of the game, and drop unfinished work."""
        self._keys = {}
        self._cache.release()

    def texture_for(self, rect: Rect, excerpt: Excerpt) -> int | None:
        """Return the OpenGL texture of an excerpt's picture, or queue it to be painted.

        Until it is ready, the result is the last picture of the same feature, or None.
        """
        if excerpt not in self._keys:
            self._keys[excerpt] = hash(self._appearance(excerpt))
        name = self._keys[excerpt], self._parts.host.settings.plain_style
        subject = excerpt.features[0].chips[:1] if excerpt.features else ()
        paint = partial(self._parts.view.picture_of, excerpt)
        return self._cache.texture_for(rect, name, paint, subject or None)

    def work(self) -> bool:
        """Paint a little of the pictures that were asked for. Return False if none was waiting."""
        if self._cache.is_complete:
            return False
        self._cache.paint()
        self.has_news = self._cache.is_complete
        return True

    def release(self) -> None:
        """Drop the picture that is being painted. Finished ones stay cached."""
        self._cache.release()

    def _appearance(self, excerpt: Excerpt) -> object:
        """Return a hashable tuple of everything that decides how an excerpt looks."""
        position = self._parts.interaction.position
        pieces = [placed for feature in excerpt.features for placed in feature.pieces]
        cells = [*(cell for cell, _ in pieces), *excerpt.tiles, excerpt.last_tile]
        tiles = tuple((cell, position.field.tiles.get(cell or ())) for cell in cells)
        features = tuple((each.pieces[0][1].zones, each.chips) for each in excerpt.features)
        return position.rules.name, position.colors, tiles, features, excerpt[1:]
