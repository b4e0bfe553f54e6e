"""Everything kept in the user's folders: saved games, results, settings and the log."""
