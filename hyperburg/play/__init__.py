"""The game in progress, the move in hand, and review."""
