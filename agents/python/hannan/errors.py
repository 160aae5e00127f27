"""What this package raises. Each message is a sentence for its user."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

BAD_INPUT = 2
_FAILED = 1
_INTERRUPTED = 130


class Error(Exception):
    """Play could not begin or go on."""


class InputError(Error, ValueError):
    """A join string, an option or a file is wrong."""


@contextmanager
def exit_on_error(program: str) -> Iterator[None]:
    """Ends a program with a message and an exit code, in place of a traceback."""
    try:
        yield
    except (Error, OSError) as error:
        print(f"{program}: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT if isinstance(error, InputError) else _FAILED)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
