class CommandError(Exception):
    """A command cannot do as asked. Its message is shown, and the exit status is 2."""
