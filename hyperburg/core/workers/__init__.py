"""Bots at work in other processes: one thought for the window, or whole matches."""
