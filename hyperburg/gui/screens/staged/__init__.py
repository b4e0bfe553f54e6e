"""Modes of the game screen in which one staged move is made under a card."""
