"""A surface as a `BoardView`: the disk, the planet or the flat plane, and the tile in hand."""
