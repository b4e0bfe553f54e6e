"""One painter for the tiles of every polygon: a flat ground, and upright props on it."""
