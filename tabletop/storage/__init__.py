"""Internal. The library of tables and replay files. Only this package imports `eventsourcing`."""
