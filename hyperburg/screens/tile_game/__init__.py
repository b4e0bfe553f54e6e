"""The screen on which Hyperburg is played."""
