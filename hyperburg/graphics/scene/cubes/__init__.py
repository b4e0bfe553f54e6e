"""The geometry of the three worlds that are played with cubes."""
