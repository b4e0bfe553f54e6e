"""The one screen of every tile world. It sees the field only through a `BoardView`."""
