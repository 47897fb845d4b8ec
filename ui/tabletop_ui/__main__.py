"""`python -m tabletop_ui` is the same as `dragon-table`."""

from tabletop_ui.cli.main import main

if __name__ == "__main__":
    main()
