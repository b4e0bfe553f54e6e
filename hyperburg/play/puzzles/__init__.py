"""One-move puzzles: their goals, the book of them, and the verdict on a try. No bot is used."""
