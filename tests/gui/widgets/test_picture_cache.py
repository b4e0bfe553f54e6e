"""The cache of the panels' small pictures."""

from hyperburg.gui.widgets.pictures import PictureCache


def test_a_picture_that_is_added_twice_is_dropped_like_any_other():
    cache = PictureCache()
    first = cache.add("twice", (1, 1), b"rgba")
    assert cache.add("twice", (1, 1), b"rgba") == first
    for key in range(1000):
        cache.add(key, (1, 1), b"rgba")
    cache.evict_old()
    assert first not in cache.sizes and first not in cache.to_upload
