"""Internal. The library of tables and replay files. Only this package imports `eventsourcing`."""

import os
from importlib import import_module

from eventsourcing.utils import TopicError

try:
    import_module("eventsourcing.domain")
except TopicError:
    # It imports whatever this variable names, which was meant for some other program.
    _stray = os.environ.pop("TZINFO_TOPIC")
    import_module("eventsourcing.domain")
    os.environ["TZINFO_TOPIC"] = _stray
