"""Play with friends: finding a game, the waiting room, and what the table adds."""
