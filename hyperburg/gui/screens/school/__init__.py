"""The school game's screen."""
