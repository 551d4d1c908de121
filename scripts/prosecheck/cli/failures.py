"""From whatever stops a command to a message and an exit status."""

from collections.abc import Iterator
from contextlib import contextmanager

from prosecheck.cli.console import complain
from prosecheck.errors import ProseError


@contextmanager
def failures_as_exits() -> Iterator[None]:
    try:
        yield
    except ProseError as error:
        complain(str(error))
        raise SystemExit(error.exit_code) from None
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    except BrokenPipeError:
        raise SystemExit(141) from None
    except MemoryError:
        complain("there is not enough memory for this input; split it into smaller files")
        raise SystemExit(2) from None
    except OSError as error:
        complain(": ".join(filter(None, (error.filename, error.strerror or str(error)))))
        raise SystemExit(2) from None
