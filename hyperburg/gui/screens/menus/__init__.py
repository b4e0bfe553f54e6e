"""The main menu and the dialogs that both games share."""
