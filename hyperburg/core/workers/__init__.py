"""Bots at work in other processes: one move or analysis for the window, or whole matches."""
