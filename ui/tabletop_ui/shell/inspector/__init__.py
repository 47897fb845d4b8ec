"""The inspector: a debugger that steps through a table's events, either way."""
