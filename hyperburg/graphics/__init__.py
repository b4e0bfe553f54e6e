"""The pictures of the board: `scene` computes the geometry, and `render` draws it."""
