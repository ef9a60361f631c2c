"""The `solo` command. A subcommand's code is imported only when it runs."""

import gc
import sys
from collections.abc import Sequence
from importlib import import_module

from solo import cache
from solo.cli.arguments import parser
from solo.engine.errors import SoloError
from solo.engine.text import harmless
from solo.terminal.output import discard_output, make_streams_safe

# Start-up makes some hundred thousand objects and drops few, so collecting sooner is wasted.
OBJECTS_BETWEEN_COLLECTIONS = 300_000


def main(argv: Sequence[str] | None = None) -> int:
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    with cache.in_use():
        return _run(sys.argv[1:] if argv is None else argv)


def _run(argv: Sequence[str]) -> int:
    make_streams_safe()
    if sys.stdout is None:
        print("solo: standard output is closed, so nothing could be shown", file=sys.stderr)
        return 1
    # The title menu needs no command, and `play` is the cheapest to set up.
    arguments = parser(argv or ["play"]).parse_args(argv)
    module, function = arguments.run.split(":")
    try:
        status: int | None = getattr(import_module(f"solo.cli.{module}"), function)(arguments)
        sys.stdout.flush()
    except SoloError as error:
        located = hasattr(error, "problems")
        print(harmless(str(error) if located else f"solo: {error}"), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does.
        discard_output()
        return 0
    except OSError as error:
        subject = f"cannot use '{error.filename}'" if error.filename else "input or output failed"
        print(harmless(f"solo: {subject}: {error.strerror or error}"), file=sys.stderr)
        discard_output()
        return 1
    return status or 0
