"""Hyperburg's computer players."""
