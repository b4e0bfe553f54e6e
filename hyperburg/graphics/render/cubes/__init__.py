"""The pictures of the cubes: the field, a lone tile, and features lit through the field."""
