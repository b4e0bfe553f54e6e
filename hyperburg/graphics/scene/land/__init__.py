"""The surfaces' scene: painted tiles, and the charts that lay them out in a picture."""
