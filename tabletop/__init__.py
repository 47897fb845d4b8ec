"""Dragon board games as event-sourced tables.

The names in `__all__` are the public API, and keep working from release to release. Every
submodule is internal, as are the fields of states and views.
"""

from tabletop.api import Library, Outcome, SavedTable, Table, read_replay
from tabletop.engine.errors import IllegalMove, TabletopError

__all__ = [
    "IllegalMove",
    "Library",
    "Outcome",
    "SavedTable",
    "Table",
    "TabletopError",
    "read_replay",
]
