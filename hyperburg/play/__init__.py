"""A game at the table: whose step it is, what is selected, hints, undo and review. No window."""
