"""The game screen on a staged position, with a card: for lessons, puzzles and moves tried again."""
