"""What `play` raises. Each message is a sentence for the agent's author."""


class Error(Exception):
    """Play could not begin or go on."""


class InputError(Error, ValueError):
    """A join string or an option is malformed."""
