"""The window: its input, screens and panels."""
