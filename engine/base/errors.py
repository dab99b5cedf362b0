"""The one exception that the command line shows without a traceback."""


class UserError(Exception):
    """Something the user can put right. The message is one line that names the cause."""
