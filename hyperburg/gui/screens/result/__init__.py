"""The page that tells how a game of either kind has ended."""
