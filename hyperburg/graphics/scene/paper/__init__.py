"""The school game's page."""
