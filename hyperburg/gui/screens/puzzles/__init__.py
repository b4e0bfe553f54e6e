"""The list of puzzles, and a puzzle on the game screen."""
