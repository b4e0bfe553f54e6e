"""What fills the window: the games, the menus and the help."""
