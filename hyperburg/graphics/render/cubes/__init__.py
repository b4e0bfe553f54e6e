"""The pictures of the cubes: the board, a close-up, a lone tile, and what is lit on the board."""
