"""The field of cubes."""
