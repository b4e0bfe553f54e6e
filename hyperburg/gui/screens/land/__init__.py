"""A surface as a `FieldView`: the disk, the planet or the flat plane, and the tile in hand."""
