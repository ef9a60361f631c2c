"""The `solo` command. A subcommand's code is imported only when it runs."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from solo.cli.arguments import parser
from solo.engine.errors import SoloError
from solo.engine.text import harmless
from solo.terminal.output import make_streams_safe


def main(argv: Sequence[str] | None = None) -> int:
    make_streams_safe()
    arguments = parser().parse_args(argv)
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
        # The reader has gone, as `head` does. Stop Python from complaining as it shuts down.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status or 0
