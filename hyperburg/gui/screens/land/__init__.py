"""The `BoardView` of the surface worlds: the disk, the planet or the flat plane."""
