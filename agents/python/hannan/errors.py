"""What this package raises. Each message is a sentence for its user."""


class Error(Exception):
    """Play could not begin or go on."""


class InputError(Error, ValueError):
    """A join string, an option or a file is wrong."""
