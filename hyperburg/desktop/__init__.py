"""The desktop around the game: launchers and native message boxes."""
