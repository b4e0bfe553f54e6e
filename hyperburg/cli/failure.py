"""How a command fails: it raises one of these, and `main` prints the message and exits."""


class CommandError(Exception):
    """The command could not do its work. Exit status 1."""


class UsageError(Exception):
    """A mistake in the arguments. Exit status 2."""
