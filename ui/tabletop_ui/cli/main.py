"""Where the program starts, and how its failures become an exit status."""

import sys
from collections.abc import Sequence

from tabletop.engine.errors import BadRequest, TabletopError
from tabletop_ui.cli.launch import open_window
from tabletop_ui.cli.terminal import complain, silence, tolerate_any_encoding

_FAILED = 1
_BAD_CALL = 2


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command, and exit with its status."""
    words = sys.argv[1:] if arguments is None else arguments
    tolerate_any_encoding()
    try:
        if words:
            _run_command(arguments)
        else:
            sys.exit(open_window(None))
    except TabletopError as error:
        complain(error)
        sys.exit(_BAD_CALL if isinstance(error, BadRequest) else _FAILED)
    except OSError as error:
        # Typer writes the help itself, and lets a full disk through.
        complain(error)
        silence(sys.stdout)
        sys.exit(_FAILED)


def _run_command(arguments: Sequence[str] | None) -> None:
    """The lobby has nothing to parse, and does not wait for these imports."""
    from multiprocessing import freeze_support

    # In a frozen bundle, a worker process is this same program, and ends here.
    freeze_support()
    from tabletop_ui.cli.commands import app

    app(arguments, prog_name="dragon-table")
