"""`python -m tabletop_ui` is the same as `dragon-table`, and is where a bundle starts.

A bundle has no Python to run another module with, so the window starts its sound process here.
"""

import sys

if __name__ == "__main__":
    if sys.argv[1:] == ["--sound"]:
        from tabletop_ui.shell.sound.backstage.process import main
    else:
        from tabletop_ui.cli.main import main
    main()
