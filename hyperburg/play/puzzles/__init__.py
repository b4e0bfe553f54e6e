"""One-move puzzles: their goals, the book of them, and what a try comes to. No bot has a say."""
