"""The window, its screens and their widgets."""
