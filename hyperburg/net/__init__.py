"""Play between computers: signed games, invitations, messages and connections."""
