"""The field of cubes as a `FieldView`: its camera, five views, slice and tile in hand."""
