"""The scene of a surface world: its painted tiles, and the charts that place them in a picture."""
