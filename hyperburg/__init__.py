"""Hyperburg: Carcassonne in three dimensions."""
