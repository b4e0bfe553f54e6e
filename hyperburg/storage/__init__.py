"""What is kept in the user's folders: saved games, settings and the log."""
