"""Draws the surface worlds. Everything arrives already placed, so no shader knows their shape."""
