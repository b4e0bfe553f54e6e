"""The board of cubes as a `BoardView`: its camera, five views, slice and tile in hand."""
