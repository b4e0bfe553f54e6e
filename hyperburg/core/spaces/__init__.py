"""The spaces that tiles lie in: cubes, regular tilings, and the surface of a cube."""
